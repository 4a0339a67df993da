"""Marks as CSV, so that TAs can split a class and put their work together."""

import re
from functools import cached_property
from pathlib import Path
from typing import cast, get_args

from msgspec.structs import replace

from grader.course.adjustments import FIRST_ADJUSTMENT, adjustment_stamp, place_adjustments
from grader.course.gradebook import GradedClass
from grader.course.mark_rules import fingerprint_of, validate, why_outdated, with_worth
from grader.course.marks import ACCEPTED, Key, Kind, Mark, Rubrics
from grader.course.matching import normal_id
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
    rows += [(name, *_cells(mark)) for _, mark in sorted(marks.items()) if not mark.is_blank]
    return as_csv([_COLUMNS, *rows])


def _cells(mark: Mark) -> tuple[object, ...]:
    target, items, stamp = mark.target, _SEPARATOR.join(mark.items), mark.fingerprint
    if mark.kind == "accept":
        items = ACCEPTED if mark.is_set else _NOT_ACCEPTED
    if mark.kind == "adjustment":
        target, stamp = mark.member, adjustment_stamp(mark)
    return mark.submission, mark.kind, target, items, mark.points, mark.comment, _STAMP + stamp


def import_marks(graded: GradedClass, path: Path, overwrite: bool) -> list[Mark]:
    """All or none. Marks that differ from stored ones are refused, unless `overwrite`."""
    sheet = read_sheet(path, ("submission",))
    for heading in _COLUMNS[1:-1]:
        if sheet.column(heading) is None:
            raise InputError(f"{path} has no `{heading}` column. Start from `grader marks export`.")
    return _Import(graded, sheet, overwrite).save()


