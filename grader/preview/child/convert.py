"""The child's two entry points. Each imports only the converter that its one file needs."""

from importlib import import_module
from pathlib import Path

import msgspec

from grader.preview.child.findings import DAMAGED, TOO_LARGE, Findings, UnreadableError
from grader.preview.child.kinds import kind_of

FILE = "file"


def describe(ending: str) -> bytes:
    """The file's `Findings`, as bytes because a reply has little room for text."""
    content = Path(FILE).read_bytes()
    try:
        converter = import_module(f"{__package__}.{kind_of(content, ending)}")
        findings = converter.describe(content)
    except UnreadableError as error:
        findings = Findings(problem=str(error))
    except MemoryError:
        findings = Findings(problem=TOO_LARGE)
    except ImportError:  # the installation is at fault, and not the file
        raise
    except Exception:  # the parsers' errors have no common class
        findings = Findings(problem=DAMAGED)
    return msgspec.json.encode(findings)


def draw(page: int) -> tuple[bytes, str]:
    """One of the file's pages, and its media type. Raises if there is none."""
    content = Path(FILE).read_bytes()
    converter = import_module(f"{__package__}.{kind_of(content, '')}")
    drawn: tuple[bytes, str] = converter.draw(content, page)
    return drawn
