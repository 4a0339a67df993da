"""Reads a submission's files into memory, through folders and archives, within stated limits."""

import hashlib
import os
import posixpath
import stat
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from grader.intake import names
from grader.intake.archives import (
    ARCHIVE_ERRORS,
    MAX_FOLDER_DEPTH,
    Member,
    TooLargeError,
    members_of,
)
from grader.result.record import VERSION_LENGTH

MEGABYTE = 1 << 20
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_SUBMISSION_BYTES = 250 * MEGABYTE
MAX_FILES = 5000
MAX_ARCHIVE_NESTING = 3

_ASSIGNMENT_FILE = "assignment.py"
_TOO_LARGE = f"unpacks to more than {MAX_SUBMISSION_BYTES // MEGABYTE} MB"
_TOO_MANY = f"holds more than {MAX_FILES} files"


class UnreadableError(Exception):
    """Nothing in the submission can be graded. The message says why."""


@dataclass(frozen=True)
class Skipped:
    """Something that was handed in, and not read.

    Its repr is part of `Files.digest`, which stored marks refer to, so its names must stay.
    """

    name: str
    reason: str
    could_hold_work: bool = True
    is_our_fault: bool = False

    def __str__(self) -> str:
        name = self.name if len(self.name) < 200 else f"{self.name[:60]}…{self.name[-60:]}"
        return f"Skipped {name}: {self.reason}."


def skipped_file(name: str, reason: str) -> Skipped:
    """The record of a file that was not read. It could hold work, unless it is named as data."""
    return Skipped(name, reason, could_hold_work=not names.is_data(name))


@dataclass
class Files:
    """A submission's files in memory, by relative POSIX path.

    An archive is there as a file. What it holds is there too, as if in a folder of that name.
    """

    contents: dict[str, bytes] = field(default_factory=dict)
    folders: set[str] = field(default_factory=set)
    archives: set[str] = field(default_factory=set)  # those that were opened
    skipped: list[Skipped] = field(default_factory=list)
    clutter: set[str] = field(default_factory=set)  # the names of dotfiles and the like
    refusal: str = ""  # why nothing was read

    def add(self, other: "Files") -> None:
        """Take in another's files, folders and archives, and its record of what was skipped."""
        self.contents.update(other.contents)
        self.folders |= other.folders
        self.archives |= other.archives
        self.skipped += other.skipped

    def digest(self) -> str:
        """A hash of what was handed in, which tells one version of a submission from another."""
        # A mark is tied to this, so what most submissions lack is left out where they lack it.
        digest = hashlib.sha256(ascii((self.refusal, self.skipped)).encode())
        parents = {posixpath.dirname(name) for name in (*self.contents, *self.folders)}
        empty_folders = self.folders - parents
        for name in sorted(empty_folders):
            digest.update(ascii(name).encode())
        for name in sorted(self.contents.keys() - self.archives):
            digest.update(ascii((name, len(self.contents[name]))).encode())
            digest.update(self.contents[name])
        return digest.hexdigest()

    def version(self) -> str:
        """The start of the digest, as a result's summary has it."""
        return self.digest()[:VERSION_LENGTH]


def read_files(sources: Mapping[str, Path], skipped: Iterable[Skipped] = ()) -> Files:
    """Read files and folders as one submission. If it is too large, only `refusal` is set.

    `sources` gives each file or folder its name in the submission; "" is its root.
    """
    reader = _Reader()
    reader.files.skipped += skipped
    try:
        for name, path in sorted(sources.items()):
            reader.add_path(name, path, depth=0)
    except UnreadableError as error:
        return Files(refusal=str(error))
    _leave_out_assignments(reader.files)
    return reader.files


def is_assignment(children: Collection[str]) -> bool:
    """Whether a folder with these entries is an assignment's, with its answers in it."""
    modules = {child.removesuffix(".py") for child in children}
    has_staff_modules = "hidden" in modules and ("solution" in modules or "public" in modules)
    return _ASSIGNMENT_FILE in children and has_staff_modules


def _leave_out_assignments(files: Files) -> None:
    """Drop each assignment's folder, and the archives around it: code could import the answers."""
    seen = [*files.contents, *(skipped.name for skipped in files.skipped)]
    for name in seen:
        if posixpath.basename(name) != _ASSIGNMENT_FILE:
            continue
        prefix = name.removesuffix(_ASSIGNMENT_FILE)
        inside = [other for other in seen if other.startswith(prefix)]
        children = {other.removeprefix(prefix).partition("/")[0] for other in inside}
        if is_assignment(children):
            around = [archive for archive in files.archives if name.startswith(f"{archive}/")]
            for other in (*inside, *around):
                files.contents.pop(other, None)
            files.folders = {path for path in files.folders if not f"{path}/".startswith(prefix)}
            reason = "it is an assignment's folder, and holds the answers"
            files.skipped.append(Skipped(prefix or "the folder", reason))


