"""Brightspace's download: `USER-ASSIGNMENT - NAME - TIME` for each attempt.

That is a folder, or a flat file with ` - FILE` after it.
"""

import re
from collections import Counter
from datetime import datetime
from pathlib import Path

from grader.dates import read_moment
from grader.errors import InputError
from grader.intake.downloads.entries import Entry, Reading, newest_attempts
from grader.result.classroom import Origin, Person

# Such as `12345-678 - Jo Doe - Oct 3, 2025 1159 PM - hw5.py`.
_NAME = re.compile(
    r"(?P<attempt>(?P<numbers>(?P<user>\d+)-\d+) - (?P<name>.+?) ?- "
    r"(?P<date>[^-]*\b20\d\d\b[^-]*?)\s+(?P<hour>\d\d?)[:_h]?(?P<minute>\d\d)"
    r"(?P<half>\s*[AaPp]\.?\s?[Mm]\.?)?)(?: - (?P<file>.+))?"
)
_INDEX = "index.html"


def read(paths: list[Path]) -> Reading:
    """Read a folder's contents as Brightspace's download, with each user's newest attempt."""
    matches = {path: found for path in paths if (found := _NAME.fullmatch(path.name))}
    attempts: dict[str, Entry] = {}
    for path, found in matches.items():
        origin = Origin(
            (Person(name=found["name"], lms_id=found["numbers"], lms="Brightspace"),),
            submitted=_time(found),
            label=found["name"],
            handback=found["attempt"] + (" - " if found["file"] else "/"),
        )
        identifier = f"{found['name']}_{found['user']}"
        entry = attempts.setdefault(found["attempt"], Entry(identifier, {}, origin))
        entry.sources[found["file"] or ""] = str(path)

    counts = Counter(entry.id for entry in attempts.values())
    for name, entry in attempts.items():
        if counts[entry.id] > 1 and entry.origin.submitted is None:
            raise InputError(
                f"The date in {name} cannot be read, so it is not clear which attempt is newest. "
                "Download in English, or remove the older attempts."
            )
    index = {path for path in paths if path.name == _INDEX}
    return Reading(newest_attempts(list(attempts.values())), set(matches) | index)


def _time(found: re.Match[str]) -> datetime | None:
    try:
        return read_moment(
            f"{found['date']} {found['hour']}:{found['minute']}{found['half'] or ''}"
        )
    except ValueError:  # in a language that we do not read
        return None
