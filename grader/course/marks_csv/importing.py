"""Imports the marks CSV, so that TAs can split a class and put their work together."""

import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace

from grader.course.graded_class import GradedClass
from grader.course.marking.adjustments import FIRST_ADJUSTMENT, place_adjustments
from grader.course.marking.history import IMPORTED, Change, goes_on_from, marker_called
from grader.course.marking.marks import ACCEPTED, RUBRIC, Key, Kind, Mark, Subject
from grader.course.marking.rubrics import ITEM_SEPARATOR, ItemEdit, Rubrics, with_edits
from grader.course.marking.rules import fingerprint_of, validate, why_outdated, with_maximum
from grader.course.marks_csv.rows import NOT_ACCEPTED, STAMP, UNMARKED, Row, read_marks_sheet
from grader.course.marks_csv.rubric_rows import read_item_edits
from grader.course.people.roster import normal_id
from grader.course.sheets import Sheet
from grader.errors import InputError

_MAX_CLASHES_NAMED = 5


class Imported(NamedTuple):
    """The marks and rubric edits that an import has saved."""

    marks: list[Mark]
    edits: list[ItemEdit]


def import_marks(
    graded: GradedClass, path: Path, overwrite: bool, marker: str | None = None
) -> Imported:
    """Save the marks, rubric edits and history in a marks CSV, all or none.

    Marks that differ from stored ones are refused, unless `overwrite`.
    """
    sheet, rows = read_marks_sheet(path, graded.classroom.assignment.name)
    return _Import(graded, sheet, rows, overwrite).save(marker_called(marker) + IMPORTED)


