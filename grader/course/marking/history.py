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
    at: str  # in UTC, so that changes from several machines sort as text
    marker: str
    before: str
    after: str

    def as_line(self) -> str:
        """For the marks CSV."""
        return f"{self.at} by {self.marker}: {_short(self.before)}{_ARROW}{_short(self.after)}"

    @classmethod
    def from_line(cls, line: str) -> "Change":
        found = _LINE.fullmatch(line.strip())
        if not found:
            raise InputError(f"{line[:60]!r} is no line of a history. Leave that column as it is")
        return cls(*found.groups())


def goes_on_from(later: Iterable[Change], earlier: Iterable[Change]) -> bool:
    """Whether one copy of a mark has all of another's history, and more. Imports only copy."""

    def judgements(changes: Iterable[Change]) -> set[tuple[str, str]]:
        return {(each.at, each.marker) for each in changes if not each.marker.endswith(IMPORTED)}

    return set() < judgements(earlier) < judgements(later)


def _short(description: str) -> str:
    text = " ".join(description.replace(_ARROW.strip(), "->").split())
    return text if len(text) <= _MAX_EXPORTED else text[:_MAX_EXPORTED] + "…"


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def marker_called(name: str | None = None) -> str:
    """The name under which changes are recorded: the one given, or the login."""
    try:
        name = name or getpass.getuser()
    except (KeyError, OSError, ImportError):  # a container's user may have no name
        name = ""
    printable = "".join(c if c.isprintable() and c != ":" else " " for c in name)
    return " ".join(printable[:_MAX_NAME].split()) or "unknown"
