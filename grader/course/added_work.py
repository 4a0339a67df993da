"""Work that a TA has added to a class from outside its download, such as by e-mail.

A copy is kept with the marks, so it outlives both the folder that it came from and the results.
"""

import hashlib
from collections.abc import Collection, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from grader.course.database import MarksDatabase
from grader.errors import InputError
from grader.intake.downloads.entries import Entry
from grader.intake.files import Skipped
from grader.result.classroom import Origin
from grader.result.store import Store


class AddedSubmission(Struct):
    """The stored copy of one added submission: its files, and where it came from."""

    id: str
    origin: Origin
    files: dict[str, bytes]
    folders: list[str]
    skipped: list[tuple[str, str, bool]]  # name, reason, and whether it could hold work
    version: str
    download_versions: dict[str, str]  # by id, of what the download held when this was added
    team: dict[str, str] = {}  # the TEAM of the submission with the same id that it replaced

    def as_entry(self, folder: Path) -> Entry:
        """Write its files into a new folder, under names that any system accepts."""
        empty = folder / "empty"
        empty.mkdir(parents=True)
        sources = dict.fromkeys(self.folders, str(empty))
        for number, (name, content) in enumerate(self.files.items()):
            (folder / str(number)).write_bytes(content)
            sources[name] = str(folder / str(number))
        skipped = [Skipped(*fields) for fields in self.skipped]
        return Entry(self.id, sources, self.origin, skipped=skipped)


def read_for_keeping(entry: Entry, download_versions: dict[str, str]) -> AddedSubmission:
    """Read a submission into a copy that can be stored. One that cannot be read is refused."""
    files = entry.read()
    unreadable = next((str(skipped) for skipped in files.skipped if skipped.is_our_fault), "")
    if reason := files.refusal or unreadable:
        raise InputError(f"{entry.id} cannot be added. {reason}")

    def is_outside_archives(name: str) -> bool:
        """Whether to copy a name. An archive is unpacked again when the copy is read."""
        return not any(name.startswith(f"{archive}/") for archive in files.archives)

    skipped_files = [
        (skipped.name, skipped.reason, skipped.could_hold_work)
        for skipped in files.skipped
        if is_outside_archives(skipped.name) and skipped.name not in files.contents
    ]
    return AddedSubmission(
        entry.id,
        entry.origin,
        {name: content for name, content in files.contents.items() if is_outside_archives(name)},
        sorted(filter(is_outside_archives, files.folders)),
        skipped_files,
        files.version(),
        download_versions,
    )


class AddedWork:
    """The submissions that have been added to one class."""

    def __init__(self, store: Store, assignment: str) -> None:
        self._database = MarksDatabase(store, assignment)

    def ids(self) -> set[str]:
        """The ids of the added submissions, without reading their files."""
        rows = self._database.rows("SELECT submission FROM added WHERE assignment = ?")
        return {row["submission"] for row in rows}

    def read(self) -> dict[str, AddedSubmission]:
        """Every added submission, by its id."""
        rows = self._database.rows("SELECT * FROM added WHERE assignment = ?")
        decoder = msgspec.msgpack.Decoder(AddedSubmission)
        return {row["submission"]: decoder.decode(row["work"]) for row in rows}

    def change(self, add: Sequence[AddedSubmission], remove: Collection[str]) -> None:
        """Remove some submissions by id, and add or replace others, all or none."""
        if not (add or remove):
            return
        name = self._database.assignment
        records = [(name, work.id, msgspec.msgpack.encode(work)) for work in add]
        digests = [hashlib.sha256(record).digest() for *_, record in records]
        change = msgspec.msgpack.encode((digests, sorted(remove)))
        with self._database.transaction(change) as connection:
            connection.executemany(
                "DELETE FROM added WHERE (assignment, submission) = (?, ?)",
                [(name, identifier) for identifier in remove],
            )
            connection.executemany("REPLACE INTO added VALUES (?, ?, ?)", records)
