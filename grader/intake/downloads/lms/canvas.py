"""Canvas's download: flat files called `NAME[_LATE]_USER_ATTACHMENT_FILE`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from grader.intake import names
from grader.intake.downloads.entries import Entry, Reading
from grader.intake.files import MAX_FILE_BYTES
from grader.result.classroom import Origin, Person

# The groups of both are: late, user, attachment, file. A text or link entry has a page instead.
_ANONYMOUS = re.compile(r"(LATE_)?anon_([A-Za-z0-9]+)_(\d+)_(.+)", re.DOTALL)
_AFTER_NAME = re.compile(r"(_LATE)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))", re.DOTALL)
_LONG_ID = re.compile(r"[1-9]\d{2,}")
_DATE = re.compile(r"20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")  # YYYYMMDD
# Canvas adds this to a file's name when it has seen that name before.
_COPY_NUMBER = re.compile(r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.\w+)*\Z)")


@dataclass(frozen=True)
class _Fields:
    """One way to read a file's name. Text and link entries have no attachment."""

    name: str
    is_late: bool
    user: str
    attachment: str
    file: str

    @property
    def is_anonymous(self) -> bool:
        """Whether Canvas hid the student's name, for anonymous grading."""
        return self.name == "anon"


def read(paths: list[Path]) -> Reading:
    """Read a folder's contents as Canvas's download, with one submission for each user."""
    ways = {path: list(_ways_to_read(path.name)) for path in paths if path.is_file()}
    ways = _likeliest({path: found for path, found in ways.items() if found})
    by_user = defaultdict[str, dict[Path, list[_Fields]]](dict)
    for path, found in ways.items():
        by_user[found[0].user][path] = found
    entries = [_entry(files) for files in by_user.values()]
    chosen = [found[0] for found in ways.values()]
    return Reading(entries, set(ways), _objection(chosen))


def _ways_to_read(text: str) -> Iterator[_Fields]:
    """Each way to split a file's name into Canvas's fields.

    There are several if a group's name ends in a number, or the file's begins with one.
    """
    if found := _ANONYMOUS.fullmatch(text):
        late, user, attachment, file = found.groups("")
        yield _Fields("anon", bool(late), user, attachment, file)
        return
    for underscore in re.finditer("(?<!_LATE)_", text):
        if found := _AFTER_NAME.fullmatch(text, underscore.start()):
            late, user, attachment, file, page = found.groups("")
            yield _Fields(text[: underscore.start()], bool(late), user, attachment, file or page)


def _likeliest(ways: dict[Path, list[_Fields]]) -> dict[Path, list[_Fields]]:
    """Narrow each file's readings to those that fit the rest of the download."""

    def narrow(fits: Callable[[_Fields], object]) -> None:
        for found in ways.values():
            found[:] = list(filter(fits, found)) or found

    narrow(lambda way: way.is_late)
    narrow(lambda way: not way.attachment or _LONG_ID.fullmatch(way.attachment))
    narrow(lambda way: _LONG_ID.fullmatch(way.user))

    every_way = [way for found in ways.values() for way in found]
    attachments = _attachment_counts(every_way)
    users = _names_by_user(every_way)
    narrow(lambda way: attachments[way.attachment] <= 1 and len(users[way.user]) == 1)

    # Attachments are numbered in the order of upload, so one homework's lie close together.
    clear = (found[0].attachment for found in ways.values() if len(found) == 1)
    if numbers := [int(attachment) for attachment in clear if attachment]:
        usual = median(numbers)
        narrow(lambda way: not way.attachment or usual / 2 < int(way.attachment) < usual * 2)
    return ways


def _attachment_counts(ways: list[_Fields]) -> Counter[str]:
    return Counter(way.attachment for way in ways if way.attachment)


def _names_by_user(ways: list[_Fields]) -> dict[str, set[str]]:
    users = defaultdict[str, set[str]](set)
    for way in ways:
        users[way.user].add(way.name)
    return users


def _objection(files: list[_Fields]) -> str:
    """Why Canvas cannot have written these names, though they have its form; "" if it can."""
    attachments = _attachment_counts(files)
    users = _names_by_user(files)
    if any(len(user_names) > 1 for user_names in users.values()):
        return "different names have the same first number"
    if any(count > 1 for count in attachments.values()):
        return "different files have the same second number"
    if attachments and not any(map(_LONG_ID.fullmatch, attachments)):
        return "the numbers are too small for its ids"
    if any(numbers and all(map(_DATE.fullmatch, numbers)) for numbers in (users, attachments)):
        return "the numbers are dates"
    return ""


def _entry(files: dict[Path, list[_Fields]]) -> Entry:
    """One user's submission."""
    chosen = {path: found[0] for path, found in files.items()}
    first = next(iter(chosen.values()))
    possible_users = {way.user for found in files.values() for way in found}
    other_users = sorted(possible_users - {first.user})
    attachment = next((way.attachment for way in chosen.values() if way.attachment), "")
    handback = ""
    if attachment and not (first.is_anonymous or other_users):
        # Canvas takes the first two numbers that stand between underscores.
        handback = first.name.replace("_", "").lstrip("0123456789")
        handback += f"_{first.user}_{attachment}_"
    origin = Origin(
        (Person(lms_id="" if first.is_anonymous else first.user, lms="Canvas"),),
        marked_late=first.is_late,
        label=first.name,
        other_readings=tuple((Person(lms_id=user, lms="Canvas"),) for user in other_users),
        is_unclear=bool(other_users),
        handback=handback,
    )
    entry = Entry(f"{first.name}_{first.user}", {}, origin)
    for path, way in chosen.items():
        code = [other for other in chosen if other != path and names.is_code(other.name)]
        candidates = (_as_uploaded(way.file, code), way.file, path.name)
        free_name = next(name for name in candidates if name not in entry.sources)
        entry.sources[free_name] = str(path)
    return entry


def _as_uploaded(file: str, code: list[Path]) -> str:
    """A file's name without Canvas's number, where the student's code needs it to be so."""
    copy_number = _COPY_NUMBER.search(file)
    if not copy_number:
        return file
    stem = file[: copy_number.start()]
    shorter = stem + file[copy_number.end() :]
    if file.endswith(".py"):  # `helpers-1` cannot be imported
        return shorter
    text = "\n".join(map(_text_of, code))
    if shorter in text:
        return shorter
    is_named = re.search(rf"(?<!\w){re.escape(stem)}(?![\w-])", text)
    # Code that says `fold-` opens `fold-2.csv` by that very name.
    return shorter if is_named and f"{stem}-" not in text else file


def _text_of(path: Path) -> str:
    """A file's text, or "". One that cannot be read is reported later, for its submission."""
    try:
        too_large = path.stat().st_size > MAX_FILE_BYTES
        return "" if too_large else path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
