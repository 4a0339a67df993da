"""A script or a notebook as cells of code, and its Markdown."""

import io
import re
import tokenize
import warnings
from dataclasses import dataclass
from typing import Any

from grader.intake.files import MEGABYTE, UnreadableError
from grader.intake.magics import restore_colab_magics

MAX_CODE_BYTES = 2 * MEGABYTE
_NEWLINE = re.compile(r"\r\n?")


@dataclass(frozen=True)
class Cell:
    number: int | None  # among all the notebook's cells, from 1; a script has one, unnumbered
    source: str


@dataclass(frozen=True)
class Document:
    cells: list[Cell]
    markdown: list[str]
    is_notebook: bool


def read_document(name: str, content: bytes) -> Document:
    is_notebook = name.lower().endswith(".ipynb")
    document = _notebook(name, content) if is_notebook else _script(name, content)
    if sum(len(cell.source) for cell in document.cells) > MAX_CODE_BYTES:
        raise UnreadableError(f"{name} holds more than {MAX_CODE_BYTES // MEGABYTE} MB of code.")
    return document


def read_text(content: bytes, encoding: str = "utf-8-sig") -> str:
    return _NEWLINE.sub("\n", content.decode(encoding, "replace"))


def _script(name: str, content: bytes) -> Document:
    if b"\0" in content:
        raise UnreadableError(f"{name} is not UTF-8 text. Save it again as UTF-8.")
    try:
        # A stray byte in a comment must not hide the encoding line, or cost the whole file.
        head = content[:1000].decode("utf-8", "replace").encode()
        source = read_text(content, tokenize.detect_encoding(io.BytesIO(head).readline)[0])
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise UnreadableError(f"{name} has a wrong encoding line ({error}).") from None
    if re.match(r'\s*\{\s*"(cells|nbformat|metadata)"', source):
        return _notebook(name, content)  # renamed, not exported
    return Document([Cell(None, restore_colab_magics(source))], [], is_notebook=False)


def _notebook(name: str, content: bytes) -> Document:
    import nbformat

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Not validated: classes break the schema in ways that change no code.
            notebook = nbformat.reader.parse_json(read_text(content))
            if "worksheets" in notebook:
                notebook = nbformat.convert(nbformat.v3.to_notebook_json(notebook), 4)
        typed = [(cell.get("cell_type"), _source(cell)) for cell in notebook["cells"]]
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
        nbformat.ValidationError,
    ):
        raise UnreadableError(
            f"{name} is not a whole notebook: it is cut short or damaged. Save and send it again."
        ) from None
    cells = [Cell(at, source) for at, (kind, source) in enumerate(typed, 1) if kind == "code"]
    return Document(cells, [text for kind, text in typed if kind == "markdown"], is_notebook=True)


def _source(cell: Any) -> str:
    return read_text("".join(cell.get("source") or "").encode("utf-8", "replace"))
