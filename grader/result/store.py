"""The results folder. Every file appears whole or not at all."""

import os
import re
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from grader.errors import InputError
from grader.result.classroom import CLASS_FORMAT, Classroom
from grader.result.record import FORMAT, Result
from grader.result.upgrades import class_from_format_1, upgrade_result
from grader.result.written_work import Copies

# In each submission's folder.
RESULT = "result.json"
PAGE = "feedback.html"
PDF = "written.pdf"
COPIES = "work"

# In the results folder itself.
INDEX = "index.html"
GRADES = "grades.csv"
CLASSROOM = "class.json"
MARKS_RECEIPT = "marks.json"
RESERVED_NAMES = (INDEX, GRADES, CLASSROOM, MARKS_RECEIPT)

MARKS_SUFFIX = ".marks.db"  # the marks are beside the results folder, under its name with this

_DIGEST = re.compile(r"[0-9a-f]{64}")
_LOCK = ".lock"
_LOCK_WAIT_SECONDS = 3  # long enough for the marking page to bring the pages up to date
_SQLITE_HEADER = b"SQLite format 3\0"
# A damaged record counts as none, and is made again.
_NO_RECORD = (FileNotFoundError, NotADirectoryError, msgspec.DecodeError, KeyError)


def write_atomically(
    path: Path, content: bytes | str | Iterable[str], staging: Path | None = None
) -> None:
    """Write a file so that it appears whole or not at all.

    `staging` is a folder on the same disk, for the file while it is unfinished.
    """
    unfinished = (staging or path.parent) / f".{path.name}.{threading.get_native_id()}.tmp"
    pieces = [content] if isinstance(content, bytes | str) else content
    try:
        with unfinished.open("wb") as file:
            for piece in pieces:
                file.write(piece if isinstance(piece, bytes) else piece.encode("utf-8", "replace"))
        os.replace(unfinished, path)
    except BaseException:
        unfinished.unlink(missing_ok=True)
        raise


def write_output(path: Path, content: bytes | str | Iterable[str]) -> None:
    """Write a file that the user has named, in a folder that may not exist yet."""
    refuse_to_overwrite(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)


def refuse_to_overwrite(path: Path) -> None:
    """Raise InputError if an output's path is that of the marks, or of a record they rest on."""
    name = path.name.lower()
    folder = path.absolute().parent
    is_class_record = name in (CLASSROOM, MARKS_RECEIPT) and (folder / CLASSROOM).exists()
    is_result = name == RESULT and (folder.parent / CLASSROOM).exists()
    if is_class_record or is_result or name.endswith(MARKS_SUFFIX) or _is_database(path):
        raise InputError(f"{path} is where marks or results are kept. Write to another name.")


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


