"""The results folder. Every file appears whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from grader.errors import InputError
from grader.result.classroom import Classroom
from grader.result.record import FORMAT, Result

RESULT, PAGE, PDF = "result.json", "feedback.html", "written.pdf"
INDEX, GRADES, CLASSROOM = "index.html", "grades.csv", "class.json"
RESERVED_NAMES = (INDEX, GRADES, CLASSROOM)

Record = TypeVar("Record", Result, Classroom)


def write_atomically(
    path: Path, content: bytes | str | Iterable[str], staging: Path | None = None
) -> None:
    """`staging` is a folder on the same disk, for the file while it is unfinished."""
    unfinished = (staging or path.parent) / f".{path.name}.{os.getpid()}.tmp"
    try:
        with unfinished.open("wb") as file:
            for piece in [content] if isinstance(content, bytes | str) else content:
                file.write(piece if isinstance(piece, bytes) else piece.encode("utf-8", "replace"))
        os.replace(unfinished, path)
    except BaseException:
        unfinished.unlink(missing_ok=True)
        raise


def write_output(path: Path, content: bytes | str | Iterable[str]) -> None:
    """A file that the user has named, in a folder that may not exist yet."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))
        self.work = self.folder / ".unfinished"
        if not self.folder.name:
            raise InputError("The results cannot go in the root folder; name another with -o.")
        self.marks_path = self.folder.with_name(self.folder.name + ".marks.db")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Make the folder ready for a run, unless files of someone else's are in the way."""
        if self.folder.is_file():
            raise InputError(f"{self.folder} is a file; name a folder for the results with -o.")
        if not (self.folder / CLASSROOM).exists():
            for name in RESERVED_NAMES:
                if (self.folder / name).exists():
                    raise InputError(
                        f"{self.folder / name} is not the grader's, and would be overwritten. "
                        "Name another folder with -o."
                    )
        shutil.rmtree(self.work, ignore_errors=True)  # left by a run that was killed
        self.work.mkdir(parents=True, exist_ok=True)
        try:
            yield
        finally:
            shutil.rmtree(self.work, ignore_errors=True)
            with suppress(OSError):  # only if nothing was written
                self.folder.rmdir()

    def write(self, name: str, content: bytes | str | Iterable[str]) -> None:
        write_atomically(self.folder / name, content, self.work if self.work.is_dir() else None)

    def save_result(self, identifier: str, record: bytes, pdf: bytes | None) -> None:
        """`record` is the result, encoded."""
        folder = self.folder / identifier
        try:
            folder.mkdir()
        except FileExistsError:
            self._remove_files(folder)  # so that no old page stands beside a new result
        if pdf is not None:
            self.write(f"{identifier}/{PDF}", pdf)
        self.write(f"{identifier}/{RESULT}", record)

    def result(self, identifier: str) -> Result | None:
        return _read(self.folder / identifier / RESULT, Result)

    def require_result(self, identifier: str) -> Result:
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
        for name in (PAGE, PDF, RESULT):
            (folder / name).unlink(missing_ok=True)

    def save_classroom(self, classroom: Classroom) -> None:
        self.write(CLASSROOM, encode_record(classroom))

    def classroom(self) -> Classroom | None:
        return _read(self.folder / CLASSROOM, Classroom)

    def require_classroom(self) -> Classroom:
        classroom = self.classroom()
        if classroom is None:
            raise InputError(
                f"{self.folder} holds no results. Give the folder that `grader grade` wrote."
            )
        if not classroom.complete:
            raise InputError(
                f"Grading into {self.folder} has not finished. Run `grader grade` again."
            )
        return classroom


def encode_record(record: Result | Classroom) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


class _Versioned(msgspec.Struct):
    format: int


def _read(path: Path, kind: type[Record]) -> Record | None:
    """None if there is no such record; a damaged one is simply made again."""
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise InputError(f"{path} was written by a newer grader. Upgrade, or use another -o.")
        return msgspec.json.decode(data, type=kind)
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        return None
