"""Unpacks a class's zip. A file that cannot be unpacked costs only the student who sent it."""

import zipfile
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from grader.errors import InputError
from grader.intake import names
from grader.intake.archives import ARCHIVE_ERRORS, MAX_NAME_BYTES, Member, zip_members
from grader.intake.files import MAX_FILE_BYTES, MEGABYTE
from grader.sandbox.scratch import MACHINE_FAULTS

MAX_DOWNLOAD_BYTES = 2000 * MEGABYTE
MAX_DOWNLOAD_FILES = 200_000
_OWNER_DEPTH = 3  # a wrapping folder, `Submissions`, and the student's own
_SHORTENED_BYTES = 200  # of the stem of a name that has to change


@dataclass(frozen=True)
class LeftOut:
    """A file that was not unpacked. Whoever owns `path` sent it."""

    name: str
    reason: str
    path: Path
    is_placeholder: bool = False  # `path` is an empty file in its place, for its name alone


def unpack(path: Path, folder: Path) -> list[LeftOut]:
    """Unpack a class's zip into a new folder, and give the files that were left out."""
    try:
        archive = zipfile.ZipFile(path)
    except ARCHIVE_ERRORS as error:
        raise InputError(
            f"{path} cannot be unpacked ({error}). Give a whole zip, or a folder of submissions."
        ) from None
    with archive:
        members = zip_members(archive)
        size = sum(member.size for member in members if member.size <= MAX_FILE_BYTES)
        if size > MAX_DOWNLOAD_BYTES or len(members) > MAX_DOWNLOAD_FILES:
            raise InputError(
                f"{path} unpacks to more than {MAX_DOWNLOAD_BYTES // MEGABYTE} MB or "
                f"{MAX_DOWNLOAD_FILES} files. If you trust it, unzip it and give the folder."
            )
        folder.mkdir()
        unpacker = _Unpacker(folder)
        # Folders first, so that a file which has a folder's name is the one to be renamed.
        for member in sorted(members, key=lambda member: -member.name.count("/")):
            unpacker.add(member)
    return unpacker.left_out


class _Unpacker:
    """Writes a zip's members to disk, under names that this system accepts."""

    def __init__(self, folder: Path) -> None:
        self.left_out: list[LeftOut] = []
        self._folders: dict[tuple[str, ...], Path] = {(): folder}
        self._files: dict[str, Path] = {}

    def add(self, member: Member) -> None:
        """Write a member, or record in `left_out` why not. A failure of the machine is raised."""
        try:
            reason = member.problem or self._write(member)
        except OSError as error:
            if error.errno in MACHINE_FAULTS:
                raise
            reason = f"this system refuses its name ({error.strerror})"
        if reason and not member.is_folder:
            self.left_out.append(self._leave_out(member.name, reason))

    def _write(self, member: Member) -> str:
        """Write a file or make a folder. Gives why it was not written, or ""."""
        parts = tuple(member.name.split("/"))
        if member.is_folder:
            self._folder(parts)
            return ""
        if member.size > MAX_FILE_BYTES:
            return f"it is larger than {MAX_FILE_BYTES // MEGABYTE} MB"
        try:
            content = member.read()
        except ARCHIVE_ERRORS:
            return "it is damaged or encrypted"
        if member.name in self._files:
            is_same = self._files[member.name].read_bytes() == content
            return "" if is_same else "a different file has the same name"
        path = _free_path(self._folder(parts[:-1]), parts[-1])
        path.write_bytes(content)
        self._files[member.name] = path
        return ""

    def _folder(self, parts: tuple[str, ...]) -> Path:
        """The place on disk of one of the zip's folders, which is made on first use."""
        if parts not in self._folders:
            path = _free_path(self._folder(parts[:-1]), parts[-1])
            path.mkdir()
            self._folders[parts] = path
        return self._folders[parts]

    def _leave_out(self, name: str, reason: str) -> LeftOut:
        """Describe a file that was not unpacked, and leave its folder or a placeholder on disk.

        Then a student who sent nothing else still has a submission.
        """
        if name in self._files:
            return LeftOut(name, reason, self._files[name])
        *folders, last = name.split("/")
        place = self._folders[()]
        for depth, part in enumerate(folders[:_OWNER_DEPTH], 1):
            if part in ("", ".."):  # it leads out of the zip
                return LeftOut(name, reason, place)
            with suppress(OSError):
                place = self._folder(tuple(folders[:depth]))
        if len(folders) < _OWNER_DEPTH and last != "..":
            with suppress(OSError):
                placeholder = _free_path(place, last)
                placeholder.touch()
                return LeftOut(name, reason, placeholder, is_placeholder=True)
        return LeftOut(name, reason, place)


def _free_path(folder: Path, name: str) -> Path:
    """A path that this system accepts and nothing has yet, also where letter case is ignored."""
    path = folder / names.writable(name)
    stem = path.stem.encode()[:_SHORTENED_BYTES].decode("utf-8", "ignore")
    others = (path.with_stem(f"{stem}~{number}") for number in count(2))
    while len(path.name.encode()) > MAX_NAME_BYTES or path.exists():
        path = next(others)
    return path
