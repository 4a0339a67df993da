"""Imports the marks CSV, so that TAs can split a class and put their work together."""

import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace

from grader.course.adjustments import FIRST_ADJUSTMENT, place_adjustments
from grader.course.gradebook import GradedClass
from grader.course.history import Change, marker_called
from grader.course.mark_rules import fingerprint_of, validate, why_outdated, with_worth
from grader.course.marks import ACCEPTED, RUBRIC, Key, Kind, Mark, Subject
from grader.course.marks_sheet import (
    ADDED,
    COLUMNS,
    NOT_ACCEPTED,
    REQUIRED_COLUMNS,
    STAMP,
    UNMARKED,
)
from grader.course.matching import normal_id
from grader.course.rubrics import (
    ITEM_SEPARATOR,
    Item,
    ItemEdit,
    Rubrics,
    validate_edit,
    with_edits,
)
from grader.course.sheets import Sheet, read_sheet
from grader.errors import InputError
from grader.reports.spreadsheet import unguarded


class Imported(NamedTuple):
    marks: list[Mark]
    edits: list[ItemEdit]


def import_marks(
    graded: GradedClass, path: Path, overwrite: bool, marker: str | None = None
) -> Imported:
    """All or none. Marks that differ from stored ones are refused, unless `overwrite`."""
    sheet = read_sheet(path, ("submission",))
    for heading in REQUIRED_COLUMNS:
        if sheet.column(heading) is None:
            raise InputError(f"{path} has no `{heading}` column. Start from `grader marks export`.")
    return _Import(graded, sheet, overwrite).save(f"{marker_called(marker)} (import)")


class _Row(NamedTuple):
    """In the order of `COLUMNS`."""

    assignment: str
    submission: str
    kind: str
    target: str
    items: str
    points: str
    comment: str
    marked: str
    history: str

    @property
    def was_left_blank(self) -> bool:
        is_filled_in = self.items or self.points or self.comment
        return self.marked.startswith(UNMARKED) and not is_filled_in


