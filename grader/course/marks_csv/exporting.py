"""Writes the marks CSV: marks and rubrics, with their history."""

from collections.abc import Iterable, Iterator

from grader.course.graded_class import GradedClass
from grader.course.marking.adjustments import adjustment_stamp
from grader.course.marking.history import Change
from grader.course.marking.marks import ACCEPTED, RUBRIC, Key, Mark, Subject
from grader.course.marking.rubrics import ITEM_SEPARATOR, Item
from grader.course.marking.rules import fingerprint_of
from grader.course.marks_csv.rows import ADDED, COLUMNS, NOT_ACCEPTED, STAMP, UNMARKED
from grader.course.queues import Queues
from grader.reports.safe_csv import as_csv

_MAX_CELL = 30_000  # Excel cuts a cell at 32,767 characters

Cells = tuple[object, ...]


def export_marks(graded: GradedClass, blanks: bool = False) -> str:
    """The text of the marks CSV. `blanks` adds a row for all that is still to be marked."""
    marks, rubrics = graded.marks.read()
    history = graded.marks.history()
    rows: dict[Subject, Cells] = {
        (item.key, RUBRIC, part): _item_cells(part, item)
        for part, rubric in rubrics.items()
        for item in rubric.values()
    }
    keys = {key for key, mark in marks.items() if not mark.is_blank or key in history}
    if blanks:
        keys.update(_still_to_mark(graded))
    for key in sorted(keys):
        mark = marks.get(key) or Mark(*key)
        rows[key] = _blank_cells(mark, graded) if mark.is_blank else _mark_cells(mark)
    name = graded.classroom.assignment.name
    lines = (
        (name, *cells, changes)
        for subject, cells in rows.items()
        for changes in _history_cells(history.get(subject, ()))
    )
    return as_csv([COLUMNS, *lines])


def _still_to_mark(graded: GradedClass) -> Iterator[Key]:
    queues = Queues(graded)
    for kind, target, _ in queues.listed():
        yield from ((identifier, kind, target) for identifier in queues.left_in(kind, target))


def _item_cells(part: str, item: Item) -> Cells:
    points = None if item.removed else item.points
    wording = "" if item.wording == item.key else item.wording
    marked = ADDED if item.source == "added" else ""
    return "", RUBRIC, part, item.key, points, wording, marked


def _mark_cells(mark: Mark) -> Cells:
    target = mark.target
    items = ITEM_SEPARATOR.join(mark.items)
    stamp = mark.fingerprint
    if mark.kind == "accept":
        items = ACCEPTED if mark.is_set else NOT_ACCEPTED
    if mark.kind == "adjustment":
        target = mark.member
        stamp = adjustment_stamp(mark)
    return mark.submission, mark.kind, target, items, mark.points, mark.comment, STAMP + stamp


def _blank_cells(mark: Mark, graded: GradedClass) -> Cells:
    summary = graded.summaries.get(mark.submission)
    assignment = graded.classroom.assignment
    target = mark.target
    stamp = fingerprint_of(summary, assignment, mark.kind, target) if summary else ""
    if mark.kind == "adjustment":
        target = mark.member
        stamp = adjustment_stamp(mark)
    return mark.submission, mark.kind, target, "", None, "", UNMARKED + STAMP + stamp


def _history_cells(changes: Iterable[Change]) -> list[str]:
    """A history as cells, nearly always one. A row is repeated for each further cell."""
    cells = [""]
    for line in map(Change.as_line, changes):
        if len(cells[-1]) + len(line) > _MAX_CELL:
            cells.append("")
        separator = "\n" if cells[-1] else ""
        cells[-1] += separator + line
    return cells
