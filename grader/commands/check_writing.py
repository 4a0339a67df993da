"""What `grader check` says of the written work: where a marker will look, and what is lost."""

from collections.abc import Iterator

from grader.intake import names
from grader.result.record import Result
from grader.result.written_work import PICTURE_LINK, Copies, Writing
from grader.sandbox.sandbox import Sandbox


def check_writing(
    result: Result, copies: Copies, asked: list[str], sandbox: Sandbox, is_one_file: bool
) -> list[str]:
    """The report's lines on the written work. `asked` are the written parts being checked."""
    writing = result.writing
    if not asked or writing is None:
        return []
    pictures = _pictures_in(writing, copies)
    warnings = [*writing.unseen, *_not_shown(writing, pictures, copies, sandbox)]
    # With one file given, a module that it imports is among these, and is no written work.
    downloads = [
        file.name for file in writing.files if file.role == "other" and not names.is_code(file.name)
    ]
    if downloads:
        warnings.append(f"The marker can only download {names.first_few(downloads)}.")
    linked = [file.name for file in writing.files if file.digest in pictures]
    if linked and is_one_file:
        file_names = names.first_few(linked)
        warnings.append(f"Hand in {file_names} too: a linked picture is a file of its own.")
    unwritten = [part for part in asked if part not in result.written]
    return [*_where_answers_are(writing, unwritten), *(f"Warning: {line}" for line in warnings)]


def _pictures_in(writing: Writing, copies: Copies) -> dict[str, str]:
    """The file in whose text each picture stands, by the picture's digest."""
    return {
        digest: passage.file
        for passage in writing.passages
        for digest in PICTURE_LINK.findall(passage.text)
        if digest in copies
    }


def _not_shown(
    writing: Writing, pictures: dict[str, str], copies: Copies, sandbox: Sandbox
) -> Iterator[str]:
    """A warning for each document or picture that the marking page cannot show in full."""
    labels = {digest: f"a picture in {file}" for digest, file in pictures.items()}
    files = {
        file.digest: file.name
        for file in writing.files
        if file.role == "document" or file.digest in labels
    }
    if not (labels or files):
        return
    from grader.preview.reader import Reader

    with Reader(sandbox=sandbox) as reader:
        for digest, label in (labels | files).items():
            preview = reader.preview(copies[digest], files.get(digest, "picture"))
            if preview.problem or not preview.is_shown:
                extent = "all of " if preview.is_shown else ""
                yield f"The marker will not see {extent}{label}: {preview.problem}."


def _where_answers_are(writing: Writing, unwritten: list[str]) -> Iterator[str]:
    """Lines on where a marker will look for the parts that have no text under their headings."""
    if only_beside_code := [part for part in unwritten if writing.view_of(part).answer]:
        yield (
            f"For {', '.join(only_beside_code)} the marker will see a title, comments or "
            "stored output under the heading, but no text of an answer."
        )
    loose = [passage.file for part in unwritten for passage in writing.view_of(part).loose]
    places = list(dict.fromkeys([*(file.name for file in writing.documents), *loose]))
    if unwritten and places:
        file_names = names.first_few(places)
        yield f"Written parts {', '.join(unwritten)} will be looked for in {file_names}."
    elif missing := [part for part in unwritten if part not in only_beside_code]:
        yield (
            f"No written answer was found for {', '.join(missing)}. "
            f"Put each under a heading such as `## {missing[0]}`, or hand in a PDF."
        )
