"""Moodle's download: `NAME_NUMBER_assignsubmission_file`, as folders or as flat files.

The name and number are a participant's or a group's, and nothing in the download says which.
"""

import re
from pathlib import Path

from grader.intake.downloads.entries import Entry, Reading
from grader.result.classroom import Origin, Person

_NAME = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?")


def read(paths: list[Path]) -> Reading:
    """Read a folder's contents as Moodle's download, with one submission per name and number."""
    matches = {path: found for path in paths if (found := _NAME.fullmatch(path.name))}
    # Blind marking calls everyone "Participant", in the site's language.
    numbers = {found["id"] for found in matches.values()}
    names = {found["name"] for found in matches.values()}
    is_blind = len(numbers) > 1 and len(names) == 1
    entries: dict[str, Entry] = {}
    for path, found in matches.items():
        identifier = "_".join(filter(None, (found["name"], found["id"])))
        name = "" if is_blind else found["name"]
        origin = Origin(
            (Person(name=name, lms_id=found["id"] or "", lms="Moodle"),),
            label=name,
            handback=f"{identifier}_assignsubmission_file_/",
        )
        entry = entries.setdefault(identifier, Entry(identifier, {}, origin))
        file = found["file"] or ""
        free_name = path.name if file in entry.sources else file
        entry.sources[free_name] = str(path)
    return Reading(list(entries.values()), set(matches))
