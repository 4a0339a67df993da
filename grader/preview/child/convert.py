"""The child's two entry points. Each imports only the converter that its one file needs."""

from importlib import import_module
from pathlib import Path

import msgspec

from grader.preview.child.conversion import DAMAGED, TOO_LARGE, Conversion, UnreadableError
from grader.preview.child.kinds import kind_of

FILE = "file"


def describe(ending: str) -> bytes:
    """Convert the file. Its `Conversion` comes as bytes, since a reply has little room for text."""
    content = Path(FILE).read_bytes()
    try:
        converter = import_module(f"{__package__}.{kind_of(content, ending)}")
        conversion = converter.describe(content)
    except UnreadableError as error:
        conversion = Conversion(problem=str(error))
    except MemoryError:
        conversion = Conversion(problem=TOO_LARGE)
    except ImportError:  # the installation is at fault, and not the file
        raise
    except Exception:  # the parsers' errors have no common class
        conversion = Conversion(problem=DAMAGED)
    return msgspec.json.encode(conversion)


def draw(page: int) -> tuple[bytes, str]:
    """One of the file's pages, and its media type. Raises if there is none."""
    content = Path(FILE).read_bytes()
    converter = import_module(f"{__package__}.{kind_of(content, '')}")
    drawn: tuple[bytes, str] = converter.draw(content, page)
    return drawn
