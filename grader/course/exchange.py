"""Marks as CSV, so that TAs can split a class and put their work together."""

from pathlib import Path
from typing import cast, get_args

from msgspec.structs import replace

from grader.course.gradebook import GradedClass
from grader.course.marks import ACCEPTED, Key, Kind, Mark, Rubrics
from grader.course.scoring import fingerprint_of, validate
from grader.course.sheets import Sheet, read_sheet
from grader.errors import InputError
from grader.reports.spreadsheet import as_csv, unguarded

_COLUMNS = ("assignment", "submission", "kind", "target", "items", "points", "comment", "marked")
_RUBRIC = "rubric"  # a kind of row that gives an item's value
_SEPARATOR = " | "
_NOT_ACCEPTED = "no"
_STAMP = "version "  # or a spreadsheet would read some fingerprints as numbers


def export_marks(graded: GradedClass) -> str:
    marks, rubrics = graded.marks.read()
    name = graded.classroom.assignment.name
    rows: list[tuple[object, ...]] = [
        (name, "", _RUBRIC, part, item, points, "", "")
        for part, rubric in rubrics.items()
        for item, points in rubric.items()
    ]
    rows += [
        (name, *key, _items_cell(m), m.points, m.comment, _STAMP + m.fingerprint)
        for key, m in sorted(marks.items())
        if m.is_set or m.comment
    ]
    return as_csv([_COLUMNS, *rows])


def import_marks(graded: GradedClass, path: Path, overwrite: bool) -> int:
    """All or none. Marks that differ from stored ones are refused, unless `overwrite`."""
    sheet = read_sheet(path, ("submission",))
    for heading in _COLUMNS[1:-1]:
        if sheet.column(heading) is None:
            raise InputError(f"{path} has no `{heading}` column. Start from `grader marks export`.")
    stored, rubrics = graded.marks.read()
    incoming, values = _read_rows(sheet, graded, rubrics)
    edits = {
        part: {item: points for item, points in rubric.items() if rubrics[part].get(item) != points}
        for part, rubric in values.items()
    }
    changed = [
        replace(mark, revision=stored[key].revision) if key in stored else mark
        for key, mark in incoming.items()
        if key not in stored or _judgement(mark) != _judgement(stored[key])
    ]
    clashes = [
        " ".join(mark.key).strip()
        for mark in changed
        if mark.key in stored and (stored[mark.key].is_set or stored[mark.key].comment)
    ]
    in_use = {(mark.target, item) for mark in stored.values() for item in mark.items}
    clashes += [
        f"the value of {item!r}" for part in edits for item in edits[part] if (part, item) in in_use
    ]
    if clashes and not overwrite:
        raise InputError(
            f"Nothing was imported: {len(clashes)} marks in {path} differ from those stored "
            f"({'; '.join(clashes[:5])}). Remove those rows, or give --overwrite."
        )
    graded.marks.save(changed, {p: rubrics[p] | values.get(p, {}) for p in rubrics}, edits)
    return len(changed)


def _judgement(mark: Mark) -> object:
    return set(mark.items), mark.points, mark.comment.strip()


def _items_cell(mark: Mark) -> str:
    if mark.kind == "accept":
        return ACCEPTED if mark.is_set else _NOT_ACCEPTED
    return _SEPARATOR.join(mark.items)


def _accepted(cell: str, sheet: Sheet, line: int) -> str:
    """A blank could be meant either way, so it is refused."""
    if cell.lower() not in (ACCEPTED, _NOT_ACCEPTED):
        raise sheet.error(line, f"an `accept` row needs {ACCEPTED} or {_NOT_ACCEPTED} as its items")
    return ACCEPTED if cell.lower() == ACCEPTED else ""


def _read_rows(
    sheet: Sheet, graded: GradedClass, rubrics: Rubrics
) -> tuple[dict[Key, Mark], Rubrics]:
    assignment = graded.classroom.assignment
    cells = [sheet.reader(heading) for heading in _COLUMNS]
    rows = [[unguarded(cell(row)) for cell in cells] for row in sheet.rows]
    marks: dict[Key, Mark] = {}
    values: Rubrics = {}
    # Rubric rows first, wherever a spreadsheet has sorted them.
    for row, line in sorted(
        zip(rows, sheet.lines, strict=True), key=lambda r: r[0][2].lower() != _RUBRIC
    ):
        name, submission, kind, target, items, points, comment, stamp = row
        kind = kind.lower()
        if name not in ("", assignment.name):
            raise sheet.error(line, f"this mark is for {name}, not {assignment.name}")
        if kind == _RUBRIC and target in rubrics:
            values.setdefault(target, {})[items] = sheet.number(points, line)
            continue
        if kind not in get_args(Kind):
            raise sheet.error(line, f"there is no such thing to mark as {kind} {target}")
        if submission not in graded.summaries:
            raise sheet.error(line, f"there is no submission {submission!r} in these results")
        if kind == "accept":
            items = _accepted(items, sheet, line)
        current = fingerprint_of(graded.summaries[submission], cast(Kind, kind), target)
        mark = Mark(
            submission,
            cast(Kind, kind),
            target,
            tuple(filter(None, (item.strip() for item in items.split(_SEPARATOR)))),
            sheet.number(points, line) if points else None,
            comment,
            stamp.removeprefix(_STAMP.strip()).strip() if stamp else current,
        )
        try:
            validate(mark, assignment, {p: rubrics[p] | values.get(p, {}) for p in rubrics})
        except InputError as error:
            raise sheet.error(line, str(error)) from None
        if marks.setdefault(mark.key, mark) != mark:
            raise sheet.error(line, f"{submission} has two different marks for {kind} {target}")
    return marks, values