class _Reader:
    """Adds what it reads to `files`, and keeps count against the limits."""

    def __init__(self) -> None:
        self.files = Files()
        self._bytes = 0
        self._count = 0
        self._met_too_large = False

    def add_path(self, name: str, path: Path, depth: int) -> None:
        name = names.printable(name)
        label = name or names.printable(path.name)
        try:
            status = path.lstat()
            if stat.S_ISREG(status.st_mode):
                self._add_file(name, status.st_size, path.read_bytes, nesting=0)
            elif stat.S_ISLNK(status.st_mode):
                self._skip(label, "it is a symbolic link")
            elif stat.S_ISDIR(status.st_mode):
                self._add_folder(name, path, depth)
        except OSError as error:
            reason = f"the grader could not read it ({error.strerror or error})"
            self.files.skipped.append(Skipped(label, reason, is_our_fault=True))

    def _add_folder(self, name: str, path: Path, depth: int) -> None:
        if depth > MAX_FOLDER_DEPTH:
            self._skip(name, f"it lies more than {MAX_FOLDER_DEPTH} folders deep")
            return
        children = sorted(os.listdir(path))
        environment = names.environment_parts(children)
        self._keep_folder(name)
        for child in children:
            if names.is_clutter(child):
                self.files.clutter.add(names.printable(child))
            elif child not in environment:
                self.add_path(posixpath.join(name, child), path / child, depth + 1)

    def _keep_folder(self, name: str) -> None:
        if name and len(self.files.folders) < MAX_FILES:
            self.files.folders.add(name)

    def _add_file(self, name: str, size: int, read: Callable[[], bytes], nesting: int) -> None:
        self._count += 1
        if self._count > MAX_FILES:
            raise UnreadableError(f"It {_TOO_MANY}.")
        if size > MAX_FILE_BYTES:
            self._skip(name, f"it is larger than {MAX_FILE_BYTES // MEGABYTE} MB")
            return
        self._bytes += size
        if self._bytes > MAX_SUBMISSION_BYTES:
            raise UnreadableError(f"It {_TOO_LARGE}.")
        content = read()
        if self.files.contents.setdefault(name, content) != content:
            self._skip(name, "a different file has the same name")
        elif names.may_pack_code(name):
            self._add_archive(name, content, nesting + 1)

    def _add_archive(self, name: str, content: bytes, nesting: int) -> None:
        if nesting > MAX_ARCHIVE_NESTING:
            self._skip(name, f"archives are opened {MAX_ARCHIVE_NESTING} deep at most")
            return
        room = MAX_SUBMISSION_BYTES - self._bytes
        # Finding that a tarball is too large takes time, so that is done once at most.
        max_bytes = 0 if self._met_too_large else room
        try:
            members = members_of(name, content, max_bytes, MAX_FILES)
        except TooLargeError:
            self._met_too_large = True
            self._skip(name, f"it {_TOO_LARGE}, or {_TOO_MANY}")
            return
        except ARCHIVE_ERRORS:
            self._skip(name, "it is damaged, or is not a zip or a tarball")
            return
        held = [member for member in members if not member.is_folder]
        size = sum(file.size for file in held if file.size <= MAX_FILE_BYTES)
        is_too_large = size > room
        if is_too_large or self._count + len(held) > MAX_FILES:
            # It stays packed, for the code to open, which is all that a data set needs.
            has_code = any(names.is_code(file.name) or names.is_archive(file.name) for file in held)
            reason = f"it {_TOO_LARGE if is_too_large else _TOO_MANY}"
            self.files.skipped.append(Skipped(name, reason, could_hold_work=has_code))
            return
        self.files.archives.add(name)
        for member in members:
            self._add_member(f"{name}/{member.name}", member, nesting)

    def _add_member(self, name: str, member: Member, nesting: int) -> None:
        if member.is_folder:
            if not member.problem:
                self._keep_folder(name)
        elif member.problem:
            self._skip(name, member.problem)
        else:
            try:
                self._add_file(name, member.size, member.read, nesting)
            except ARCHIVE_ERRORS:
                self._skip(name, "it is damaged or encrypted")

    def _skip(self, name: str, reason: str) -> None:
        self.files.skipped.append(skipped_file(name, reason))
