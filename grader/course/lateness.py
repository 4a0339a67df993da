"""Deadlines, extensions and penalties. Times come from the download alone."""

import math
import re
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from grader.course.roster import NETID_HEADINGS
from grader.course.sheets import read_sheet
from grader.errors import InputError
from grader.result.classroom import LatePolicy

_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)[ T]+(\d\d?:\d\d)(:\d\d)?\s*(\S*)")
_EXAMPLE = '"2026-10-09 23:59 America/New_York"'


def make_policy(deadline: str, grace: float, percent: float, extensions: Path | None) -> LatePolicy:
    try:
        moment = _parse_moment(deadline, None)
    except ValueError as error:
        raise InputError(f"--deadline: {error}.") from None
    policy = LatePolicy(moment, getattr(moment.tzinfo, "key", ""), grace, percent)
    if extensions:
        policy.extensions = _read_extensions(extensions, moment)
    return policy


def _parse_moment(text: str, default_zone: tzinfo | None) -> datetime:
    found = _MOMENT.fullmatch(text.strip())
    if not found:
        raise ValueError(f"{text!r} is not a date and time such as {_EXAMPLE}")
    date, time, seconds, zone = found.groups()
    # Without seconds, the whole of the last minute is on time.
    moment = datetime.strptime(f"{date} {time}{seconds or ':59'}", "%Y-%m-%d %H:%M:%S")
    if not zone and default_zone is None:
        raise ValueError(f"{text!r} needs a time zone, as in {_EXAMPLE}")
    if re.fullmatch(r"Z|[+-]\d\d:?\d\d", zone):
        return moment.replace(tzinfo=datetime.strptime(zone, "%z").tzinfo)
    if zone and "/" not in zone and zone != "UTC":  # "EST" would be an hour out all summer
        raise ValueError(f"name the zone by its city or offset, not {zone}, as in {_EXAMPLE}")
    try:
        return moment.replace(tzinfo=ZoneInfo(zone) if zone else default_zone)
    except (KeyError, OSError):
        raise ValueError(f"there is no time zone {zone}; write one as in {_EXAMPLE}") from None


def _read_extensions(path: Path, deadline: datetime) -> dict[str, datetime]:
    sheet = read_sheet(path, NETID_HEADINGS)
    netid, days, until = (
        sheet.reader(*NETID_HEADINGS),
        sheet.reader("days"),
        sheet.reader("deadline"),
    )
    extensions: dict[str, datetime] = {}
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        if not netid(row) or bool(days(row)) == bool(until(row)):
            raise sheet.error(line, "give a NetID, and either its `days` or its new `deadline`")
        try:
            if days(row):
                moment = deadline + timedelta(days=sheet.number(days(row), line))
            else:
                moment = _parse_moment(until(row), deadline.tzinfo)
        except (ValueError, OverflowError) as error:
            raise sheet.error(line, str(error)) from None
        if moment < deadline:
            raise sheet.error(line, "this extension ends before the deadline")
        if extensions.setdefault(netid(row).lower(), moment) != moment:
            raise sheet.error(line, f"{netid(row)} has two different extensions")
    return extensions


def days_late(policy: LatePolicy, netid: str, submitted: datetime) -> int:
    """Days begun since the student's deadline, or 0 within the grace period."""
    zone = ZoneInfo(policy.zone) if policy.zone else policy.deadline.tzinfo
    deadline = policy.extensions.get(netid, policy.deadline).astimezone(zone)
    local = submitted.astimezone(zone) if submitted.tzinfo else submitted.replace(tzinfo=zone)
    if local.timestamp() - deadline.timestamp() <= policy.grace_minutes * 60:
        return 0
    # Within one zone Python subtracts clock times, so a day that changes the clocks is one day.
    return max(1, math.ceil((local - deadline) / timedelta(days=1)))
