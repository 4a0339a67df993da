"""Who is in the class, and which of them a download means."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from msgspec import structs

from grader.course.sheets import Sheet, plain, read_sheet
from grader.errors import InputError
from grader.result.origin import Person

NETID_HEADINGS = ("NetID", "SIS Login ID", "Username", "Login", "Login ID", "User")
_EMAIL_HEADINGS = ("Email", "Email address")
_STUDENT_ID_HEADINGS = ("Student ID", "SID", "SIS User ID", "ID number")
KEY_HEADINGS = (*NETID_HEADINGS, *_EMAIL_HEADINGS, *_STUDENT_ID_HEADINGS, "Identifier", "ID")
_NOT_STUDENTS = ("pointspossible", "studenttest")  # rows of Canvas's own


def read_roster(path: Path) -> list[Person]:
    sheet = read_sheet(path, KEY_HEADINGS)
    people: dict[str, Person] = {}
    for person, line in zip(people_in(sheet), sheet.lines, strict=True):
        if person and people.setdefault(person.netid, person) != person:
            raise sheet.error(line, f"{person.netid} stands twice, with different details")
    if not people:
        raise InputError(f"{path} lists no students.")
    return list(people.values())


def people_in(sheet: Sheet) -> list[Person | None]:
    """The person in each row of a roster or an LMS's grade sheet; None where there is nobody."""
    is_canvas = sheet.column("Student") is not None and sheet.column("Section") is not None
    netid, email = sheet.reader(*NETID_HEADINGS), sheet.reader(*_EMAIL_HEADINGS)
    student_id = sheet.reader(*_STUDENT_ID_HEADINGS, *(() if is_canvas else ("ID",)))
    lms_id = sheet.reader("Identifier", "Canvas ID", *(("ID",) if is_canvas else ()))
    name, group = (
        sheet.reader("Name", "Full name", "Student", "Student name"),
        sheet.reader("Group"),
    )
    first, last = sheet.reader("First name"), sheet.reader("Last name", "Surname")
    people: list[Person | None] = []
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        full_name = name(row) or f"{first(row)} {last(row)}".strip()
        number = re.sub(r"\D", "", lms_id(row))  # Moodle writes "Participant 12"
        login = (netid(row) or email(row)).partition("@")[0] or student_id(row) or number
        if plain(full_name) in _NOT_STUDENTS or (is_canvas and not login and not full_name):
            people.append(None)
        elif not login or " " in login:
            raise sheet.error(
                line, "this row has no NetID, e-mail address or id; mend or remove it"
            )
        else:
            details = (full_name, email(row).lower(), student_id(row), number, group(row))
            people.append(Person(login.lower(), *details))
    return people


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def _key(text: str) -> str:
    """Spreadsheets drop the leading zeros of a number."""
    return text.lstrip("0") if text.isdigit() else text.casefold()


class Roster:
    _IDENTIFYING = ("netid", "email", "student_id", "lms_id")

    def __init__(self, people: Iterable[Person]) -> None:
        self.people = list(people)
        self._index: dict[tuple[str, object], list[Person]] = {}
        for person in self.people:
            keys: list[tuple[str, object]] = [
                (field, _key(value))
                for field in (*self._IDENTIFYING, "group")
                if (value := getattr(person, field))
            ]
            for key in (*keys, ("name", frozenset(_words(person.name)))):
                self._index.setdefault(key, []).append(person)

    def find(self, person: Person) -> Person | None:
        for field in self._IDENTIFYING:
            matches = self._index.get((field, _key(getattr(person, field))), [])
            # In a Moodle download the number may be a group's, so the name must agree too.
            if len(matches) == 1 and (field != "lms_id" or _names_agree(person, matches[0])):
                return matches[0]
        if person.name and not person.netid:
            matches = self._index.get(("name", frozenset(_words(person.name))), [])
            if len(matches) == 1 and not matches[0].lms_id:
                return matches[0]
        return None

    def group(self, name: str) -> list[Person]:
        return self._index.get(("group", _key(name)), [])

    def joined(self, others: Iterable[Person]) -> "Roster":
        """With what another list, such as an LMS's template, knows about the same people."""
        people = {person.netid: person for person in self.people}
        for other in others:
            known = self.find(other) or other
            people[known.netid] = filled_in(known, other)
        return Roster(people.values())


def _names_agree(downloaded: Person, listed: Person) -> bool:
    ours, theirs = _words(downloaded.name), _words(listed.name)
    return not ours or not theirs or ours <= theirs or theirs <= ours or ours == {"participant"}


def filled_in(person: Person, other: Person) -> Person:
    pairs = zip(structs.astuple(person), structs.astuple(other), strict=True)
    return Person(*(own or theirs for own, theirs in pairs))
