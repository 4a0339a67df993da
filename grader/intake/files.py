"""Reads a submission's files into memory, through folders and zips, within stated limits."""

import hashlib
import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from grader.result.record import Attention

MEGABYTE = 1 << 20
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_SUBMISSION_BYTES = 250 * MEGABYTE
MAX_FILES = 5000
MAX_FOLDER_DEPTH = 20
MAX_ZIP_NESTING = 3

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class UnreadableError(Exception):
    """Nothing in the submission can be graded. The message says why."""


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


@dataclass
class Files:
    """Contents by relative POSIX path. A zip's entries stand in a folder named after it."""

    contents: dict[str, bytes] = field(default_factory=dict)
    attention: list[Attention] = field(default_factory=list)
    refusal: str = ""

    def digest(self) -> str:
        digest = hashlib.sha256(repr((self.refusal, self.attention)).encode())
        for name, content in sorted(self.contents.items()):
            digest.update(ascii((name, len(content))).encode())
            digest.update(content)
        return digest.hexdigest()


def read_files(sources: Mapping[str, Path]) -> Files:
    """`sources` gives each file or folder its name in the submission; "" is its root."""
    reader = _Reader()
    try:
        for name, path in sorted(sources.items()):
            reader.add_path(name, path, depth=0)
    except UnreadableError as error:
        return Files(refusal=str(error))
    return reader.files


def zip_members(
    archive: zipfile.ZipFile, skip: Callable[[str, str], None]
) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    """The regular files of a zip, under safe relative names, without the clutter."""
    members = [(_member_path(member), member) for member in archive.infolist()]
    environments = {
        PurePosixPath(*path.parts[: path.parts.index(mark)])
        for path, _ in members
        for mark in _ENVIRONMENT_MARKS
        if mark in path.parts[1:]
    }
    for path, member in members:
        if path.is_absolute() or ".." in path.parts or (os.name == "nt" and ":" in str(path)):
            skip(member.filename, "its path leads out of the zip")
        elif any(map(is_clutter, path.parts)) or not environments.isdisjoint(path.parents):
            continue
        elif stat.S_ISLNK(member.external_attr >> 16):
            skip(member.filename, "it is a symbolic link")
        elif len(path.parts) > MAX_FOLDER_DEPTH or any(len(p.encode()) > 255 for p in path.parts):
            skip(member.filename[:100], "its path is too long")
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            skip(member.filename, "it is compressed in an unusual way")  # with unbounded reads
        elif path.parts and not member.filename.endswith(("/", "\\")):
            yield str(path), member


def _member_path(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def printable(name: str) -> str:
    """A file name that is not valid text, made so."""
    return name.encode("utf-8", "backslashreplace").decode()


class _Reader:
    def __init__(self) -> None:
        self.files = Files()
        self._bytes = 0
        self._count = 0

    def add_path(self, name: str, path: Path, depth: int) -> None:
        name = printable(name)
        try:
            status = path.lstat()
            if stat.S_ISREG(status.st_mode):
                self._add_file(name, status.st_size, path.read_bytes, nesting=0)
            elif stat.S_ISLNK(status.st_mode):
                self._skip(name or printable(path.name), "it is a symbolic link")
            elif stat.S_ISDIR(status.st_mode):
                self._add_folder(name, path, depth)
        except OSError as error:
            self._skip(name or printable(path.name), error.strerror or "it cannot be opened")

    def _add_folder(self, name: str, path: Path, depth: int) -> None:
        children = sorted(os.listdir(path))
        if depth > MAX_FOLDER_DEPTH:
            self._skip(name, f"it lies more than {MAX_FOLDER_DEPTH} folders deep")
        elif depth == 0 or not any(mark in children for mark in _ENVIRONMENT_MARKS):
            for child in children:
                if not is_clutter(child):
                    self.add_path(f"{name}/{child}" if name else child, path / child, depth + 1)

    def _add_file(self, name: str, size: int, read: Callable[[], bytes], nesting: int) -> None:
        self._count += 1
        if self._count > MAX_FILES:
            raise UnreadableError(f"It holds more than {MAX_FILES} files.")
        if size > MAX_FILE_BYTES:
            self._skip(name, f"it is larger than {MAX_FILE_BYTES // MEGABYTE} MB")
            return
        self._bytes += size
        if self._bytes > MAX_SUBMISSION_BYTES:
            raise UnreadableError(f"It unpacks to more than {MAX_SUBMISSION_BYTES // MEGABYTE} MB.")
        if not name.lower().endswith(".zip"):
            self._store(name, read())
        elif nesting >= MAX_ZIP_NESTING:
            self._skip(name, f"zips are opened {MAX_ZIP_NESTING} deep at most")
        else:
            self._add_zip(name, read(), nesting + 1)

    def _store(self, name: str, content: bytes) -> None:
        contents = self.files.contents
        if contents.setdefault(name, content) != content:
            self._skip(name, "a different file has the same name")

    def _add_zip(self, name: str, content: bytes, nesting: int) -> None:
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                for inner, member in zip_members(archive, self._skip):
                    read = partial(_read_member, archive, member)
                    self._add_file(f"{name}/{inner}", member.file_size, read, nesting)
        except ZIP_ERRORS:
            self._skip(name, "it is a damaged or encrypted zip")

    def _skip(self, name: str, reason: str) -> None:
        if len(self.files.attention) < 20:
            self.files.attention.append(Attention("file_skipped", f"Skipped {name}: {reason}."))


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # never more, whatever it really unpacks to
