"""The file beside a results folder that holds what TAs have entered: marks, settings and work.

Each change to the marks gets a digest that covers all earlier changes. The folder keeps the
latest as a receipt, so it can tell its own marks from missing, older or other ones.
"""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from grader.errors import InputError
from grader.reports.grades_csv import read_grades
from grader.reports.text import points
from grader.result.classroom import Classroom
from grader.result.store import MARKS_RECEIPT, MARKS_SUFFIX, Store, encode_record

# Each takes the schema to the next version. One that was released is never edited.
_MIGRATIONS = (
    (
        """CREATE TABLE marks (
            assignment TEXT NOT NULL, submission TEXT NOT NULL, kind TEXT NOT NULL,
            target TEXT NOT NULL, items TEXT NOT NULL, points REAL, comment TEXT NOT NULL,
            fingerprint TEXT NOT NULL, revision INTEGER NOT NULL,
            PRIMARY KEY (assignment, submission, kind, target))""",
        # Every item that a mark uses is kept, so that rewording a rubric loses nobody's points.
        """CREATE TABLE rubric (
            assignment TEXT NOT NULL, part TEXT NOT NULL, item TEXT NOT NULL,
            points REAL NOT NULL, edited INTEGER NOT NULL, PRIMARY KEY (assignment, part, item))""",
    ),
    (
        "ALTER TABLE marks ADD COLUMN member TEXT NOT NULL DEFAULT ''",
        "CREATE TABLE settings (assignment TEXT PRIMARY KEY, settings BLOB NOT NULL)",
        """CREATE TABLE added (
            assignment TEXT NOT NULL, submission TEXT NOT NULL, work BLOB NOT NULL,
            PRIMARY KEY (assignment, submission))""",
        """CREATE TABLE changes (
            number INTEGER PRIMARY KEY, assignment TEXT NOT NULL, digest TEXT NOT NULL)""",
        "CREATE INDEX changes_by_digest ON changes (digest)",
        """INSERT INTO changes (assignment, digest)
            SELECT assignment, lower(hex(randomblob(16)))
            FROM (SELECT assignment FROM marks UNION SELECT assignment FROM rubric)""",
    ),
    (
        "ALTER TABLE rubric ADD COLUMN wording TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE rubric ADD COLUMN removed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rubric ADD COLUMN added INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE history (
            assignment TEXT NOT NULL, submission TEXT NOT NULL, kind TEXT NOT NULL,
            target TEXT NOT NULL, at TEXT NOT NULL, marker TEXT NOT NULL,
            was TEXT NOT NULL, became TEXT NOT NULL)""",
        "CREATE INDEX history_by_mark ON history (assignment, submission, kind, target)",
    ),
)
SCHEMA_VERSION = len(_MIGRATIONS)
_LOCK_WAIT_SECONDS = 30
_DIGEST_LENGTH = 32  # hexadecimal digits
_RECEIPT_LOCK = threading.Lock()  # Windows cannot replace a file that another thread is reading


class _Receipt(msgspec.Struct):
    last_change: str
    format: int = 1


class MarksDatabase:
    """Reads and writes one assignment's rows in the marks file."""

    def __init__(self, store: Store, assignment: str) -> None:
        self.path = store.marks_path
        self.assignment = assignment
        self._store = store

    def require_marks_of(self, classroom: Classroom | None) -> None:
        """Refuse to go on with a folder whose marks are not beside it."""
        has_marks = self.rows("SELECT 1 FROM changes WHERE assignment = ? LIMIT 1")
        is_before_receipts = classroom and classroom.format == 1 and classroom.complete
        if is_before_receipts and not has_marks and _shows_marks(self._store):
            raise self._missing_marks_error(f"its marks are not in {self.path}", "")

    def rows(self, query: str, *parameters: str) -> list[sqlite3.Row]:
        """The answer to a query whose first parameter is the assignment. It creates no file."""
        if not self.path.exists():
            self._require_none_expected()
            return []
        with self.transaction() as connection:
            return connection.execute(query, (self.assignment, *parameters)).fetchall()

    @contextmanager
    def transaction(self, change: bytes | None = None) -> Iterator[sqlite3.Connection]:
        """A connection whose writes are kept all or none.

        `change` describes what is entered. Give it if the results folder must never be used
        without that: it goes into the digest on the folder's receipt.
        """
        if not self.path.exists():
            self._require_none_expected()
        expected = self._digest_on_receipt()
        try:
            connection = sqlite3.connect(
                self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None
            )
            with closing(connection):
                connection.row_factory = sqlite3.Row
                connection.execute("BEGIN IMMEDIATE")
                self._migrate(connection)
                if expected and not _has_change(connection, expected):
                    raise self._missing_marks_error(
                        f"{self.path} is another class's, or an older copy", expected
                    )
                yield connection
                latest = self._log_change(connection, change)
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            raise InputError(f"The marks in {self.path} cannot be used: {error}.") from None
        if latest != expected:
            with _RECEIPT_LOCK:
                self._store.write(MARKS_RECEIPT, encode_record(_Receipt(latest)))

    def _migrate(self, connection: sqlite3.Connection) -> None:
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise InputError(f"{self.path} was written by a newer grader. Upgrade to open it.")
        for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
            for statement in (*statements, f"PRAGMA user_version = {number}"):
                connection.execute(statement)

    def _log_change(self, connection: sqlite3.Connection, change: bytes | None) -> str:
        """Log a change, if one is given, and return the latest digest, or "" if there is none."""
        row = connection.execute(
            "SELECT digest FROM changes WHERE assignment = ? ORDER BY number DESC LIMIT 1",
            (self.assignment,),
        ).fetchone()
        latest: str = row["digest"] if row else ""
        if change is not None:
            chained = (self.assignment + latest).encode() + change
            latest = hashlib.sha256(chained).hexdigest()[:_DIGEST_LENGTH]
            connection.execute(
                "INSERT INTO changes (assignment, digest) VALUES (?, ?)", (self.assignment, latest)
            )
        return latest

    def _digest_on_receipt(self) -> str:
        path = self._store.folder / MARKS_RECEIPT
        try:
            with _RECEIPT_LOCK:
                return msgspec.json.decode(path.read_bytes(), type=_Receipt).last_change
        except FileNotFoundError:
            return ""
        except msgspec.DecodeError:
            raise InputError(
                f"{path} is damaged. If {self.path} holds this class's marks, delete it."
            ) from None

    def _require_none_expected(self) -> None:
        if expected := self._digest_on_receipt():
            raise self._missing_marks_error(f"there is no {self.path}", expected)

    def _missing_marks_error(self, cause: str, expected: str) -> InputError:
        siblings = sorted(self.path.parent.glob(f"*{MARKS_SUFFIX}"))
        found = next((path for path in siblings if _file_has_change(path, expected)), None)
        if found:
            remedy = f"Rename {found.name} to {self.path.name}."
        else:
            remedy = (
                f"Put its marks there. To go on without them, delete {self._store.folder.name} "
                "and grade again."
            )
        return InputError(f"{self._store.folder} has been marked, but {cause}. {remedy}")


def _has_change(connection: sqlite3.Connection, digest: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM changes WHERE digest = ?", (digest,)).fetchone())


def _file_has_change(path: Path, digest: str) -> bool:
    address = f"{path.as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        return _has_change(connection, digest)
    return False


def _shows_marks(store: Store) -> bool:
    """Whether a folder's grades.csv has points that its results do not explain."""
    for row in read_grades(store):
        result = store.result(row["submission"]) if row["submission"] else None
        if not result:
            continue
        has_written = any(cell for name, cell in row.items() if name.endswith(" written"))
        if has_written or row["score"] != points(result.score) or row["adjustment"] != "0":
            return True
    return False
