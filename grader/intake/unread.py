"""Finds what was handed in and not run, but could hold the work that lost points."""

import html
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

from grader.intake import names
from grader.intake.archives import ARCHIVE_ERRORS
from grader.intake.code.choice import is_same_work
from grader.intake.code.documents import MAX_CODE_BYTES
from grader.intake.code.program import Program, Source
from grader.intake.expected_contents import ExpectedContents
from grader.intake.submission import Submission

_MAX_SEARCHED_BYTES = 10 * MAX_CODE_BYTES  # of one file
_MAX_BODY = 5000
_DOCUMENT_TEXTS = ("word/document.xml", "content.xml")  # inside Word's and LibreOffice's files
_LINE_START = r"""(?m)^[ \t>"`*-]*"""


@dataclass(frozen=True)
class Unread:
    """`message` says, to student and TA alike, why the `names` may have deserved better."""

    kind: str
    message: str
    names: frozenset[str]


def find_unread(
    submission: Submission, expected: ExpectedContents, lost: frozenset[str], blank: frozenset[str]
) -> Iterator[Unread]:
    """`lost` are the graded names that lost points; `blank`, those of them that were not there."""
    files, program = submission.files, submission.program
    if program is None:
        # `.ipynb_checkpoints` is clutter, until it is all that there is.
        hidden_code = any("py" in name for name in files.clutter)
        if files.contents or files.skipped or files.refusal or hidden_code:
            yield Unread("unreadable", submission.unreadable, lost)
        return
    unopened = [str(skipped) for skipped in files.skipped if skipped.could_hold_work]
    damaged = [
        reason
        for name, reason in submission.damaged.items()
        if files.contents[name]
        or names.is_named_for(expected.name, name)  # a failed upload is empty
    ]
    for reason in (*unopened, *damaged):
        yield Unread("unread_file", f"{reason} It could hold the work.", lost)
    for source in submission.candidates:
        if rivals := frozenset(name for name in lost if _is_rival(source, program, name)):
            message = f"{source.file} was not graded, and has another version of {_listed(rivals)}."
            yield Unread("other_version", message, rivals)
    if blank:
        yield from _find_blank_names(submission, program, expected, blank)


def _is_rival(source: Source, program: Program, name: str) -> bool:
    home = program.homes.get(name)
    if source in program.sources or not source.attempts(name):
        return False
    if any(graded.takes_from(source.file, name) for graded in program.sources):  # so it ran
        return False
    if home is None:
        return True
    only_uses_it = source.imports(home.file) and not source.defines_function(name)
    return not (only_uses_it or is_same_work(source, home, name))


def _find_blank_names(
    submission: Submission, program: Program, expected: ExpectedContents, blank: frozenset[str]
) -> Iterator[Unread]:
    for place, text in _texts_not_run(submission, blank):
        if text is None:
            if not program.homes:
                message = f"The code attempts nothing, and {place} cannot be read as code."
                yield Unread("unread_file", message, blank)
        elif found := frozenset(n for n in blank if _defines(text, n, n in expected.functions)):
            message = f"{_listed(found)} can be seen only in {place}, which was not run."
            yield Unread("not_run", message, found)


def _texts_not_run(
    submission: Submission, blank: frozenset[str]
) -> Iterator[tuple[str, str | None]]:
    """Each place and its text; None for a file, such as a picture, that has none to search."""
    for source in submission.candidates:
        yield f"a Markdown cell of {source.file}", "\n\n".join(source.document.texts("markdown"))
        yield f"a raw cell of {source.file}", "\n\n".join(source.document.texts("raw"))
        inner = (s for s in source.statements if not s.binds & blank)
        # marimo keeps each cell inside a function, and Colab's export keeps Markdown in strings.
        place = f"a string, a magic, a class or another function of {source.file}"
        yield place, "\n".join(statement.text for statement in inner).replace("\\n", "\n")
    files = submission.files
    accounted = {*(source.file for source in submission.candidates), *submission.damaged}
    for name, content in files.contents.items():
        if not (name in accounted or names.is_data(name) or names.is_archive(name)):
            yield name, _text_of(content[:_MAX_SEARCHED_BYTES])


def _text_of(content: bytes) -> str | None:
    """The text of a file that code may have been pasted or exported into."""
    if content.startswith(b"PK"):
        content = _inside_document(content) or b"\0"
    if b"\0" in content or content.startswith(b"%PDF"):
        return None
    text = content.decode("utf-8-sig", "replace")
    if text.lstrip().startswith("<"):
        text = re.sub(r"</(?:\w+:)?(?:p|div)>|<(?:\w+:)?br[^<>]*>", "\n", text)
        text = html.unescape(re.sub(r"<[^<>]*>", "", text))
    elif text.lstrip().startswith("{"):  # JSON or RTF
        text = text.replace("\\n", "\n").replace('\\"', '"')
    return text.replace("\xa0", " ")


def _inside_document(content: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as document:
            for info in document.infolist():
                if info.filename in _DOCUMENT_TEXTS and info.compress_type <= zipfile.ZIP_DEFLATED:
                    with document.open(info) as text:
                        return text.read(_MAX_SEARCHED_BYTES)
    except ARCHIVE_ERRORS:
        pass
    return b""


def _defines(text: str, name: str, is_function: bool) -> bool:
    """Whether the text gives the name a definition that is more than the starter's."""
    if name not in text:
        return False
    if not is_function:
        return bool(
            re.search(rf"{_LINE_START}{name}[ \t]*=[ \t]*(?!None|=|.*(\.\.\.|…|\?))\S", text)
        )
    for found in re.finditer(rf"\bdef {name} ?\(|\b{name} *= *(lambda)\b", text):
        line_start = text.rfind("\n", 0, found.start()) + 1
        if "#" in text[line_start : found.start()]:  # commented out
            continue
        body = re.split(r"\ndef |\n```", text[found.end() : found.end() + _MAX_BODY])[0]
        first = re.search(r"\breturn\b|\braise NotImplementedError", body)
        if found[1] or (first and first[0] == "return"):
            return True
    return False


def _listed(graded: frozenset[str]) -> str:
    return ", ".join(f"`{name}`" for name in sorted(graded))
