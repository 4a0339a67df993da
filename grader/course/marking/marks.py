"""The TAs' marks. They are human work: nothing but a TA ever changes one."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from grader.course.database import MarksDatabase
from grader.course.marking.history import Change, now
from grader.course.marking.rubrics import Item, ItemEdit, Rubric, Rubrics, rubrics_from
from grader.reports.text import points
from grader.result.classroom import AssignmentInfo
from grader.result.record import total
from grader.result.store import Store

Kind = Literal["written", "check", "part", "adjustment", "members", "accept"]
ACCEPTED = "yes"  # the one item of a mark that accepts a provisional result as it stands
Key = tuple[str, Kind, str]
NOBODY = "nobody"  # the one member of a submission that a TA has set aside
RUBRIC = "rubric"  # in place of a kind, for a change to a rubric
# What a change is to: a mark's key, or an item's key, `RUBRIC` and its part.
Subject = tuple[str, str, str]


class Mark(Struct, frozen=True):
    """One thing that a TA has entered for a submission, such as a score or its members.

    `items` are the keys of rubric items, or members' NetIDs. `target` is a part's id or a
    check's name. For an adjustment it only tells it from the submission's other ones: see
    `adjustment_target`.
    """

    submission: str
    kind: Kind
    target: str = ""
    items: tuple[str, ...] = ()
    points: float | None = None  # for a written part, in place of its items' sum
    comment: str = ""
    fingerprint: str = ""  # of what was marked
    revision: int = 0  # of the stored mark that this one was made from
    member: str = ""  # the NetID that an adjustment is for, if not for the whole group

    @property
    def key(self) -> Key:
        """What the mark is for. At most one mark is stored under each key."""
        return self.submission, self.kind, self.target

    @property
    def is_set(self) -> bool:
        """Whether it has items or points. A comment alone does not set a mark."""
        return bool(self.items) or self.points is not None

    @property
    def is_blank(self) -> bool:
        """Whether it has nothing at all, not even a comment."""
        return not (self.is_set or self.comment)

    def counted_items(self, rubric: Rubric) -> list[Item]:
        """The items that are ticked in a written part's mark, and are still in its rubric."""
        return [rubric[key] for key in self.items if key in rubric and not rubric[key].removed]

    def written_points(self, rubric: Rubric) -> float:
        """The typed points or else the items' sum, not yet kept between 0 and the part's points."""
        if self.points is not None:
            return self.points
        return total(item.points for item in self.counted_items(rubric))


def adjustment_target(number: int) -> str:
    """The target of a submission's first, second or later adjustment."""
    return "" if number == 1 else f"#{number}"


class ConflictError(Exception):
    """A mark or a rubric item was changed elsewhere since it was read."""

    def __init__(self, message: str, stored: Mark | Item | None) -> None:
        super().__init__(message)
        self.stored = stored


_MARKS = "SELECT * FROM marks WHERE assignment = ?"
_ITEMS = "SELECT * FROM rubric WHERE assignment = ? ORDER BY rowid"
_HISTORY = "SELECT * FROM history WHERE assignment = ?"
_OF_ONE = " AND (submission, kind, target) = (?, ?, ?)"


