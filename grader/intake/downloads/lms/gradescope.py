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
_WEBMAIL = re.compile(
    r"(g?mail|hotmail|outlook|live|yahoo|icloud|proton(mail)?|qq|163)(\.co)?\.\w+"
)
_YAML_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? *(Z|UTC|[+-]\d\d:?\d\d)?")


def read(paths: list[Path]) -> Reading:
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
        """The first part of an address elsewhere may be a classmate's login."""
        is_at_home = home and f".{person.email.partition('@')[2]}".endswith(f".{home}")
        return (
            person if is_at_home and not is_shared(person) else replace(person, netid=person.email)
        )

    entries, used = [], {by_name[_METADATA]}
    for name, people in submitters.items():
        time = _yaml_time(records[name].get(":created_at"))
        origin = Origin(tuple(map(with_login, people)), bool(people), time)
        # Named after its members, so that marks survive a resubmission's new number.
        members = (p.email if is_shared(p) else p.netid or p.student_id or p.name for p in people)
        identifier = "_".join(sorted(members)) or name
        sources = {}
        if path := by_name.get(name):
            sources["" if path.is_dir() else name] = str(path)
            used.add(path)
        entries.append(Entry(re.sub(r"[/\\]|^\.", "_", identifier)[:200], sources, origin))
    return Reading(newest_attempts(entries), used)


def _home_domain(addresses: Iterable[str]) -> str:
    """The institution's domain: that which more of the class use than any other."""
    every_domain = (address.partition("@")[2] for address in addresses)
    domains = Counter(d for d in every_domain if not _WEBMAIL.fullmatch(d)).most_common(2)
    is_tied = len(domains) == 2 and domains[0][1] == domains[1][1]
    return "" if is_tied or not domains else domains[0][0]


def _read_metadata(path: Path) -> dict[str, dict[str, Any]]:
    import yaml

    try:
        # The base loader builds only text, so an id keeps its leading zeros.
        metadata = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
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
    offset = (found[3] or "Z").replace("UTC", "Z")  # YAML's times are UTC unless they say otherwise
    try:
        return datetime.strptime(f"{found[1]} {found[2]}{offset}", "%Y-%m-%d %H:%M:%S%z")
    except ValueError:
        return None