class _Import:
    """Compares the rows of one file with what is stored, and saves what is new."""

    def __init__(self, graded: GradedClass, sheet: Sheet, rows: list[Row], overwrite: bool) -> None:
        self._graded = graded
        self._sheet = sheet
        self._overwrite = overwrite
        self._rows = {row.line: row for row in rows}
        self._assignment = graded.classroom.assignment
        self._stored, self._rubrics = graded.marks.read()
        self._history = graded.marks.history()
        self._edited_items = {(part, key) for key, kind, part in self._history if kind == RUBRIC}

    def save(self, marker: str) -> Imported:
        """Check every row, and then store the changes under the name `marker`."""
        items = (row for row in self._rows.values() if row.is_item)
        edits = read_item_edits(
            self._sheet, items, self._assignment, self._rubrics, self._edited_items
        )
        rubrics = with_edits(self._rubrics, edits)
        marks = self._read_marks(rubrics)
        changed = {}
        for line, mark in self._without_repeats(marks).items():
            if self._is_change(mark):
                stored = self._stored.get(mark.key)
                changed[line] = replace(mark, revision=stored.revision if stored else 0)
                self._validate(changed[line], rubrics, line)
        if not self._overwrite:
            self._refuse_clashes(changed, edits)
        earlier = self._new_history(marks)
        saved = self._graded.marks.save(list(changed.values()), rubrics, marker, edits, earlier)
        return Imported(saved, edits)

    def _is_change(self, mark: Mark) -> bool:
        stored = self._stored.get(mark.key)
        if stored is None or _judgement(mark) != _judgement(stored):
            return True
        # Giving a mark again confirms it, but only when the TA says that the file counts.
        summary = self._graded.summaries.get(mark.submission)
        if not (self._overwrite and summary):
            return False
        was_outdated = bool(why_outdated(stored, summary, self._assignment))
        return was_outdated and not why_outdated(mark, summary, self._assignment)

    def _validate(self, mark: Mark, rubrics: Rubrics, line: int) -> None:
        clears_stored_mark = mark.revision and not mark.is_set
        if mark.submission not in self._graded.summaries and not clears_stored_mark:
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
        has_adjustments = any(
            stored.is_set
            for stored in self._stored.values()
            if (stored.submission, stored.kind) == (mark.submission, mark.kind)
        )
        return has_adjustments and not mark.fingerprint

    def _refuse_clashes(self, changed: dict[int, Mark], edits: list[ItemEdit]) -> None:
        """Refuse a file that would overwrite a mark or a rubric item that was decided here."""

        def is_clash(line: int, key: Key) -> bool:
            was_taken_back = goes_on_from(self._history.get(key, ()), self._rows[line].history)
            is_marked_here = key in self._stored and not self._stored[key].is_blank
            return was_taken_back or is_marked_here

        clashing_keys = [mark.key for line, mark in changed.items() if is_clash(line, mark.key)]
        clashes = [" ".join(key).strip() for key in clashing_keys]
        in_use = {(mark.target, item) for mark in self._stored.values() for item in mark.items}
        clashes += [
            f"the rubric item {edit.before.wording!r}"
            for edit in edits
            if edit.before and (edit.part, edit.before.key) in in_use | self._edited_items
        ]
        if clashes:
            named = "; ".join(clashes[:_MAX_CLASHES_NAMED])
            raise InputError(
                f"Nothing was imported: {len(clashes)} marks in {self._sheet.path} differ from "
                f"those stored ({named}). Remove those rows, or give --overwrite."
            )

    def _read_marks(self, rubrics: Rubrics) -> dict[int, Mark]:
        """The file's marks, by line. A row that was left blank counts only if it clears one."""
        marks = {
            line: self._read_mark(row, rubrics)
            for line, row in self._rows.items()
            if not row.is_item and (not row.was_left_blank or self._clears_stored_mark(row))
        }
        return marks | place_adjustments(marks, self._stored, self._overwrite)

    def _clears_stored_mark(self, row: Row) -> bool:
        """Whether a blank row's history shows that the stored mark was since taken back."""
        subject = self._subject_of(row)
        subjects = [subject]
        if row.kind == "adjustment":  # which each database numbers anew
            subjects = [other for other in self._history if other[:2] == subject[:2]]
        return any(goes_on_from(row.history, self._history.get(each, ())) for each in subjects)

    def _without_repeats(self, marks: dict[int, Mark]) -> dict[int, Mark]:
        """Only the first line of each mark. Two lines that disagree about one are refused."""
        first_lines: dict[Key, int] = {}
        for line, mark in marks.items():
            first_line = first_lines.setdefault(mark.key, line)
            if marks[first_line] != mark:
                what = f"{mark.kind} {mark.target}"
                problem = f"{mark.submission} has two different marks for {what}"
                raise self._sheet.error(line, problem)
        return {line: marks[line] for line in first_lines.values()}

    def _new_history(self, marks: dict[int, Mark]) -> list[tuple[Subject, Change]]:
        """The changes that the file tells of, and that are not known here yet."""

        def identity(subject: Subject, change: Change) -> tuple[str, ...]:
            owner, kind, target = subject
            if kind == "adjustment":  # which each database numbers anew
                target = ""
            return owner, kind, target, change.at, change.marker

        known = {
            identity(subject, change)
            for subject, changes in self._history.items()
            for change in changes
        }
        new = []
        for line, row in self._rows.items():
            subject = marks[line].key if line in marks else self._subject_of(row)
            changes = row.history
            new += [(subject, each) for each in changes if identity(subject, each) not in known]
            known |= {identity(subject, each) for each in changes}
        return new

    def _subject_of(self, row: Row) -> Subject:
        """What the history in a row is about, for a row that holds no mark."""
        if row.is_item:
            return row.items, RUBRIC, row.target
        target = "" if row.kind == "adjustment" else row.target
        return _spelt_as_known(row.submission, self._submissions), row.kind, target

    def _read_mark(self, row: Row, rubrics: Rubrics) -> Mark:
        if row.kind not in get_args(Kind):
            problem = f"there is no such thing to mark as {row.kind} {row.target}"
            raise self._sheet.error(row.line, problem)
        mark = Mark(
            submission=_spelt_as_known(row.submission, self._submissions),
            kind=cast(Kind, row.kind),
            target=row.target,
            items=self._read_items(row, rubrics),
            points=self._sheet.number(row.points, row.line) if row.points else None,
            comment=row.comment,
            fingerprint=row.marked.removeprefix(UNMARKED).removeprefix(STAMP.strip()).strip(),
        )
        if mark.kind == "members":
            return mark
        if mark.kind == "adjustment":
            return self._as_adjustment(mark, row)
        summary = self._graded.summaries.get(mark.submission)
        if summary and not row.marked:
            current = fingerprint_of(summary, self._assignment, mark.kind, mark.target)
            return replace(mark, fingerprint=current)
        return with_maximum(mark, self._assignment)

    def _read_items(self, row: Row, rubrics: Rubrics) -> tuple[str, ...]:
        """The NetIDs in a row's `items`, or the keys of the rubric items that it names."""
        if row.kind == "members":
            netids = (netid.strip() for netid in re.split("[|,;]", row.items.lower()))
            return tuple(filter(None, netids))
        is_verdict = row.kind == "accept" and not row.was_left_blank
        cell = self._accepted(row.items, row.line) if is_verdict else row.items
        key_by_wording = {item.wording: key for key, item in rubrics.get(row.target, {}).items()}
        names = (name.strip() for name in cell.split(ITEM_SEPARATOR))
        return tuple(key_by_wording.get(name, name) for name in names if name)

    def _as_adjustment(self, mark: Mark, row: Row) -> Mark:
        """The mark of an adjustment's row, whose `target` column names a member, if anyone."""
        netids = self._members.get(mark.submission, []) if row.target else []
        member = _spelt_as_known(row.target.lower(), _by_normal_id(netids))
        stamp = mark.fingerprint
        # The first release had one adjustment for a submission, and exported no stamp.
        if row.marked and not stamp:
            stamp = FIRST_ADJUSTMENT
        return replace(mark, target="", member=member, fingerprint=stamp)

    def _accepted(self, cell: str, line: int) -> str:
        """An `accept` row's item: `ACCEPTED`, or "" for a no. A blank is unclear, so refused."""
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
    """An id as it is known, where a TA or a spreadsheet changed its case or leading zeros."""
    spellings = known.get(normal_id(typed), [])
    return spellings[0] if len(spellings) == 1 else typed


def _judgement(mark: Mark) -> object:
    """What a mark says, in a form that ignores its items' order and its comment's spacing."""
    return set(mark.items), mark.points, mark.comment.split(), mark.member
