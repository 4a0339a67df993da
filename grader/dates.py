"""Dates and times as people, spreadsheets and learning-management systems write them."""

import re
from collections.abc import Iterable
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

EXAMPLE = '"2026-10-09 23:59 America/New_York"'

_ZONE = re.compile(
    r"(?i)(?P<clock>.*?\d:\d\d[\d:.]*(?:\s*[ap]\.?\s?m\b\.?)?)\s*(?P<zone>[a-z+-].*)?", re.DOTALL
)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([+-])(\d\d?):?(\d\d)?")
_YEAR_LAST = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)\2\d\d")
_YEAR_FIRST_WITH_SECONDS = re.compile(r"\d{4}-.*\d:\d\d:\d\d")


def read_moment(text: str, day_first: bool | None = None) -> datetime:
    """The moment that a text names, with a zone only if it gives one.

    `day_first` says how to read 01/02/2026. Whatever would need a guess is a ValueError.
    """
    from dateutil import parser

    unreadable = ValueError(f"{text!r} is not a date and time such as {EXAMPLE}")
    found = _ZONE.fullmatch(" ".join(text.split()))
    if not found:
        raise ValueError(f"{unreadable}, for it has no time of day")
    day_first = _has_day_first(text, day_first)
    try:
        # The parser fills in whatever is missing from its default, and two defaults show that.
        first, second = (
            parser.parse(found["clock"], dayfirst=day_first, default=default, ignoretz=True)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (ValueError, OverflowError):
        raise unreadable from None
    if first != second:
        raise unreadable
    return first.replace(tzinfo=_zone(found["zone"]) if found["zone"] else None)


def read_deadline(text: str, day_first: bool | None = None) -> datetime:
    """The deadline that a text names. All of its last minute is on time, unless seconds are typed.

    A spreadsheet adds ":00" of its own, so that counts as typed only after a year-first date.
    """
    moment = read_moment(text, day_first)
    is_exact = moment.second or _YEAR_FIRST_WITH_SECONDS.match(text.strip())
    return moment if is_exact else moment.replace(second=59)


def puts_day_first(texts: Iterable[str]) -> bool | None:
    """Whether a column's dates are day/month/year. None if they do not show it, or disagree."""
    seen = set()
    for found in filter(None, map(_YEAR_LAST.search, texts)):
        first, separator, second = found.groups()
        if int(second) > 12:
            seen.add(False)
        elif int(first) > 12 or separator == ".":
            seen.add(True)
    return seen.pop() if len(seen) == 1 else None


def _has_day_first(text: str, day_first: bool | None) -> bool:
    """Whether one date is day/month/year. It must show that itself if `day_first` is None."""
    date = _YEAR_LAST.search(text)
    if not date:
        return False
    if day_first is None:
        day_first = puts_day_first([text])
    first, _, second = date.groups()
    if day_first is None and int(first) != int(second):
        raise ValueError(
            f"in {text!r} it is not clear which is the day and which the month; "
            f"write the year first, as in {EXAMPLE}"
        )
    return bool(day_first)


def _zone(text: str) -> tzinfo | None:
    """The zone that an offset or a name such as America/New_York stands for."""
    if offset := _OFFSET.fullmatch(text):
        sign, hours, minutes = offset.groups("00")
        return datetime.strptime(f"{sign}{hours:0>2}{minutes}", "%z").tzinfo
    name = "UTC" if text.upper() in ("Z", "UTC") else text
    if "/" not in name and name != "UTC":  # "EST" would be an hour out all summer
        raise ValueError(f"name the zone by its city or offset, not {text}, as in {EXAMPLE}")
    try:
        return ZoneInfo(name)
    except (KeyError, OSError, ValueError):
        raise ValueError(f"there is no time zone {text}; write one as in {EXAMPLE}") from None
