"""Keeps a class's settings from run to run, and changes only those that a TA names."""

import hashlib
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from grader.course.database import MarksDatabase
from grader.course.late_sheets import parse_deadline, read_extensions, read_times
from grader.course.people.roster_sheet import read_roster
from grader.errors import InputError
from grader.reports.text import counted
from grader.result.classroom import (
    SETTING_NAMES,
    Classroom,
    ClassSettings,
    Deadline,
    SettingFlags,
    SheetSource,
)
from grader.result.store import Store

_SHEETS = ("roster", "extensions", "times")
_NEED_A_DEADLINE = ("grace", "late_penalty", "extensions", "times")
_UNITS = {"grace": " minutes", "late_penalty": "% a day", "time_limit": " s", "memory_limit": " MB"}


def flag_of(name: str) -> str:
    """The command-line flag of a setting, such as `--late-penalty` for `late_penalty`."""
    return "--" + name.replace("_", "-")


def remembered_settings(store: Store, assignment: str, last: Classroom | None) -> ClassSettings:
    """The settings kept with the marks, unless the folder's copy is the newer or the only one."""
    stored = _stored(MarksDatabase(store, assignment))
    return last.settings if last and last.settings.revision > stored.revision else stored


def save_settings(store: Store, assignment: str, settings: ClassSettings) -> None:
    """Keep the settings with the marks, if they have changed and that file can be written."""
    database = MarksDatabase(store, assignment)
    # Where only the results folder may be written, as in a container, its copy has to do.
    can_be_kept = database.path.exists() or os.access(database.path.parent, os.W_OK)
    if can_be_kept and settings != _stored(database):
        with database.transaction() as connection:
            record = msgspec.json.encode(settings)
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (assignment, record))


def _stored(database: MarksDatabase) -> ClassSettings:
    rows = database.rows("SELECT settings FROM settings WHERE assignment = ?")
    return msgspec.json.decode(rows[0][0], type=ClassSettings) if rows else ClassSettings()


def changed_settings(
    remembered: ClassSettings, flags: SettingFlags, forget: Collection[str]
) -> ClassSettings:
    """The settings for this run: those remembered, less those in `forget`, with the flags' own."""
    given = {name: value for name, value in asdict(flags).items() if value is not None}
    if both := sorted(given.keys() & set(forget)):
        raise InputError(f"{flag_of(both[0])} is both given and forgotten; leave one out.")
    dropped = set(forget)
    if "deadline" in forget:
        dropped.update(_NEED_A_DEADLINE)
    values: dict[str, Any] = dict.fromkeys(dropped) | given

    deadline = values.get("deadline", remembered.deadline)
    if flags.deadline is not None:
        deadline = values["deadline"] = parse_deadline(flags.deadline)
    if deadline is None and given.keys() & set(_NEED_A_DEADLINE):
        raise InputError("--grace, --late-penalty, --extensions and --times need a --deadline.")
    if flags.roster:
        values["roster"] = read_roster(flags.roster)
    if flags.extensions and deadline:
        values["extensions"] = read_extensions(flags.extensions, deadline)
    if flags.times and deadline:
        values["times"] = read_times(flags.times, deadline)

    sources = {name: source for name, source in remembered.sources.items() if name not in dropped}
    sources |= {name: _source(given[name]) for name in _SHEETS if name in given}
    settings = replace(remembered, **values, sources=sources)
    if settings == remembered:
        return remembered
    return replace(settings, revision=remembered.revision + 1)


def _source(path: Path) -> SheetSource:
    shown = os.fsencode(path).decode("utf-8", "replace")
    return SheetSource(shown, hashlib.sha256(path.read_bytes()).hexdigest()[:16])


def edited_sheets(settings: ClassSettings) -> list[str]:
    """A notice for each file that has changed since its contents were remembered."""
    return [
        f"{source.path} has changed since it was read. Give {flag_of(name)} again to use it."
        for name, source in settings.sources.items()
        if os.access(source.path, os.R_OK)
        and os.path.isfile(source.path)
        and _source(Path(source.path)) != source
    ]


def describe_settings(settings: ClassSettings, before: ClassSettings) -> list[str]:
    """A line for each setting that is in force, or that this run has dropped."""
    lines = []
    for name in SETTING_NAMES:
        now = _described(settings, name)
        then = _described(before, name)
        if now and then and now != then:
            lines.append(f"{flag_of(name)} {now} (was {then})")
        elif now:
            lines.append(f"{flag_of(name)} {now}")
        elif then:
            lines.append(f"{flag_of(name)} is forgotten (was {then})")
    return lines


def _described(settings: ClassSettings, name: str) -> str:
    """A setting's value in words, or "" if it is not set."""
    value = getattr(settings, name)
    if value is None:
        return ""
    if isinstance(value, list):
        source = settings.sources.get(name)
        rows = counted(len(value), "row")
        return f"{source.path}, {rows}" if source else rows
    if isinstance(value, Deadline):
        return f"{value.moment:%Y-%m-%d %H:%M:%S} {value.zone or value.moment.strftime('%z')}"
    if name in _UNITS:
        return f"{value:.10g}{_UNITS[name]}"
    return str(value) or '""'
