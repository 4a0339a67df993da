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
_UTF8_FLAG = 1 << 11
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
    """Judged by content, since browsers unpack a `.tar.gz` and keep its name."""
    decompress = next((f for mark, f in _DECOMPRESSORS.items() if content.startswith(mark)), None)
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
    return _vetted(_zip_member(archive, info) for info in archive.infolist())


def _zip_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    def read() -> bytes:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)  # never more, whatever it really unpacks to

    problem = ""
    if stat.S_ISLNK(info.external_attr >> 16):
        problem = "it is a symbolic link"
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        problem = "it is compressed in an unusual way"  # whose reads are unbounded
    name = info.filename if info.flag_bits & _UTF8_FLAG else as_utf8(info.filename)
    return Member(name, info.file_size, read, name.endswith(("/", "\\")), problem)


def _tar_members(content: bytes, max_files: int) -> Iterator[Member]:
    def read(info: tarfile.TarInfo) -> bytes:
        file = archive.extractfile(info)
        return file.read() if file else b""

    archive = tarfile.TarFile(fileobj=io.BytesIO(content))
    for count, info in enumerate(archive):
        if count > 20 * max_files:  # clutter such as `.git` does not count, within reason
            raise TooLargeError
        problem = "" if info.isfile() or info.isdir() else "it is a link, or not a plain file"
        yield Member(printable(info.name), info.size, partial(read, info), info.isdir(), problem)


def _vetted(members: Iterable[Member]) -> list[Member]:
    """Without the clutter. Of two files with one name, the later comes first and counts."""
    paths = [(PurePosixPath(member.name.replace("\\", "/")), member) for member in members]
    children = defaultdict[tuple[str, ...], set[str]](set)
    for path, _ in paths:
        for depth, part in enumerate(path.parts[:MAX_FOLDER_DEPTH]):
            children[path.parts[:depth]].add(part)
    environments = {
        (*folder, part) for folder in children for part in environment_parts([*children[folder]])
    }
    vetted = []
    for path, member in reversed(paths):
        parts, problem = path.parts, member.problem
        folders = (parts[: depth + 1] for depth in range(MAX_FOLDER_DEPTH))
        if path.is_absolute() or ".." in parts:
            problem = "its path leads out of the archive"
        elif not parts or any(map(is_clutter, parts)) or not environments.isdisjoint(folders):
            continue
        elif len(parts) > MAX_FOLDER_DEPTH or max(len(p.encode()) for p in parts) > MAX_NAME_BYTES:
            problem = "its path is too long"
        vetted.append(replace(member, name=str(path), problem=problem))
    return sorted(vetted, key=lambda member: member.name)
