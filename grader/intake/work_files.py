"""Sorts a submission's files by how a marker gets to see them."""

import posixpath
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from grader.intake import names
from grader.intake.files import MEGABYTE
from grader.intake.pictures import digest_of
from grader.intake.written import MAX_ANSWER_CHARACTERS
from grader.result.writing import Copies, Role, WorkFile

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
_ROLE_ORDER: tuple[Role, ...] = ("text", "document", "code", "other", "support")


def is_markdown(name: str) -> bool:
    return name.lower().endswith(_MARKDOWN)


def is_text(name: str, content: bytes) -> bool:
    """Whether a file is read for passages. Markdown may be long for its pasted pictures."""
    if _BY_PRODUCT.search(name) or names.is_code(name) or b"\0" in content:
        return False
    is_short = len(content) <= MAX_ANSWER_CHARACTERS
    return is_markdown(name) or (name.lower().endswith(_PLAIN_TEXT) and is_short)


@dataclass
class FileList:
    files: list[WorkFile] = field(default_factory=list)
    copies: Copies = field(default_factory=dict)
    unseen: list[str] = field(default_factory=list)


def list_files(
    contents: Mapping[str, bytes], read: Mapping[str, Role], code: Collection[str]
) -> FileList:
    """`read` gives the role of each file whose content is already shown. `code` is its source."""
    roles = {name: read.get(name) or _role_of(name, code) for name in contents}
    ordered = sorted(contents, key=lambda name: (_ROLE_ORDER.index(roles[name]), *_rank(name)))
    listed, documents = FileList(), 0
    for name in ordered[:MAX_LISTED_FILES]:
        role, content = roles[name], contents[name]
        documents += role == "document"
        if role == "document" and documents > MAX_DOCUMENTS:
            role = "other"
        is_copied = role != "support" or len(content) <= MAX_SUPPORT_BYTES
        digest = digest_of(content) if is_copied else ""
        listed.files.append(WorkFile(name, role, len(content), digest))
        if is_copied:
            listed.copies[digest] = content
    if left_out := [name for name in ordered[MAX_LISTED_FILES:] if roles[name] != "support"]:
        listed.unseen.append(f"Only {MAX_LISTED_FILES} files are listed, and not {left_out[0]}.")
    return listed


def _role_of(name: str, code: Collection[str]) -> Role:
    if _BY_PRODUCT.search(name):
        return "support"
    if names.is_data(name):
        is_opened = any(posixpath.basename(name) in source for source in code)
        return "support" if is_opened else "other"
    return "other" if names.is_code(name) or names.is_archive(name) else "document"


def _rank(name: str) -> tuple[bool, int, list[str]]:
    """PDFs and files near the top come first, and `page2` before `page10`."""
    pieces = re.split(r"([0-9]+)", name.casefold())
    padded = [piece.zfill(20) if at % 2 else piece for at, piece in enumerate(pieces)]
    return not name.lower().endswith(".pdf"), name.count("/"), padded
