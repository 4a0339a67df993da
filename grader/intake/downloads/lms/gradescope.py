"""Gradescope's export: a folder for each submission, and a YAML file that says whose each is."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader.errors import InputError
from grader.intake.downloads.entries import Entry, Reading, newest_attempts
from grader.result.classroom import Origin, Person

_METADATA = "submission_metadata.yml"
_MAX_ID = 200  # characters
_UNSAFE_IN_ID = re.compile(r"[/\\]|^\.")  # an id names a folder
_WEBMAIL = re.compile(
    r"(g?mail|hotmail|outlook|live|yahoo|icloud|proton(mail)?|qq|163)(\.co)?\.\w+"
)
_YAML_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? *(Z|UTC|[+-]\d\d:?\d\d)?")


def read(paths: list[Path]) -> Reading:
    """Read a folder's contents as Gradescope's export, with the newest attempt of each group."""
    by_name = {path.name: path for path in paths}
    if _METADATA not in by_name:
        return Reading()
    records = _read_metadata(by_name[_METADATA])
    submitters = {name: _submitters(record) for name, record in records.items()}
    addresses = {person.email for people in submitters.values() for person in people} - {""}
    logins = Counter(address.partition("@")[0] for address in addresses)
    home = _home_domain(addresses)

    def is_shared(person: Person) -> bool:
        return logins[person.netid] > 1

    def with_login(person: Person) -> Person:
        """The person, with their whole address as login if its first part may be a classmate's."""
        domain = person.email.partition("@")[2]
        is_at_home = home and f".{domain}".endswith(f".{home}")
        if is_at_home and not is_shared(person):
            return person
        return replace(person, netid=person.email)

    def name_in_id(person: Person) -> str:
        if is_shared(person):
            return person.email
        return person.netid or person.student_id or person.name

    entries = []
    used = {by_name[_METADATA]}
    for name, people in submitters.items():
        time = _yaml_time(records[name].get(":created_at"))
        origin = Origin(tuple(map(with_login, people)), whole_group=bool(people), submitted=time)
        # Named after its members, so that marks survive a resubmission's new number.
        identifier = "_".join(sorted(map(name_in_id, people))) or name
        identifier = _UNSAFE_IN_ID.sub("_", identifier)[:_MAX_ID]
        sources = {}
        if path := by_name.get(name):
            sources["" if path.is_dir() else name] = str(path)
            used.add(path)
        entries.append(Entry(identifier, sources, origin))
    return Reading(newest_attempts(entries), used)


def _home_domain(addresses: Iterable[str]) -> str:
    """The institution's domain: the commonest that is not webmail, or "" if there is a tie."""
    every_domain = (address.partition("@")[2] for address in addresses)
    counts = Counter(domain for domain in every_domain if not _WEBMAIL.fullmatch(domain))
    if not counts:
        return ""
    (commonest, most), *runners_up = counts.most_common(2)
    is_tied = any(count == most for _, count in runners_up)
    return "" if is_tied else commonest


def _read_metadata(path: Path) -> dict[str, dict[str, Any]]:
    import yaml  # slow to import, and no other layout needs it

    # The base loader builds only text, so an id keeps its leading zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        metadata = yaml.load(path.read_bytes(), loader)
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        raise InputError(f"{path.name} is damaged ({reason}). Export it again.") from None
    if not isinstance(metadata, dict):
        raise InputError(f"{path.name} lists no submissions. Export it again.")
    return {name: record if isinstance(record, dict) else {} for name, record in metadata.items()}


def _submitters(record: dict[str, Any]) -> list[Person]:
    listed = record.get(":submitters")
    return [_submitter(fields) for fields in listed] if isinstance(listed, list) else []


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
    date, clock, zone = found.groups()
    offset = (zone or "Z").replace("UTC", "Z")  # YAML's times are UTC unless they say otherwise
    try:
        return datetime.strptime(f"{date} {clock}{offset}", "%Y-%m-%d %H:%M:%S%z")
    except ValueError:
        return None
