"""Sorts a submission's files by how a marker gets to see them."""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from grader.intake import names
from grader.intake.code.documents import read_text
from grader.intake.files import MEGABYTE
from grader.intake.pictures import digest_of
from grader.intake.writing.headings import MAX_ANSWER_CHARACTERS
from grader.intake.writing.prose_signs import is_sentence
from grader.result.written_work import Copies, Role, WorkFile

MAX_LISTED_FILES = 200
MAX_DOCUMENTS = 50
MAX_SUPPORT_BYTES = 10 * MEGABYTE  # every student may hand in the same data set

_MARKDOWN = (".md", ".markdown", ".rmd", ".qmd")
_PLAIN_TEXT = (".txt", ".text", ".tex", ".rst", ".org", ".typ")
# The kit's files, and what LaTeX and other tools leave beside the work.
_BY_PRODUCT = re.compile(
    r"(?:^|/)(?:handout\.html|feedback\.html|requirements\.txt|licen[cs]e(?:\.\w+)?)\Z"
    r"|\.(?:whl|ini|cfg|toml|ya?ml|lock|pyc|aux|log|toc|fls|fdb_latexmk|synctex\.gz|sty|cls|bbl)\Z",
    re.IGNORECASE,
)
# A string, or what follows its last slash: the `train.csv` of `"data/train.csv"`.
_QUOTED_NAME = re.compile(r"""["'/\\]([^"'/\\\n]{1,255})(?=["'])""")
_NUMBER_WIDTH = 20  # digits, to which the numbers in a name are padded for sorting
_ROLE_ORDER: tuple[Role, ...] = ("text", "document", "code", "other", "support")


def is_markdown(name: str) -> bool:
    """Whether a file's ending is Markdown's, R Markdown's or Quarto's."""
    return name.lower().endswith(_MARKDOWN)


def quoted_names(code: Iterable[str]) -> set[str]:
    """The names of the files that the code may open."""
    return {name for source in code for name in _QUOTED_NAME.findall(source)}


def is_text(name: str, content: bytes, quoted: Collection[str]) -> bool:
    """Whether a file is read for passages. Markdown may be long for its pasted pictures."""
    if _is_support(name, content, quoted) or names.is_code(name) or b"\0" in content:
        return False
    is_short = len(content) <= MAX_ANSWER_CHARACTERS
    return is_markdown(name) or (name.lower().endswith(_PLAIN_TEXT) and is_short)


@dataclass
class FileList:
    """A submission's files as a marker sees them, their copies, and a note if some are left out."""

    files: list[WorkFile] = field(default_factory=list)
    copies: Copies = field(default_factory=dict)
    unseen: list[str] = field(default_factory=list)


def list_files(
    contents: Mapping[str, bytes], read: Mapping[str, Role], quoted: Collection[str]
) -> FileList:
    """List a submission's files by role, and keep copies for the marker.

    `read` gives the role of each file whose content is already shown.
    """
    roles = {name: read.get(name) or _role_of(name, contents[name], quoted) for name in contents}
    ordered = sorted(contents, key=lambda name: (_ROLE_ORDER.index(roles[name]), *_rank(name)))
    listed = FileList()
    documents = 0
    for name in ordered[:MAX_LISTED_FILES]:
        role = roles[name]
        content = contents[name]
        if role == "document":
            documents += 1
            if documents > MAX_DOCUMENTS:
                role = "other"
        is_copied = role != "support" or len(content) <= MAX_SUPPORT_BYTES
        digest = digest_of(content) if is_copied else ""
        listed.files.append(WorkFile(name, role, len(content), digest))
        if is_copied:
            listed.copies[digest] = content
    if left_out := [name for name in ordered[MAX_LISTED_FILES:] if roles[name] != "support"]:
        listed.unseen.append(f"Only {MAX_LISTED_FILES} files are listed, and not {left_out[0]}.")
    return listed


def _role_of(name: str, content: bytes, quoted: Collection[str]) -> Role:
    if _is_support(name, content, quoted):
        return "support"
    is_opaque = names.is_data(name) or names.is_code(name) or names.is_archive(name)
    return "other" if is_opaque else "document"


def _is_support(name: str, content: bytes, quoted: Collection[str]) -> bool:
    """Whether a file is a by-product, or data that the code opens.

    Code may also open an answer, to print it, so a text that reads as prose is not data.
    """
    if _BY_PRODUCT.search(name):
        return True
    if posixpath.basename(name) not in quoted:
        return False
    if name.lower().endswith((".txt", ".json")) and not names.is_code(name):
        return not is_sentence(read_text(content[:MAX_ANSWER_CHARACTERS]))
    return names.is_data(name)


def _rank(name: str) -> tuple[bool, int, list[str]]:
    """The order within a role: PDFs and files near the top first, and `page2` before `page10`."""
    pieces = re.split(r"([0-9]+)", name.casefold())  # every second piece is a number
    padded = [piece.zfill(_NUMBER_WIDTH) if at % 2 else piece for at, piece in enumerate(pieces)]
    return not name.lower().endswith(".pdf"), name.count("/"), padded
