"""The TAs' marks. They are human work: nothing but a TA ever changes one."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from grader.course.database import MarksDatabase
from grader.result.classroom import AssignmentInfo
from grader.result.store import Store

Kind = Literal["written", "check", "part", "adjustment", "members", "accept"]
ACCEPTED = "yes"  # the one item of a mark that accepts a provisional result as it stands
Key = tuple[str, Kind, str]
Rubrics = dict[str, dict[str, float]]  # part -> item -> points


class Mark(Struct, frozen=True):
    """`items` are rubric items, or members' NetIDs.

    `target` is a part's id or a check's name. For an adjustment it only tells it from the
    submission's other ones: see `adjustment_target`.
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
        return self.submission, self.kind, self.target

    @property
    def is_set(self) -> bool:
        return bool(self.items) or self.points is not None

    @property
    def is_blank(self) -> bool:
        return not (self.is_set or self.comment)


def adjustment_target(number: int) -> str:
    """The target of a submission's first, second or later adjustment."""
    return "" if number == 1 else f"#{number}"


class ConflictError(Exception):
    """The mark was changed elsewhere since it was read."""


class Marks:
    def __init__(self, store: Store, assignment: AssignmentInfo) -> None:
        self._database = MarksDatabase(store, assignment.name)
        self._assignment = assignment

    def read(self) -> tuple[dict[Key, Mark], Rubrics]:
        """The marks, and the rubrics with their current values."""
        marks = list(
            map(_from_row, self._database.rows("SELECT * FROM marks WHERE assignment = ?"))
        )
        rubrics = {part: dict(info.rubric) for part, info in self._assignment.written.items()}
        in_use = {(mark.target, item) for mark in marks for item in mark.items}
        values = self._database.rows("SELECT * FROM rubric WHERE assignment = ?")
        for _, part, item, points, edited in values:
            rubric = rubrics.setdefault(part, {})
            overrules_assignment = item in rubric and edited
            is_kept_for_marks = item not in rubric and (part, item) in in_use
            if overrules_assignment or is_kept_for_marks:
                rubric[item] = points
        return {mark.key: mark for mark in marks}, rubrics

    def save(
        self, marks: Sequence[Mark], rubrics: Rubrics, edits: Rubrics | None = None
    ) -> list[Mark]:
        """All or none. `edits` are new values for rubric items."""
        name = self._assignment.name
        saved = [replace(mark, revision=mark.revision + 1) for mark in marks]
        edited = [
            (name, part, *edit) for part, items in (edits or {}).items() for edit in items.items()
        ]
        if not (saved or edited):
            return []
        with self._database.transaction(msgspec.json.encode((saved, edited))) as connection:
            for mark in saved:
                self._write(connection, mark, rubrics)
            connection.executemany("REPLACE INTO rubric VALUES (?, ?, ?, ?, 1)", edited)
        return saved

    def _write(self, connection: sqlite3.Connection, mark: Mark, rubrics: Rubrics) -> None:
        name = self._assignment.name
        stored = connection.execute(
            "SELECT revision FROM marks"
            " WHERE (assignment, submission, kind, target) = (?, ?, ?, ?)",
            (name, *mark.key),
        ).fetchone()
        if (stored["revision"] if stored else 0) != mark.revision - 1:
            raise ConflictError
        details = (mark.points, mark.comment, mark.fingerprint, mark.revision, mark.member)
        connection.execute(
            "REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (name, *mark.key, json.dumps(mark.items), *details),
        )
        connection.executemany(
            "INSERT INTO rubric VALUES (?, ?, ?, ?, 0) ON CONFLICT (assignment, part, item)"
            " DO UPDATE SET points = excluded.points WHERE NOT edited",
            [
                (name, mark.target, item, rubrics[mark.target][item])
                for item in (mark.items if mark.kind == "written" else ())
            ],
        )

    def rename(self, new_ids: Mapping[str, str]) -> None:
        """Let marks follow submissions whose ids have changed."""
        with self._database.transaction(msgspec.json.encode(new_ids)) as connection:
            connection.executemany(
                "UPDATE marks SET submission = ? WHERE (assignment, submission) = (?, ?)",
                [(new, self._assignment.name, old) for old, new in new_ids.items()],
            )

    def other_assignments(self) -> list[str]:
        """Those that also have marks in this file."""
        rows = self._database.rows("SELECT DISTINCT assignment FROM marks WHERE assignment != ?")
        return [row["assignment"] for row in rows]


def _from_row(row: sqlite3.Row) -> Mark:
    fields = {name: row[name] for name in Mark.__struct_fields__}
    return msgspec.convert(fields | {"items": json.loads(row["items"])}, Mark)
