"""The TAs' marks, in SQLite. They are human work: nothing but a TA ever changes one."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.result.classroom import AssignmentInfo

SCHEMA_VERSION = 1
_SCHEMA = (
    """CREATE TABLE marks (
        assignment TEXT NOT NULL, submission TEXT NOT NULL, kind TEXT NOT NULL,
        target TEXT NOT NULL, items TEXT NOT NULL, points REAL, comment TEXT NOT NULL,
        fingerprint TEXT NOT NULL, revision INTEGER NOT NULL,
        PRIMARY KEY (assignment, submission, kind, target))""",
    # Every item that a mark uses is kept, so that rewording a rubric loses nobody's points.
    """CREATE TABLE rubric (
        assignment TEXT NOT NULL, part TEXT NOT NULL, item TEXT NOT NULL,
        points REAL NOT NULL, edited INTEGER NOT NULL, PRIMARY KEY (assignment, part, item))""",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)

Kind = Literal["written", "check", "part", "adjustment", "members", "accept"]
ACCEPTED = "yes"  # the one item of a mark that accepts a provisional result as it stands
Key = tuple[str, Kind, str]
Rubrics = dict[str, dict[str, float]]  # part -> item -> points


class Mark(Struct, frozen=True):
    """`target` is a part's id or a check's name. `items` are rubric items, or members' NetIDs."""

    submission: str
    kind: Kind
    target: str = ""
    items: tuple[str, ...] = ()
    points: float | None = None  # for a written part, in place of its items' sum
    comment: str = ""
    fingerprint: str = ""  # of what was marked
    revision: int = 0  # of the stored mark that this one was made from

    @property
    def key(self) -> Key:
        return self.submission, self.kind, self.target

    @property
    def is_set(self) -> bool:
        return bool(self.items) or self.points is not None


class ConflictError(Exception):
    """The mark was changed elsewhere since it was read."""


class Marks:
    def __init__(self, path: Path, assignment: AssignmentInfo) -> None:
        self._path = path
        self._assignment = assignment

    def read(self) -> tuple[dict[Key, Mark], Rubrics]:
        """The marks, and the rubrics with their current values."""
        rubrics = {part: dict(info.rubric) for part, info in self._assignment.written.items()}
        if not self._path.exists():
            return {}, rubrics
        name = (self._assignment.name,)
        with self._transaction() as database:
            rows = database.execute("SELECT * FROM marks WHERE assignment = ?", name).fetchall()
            values = database.execute("SELECT * FROM rubric WHERE assignment = ?", name).fetchall()
        marks = [
            Mark(submission, kind, target, tuple(json.loads(items)), *rest)
            for _, submission, kind, target, items, *rest in rows
        ]
        in_use = {(mark.target, item) for mark in marks for item in mark.items}
        for _, part, item, points, edited in values:
            rubric = rubrics.setdefault(part, {})
            if edited if item in rubric else (part, item) in in_use:
                rubric[item] = points
        return {mark.key: mark for mark in marks}, rubrics

    def save(
        self, marks: Sequence[Mark], rubrics: Rubrics, edits: Rubrics | None = None
    ) -> list[Mark]:
        """All or none. `edits` are new values for rubric items."""
        name = self._assignment.name
        saved = [replace(mark, revision=mark.revision + 1) for mark in marks]
        with self._transaction() as database:
            for mark in saved:
                stored = database.execute(
                    "SELECT revision FROM marks"
                    " WHERE (assignment, submission, kind, target) = (?, ?, ?, ?)",
                    (name, *mark.key),
                ).fetchone()
                if (stored[0] if stored else 0) != mark.revision - 1:
                    raise ConflictError
                details = (mark.points, mark.comment, mark.fingerprint, mark.revision)
                database.execute(
                    "REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (name, *mark.key, json.dumps(mark.items), *details),
                )
                database.executemany(
                    "INSERT INTO rubric VALUES (?, ?, ?, ?, 0)"
                    " ON CONFLICT (assignment, part, item)"
                    " DO UPDATE SET points = excluded.points WHERE NOT edited",
                    [
                        (name, mark.target, item, rubrics[mark.target][item])
                        for item in (mark.items if mark.kind == "written" else ())
                    ],
                )
            database.executemany(
                "REPLACE INTO rubric VALUES (?, ?, ?, ?, 1)",
                [
                    (name, part, *edit)
                    for part, items in (edits or {}).items()
                    for edit in items.items()
                ],
            )
        return saved

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30, isolation_level=None)) as database:
                database.execute("BEGIN IMMEDIATE")
                [version] = database.execute("PRAGMA user_version").fetchone()
                if version > SCHEMA_VERSION:
                    raise InputError(
                        f"{self._path} was written by a newer grader. Upgrade to open it."
                    )
                for statement in _SCHEMA if version == 0 else ():
                    database.execute(statement)
                yield database
                database.execute("COMMIT")
        except sqlite3.Error as error:
            raise InputError(f"The marks in {self._path} cannot be used: {error}.") from None
