"""Blackboard's download: flat files called `TITLE_USER_attempt_TIME_FILE`, and a receipt each."""

import re
from datetime import datetime
from itertools import takewhile
from pathlib import Path

from grader.errors import InputError
from grader.intake.downloads.entries import Entry, Reading, newest_attempts
from grader.result.classroom import USUAL_NETID, Origin, Person

_NAME = re.compile(r"(?P<who>.+?_.+?)_attempt_(?P<time>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)")
_RECEIPT_START = re.compile(r".*\((?P<user>[^()\s]+)\)\s*")  # Name: Jo Doe (jo_doe)
_MAX_RECEIPT_LINE = 1000  # characters
_USER_WORD = re.compile(r"[^\W\d]\S*")  # a user name begins with a letter, and has no spaces
_FEW_USERS = 2  # so few may share the start of their user names by chance


def read(paths: list[Path]) -> Reading:
    """Read a folder's contents as Blackboard's download, with each user's newest attempt."""
    matches = {path: found for path in paths if (found := _NAME.fullmatch(path.name))}
    if not matches:
        return Reading()
    title, *shorter_titles = _possible_titles(matches)
    users = {found["who"].removeprefix(f"{title}_") for found in matches.values()}
    may_be_cut = len(users) <= _FEW_USERS or all(user.isdigit() for user in users)
    is_unclear = may_be_cut and not all(USUAL_NETID.fullmatch(user.lower()) for user in users)

    attempts: dict[tuple[str, str], Entry] = {}
    for path, found in matches.items():
        who = found["who"]
        user = who.removeprefix(f"{title}_") if title else who.rpartition("_")[2]
        longer_users = [who.removeprefix(f"{shorter}_") for shorter in shorter_titles]
        origin = Origin(
            (Person(user.lower()),),
            submitted=_time(found["time"], path),
            other_readings=tuple((Person(longer.lower()),) for longer in longer_users),
            is_unclear=is_unclear and bool(longer_users),
        )
        entry = attempts.setdefault((user, found["time"]), Entry(user, {}, origin))
        if found["file"]:  # otherwise it is the receipt
            entry.sources[found["file"]] = str(path)
    return Reading(newest_attempts(list(attempts.values())), set(matches))


def _possible_titles(matches: dict[Path, re.Match[str]]) -> list[str]:
    """What the assignment's title may be, likeliest first.

    Both it and a user name may hold underscores, so the names may not show where it ends.
    """
    words_by_file = (found["who"].split("_")[:-1] for found in matches.values())
    columns = zip(*words_by_file, strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    titles = ["_".join(shared[:count]) for count in range(len(shared), 0, -1)]
    for path, found in matches.items():
        user = "" if found["file"] else _user_in_receipt(path)
        if user and (title := found["who"].removesuffix(f"_{user}")) in titles:
            return [title]
    # Each shared word at the end that could begin a user name makes one shorter title possible.
    user_words = list(takewhile(_USER_WORD.fullmatch, reversed(shared[1:])))
    return titles[: 1 + len(user_words)] or [""]


def _user_in_receipt(path: Path) -> str:
    try:
        with path.open(encoding="utf-8", errors="replace") as receipt:
            found = _RECEIPT_START.fullmatch(receipt.readline(_MAX_RECEIPT_LINE))
    except OSError:
        return ""
    return found["user"] if found else ""


def _time(text: str, path: Path) -> datetime:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        raise InputError(f"{path.name} has an impossible time in its name; rename it.") from None