class _Import:
    def __init__(self, graded: GradedClass, sheet: Sheet, overwrite: bool) -> None:
        self._graded, self._sheet, self._overwrite = graded, sheet, overwrite
        self._assignment = graded.classroom.assignment
        self._stored, self._rubrics = graded.marks.read()

    def save(self) -> list[Mark]:
        marks, values = self._read_rows()
        rubrics = {part: rubric | values.get(part, {}) for part, rubric in self._rubrics.items()}
        edits = {
            part: {item: p for item, p in rubric.items() if self._rubrics[part].get(item) != p}
            for part, rubric in values.items()
        }
        changed = []
        for line, mark in marks.items():
            if self._is_change(mark):
                stored = self._stored.get(mark.key)
                changed.append(replace(mark, revision=stored.revision if stored else 0))
                self._validate(changed[-1], rubrics, line)
        if not self._overwrite:
            self._refuse_clashes(changed, edits)
        return self._graded.marks.save(changed, rubrics, edits)

    def _is_change(self, mark: Mark) -> bool:
        stored = self._stored.get(mark.key)
        if stored is None or _judgement(mark) != _judgement(stored):
            return True
        # Giving a mark again confirms it, but only when the TA says that the file counts.
        summary = self._graded.summaries.get(mark.submission)
        if not (self._overwrite and summary and why_outdated(stored, summary, self._assignment)):
            return False
        return not why_outdated(mark, summary, self._assignment)

    def _validate(self, mark: Mark, rubrics: Rubrics, line: int) -> None:
        if mark.submission not in self._graded.summaries and (mark.is_set or not mark.revision):
            problem = f"there is no submission {mark.submission!r} in these results"
            raise self._sheet.error(line, problem)
        if mark.kind == "adjustment" and not mark.is_set and self._is_another_adjustment(mark):
            problem = f"to clear one of {mark.submission}'s adjustments, give its reason and member"
            raise self._sheet.error(line, problem)
        members = self._members.get(mark.submission, []) if mark.member else []
        try:
            validate(mark, self._assignment, rubrics, members)
        except InputError as error:
            raise self._sheet.error(line, str(error)) from None

    def _is_another_adjustment(self, mark: Mark) -> bool:
        """Whether a typed row is none of the adjustments that its submission has."""
        stored = (other for other in self._stored.values() if other.key[:2] == mark.key[:2])
        return not mark.fingerprint and any(other.is_set for other in stored)

    def _refuse_clashes(self, changed: list[Mark], edits: Rubrics) -> None:
        clashes = [
            " ".join(mark.key).strip()
            for mark in changed
            if mark.key in self._stored and not self._stored[mark.key].is_blank
        ]
        in_use = {(mark.target, item) for mark in self._stored.values() for item in mark.items}
        clashes += [
            f"the value of {item!r}"
            for part, items in edits.items()
            for item in items
            if (part, item) in in_use
        ]
        if clashes:
            raise InputError(
                f"Nothing was imported: {len(clashes)} marks in {self._sheet.path} differ from "
                f"those stored ({'; '.join(clashes[:5])}). Remove those rows, or give --overwrite."
            )

    def _read_rows(self) -> tuple[dict[int, Mark], Rubrics]:
        """The marks by their lines, and the values of rubric items."""
        sheet = self._sheet
        cells = [sheet.reader(heading) for heading in _COLUMNS]
        marks: dict[int, Mark] = {}
        values: Rubrics = {}
        for row, line in zip(sheet.rows, sheet.lines, strict=True):
            name, *fields = (unguarded(cell(row)) for cell in cells)
            _, kind, target, items, points, *_ = fields
            if name not in ("", self._assignment.name):
                raise sheet.error(line, f"this mark is for {name}, not {self._assignment.name}")
            if kind.lower() == _RUBRIC and target in self._rubrics:
                values.setdefault(target, {})[items] = sheet.number(points, line)
            else:
                marks[line] = self._read_mark(fields, line)
        marks |= place_adjustments(marks, self._stored, self._overwrite)

        first_lines: dict[Key, int] = {}
        for line, mark in marks.items():
            if marks[first_lines.setdefault(mark.key, line)] != mark:
                what = f"{mark.kind} {mark.target}"
                raise sheet.error(line, f"{mark.submission} has two different marks for {what}")
        return {line: marks[line] for line in first_lines.values()}, values

    def _read_mark(self, fields: list[str], line: int) -> Mark:
        submission, kind, target, items, points, comment, stamp = fields
        if kind.lower() not in get_args(Kind):
            raise self._sheet.error(line, f"there is no such thing to mark as {kind} {target}")
        if kind.lower() == "accept":
            items = self._accepted(items, line)
        mark = Mark(
            _spelt_as_known(submission, self._submissions),
            cast(Kind, kind.lower()),
            target,
            tuple(filter(None, (item.strip() for item in items.split(_SEPARATOR)))),
            self._sheet.number(points, line) if points else None,
            comment,
            stamp.removeprefix(_STAMP.strip()).strip(),
        )
        if mark.kind == "members":
            netids = (netid.strip() for netid in re.split("[|,;]", items.lower()))
            return replace(mark, items=tuple(filter(None, netids)))
        if mark.kind == "adjustment":
            members = _by_normal_id(self._members.get(mark.submission, []) if target else [])
            mark = replace(mark, target="", member=_spelt_as_known(target.lower(), members))
            # The first release had one adjustment for a submission, and exported no stamp.
            return (
                replace(mark, fingerprint=mark.fingerprint or FIRST_ADJUSTMENT) if stamp else mark
            )
        summary = self._graded.summaries.get(mark.submission)
        if summary and not stamp:
            current = fingerprint_of(summary, self._assignment, mark.kind, target)
            return replace(mark, fingerprint=current)
        return with_worth(mark, self._assignment)

    def _accepted(self, cell: str, line: int) -> str:
        """A blank could be meant either way, so it is refused."""
        if cell.lower() not in (ACCEPTED, _NOT_ACCEPTED):
            problem = f"an `accept` row needs {ACCEPTED} or {_NOT_ACCEPTED} as its items"
            raise self._sheet.error(line, problem)
        return ACCEPTED if cell.lower() == ACCEPTED else ""

    @cached_property
    def _submissions(self) -> dict[str, list[str]]:
        return _by_normal_id(list(self._graded.summaries))

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        return self._graded.members()


def _by_normal_id(identifiers: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for identifier in identifiers:
        found.setdefault(normal_id(identifier), []).append(identifier)
    return found


def _spelt_as_known(typed: str, known: dict[str, list[str]]) -> str:
    """An id with the letter case and leading zeros that a TA or a spreadsheet has changed."""
    spellings = known.get(normal_id(typed), [])
    return spellings[0] if len(spellings) == 1 else typed


def _judgement(mark: Mark) -> object:
    return set(mark.items), mark.points, mark.comment.split(), mark.member
