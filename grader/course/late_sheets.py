"""Reads what a TA gives about lateness: the deadline, extensions and submission times."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from grader.course.people.roster_sheet import KEY_HEADINGS, people_in
from grader.course.sheets import Sheet, read_sheet
from grader.dates import EXAMPLE, puts_day_first, read_deadline, read_moment
from grader.errors import InputError
from grader.result.classroom import Deadline, Extension, Person, SubmissionTime

_SUBMISSION = "submission"
_TIME_HEADINGS = (
    *("submitted", "submitted at", "submission time", "submission date", "date submitted"),
    *("Last modified (submission)", "time", "timestamp", "date"),
)
_MAX_EXTENSION_DAYS = 3650
_MAX_DAYS_FROM_DEADLINE = 300  # further off, a time is misread or last year's


def parse_deadline(text: str) -> Deadline:
    """Read the value of `--deadline`, which must begin with the year and have a time zone."""
    try:
        if not re.match(r"\s*\d{4}-", text):
            raise ValueError(f"{text!r} is not a date and time such as {EXAMPLE}")
        moment = read_deadline(text)
        if moment.tzinfo is None:
            raise ValueError(f"{text!r} needs a time zone, as in {EXAMPLE}")
    except ValueError as error:
        raise InputError(f"--deadline: {error}.") from None
    return Deadline(moment, getattr(moment.tzinfo, "key", ""))


def read_extensions(path: Path, deadline: Deadline) -> list[Extension]:
    """Read a sheet that gives some students extra `days`, or a `deadline` of their own."""
    sheet = read_sheet(path, (*KEY_HEADINGS, _SUBMISSION))
    days = sheet.reader("days")
    until = sheet.reader("deadline")
    day_first = puts_day_first(map(until, sheet.rows))
    extensions: dict[str, Extension] = {}
    for person, row, line in _rows_of_people(sheet):
        if bool(days(row)) == bool(until(row)):
            raise sheet.error(line, "give a NetID, and either its `days` or its new `deadline`")
        try:
            if days(row):
                extension = Extension(person, days=sheet.number(days(row), line))
            else:
                extension = Extension(person, deadline=read_deadline(until(row), day_first))
        except ValueError as error:
            raise sheet.error(line, str(error)) from None
        if extension.days < 0 or _is_before(extension.deadline, deadline.moment):
            raise sheet.error(line, "this extension ends before the deadline")
        if extension.days > _MAX_EXTENSION_DAYS:
            raise sheet.error(line, f"an extension has at most {_MAX_EXTENSION_DAYS} days")
        if extensions.setdefault(person.netid, extension) != extension:
            raise sheet.error(line, f"{person.netid} has two different extensions")
    return list(extensions.values())


def _is_before(moment: datetime | None, deadline: datetime) -> bool:
    if moment is None:
        return False
    return moment < (deadline if moment.tzinfo else deadline.replace(tzinfo=None))


def read_times(path: Path, deadline: Deadline) -> list[SubmissionTime]:
    """Read a sheet of submission times.

    A row without a time is a student who sent nothing, as in an LMS's own sheet.
    """
    sheet = read_sheet(path, (*KEY_HEADINGS, _SUBMISSION))
    if sheet.column(*_TIME_HEADINGS) is None:
        raise InputError(f"{path} has no column of times. Call it `submitted`.")
    submitted = sheet.reader(*_TIME_HEADINGS)
    day_first = puts_day_first(map(submitted, sheet.rows))
    times = []
    for person, row, line in _rows_of_people(sheet):
        if submitted(row) in ("", "-"):
            continue
        try:
            moment = read_moment(submitted(row), day_first)
        except ValueError as error:
            raise sheet.error(line, str(error)) from None
        from_deadline = moment.date() - deadline.moment.date()
        if abs(from_deadline.days) > _MAX_DAYS_FROM_DEADLINE:
            problem = f"{submitted(row)!r} reads as {moment:%Y-%m-%d}, far from the deadline"
            raise sheet.error(line, f"{problem}; write the year first, and in full")
        times.append(SubmissionTime(person, moment))
    if not times:
        raise InputError(f"{path} gives no time for anyone.")
    return times


def _rows_of_people(sheet: Sheet) -> Iterator[tuple[Person, list[str], int]]:
    """Each row with whom it names, and its line. A submission's id may stand for a NetID."""
    if sheet.column(*KEY_HEADINGS) is None:
        submission = sheet.reader(_SUBMISSION)
        people: list[Person | None] = [Person(submission(row).lower()) for row in sheet.rows]
    else:
        people = people_in(sheet)
    for person, row, line in zip(people, sheet.rows, sheet.lines, strict=True):
        if person:
            yield person, row, line