class MarkStore:
    """Reads and saves one assignment's marks, rubrics and history."""

    def __init__(self, store: Store, assignment: AssignmentInfo) -> None:
        self._database = MarksDatabase(store, assignment.name)
        self._assignment = assignment

    def read(self) -> tuple[dict[Key, Mark], Rubrics]:
        """The marks, and the rubrics as they now stand."""
        marks = list(map(_from_row, self._database.rows(_MARKS)))
        rubrics = self._rubrics(marks, self._database.rows(_ITEMS))
        return {mark.key: mark for mark in marks}, rubrics

    def _rubrics(self, marks: Iterable[Mark], rows: Iterable[sqlite3.Row]) -> Rubrics:
        in_use = {(mark.target, item) for mark in marks for item in mark.items}
        return rubrics_from(self._assignment, rows, in_use)

    def last_change(self) -> str:
        """The latest change's digest, or "". It differs after anything has been entered."""
        query = "SELECT digest FROM changes WHERE assignment = ? ORDER BY number DESC LIMIT 1"
        return "".join(row["digest"] for row in self._database.rows(query))

    def history(self, only: Subject | None = None) -> dict[Subject, list[Change]]:
        """The changes to every mark and rubric item, or to `only` one, the oldest first."""
        query = (_HISTORY + _OF_ONE) if only else _HISTORY
        rows = self._database.rows(query + " ORDER BY at, rowid", *(only or ()))
        changes: dict[Subject, list[Change]] = {}
        for _, submission, kind, target, *change in rows:
            changes.setdefault((submission, kind, target), []).append(Change(*change))
        return changes

    def save(
        self,
        marks: Sequence[Mark],
        rubrics: Rubrics,
        marker: str | None,
        edits: Sequence[ItemEdit] = (),
        earlier: Sequence[tuple[Subject, Change]] = (),
    ) -> list[Mark]:
        """Store marks and rubric edits, all or none, and return the marks with new revisions.

        `rubrics` already have the `edits`, and `earlier` is history from elsewhere. Without a
        `marker`, nobody's judgement has changed, and these changes stay out of the history.
        """
        saved = [replace(mark, revision=mark.revision + 1) for mark in marks]
        if not (saved or edits or earlier):
            return []
        entered = msgspec.json.encode((saved, edits, [subject for subject, _ in earlier]))
        with self._database.transaction(entered) as connection:
            changes = self._write_items(connection, edits)
            changes += [self._write_mark(connection, mark, rubrics) for mark in saved]
            history = list(earlier)
            if marker:
                for subject, before, after in changes:
                    history.append((subject, Change(now(), marker, before, after)))
            name = self._assignment.name
            connection.executemany(
                "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(name, *subject, *astuple(change)) for subject, change in history],
            )
        return saved

    def _write_mark(
        self, connection: sqlite3.Connection, mark: Mark, rubrics: Rubrics
    ) -> tuple[Subject, str, str]:
        """Store a mark, and return its key with its old and new states in words."""
        name = self._assignment.name
        row = connection.execute(_MARKS + _OF_ONE, (name, *mark.key)).fetchone()
        stored = _from_row(row) if row else Mark(*mark.key)
        if stored.revision != mark.revision - 1:
            raise ConflictError(f"{mark.submission}'s mark was changed in another tab", stored)
        details = (mark.points, mark.comment, mark.fingerprint, mark.revision, mark.member)
        connection.execute(
            "REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (name, *mark.key, json.dumps(mark.items), *details),
        )
        rubric = rubrics.get(mark.target, {}) if mark.kind == "written" else {}
        connection.executemany(
            "INSERT INTO rubric (assignment, part, item, points, edited) VALUES (?, ?, ?, ?, 0)"
            " ON CONFLICT (assignment, part, item)"
            " DO UPDATE SET points = excluded.points WHERE NOT edited",
            [(name, mark.target, key, rubric[key].points) for key in mark.items if key in rubric],
        )
        return mark.key, _mark_in_words(stored, rubric), _mark_in_words(mark, rubric)

    def _write_items(
        self, connection: sqlite3.Connection, edits: Sequence[ItemEdit]
    ) -> list[tuple[Subject, str, str]]:
        """Store rubric edits, and return each subject with its old and new states in words."""
        if not edits:
            return []
        name = self._assignment.name
        marks = map(_from_row, connection.execute(_MARKS, (name,)).fetchall())
        rubrics = self._rubrics(marks, connection.execute(_ITEMS, (name,)))
        changes = []
        for edit in edits:
            item = edit.after
            stored = rubrics[edit.part].get(item.key)
            if stored != edit.before:
                raise ConflictError(f"“{item.wording}” was changed in another tab", stored)
            # Until a TA changes an item's value, it follows the assignment's.
            is_revalued = stored is None or stored.points != item.points
            details = (item.wording, item.removed, item.source == "added")
            connection.execute(
                "INSERT INTO rubric VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (assignment, part, item) DO UPDATE SET points = excluded.points,"
                " edited = edited OR excluded.edited, wording = excluded.wording,"
                " removed = excluded.removed, added = excluded.added",
                (name, edit.part, item.key, item.points, is_revalued, *details),
            )
            subject = item.key, RUBRIC, edit.part
            changes.append((subject, _item_in_words(stored), _item_in_words(item)))
        return changes

    def rename(self, new_ids: Mapping[str, str]) -> None:
        """Let marks follow submissions whose ids have changed."""
        with self._database.transaction(msgspec.json.encode(new_ids)) as connection:
            for table in ("marks", "history"):
                connection.executemany(
                    f"UPDATE {table} SET submission = ?"
                    " WHERE (assignment, submission) = (?, ?) AND kind != ?",
                    [(new, self._assignment.name, old, RUBRIC) for old, new in new_ids.items()],
                )

    def other_assignments(self) -> list[str]:
        """The names of the other assignments that have marks in this file."""
        rows = self._database.rows("SELECT DISTINCT assignment FROM marks WHERE assignment != ?")
        return [row["assignment"] for row in rows]


def _from_row(row: sqlite3.Row) -> Mark:
    fields = {name: row[name] for name in Mark.__struct_fields__}
    return msgspec.convert(fields | {"items": json.loads(row["items"])}, Mark)


def _mark_in_words(mark: Mark, rubric: Rubric) -> str:
    if not mark.is_set:
        judgement = "unmarked"
    elif mark.kind == "accept":
        judgement = "accepted"
    elif mark.kind == "members":
        judgement = f"counts for {', '.join(mark.items)}"
    else:
        given = mark.written_points(rubric)
        unit = "point" if given == 1 else "points"
        judgement = f"{points(given)} {unit}"
        if wordings := [item.wording for item in mark.counted_items(rubric)]:
            judgement += f" ({'; '.join(wordings)})"
    member = f" for {mark.member}" if mark.member else ""
    comment = f", “{mark.comment}”" if mark.comment else ""
    return judgement + member + comment


def _item_in_words(item: Item | None) -> str:
    if item is None or item.removed:
        return "not in the rubric"
    return f"“{item.wording}”, worth {points(item.points)}"
