"""What the marking page shows of one student's work."""

from collections.abc import Callable
from contextlib import suppress

from markupsafe import Markup

from grader.course.graded_class import GradedClass
from grader.course.marking.marks import Kind
from grader.errors import InputError
from grader.intake.code.documents import read_document
from grader.intake.files import UnreadableError
from grader.preview.reader import Preview, Reader
from grader.reports.markup import drawn_formulas, plain_with_maths, student_markdown
from grader.reports.steps_markup import StepMarks
from grader.reports.templating import environment
from grader.result.record import Result
from grader.result.store import Store
from grader.result.written_work import Passage, WorkFile, Writing

_MAX_SHOWN_CODE = 200_000
_GRADE_AGAIN = "An earlier version graded this, and kept only some of the work. Grade again."

Address = Callable[..., str]  # of a route, given its name and its parameters


def render_work(
    graded: GradedClass, identifier: str, kind: Kind, target: str, reader: Reader, address: Address
) -> str:
    """The HTML that shows a submission to the TA who is marking it in this queue."""
    result = graded.store.require_result(identifier)
    if kind == "written":
        work = WrittenFiles(graded.store, result, reader, address, target)
        template = environment().get_template("written_work.html")
        return template.render(
            part=target,
            work=work,
            view=work.writing.view_of(target),
            steps=result.steps.get(target),
            answer=result.written.get(target, ""),
        )
    template = environment().get_template("work.html")
    needs_grade = kind in ("members", "adjustment")
    grade = graded.gradebook().submission_grades[identifier] if needs_grade else None
    return template.render(
        kind=kind,
        target=target,
        result=result,
        submission_grade=grade,
        listed=next(each for each in graded.classroom.submissions if each.id == identifier),
        expected={check.name: check.expected for check in graded.classroom.assignment.checks},
    )


def writing_of(result: Result) -> Writing:
    """A result's written work, even if it was stored with only its Markdown and one PDF."""
    if result.writing is not None:
        return result.writing
    texts = {**result.written, "": result.prose}
    passages = [Passage("", part, "markdown", text) for part, text in texts.items() if text]
    files = [WorkFile(result.pdf, "document", 0, result.pdf_hash)] if result.pdf else []
    return Writing(passages, files, [_GRADE_AGAIN])


def read_copy(store: Store, result: Result, digest: str) -> bytes | None:
    """The stored copy of a student's file, or None if it cannot be read."""
    with suppress(OSError, InputError):
        return store.copy_path(result, digest).read_bytes()
    return None


class WrittenFiles:
    """One submission's passages and files, in the forms that the page can show."""

    def __init__(
        self, store: Store, result: Result, reader: Reader, address: Address, part: str
    ) -> None:
        self._store = store
        self._result = result
        self._reader = reader
        self._address = address
        self._part = part
        self._marks = StepMarks(result.written.get(part, ""), result.steps.get(part, []))
        self.writing = writing_of(result)

    def html(self, passage: Passage) -> Markup:
        """A passage as HTML, from Markdown or from plain text, with the part's steps marked."""
        draw = self._marks.drawn_in if passage.part == self._part else drawn_formulas
        if passage.style == "markdown":
            return student_markdown(passage.text, self.picture_address, draw)
        return plain_with_maths(passage.text, draw)

    def preview(self, file: WorkFile) -> Preview:
        """What the page can show of a file, or why it can show nothing."""
        content = read_copy(self._store, self._result, file.digest)
        if content is None:
            return Preview(problem="its copy is not in the results folder; grade with --force")
        return self._reader.preview(content, file.name)

    def code(self, file: WorkFile) -> str:
        """The source in a script or a notebook, cut if it is very long, or why it is unreadable."""
        content = read_copy(self._store, self._result, file.digest) or b""
        try:
            cells = read_document(file.name, content).cells
        except UnreadableError as error:
            return str(error)
        return "\n\n".join(cell.source for cell in cells)[:_MAX_SHOWN_CODE]

    def picture_address(self, digest: str, page: int = 0) -> str:
        """The URL of a picture, or of one page of a document as a picture."""
        return self._address("picture", id=self._result.submission, digest=digest, page=page)

    def download_address(self, file: WorkFile) -> str:
        """The URL that downloads a file as it was handed in."""
        return self._address("file", id=self._result.submission, digest=file.digest)
