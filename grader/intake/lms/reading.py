"""What the readers of all downloads share."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import InputError
from grader.intake.entry import Entry
from grader.result.record import Attention


@dataclass
class Reading:
    """A folder's contents, taken as one system's download."""

    entries: list[Entry] = field(default_factory=list)
    used: set[Path] = field(default_factory=set)  # the paths that it accounts for
    objection: str = ""  # why that system cannot have written these names, though they fit
    is_distinctive: bool = True  # False where a plain folder would look the same


def newest_attempts(attempts: list[Entry]) -> list[Entry]:
    """Each student's last attempt, whole."""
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
