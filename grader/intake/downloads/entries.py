"""The submissions in a class's download: where each one's files are, and which attempt counts."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import InputError
from grader.intake.files import Files, Skipped, read_files
from grader.result.classroom import Origin
from grader.result.record import Attention


@dataclass(slots=True)
class Entry:
    """One submission in a download: its id, where its files are, and who sent it."""

    id: str
    sources: dict[str, str]  # name within the submission ("" for its root) -> path
    origin: Origin = field(default_factory=Origin)
    attention: list[Attention] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)  # when the class's zip was unpacked

    @property
    def folder(self) -> Path:
        """The folder that the names of its files are relative to."""
        name, path = next(iter(self.sources.items()))
        return Path(path).parent if name else Path(path)

    @property
    def plain_id(self) -> str:
        """What its id would be if its folder were read without a layout."""
        return Path(self.sources[""]).name if "" in self.sources else self.id

    def read(self) -> Files:
        """Read its files into memory."""
        return read_files({name: Path(path) for name, path in self.sources.items()}, self.skipped)


@dataclass
class Reading:
    """What one LMS's reader makes of a folder: the submissions, if it is that system's download."""

    entries: list[Entry] = field(default_factory=list)
    used: set[Path] = field(default_factory=set)  # the paths that it accounts for
    objection: str = ""  # why that system cannot have written these names, though they fit
    is_distinctive: bool = True  # False where a plain folder would look the same


def newest_attempts(attempts: list[Entry]) -> list[Entry]:
    """Keep each submitter's last attempt, with a note if there were earlier ones."""
    newest: dict[str, Entry] = {}
    for entry in sorted(attempts, key=_timestamp):
        if earlier := newest.get(entry.id):
            if set(earlier.origin.people) != set(entry.origin.people):
                raise InputError(
                    f"Two different submitters in the download are both called {entry.id}."
                )
            entry.attention = [
                Attention("several_attempts", "There are several attempts; the newest was graded.")
            ]
        newest[entry.id] = entry
    return list(newest.values())


def _timestamp(entry: Entry) -> float:
    return entry.origin.submitted.timestamp() if entry.origin.submitted else 0
