"""The bulk downloads of learning-management systems.

Each reader takes a folder's contents. It gives the submissions that it recognises, and the paths
that it has accounted for.
"""

import re
from collections.abc import Callable
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

from grader.errors import InputError
from grader.intake.entry import Entry
from grader.result.origin import Origin, Person
from grader.result.record import Attention

Found = tuple[list[Entry], set[Path]]
GRADESCOPE_METADATA = "submission_metadata.yml"

_CANVAS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        r"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z0-9]+)_\d+_(?P<file>.+)",
        # A group's name may end in a short number of its own, so long ids are tried first.
        r"(?P<name>.*?)(?P<late>_LATE)?_(?P<user>\d{3,})_\d{3,}_(?P<file>.+)",
        r"(?P<name>.*?)(?P<late>_LATE)?_(?P<user>\d+)_\d+_(?P<file>.+)",
        r"(?P<name>.*?)(?P<late>_LATE)?_(?P<user>\d+)_(?P<file>(text|link)\.html)",
    )
]
_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?")
_BLACKBOARD = re.compile(r"(?P<who>.+?_.+?)_attempt_(?P<time>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)")
_YAML_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? *(Z|UTC|[+-]\d\d:?\d\d)?")


def canvas(paths: list[Path]) -> Found:
    entries: dict[str, Entry] = {}
    used = set()
    for path in paths:
        found = next(filter(None, (pattern.fullmatch(path.name) for pattern in _CANVAS)), None)
        if found and path.is_file():
            person = Person(lms_id="" if found["name"] == "anon" else found["user"])
            origin = Origin((person,), marked_late=bool(found["late"]))
            entry = Entry(f"{found['name']}_{found['user']}", {}, origin)
            entry = entries.setdefault(found["user"], entry)
            # Canvas numbers a name that it has seen before, and `helpers-1` cannot be imported.
            names = (re.sub(r"-\d+(?=\.py$)", "", found["file"]), found["file"], path.name)
            entry.sources[next(name for name in names if name not in entry.sources)] = str(path)
            used.add(path)
    return list(entries.values()), used


def moodle(paths: list[Path]) -> Found:
    entries: dict[str, Entry] = {}
    used = set()
    for path in paths:
        if found := _MOODLE.fullmatch(path.name):
            identifier = "_".join(filter(None, (found["name"], found["id"])))
            origin = Origin((Person(name=found["name"], lms_id=found["id"] or ""),))
            entry = entries.setdefault(identifier, Entry(identifier, {}, origin))
            name = found["file"] or ""
            entry.sources[path.name if name in entry.sources else name] = str(path)
            used.add(path)
    return list(entries.values()), used


def blackboard(paths: list[Path]) -> Found:
    matches = {path: found for path in paths if (found := _BLACKBOARD.fullmatch(path.name))}
    # Both the assignment's title and a user name may hold underscores; the title is what is shared.
    columns = zip(*(found["who"].split("_")[:-1] for found in matches.values()), strict=False)
    title = "_".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    attempts: dict[tuple[str, str], Entry] = {}
    for path, found in matches.items():
        user = found["who"].removeprefix(f"{title}_") if title else found["who"].rpartition("_")[2]
        try:
            time = datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S")
        except ValueError:
            raise InputError(
                f"{path.name} has an impossible time in its name; rename it."
            ) from None
        entry = Entry(user, {}, Origin((Person(netid=user.lower()),), submitted=time))
        entry = attempts.setdefault((user, found["time"]), entry)
        if found["file"]:  # otherwise it is the receipt
            entry.sources[found["file"]] = str(path)
    return _newest(list(attempts.values())), set(matches)


def gradescope(paths: list[Path]) -> Found:
    by_name = {path.name: path for path in paths}
    if GRADESCOPE_METADATA not in by_name:
        return [], set()
    entries, used = [], {by_name[GRADESCOPE_METADATA]}
    for name, record in _read_metadata(by_name[GRADESCOPE_METADATA]).items():
        record = record if isinstance(record, dict) else {}
        submitters = record.get(":submitters")
        people = tuple(map(_submitter, submitters if isinstance(submitters, list) else ()))
        origin = Origin(people, bool(people), _yaml_time(record.get(":created_at")))
        # Named after its members, so that marks survive a resubmission's new number.
        identifier = "_".join(sorted(p.netid or p.student_id or p.name for p in people)) or name
        sources = {}
        if path := by_name.get(name):
            sources["" if path.is_dir() else name] = str(path)
            used.add(path)
        entries.append(Entry(re.sub(r"[/\\]|^\.", "_", identifier)[:200], sources, origin))
    return _newest(entries), used


def cms(paths: list[Path]) -> Found:
    folders = [path for path in paths if path.is_dir()]
    if not any(f.parent.name == "Submissions" or f.name.startswith("group_of_") for f in folders):
        return [], set()
    entries = []
    for folder in folders:
        is_group = folder.name.startswith("group_of_")
        netids = folder.name.removeprefix("group_of_").split("_") if is_group else [folder.name]
        people = tuple(Person(netid=netid.lower()) for netid in netids if netid)
        entries.append(Entry(folder.name, {"": str(folder)}, Origin(people, whole_group=True)))
    return entries, set(folders)


READERS: dict[str, Callable[[list[Path]], Found]] = {
    "Gradescope": gradescope,
    "Blackboard": blackboard,
    "Moodle": moodle,
    "Canvas": canvas,
    "CMSX": cms,
}


def _newest(attempts: list[Entry]) -> list[Entry]:
    """Each student's last attempt, whole."""
    newest: dict[str, Entry] = {}
    for entry in sorted(
        attempts, key=lambda e: e.origin.submitted.timestamp() if e.origin.submitted else 0
    ):
        if earlier := newest.get(entry.id):
            if earlier.origin.people != entry.origin.people and set(earlier.origin.people) != set(
                entry.origin.people
            ):
                raise InputError(
                    f"Two different submitters in the download are both called {entry.id}."
                )
            entry.attention = [
                Attention("several_attempts", "There are several attempts; the newest was graded.")
            ]
        newest[entry.id] = entry
    return list(newest.values())


def _read_metadata(path: Path) -> dict[str, Any]:
    import yaml

    try:
        # The base loader builds only text, so an id keeps its leading zeros.
        metadata = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        raise InputError(f"{path.name} is damaged ({reason}). Export it again.") from None
    if not isinstance(metadata, dict):
        raise InputError(f"{path.name} lists no submissions. Export it again.")
    return metadata


def _submitter(fields: Any) -> Person:
    def text(key: str) -> str:
        value = fields.get(key) if isinstance(fields, dict) else None
        return value.strip() if isinstance(value, str) and value not in ("null", "~") else ""

    email = text(":email").lower()
    return Person(email.partition("@")[0], text(":name"), email, text(":sid"))


def _yaml_time(text: Any) -> datetime | None:
    found = _YAML_TIME.match(text) if isinstance(text, str) else None
    if not found:
        return None
    offset = (found[3] or "Z").replace("UTC", "Z")  # YAML's times are UTC unless they say otherwise
    try:
        return datetime.strptime(f"{found[1]} {found[2]}{offset}", "%Y-%m-%d %H:%M:%S%z")
    except ValueError:
        return None
