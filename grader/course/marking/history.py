"""Who changed a mark, when, and from what to what. Nothing is ever taken out of it."""

import getpass
import re
from collections.abc import Iterable
from datetime import datetime, timezone

from msgspec import Struct

from grader.errors import InputError

IMPORTED = " (import)"  # after the name of whoever imported a mark
_ARROW = " → "
_MAX_NAME = 60
_MAX_EXPORTED = 1000  # characters of a mark's description; a cell must hold many of them
_LINE = re.compile(rf"(\d{{4}}-\d\d-\d\dT[\d:.]+Z) by (.+?): (.*){_ARROW}(.*)")


class Change(Struct, frozen=True):
    """One entry in the history of a mark or a rubric item, with both states in words."""

    at: str  # in UTC, so that changes from several machines sort as text
    marker: str
    before: str
    after: str

    def as_line(self) -> str:
        """The change as one line of the marks CSV's `history` column."""
        return f"{self.at} by {self.marker}: {_short(self.before)}{_ARROW}{_short(self.after)}"

    @classmethod
    def from_line(cls, line: str) -> "Change":
        """Read a line that `as_line` wrote. Any other is refused."""
        found = _LINE.fullmatch(line.strip())
        if not found:
            raise InputError(f"{line[:60]!r} is no line of a history. Leave that column as it is")
        return cls(*found.groups())


def goes_on_from(later: Iterable[Change], earlier: Iterable[Change]) -> bool:
    """Whether the history `later` continues `earlier`: it has all its changes, and more.

    An empty history is continued by none. Changes by an import do not count, since it only copies.
    """

    def judgements(changes: Iterable[Change]) -> set[tuple[str, str]]:
        return {(each.at, each.marker) for each in changes if not each.marker.endswith(IMPORTED)}

    return set() < judgements(earlier) < judgements(later)


def _short(description: str) -> str:
    """A description on one line, cut to length, and without the arrow that separates states."""
    text = " ".join(description.replace(_ARROW.strip(), "->").split())
    return text if len(text) <= _MAX_EXPORTED else text[:_MAX_EXPORTED] + "…"


def now() -> str:
    """The present time, in the form of `Change.at`."""
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def marker_called(name: str | None = None) -> str:
    """The name under which changes are recorded: the one given, or the login."""
    try:
        name = name or getpass.getuser()
    except (KeyError, OSError, ImportError):  # a container's user may have no name
        name = ""
    # In a line of history, a colon ends the name.
    printable = "".join(char if char.isprintable() and char != ":" else " " for char in name)
    return " ".join(printable[:_MAX_NAME].split()) or "unknown"