class _Import:
    def __init__(self, graded: GradedClass, sheet: Sheet, overwrite: bool) -> None:
        self._graded, self._sheet, self._overwrite = graded, sheet, overwrite
        self._assignment = graded.classroom.assignment
        self._stored, self._rubrics = graded.marks.read()
        self._history = graded.marks.history()
        cells = [sheet.reader(heading) for heading in COLUMNS]
        self._rows = {
            line: _Row(*(unguarded(cell(row)) for cell in cells))
            for row, line in zip(sheet.rows, sheet.lines, strict=True)
        }

    def save(self, marker: str) -> Imported:
        for line, row in self._rows.items():
            if row.assignment not in ("", self._assignment.name):
                problem = f"this mark is for {row.assignment}, not {self._assignment.name}"
                raise self._sheet.error(line, problem)
        edits, rubrics = self._read_edits()
        marks = self._read_marks(rubrics)
        changed = []
        for line, mark in self._without_repeats(marks).items():
            if self._is_change(mark):
                stored = self._stored.get(mark.key)
                changed.append(replace(mark, revision=stored.revision if stored else 0))
                self._validate(changed[-1], rubrics, line)
        if not self._overwrite:
            self._refuse_clashes(changed, edits)
        earlier = self._new_history(marks)
        return Imported(self._graded.marks.save(changed, rubrics, marker, edits, earlier), edits)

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
        members: Collection[str] = self._members.get(mark.submission, []) if mark.member else []
        if mark.kind == "members":
            members = self._known_netids
        try:
            validate(mark, self._assignment, rubrics, members)
        except InputError as error:
            raise self._sheet.error(line, str(error)) from None

    def _is_another_adjustment(self, mark: Mark) -> bool:
        """Whether a typed row is none of the adjustments that its submission has."""
        stored = (other for other in self._stored.values() if other.key[:2] == mark.key[:2])
        return not mark.fingerprint and any(other.is_set for other in stored)

    def _refuse_clashes(self, changed: list[Mark], edits: list[ItemEdit]) -> None:
        clashes = [
            " ".join(mark.key).strip()
            for mark in changed
            if mark.key in self._stored and not self._stored[mark.key].is_blank
        ]
        in_use = {(mark.target, item) for mark in self._stored.values() for item in mark.items}
        edited_here = {(part, key) for key, kind, part in self._history if kind == RUBRIC}
        clashes += [
            f"the rubric item {edit.before.wording!r}"
            for edit in edits
            if edit.before and (edit.part, edit.before.key) in in_use | edited_here
        ]
        if clashes:
            raise InputError(
                f"Nothing was imported: {len(clashes)} marks in {self._sheet.path} differ from "
                f"those stored ({'; '.join(clashes[:5])}). Remove those rows, or give --overwrite."
            )

    def _is_item(self, row: _Row) -> bool:
        return row.kind.lower() == RUBRIC and row.target in self._rubrics

    def _read_edits(self) -> tuple[list[ItemEdit], Rubrics]:
        """What the file changes in the rubrics, and the rubrics that result."""
        by_item = {}
        for line, row in self._rows.items():
            if self._is_item(row):
                before = self._rubrics[row.target].get(row.items)
                edit = ItemEdit(row.target, before, self._read_item(row, before, line))
                by_item[row.target, row.items] = line, edit
        edits = {line: edit for line, edit in by_item.values() if edit.after != edit.before}
        rubrics = with_edits(self._rubrics, edits.values())
        for line, edit in edits.items():
            try:
                if part := self._assignment.written.get(edit.part):
                    validate_edit(edit, rubrics[edit.part], part.points)
            except InputError as error:
                raise self._sheet.error(line, str(error)) from None
        return list(edits.values()), rubrics

    def _read_item(self, row: _Row, stored: Item | None, line: int) -> Item:
        """A row without points removes its item, and one without a comment keeps its wording."""
        is_added = row.marked.lower() == ADDED
        item = stored or Item(row.items, row.items, 0, source="added" if is_added else "retired")
        points = self._sheet.number(row.points, line) if row.points else item.points
        wording = row.comment or item.wording
        return replace(item, wording=wording, points=points, removed=not row.points)

    def _read_marks(self, rubrics: Rubrics) -> dict[int, Mark]:
        """By their lines."""
        marks = {
            line: self._read_mark(row, rubrics, line)
            for line, row in self._rows.items()
            if not (self._is_item(row) or row.was_left_blank)
        }
        return marks | place_adjustments(marks, self._stored, self._overwrite)

    def _without_repeats(self, marks: dict[int, Mark]) -> dict[int, Mark]:
        first_lines: dict[Key, int] = {}
        for line, mark in marks.items():
            if marks[first_lines.setdefault(mark.key, line)] != mark:
                what = f"{mark.kind} {mark.target}"
                problem = f"{mark.submission} has two different marks for {what}"
                raise self._sheet.error(line, problem)
        return {line: marks[line] for line in first_lines.values()}

    def _new_history(self, marks: dict[int, Mark]) -> list[tuple[Subject, Change]]:
        """The changes that the file tells of, and that are not known here yet."""

        def identity(subject: Subject, change: Change) -> tuple[str, ...]:
            # Adjustments are numbered anew in each database.
            target = "" if subject[1] == "adjustment" else subject[2]
            return *subject[:2], target, change.at, change.marker

        known = {identity(of, each) for of, changes in self._history.items() for each in changes}
        new = []
        for line, row in self._rows.items():
            subject = marks[line].key if line in marks else self._subject_of(row)
            try:
                changes = [Change.from_line(t) for t in row.history.splitlines() if t.strip()]
            except InputError as error:
                raise self._sheet.error(line, str(error)) from None
            new += [(subject, each) for each in changes if identity(subject, each) not in known]
            known |= {identity(subject, each) for each in changes}
        return new

    def _subject_of(self, row: _Row) -> Subject:
        """Of a row that holds no mark."""
        if self._is_item(row):
            return row.items, RUBRIC, row.target
        kind = row.kind.lower()
        target = "" if kind == "adjustment" else row.target
        return _spelt_as_known(row.submission, self._submissions), kind, target

    def _read_mark(self, row: _Row, rubrics: Rubrics, line: int) -> Mark:
        kind, target, stamp = row.kind.lower(), row.target, row.marked
        if kind not in get_args(Kind):
            raise self._sheet.error(line, f"there is no such thing to mark as {row.kind} {target}")
        items = self._accepted(row.items, line) if kind == "accept" else row.items
        keys = {item.wording: key for key, item in rubrics.get(target, {}).items()}
        named = filter(None, (item.strip() for item in items.split(ITEM_SEPARATOR)))
        mark = Mark(
            _spelt_as_known(row.submission, self._submissions),
            cast(Kind, kind),
            target,
            tuple(keys.get(item, item) for item in named),
            self._sheet.number(row.points, line) if row.points else None,
            row.comment,
            stamp.removeprefix(UNMARKED).removeprefix(STAMP.strip()).strip(),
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
        if cell.lower() not in (ACCEPTED, NOT_ACCEPTED):
            problem = f"an `accept` row needs {ACCEPTED} or {NOT_ACCEPTED} as its items"
            raise self._sheet.error(line, problem)
        return ACCEPTED if cell.lower() == ACCEPTED else ""

    @cached_property
    def _submissions(self) -> dict[str, list[str]]:
        return _by_normal_id(list(self._graded.summaries))

    @cached_property
    def _members(self) -> dict[str, list[str]]:
        return self._graded.members()

    @cached_property
    def _known_netids(self) -> set[str]:
        return self._graded.known_netids(self._graded.gradebook())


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
