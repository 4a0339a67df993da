"""Finds the submissions in a class's folder or zip."""

import shutil
import unicodedata
import zipfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.intake import lms
from grader.intake.entry import Entry
from grader.intake.files import (
    MAX_FILE_BYTES,
    MEGABYTE,
    ZIP_ERRORS,
    is_clutter,
    printable,
    zip_members,
)
from grader.intake.submission import CODE_SUFFIXES, is_named_for
from grader.result.store import RESERVED_NAMES

MAX_DOWNLOAD_BYTES = 2000 * MEGABYTE
MAX_DOWNLOAD_FILES = 200_000
PLAIN = "plain folder"
_WORK_SUFFIXES = (*CODE_SUFFIXES, ".zip")
_WRITTEN_SUFFIXES = (".pdf", ".md")


@dataclass
class Download:
    layout: str
    entries: list[Entry]
    notices: list[str]


def find_submissions(
    path: Path, homework: str, unpack_in: Path, ignore: Collection[Path]
) -> Download:
    notices: list[str] = []
    zipped = path.is_file()
    if zipped:
        folder = unpack_in / "download"
        _unpack(path, folder, notices)
    elif path.is_dir():
        folder = path.resolve()
    else:
        raise InputError(f"There is no folder or zip at {path}.")

    layout, entries, rest = _recognise(folder, homework, zipped, ignore)
    if layout == PLAIN:
        _refuse_one_students_work(rest, homework, path)
    entries += _plain(rest, notices)
    if not entries:
        raise InputError(
            f"There are no submissions in {path}. Each is a subfolder, or a .py, .ipynb or "
            ".zip file."
        )
    for entry in entries:
        entry.id = printable(entry.id)
    _refuse_collisions(entries)
    return Download(layout, sorted(entries, key=lambda entry: entry.id), notices)


def _contents(folder: Path, ignore: Collection[Path]) -> list[Path]:
    return sorted(p for p in folder.iterdir() if not is_clutter(p.name) and p not in ignore)


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _recognise(
    folder: Path, homework: str, zipped: bool, ignore: Collection[Path]
) -> tuple[str, list[Entry], list[Path]]:
    """The layout, its submissions, and what it leaves over. A wrapping folder is looked into."""
    paths = _contents(folder, ignore)
    for layout, read in lms.READERS.items():
        entries, used = read(paths)
        if entries and 2 * len(used) >= len(paths):
            return layout, entries, [path for path in paths if path not in used]
    work = [p for p in paths if p.is_dir() or p.suffix.lower() in _WORK_SUFFIXES]
    if len(work) == 1 and _is_folder(work[0]) and not _holds_homework(work[0], homework):
        inner = _recognise(work[0], homework, zipped, ignore)
        if inner[0] != PLAIN or (zipped and len(inner[2]) > 1):
            return inner
    return PLAIN, [], paths


def _is_the_homework(path: Path, homework: str) -> bool:
    """`hw5.py` or `hw5 (1).ipynb`, as against `hw5_ab123.py`, which may name a student."""
    stem = (
        path.stem.lower().rstrip("0123456789)").removesuffix("(").strip()
        if "(" in path.stem
        else path.stem.lower()
    )
    return path.suffix.lower() in CODE_SUFFIXES and stem == homework.lower()


def _holds_homework(folder: Path, homework: str) -> bool:
    return any(_is_the_homework(path, homework) for path in folder.iterdir())


def _refuse_one_students_work(paths: list[Path], homework: str, given: Path) -> None:
    own = [path for path in paths if _is_the_homework(path, homework)]
    inside = (file for path in paths if _is_folder(path) for file in path.iterdir())
    if own and not any(is_named_for(homework, file.name) for file in inside):
        raise InputError(
            f"{given} holds {own[0].name}, so it looks like one student's submission, not a class. "
            "Give the folder above it, or use `grader check`."
        )


def _plain(paths: list[Path], notices: list[str]) -> list[Entry]:
    entries, written, ignored = [], [], []
    for path in paths:
        if path.is_dir():
            if not (path / "pyvenv.cfg").exists():
                entries.append(Entry(path.name, {"": str(path)}))
        elif path.suffix.lower() in _WORK_SUFFIXES:
            entries.append(Entry(path.stem, {path.name: str(path)}))
        elif path.suffix.lower() in _WRITTEN_SUFFIXES:
            written.append(path)
        else:
            ignored.append(path.name)
    by_id = {entry.id: entry for entry in entries}
    for path in written:
        if path.stem in by_id:
            by_id[path.stem].sources[path.name] = str(path)
        elif path.suffix.lower() == ".pdf":
            entries.append(Entry(path.stem, {path.name: str(path)}))
        else:
            ignored.append(path.name)
    if ignored:
        more = f", and {len(ignored) - 10} more" if len(ignored) > 10 else ""
        notices.append(printable(f"Not submissions, so ignored: {', '.join(ignored[:10])}{more}."))
    return entries


def _refuse_collisions(entries: list[Entry]) -> None:
    """Each id names a folder of results, also on disks that ignore letter case."""
    taken = {name: f"the grader's own {name}" for name in RESERVED_NAMES}
    for entry in entries:
        key = unicodedata.normalize("NFC", entry.id).casefold()
        shown = Path(next(iter(entry.sources.values()), entry.id)).name
        if key in taken:
            raise InputError(
                f"{shown} and {taken[key]} collide: both would have the id {entry.id}. "
                "Rename or remove one, or put one student's files in one folder."
            )
        taken[key] = shown


def _unpack(path: Path, folder: Path, notices: list[str]) -> None:
    def skip(name: str, reason: str) -> None:
        if len(notices) < 20:
            notices.append(f"Skipped {name}: {reason}.")

    folder.mkdir()
    try:
        with zipfile.ZipFile(path) as archive:
            members = list(zip_members(archive, skip))
            size = sum(m.file_size for _, m in members if m.file_size <= MAX_FILE_BYTES)
            if size > MAX_DOWNLOAD_BYTES or len(members) > MAX_DOWNLOAD_FILES:
                raise InputError(
                    f"{path} unpacks to more than {MAX_DOWNLOAD_BYTES // MEGABYTE} MB or "
                    f"{MAX_DOWNLOAD_FILES} files. If you trust it, unzip it and give the folder."
                )
            for name, member in members:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("xb") as file:
                    if member.file_size > MAX_FILE_BYTES:
                        file.truncate(MAX_FILE_BYTES + 1)  # a hole, to be refused as that student's
                    else:
                        with archive.open(member) as content:
                            shutil.copyfileobj(content, file)
            for member in archive.infolist():  # a student's empty folder still gets its row
                parts = Path(member.filename).parts
                if (
                    member.is_dir()
                    and len(parts) <= 2
                    and not any(p == "/" or ":" in p or is_clutter(p) for p in parts)
                ):
                    folder.joinpath(*parts).mkdir(parents=True, exist_ok=True)
    except ZIP_ERRORS as error:
        raise InputError(
            f"{path} cannot be unpacked ({error}). Give a whole zip, or a folder of submissions."
        ) from None