class Store:
    """Reads and writes one results folder: the class's files, and a folder for each submission."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))
        self.unfinished = self.folder / ".unfinished"
        if not self.folder.name:
            raise InputError("The results cannot go in the root folder; name another with -o.")
        self.marks_path = self.folder.with_name(self.folder.name + MARKS_SUFFIX)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other commands out of the folder. A killed process leaves it unlocked."""
        from filelock import FileLock, Timeout  # slow to import, and reading needs no lock

        lock = FileLock(self.folder / _LOCK, timeout=_LOCK_WAIT_SECONDS)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(
                f"Another grader command is working in {self.folder}. Try again when it has ended."
            ) from None
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def ready_for_run(self) -> Iterator[None]:
        """Make the folder ready for a run, unless files of someone else's are in the way."""
        if self.folder.is_file():
            raise InputError(f"{self.folder} is a file; name a folder for the results with -o.")
        if not (self.folder / CLASSROOM).exists():
            for name in (INDEX, GRADES):
                if (self.folder / name).exists():
                    raise InputError(
                        f"{self.folder / name} is not the grader's, and would be overwritten. "
                        "Name another folder with -o."
                    )
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.locked():
            shutil.rmtree(self.unfinished, ignore_errors=True)  # left by a run that was killed
            self.unfinished.mkdir(exist_ok=True)
            try:
                yield
            finally:
                shutil.rmtree(self.unfinished, ignore_errors=True)
                self._remove_if_unused()

    def _remove_if_unused(self) -> None:
        with suppress(OSError):
            if os.listdir(self.folder) == [_LOCK]:
                (self.folder / _LOCK).unlink()
                self.folder.rmdir()

    def write(self, name: str, content: bytes | str | Iterable[str]) -> None:
        """Write a file atomically. `name` is its path within the results folder."""
        write_atomically(self.folder / name, content, self._staging)

    @property
    def _staging(self) -> Path | None:
        return self.unfinished if self.unfinished.is_dir() else None

    def save_result(self, result: Result, record: bytes, copies: Copies) -> None:
        """Store a result and the copies of its files, in place of any earlier ones and their page.

        `record` is the same result, as `encode_record` gives it.
        """
        folder = self.folder / result.submission
        try:
            folder.mkdir()
        except FileExistsError:
            self._remove_files(folder)  # so that no old page stands beside a new result
        for digest, content in copies.items():
            path = self.copy_path(result, digest)
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, content, self._staging)
        self.write(f"{result.submission}/{RESULT}", record)

    def copy_path(self, result: Result, digest: str) -> Path:
        """Where a file or picture of a result's is kept."""
        if not _DIGEST.fullmatch(digest):
            raise InputError("That is no file of this submission's.")
        folder = self.folder / result.submission
        return folder / PDF if digest == result.pdf_hash else folder / COPIES / digest

    def result(self, identifier: str) -> Result | None:
        """Read a submission's result; None if there is none, or it is damaged."""
        with suppress(*_NO_RECORD):
            data, _ = _read(self.folder / identifier / RESULT, FORMAT)
            return upgrade_result(msgspec.json.decode(data, type=Result))
        return None

    def require_result(self, identifier: str) -> Result:
        """Read a submission's result, or raise InputError if there is none."""
        if result := self.result(identifier):
            return result
        raise InputError(f"{self.folder} has no result for {identifier}. Run `grader grade` again.")

    def keep_only(self, identifiers: set[str]) -> list[str]:
        """Remove the results of submissions that are gone, and say which."""
        gone = [
            name
            for name in sorted(os.listdir(self.folder))
            if name not in identifiers and self.result(name)
        ]
        for name in gone:
            self._remove_files(self.folder / name)
            with suppress(OSError):  # it holds something of the TA's
                (self.folder / name).rmdir()
        return gone

    def _remove_files(self, folder: Path) -> None:
        """Remove the grader's own files from a submission's folder, and leave any others."""
        for name in (PAGE, PDF, RESULT):
            (folder / name).unlink(missing_ok=True)
        for copy in (folder / COPIES).glob("*"):
            if _DIGEST.fullmatch(copy.name):
                copy.unlink()
        with suppress(OSError):  # there is none, or it holds something of the TA's
            (folder / COPIES).rmdir()

    def save_classroom(self, classroom: Classroom) -> None:
        """Write `class.json`."""
        self.write(CLASSROOM, encode_record(classroom))

    def classroom(self) -> Classroom | None:
        """Read `class.json`, in any format so far; None if there is none, or it is damaged."""
        with suppress(*_NO_RECORD):
            data, version = _read(self.folder / CLASSROOM, CLASS_FORMAT)
            if version == 1:
                return msgspec.convert(class_from_format_1(msgspec.json.decode(data)), Classroom)
            return msgspec.json.decode(data, type=Classroom)
        return None

    def require_last_run(self) -> Classroom:
        """Read the class, even that of an unfinished run, or raise InputError if there is none."""
        if classroom := self.classroom():
            return classroom
        raise InputError(
            f"{self.folder} holds no results. Give the folder that `grader grade` wrote."
        )

    def require_classroom(self) -> Classroom:
        """Read the class as a finished run left it, or else raise InputError."""
        classroom = self.require_last_run()
        if not classroom.complete:
            raise InputError(
                f"Grading into {self.folder} has not finished. Run `grader grade` again."
            )
        return classroom


def encode_record(record: msgspec.Struct) -> bytes:
    """A record as the indented JSON that is stored."""
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


class _Versioned(msgspec.Struct):
    format: int


def _read(path: Path, newest_format: int) -> tuple[bytes, int]:
    """A record, and the version of its format."""
    data = path.read_bytes()
    version = msgspec.json.decode(data, type=_Versioned).format
    if version > newest_format:
        raise InputError(f"{path} was written by a newer grader. Upgrade, or use another -o.")
    return data, version
