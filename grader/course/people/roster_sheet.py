"""Reads the people in a roster, an LMS's grade sheet or any other list of students."""

import re
from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from grader.course.sheets import Sheet, normal_heading, read_sheet
from grader.errors import InputError
from grader.result.classroom import Person

_NETID_HEADINGS = ("NetID", "SIS Login ID", "Username", "Login", "Login ID", "User")
_EMAIL_HEADINGS = ("Email", "Email address")
_STUDENT_ID_HEADINGS = ("Student ID", "SID", "SIS User ID", "ID number", "OrgDefinedId")
_CANVAS_ID_HEADINGS = ("Canvas ID", "Canvas user ID")
_LMS_ID_HEADINGS = ("Identifier", *_CANVAS_ID_HEADINGS)
KEY_HEADINGS = (*_NETID_HEADINGS, *_EMAIL_HEADINGS, *_STUDENT_ID_HEADINGS, *_LMS_ID_HEADINGS, "ID")
CANVAS_TEST_STUDENT = ("studenttest", "teststudent")
_NOT_STUDENTS = ("pointspossible", *CANVAS_TEST_STUDENT)  # rows of Canvas's own


def read_roster(path: Path) -> list[Person]:
    sheet = read_sheet(path, KEY_HEADINGS)
    people: dict[str, Person] = {}
    for person, line in zip(people_in(sheet), sheet.lines, strict=True):
        if person and len(person.netid.split()) > 1:
            raise sheet.error(line, f"{person.netid!r} has a space, so it is no NetID or other id")
        if person and people.setdefault(person.netid, person) != person:
            raise sheet.error(line, f"{person.netid} stands twice, with different details")
    if not people:
        raise InputError(f"{path} lists no students.")
    return list(people.values())


def people_in(sheet: Sheet) -> list[Person | None]:
    """The person in each row; None where there is nobody."""
    is_canvas = _is_from_canvas(sheet)
    is_canvas_id = is_canvas or sheet.column(*_CANVAS_ID_HEADINGS) is not None
    netid, email = sheet.reader(*_NETID_HEADINGS), sheet.reader(*_EMAIL_HEADINGS)
    student_id = sheet.reader(*_STUDENT_ID_HEADINGS, *(() if is_canvas else ("ID",)))
    lms_id = sheet.reader(*_LMS_ID_HEADINGS, *(("ID",) if is_canvas else ()))
    name = sheet.reader("Name", "Full name", "Student", "Student name")
    first, last = sheet.reader("First name"), sheet.reader("Last name", "Surname")
    group = sheet.reader("Group", "Group name")
    people: list[Person | None] = []
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        full_name = name(row) or f"{first(row)} {last(row)}".strip()
        number = re.sub(r"\D", "", _id(lms_id(row)))  # Moodle writes "Participant 12"
        lms = "Canvas" if is_canvas_id else "" if number == _id(lms_id(row)) else "Moodle"
        login = _id(netid(row) or email(row) or student_id(row) or number)
        if normal_heading(full_name) in _NOT_STUDENTS or (
            is_canvas and not login and not full_name
        ):
            people.append(None)
        elif not login:
            raise sheet.error(
                line, "this row has no NetID, e-mail address or id; mend or remove it"
            )
        else:
            details = (full_name, email(row).lower(), _id(student_id(row)), number, group(row))
            people.append(Person(login.lower(), *details, lms=lms if number else ""))
    return _with_short_logins(people)


def _is_from_canvas(sheet: Sheet) -> bool:
    has_split_names = [heading.strip() for heading in sheet.header[:2]] == ["LastName", "FirstName"]
    is_named = has_split_names or sheet.column("Student", "SIS Login ID") is not None
    return is_named and sheet.column("Section") is not None


def _id(cell: str) -> str:
    """Without Brightspace's `#`, or the decimals that a program has given a whole number."""
    return re.sub(r"\A(\d+)[.,]0+\Z", r"\1", cell.removeprefix("#"))


def _with_short_logins(people: list[Person | None]) -> list[Person | None]:
    """An address's first part stands for the login, unless that would make two people one."""
    meanings = defaultdict[str, set[str]](set)
    for person in filter(None, people):
        meanings[person.netid.partition("@")[0]].add(person.netid)

    def shortened(person: Person) -> Person:
        login = person.netid.partition("@")[0]
        return replace(person, netid=login) if len(meanings[login]) == 1 else person

    return [person and shortened(person) for person in people]
