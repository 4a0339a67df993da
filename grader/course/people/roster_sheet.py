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
    """Read the students in a roster. It must have some, and no NetID with two sets of details."""
    sheet = read_sheet(path, KEY_HEADINGS)
    people: dict[str, Person] = {}
    for person, line in zip(people_in(sheet), sheet.lines, strict=True):
        if person is None:
            continue
        if len(person.netid.split()) > 1:
            raise sheet.error(line, f"{person.netid!r} has a space, so it is no NetID or other id")
        if people.setdefault(person.netid, person) != person:
            raise sheet.error(line, f"{person.netid} stands twice, with different details")
    if not people:
        raise InputError(f"{path} lists no students.")
    return list(people.values())


def people_in(sheet: Sheet) -> list[Person | None]:
    """The person in each row; None where there is nobody."""
    is_canvas = _is_from_canvas(sheet)
    is_canvas_id = is_canvas or sheet.column(*_CANVAS_ID_HEADINGS) is not None
    netid = sheet.reader(*_NETID_HEADINGS)
    email = sheet.reader(*_EMAIL_HEADINGS)
    if is_canvas:  # there, a bare "ID" is the LMS's own number
        student_id = sheet.reader(*_STUDENT_ID_HEADINGS)
        lms_id = sheet.reader(*_LMS_ID_HEADINGS, "ID")
    else:
        student_id = sheet.reader(*_STUDENT_ID_HEADINGS, "ID")
        lms_id = sheet.reader(*_LMS_ID_HEADINGS)
    name = sheet.reader("Name", "Full name", "Student", "Student name")
    first_name = sheet.reader("First name")
    last_name = sheet.reader("Last name", "Surname")
    group = sheet.reader("Group", "Group name")

    people: list[Person | None] = []
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        full_name = name(row) or f"{first_name(row)} {last_name(row)}".strip()
        number, lms = _number_and_lms(lms_id(row), is_canvas_id)
        login = _bare_id(netid(row) or email(row) or student_id(row) or number)
        is_canvas_filler = is_canvas and not login and not full_name
        if is_canvas_filler or normal_heading(full_name) in _NOT_STUDENTS:
            people.append(None)
            continue
        if not login:
            problem = "this row has no NetID, e-mail address or id; mend or remove it"
            raise sheet.error(line, problem)
        person = Person(
            netid=login.lower(),
            name=full_name,
            email=email(row).lower(),
            student_id=_bare_id(student_id(row)),
            lms_id=number,
            group=group(row),
            lms=lms,
        )
        people.append(person)
    return _with_short_logins(people)


def _number_and_lms(cell: str, is_canvas_id: bool) -> tuple[str, str]:
    """The number in a cell that holds an LMS's id, and which LMS that is, if it can be told."""
    written = _bare_id(cell)
    number = re.sub(r"\D", "", written)
    if not number:
        return "", ""
    if is_canvas_id:
        return number, "Canvas"
    has_words = number != written  # Moodle writes "Participant 12"
    return number, "Moodle" if has_words else ""


def _is_from_canvas(sheet: Sheet) -> bool:
    has_split_names = [heading.strip() for heading in sheet.header[:2]] == ["LastName", "FirstName"]
    is_named = has_split_names or sheet.column("Student", "SIS Login ID") is not None
    return is_named and sheet.column("Section") is not None


def _bare_id(cell: str) -> str:
    """An id without Brightspace's `#`, or the decimals that a program has given a whole number."""
    return re.sub(r"\A(\d+)[.,]0+\Z", r"\1", cell.removeprefix("#"))


def _with_short_logins(people: list[Person | None]) -> list[Person | None]:
    """Cut each NetID that is an address to its first part, unless that makes two people one."""
    meanings = defaultdict[str, set[str]](set)
    for person in filter(None, people):
        meanings[person.netid.partition("@")[0]].add(person.netid)

    def shortened(person: Person) -> Person:
        login = person.netid.partition("@")[0]
        return replace(person, netid=login) if len(meanings[login]) == 1 else person

    return [person and shortened(person) for person in people]
