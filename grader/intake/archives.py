"""Lists what zips and tarballs hold, under safe names, without unpacking anything to disk."""

import bz2
import gzip
import io
import lzma
import stat
import tarfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath

from grader.intake.names import as_utf8, environment_parts, is_clutter, printable

MAX_FOLDER_DEPTH = 20
ARCHIVE_ERRORS = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(RuntimeError, EOFError, OSError, ValueError),
)
MAX_NAME_BYTES = 255
_UTF8_FLAG = 1 << 11  # a zip sets it on a member whose name is UTF-8
_TAR_ENTRIES_PER_FILE = 20  # clutter such as `.git` does not count as files, within reason
# By the bytes that the compressed data starts with.
_DECOMPRESSORS: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda packed: gzip.GzipFile(fileobj=packed),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}


class TooLargeError(Exception):
    """An archive unpacks to more than is allowed."""


@dataclass(frozen=True)
class Member:
    """A file or a folder in an archive. It is not to be read if it has a `problem`."""

    name: str
    size: int
    read: Callable[[], bytes]
    is_folder: bool = False
    problem: str = ""


def members_of(name: str, content: bytes, max_bytes: int, max_files: int) -> list[Member]:
    """List what a zip, a tarball or a single compressed file holds.

    Its kind is judged by content, since browsers unpack a `.tar.gz` and keep its name.
    """
    fitting = (opener for start, opener in _DECOMPRESSORS.items() if content.startswith(start))
    decompress = next(fitting, None)
    if decompress:
        content = decompress(io.BytesIO(content)).read(max_bytes + 1)
        if len(content) > max_bytes:
            raise TooLargeError
    with suppress(tarfile.ReadError):  # before the zip, since a tarball's last file may be one
        return _vetted(_tar_members(content, max_files))
    if decompress:
        return _vetted([Member(PurePosixPath(name).stem, len(content), lambda: content)])
    return zip_members(zipfile.ZipFile(io.BytesIO(content)))


def zip_members(archive: zipfile.ZipFile) -> list[Member]:
    """List what an open zip holds, without the clutter, and with a `problem` on what is unsafe."""
    return _vetted(_zip_member(archive, info) for info in archive.infolist())


def _zip_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    def read() -> bytes:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)  # never more, whatever it really unpacks to

    problem = ""
    unix_mode = info.external_attr >> 16
    if stat.S_ISLNK(unix_mode):
        problem = "it is a symbolic link"
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        problem = "it is compressed in an unusual way"  # whose reads are unbounded
    name = info.filename if info.flag_bits & _UTF8_FLAG else as_utf8(info.filename)
    is_folder = name.endswith(("/", "\\"))
    return Member(name, info.file_size, read, is_folder, problem)


def _tar_members(content: bytes, max_files: int) -> Iterator[Member]:
    def read(info: tarfile.TarInfo) -> bytes:
        file = archive.extractfile(info)
        return file.read() if file else b""

    archive = tarfile.TarFile(fileobj=io.BytesIO(content))
    for count, info in enumerate(archive):
        if count > _TAR_ENTRIES_PER_FILE * max_files:
            raise TooLargeError
        problem = "" if info.isfile() or info.isdir() else "it is a link, or not a plain file"
        yield Member(printable(info.name), info.size, partial(read, info), info.isdir(), problem)


def _vetted(members: Iterable[Member]) -> list[Member]:
    """The members sorted by name, without the clutter, and with a `problem` on each unsafe path.

    Of two files with one name, the later comes first and counts.
    """
    paths = [(PurePosixPath(member.name.replace("\\", "/")), member) for member in members]
    environments = _environment_paths(path for path, _ in paths)
    vetted = []
    for path, member in reversed(paths):
        parts = path.parts
        problem = member.problem
        if path.is_absolute() or ".." in parts:
            problem = "its path leads out of the archive"
        elif _is_left_out(parts, environments):
            continue
        elif _is_too_long(parts):
            problem = "its path is too long"
        vetted.append(replace(member, name=str(path), problem=problem))
    return sorted(vetted, key=lambda member: member.name)


def _environment_paths(paths: Iterable[PurePosixPath]) -> set[tuple[str, ...]]:
    """The files and folders that make up virtual environments, each as the parts of its path."""
    children = defaultdict[tuple[str, ...], set[str]](set)
    for path in paths:
        for depth, part in enumerate(path.parts[:MAX_FOLDER_DEPTH]):
            children[path.parts[:depth]].add(part)
    return {
        (*folder, part) for folder in children for part in environment_parts([*children[folder]])
    }


def _is_left_out(parts: tuple[str, ...], environments: set[tuple[str, ...]]) -> bool:
    """Whether a path is empty, or lies in clutter or in a virtual environment."""
    if not parts or any(map(is_clutter, parts)):
        return True
    prefixes = (parts[: depth + 1] for depth in range(MAX_FOLDER_DEPTH))
    return not environments.isdisjoint(prefixes)


def _is_too_long(parts: tuple[str, ...]) -> bool:
    if len(parts) > MAX_FOLDER_DEPTH:
        return True
    return max(len(part.encode()) for part in parts) > MAX_NAME_BYTES
