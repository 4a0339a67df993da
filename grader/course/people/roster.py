"""Finds which student of a class some ids mean. Ids that disagree mean nobody."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from grader.course.people.person_names import could_be_same, says_group, spelling, squeezed, words
from grader.result.classroom import Person

# The kinds of id, as messages call them.
_LMS_ID = "LMS id"
_STUDENT_ID = "student id"
_ADDRESS = "address"
_LOGIN = "login"


@dataclass(frozen=True)
class Match:
    """The outcome of looking someone up in a roster: a student, a conflict, or neither."""

    person: Person | None = None
    conflict: str = ""  # why a TA must decide
    note: str = ""  # what a TA should know, though the match holds


def normal_id(text: str) -> str:
    """An id as it is compared. Spreadsheets drop the leading zeros of a number."""
    if text.isdigit():
        return text.lstrip("0") or "0"
    return unicodedata.normalize("NFC", text).casefold()


def filled_in(person: Person, other: Person) -> Person:
    """A person, with whatever only another record of them gives."""
    numbered = person if person.lms_id else other
    return Person(
        netid=person.netid or other.netid,
        name=person.name or other.name,
        email=person.email or other.email,
        student_id=person.student_id or other.student_id,
        lms_id=numbered.lms_id,
        group=person.group or other.group,
        lms=numbered.lms,
    )


def _ids(person: Person) -> Iterator[tuple[str, str]]:
    """The kinds of id that a person has, strongest first, each with its value."""
    if person.lms_id:  # one LMS's numbers name other people in another
        yield _LMS_ID, f"{person.lms} {normal_id(person.lms_id)}"
    others = {_STUDENT_ID: person.student_id, _ADDRESS: person.email, _LOGIN: person.netid}
    yield from ((kind, normal_id(value)) for kind, value in others.items() if value)


class Roster:
    """The students of a class, by each of their ids. With nobody in it, it is false."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self._people: dict[str, Person] = {}
        self._records: list[tuple[str, Person]] = []
        self._netids = defaultdict[tuple[str, str], set[str]](set)
        for person in people:
            self._add(person.netid, person)

    def __bool__(self) -> bool:
        return bool(self._people)

    @property
    def people(self) -> list[Person]:
        """Each student once, with all that is known about them."""
        return list(self._people.values())

    def _add(self, netid: str, record: Person) -> None:
        self._records.append((netid, record))
        self._people[netid] = filled_in(self._people.get(netid, Person(netid)), record)
        others = {
            "name": spelling(record.name),
            "group": squeezed(record.group),
            "numbered by": record.lms,
        }
        for kind, value in (*_ids(record), *others.items()):
            if value:
                self._netids[kind, value].add(netid)

    def merged_with(self, others: Iterable[Person]) -> "Roster":
        """A new roster, with the people and details of another list, such as an LMS's template."""
        roster = Roster()
        for netid, record in self._records:
            roster._add(netid, record)
        for other in others:
            match = self.match(other)
            if not match.conflict:
                roster._add((match.person or other).netid, other)
        return roster

    def groups_like(self, name: str) -> dict[str, list[Person]]:
        """The members of each group whose name differs from this at most in signs and accents."""
        groups: dict[str, list[Person]] = {}
        for netid in sorted(self._having("group", squeezed(name))):
            person = self._people[netid]
            groups.setdefault(normal_id(person.group), []).append(person)
        return groups

    def find_by_id(self, text: str) -> Person | None:
        """Whom a folder's name or a typed id means: a login, a student id or an address."""
        if person := self._people.get(text.lower()):
            return person
        netids: set[str] = set()
        for kind in (_LOGIN, _STUDENT_ID, _ADDRESS):
            netids |= self._having(kind, normal_id(text))
        return self._only(netids)

    def match(self, person: Person) -> Match:
        """Find the student whom a record means. Ids or a name that disagree are a conflict."""
        found = self._by_each_id(person)
        # A login that is only the first part of an address is a guess, and any id outranks it.
        is_guess = person.email and person.netid in (person.email, person.email.partition("@")[0])
        guessed = None
        if is_guess:
            guessed = self._by_first_part(person.email)
            found.pop(_LOGIN, None)
        if len(set(found.values())) > 1:
            meanings = (f"the {kind} is {student.netid}'s" for kind, student in found.items())
            return _conflict(person, " and ".join(meanings))
        if not found:
            return _by_guess(person, guessed) if guessed else Match(self._by_name(person))
        kind, student = next(iter(found.items()))
        if self._name_disagrees(person, student, is_only_number=set(found) == {_LMS_ID}):
            return _conflict(person, f"the {kind} is {student.netid}'s, but the name is not")
        if guessed and guessed != student:
            note = (
                f"The address {person.email} begins like {guessed.netid}'s login, but the {kind} "
                f"is {student.netid}'s, and that counts."
            )
            return Match(student, note=note)
        return Match(student)

    def _having(self, kind: str, value: str) -> set[str]:
        return self._netids.get((kind, value), set())

    def _only(self, netids: set[str]) -> Person | None:
        return self._people[next(iter(netids))] if len(netids) == 1 else None

    def _by_each_id(self, person: Person) -> dict[str, Person]:
        """For each kind of id that a person has, the one student who has the same."""
        # A sheet may give the number without saying which LMS's it is.
        ids = [*_ids(person), *_ids(Person(lms_id=person.lms_id))]
        found = {}
        for kind, value in ids:
            if student := self._only(self._having(kind, value)):
                found[kind] = student
        if person.netid in self._people:  # exact, where both 7 and 007 are logins
            found[_LOGIN] = self._people[person.netid]
        return found

    def _by_first_part(self, address: str) -> Person | None:
        return self._only(self._having(_LOGIN, normal_id(address.partition("@")[0])))

    def _by_name(self, person: Person) -> Person | None:
        """The only student with this name, provided that there was no id to compare."""
        if person.netid:
            return None
        student = self._only(self._having("name", spelling(person.name)))
        if student and student.netid in self._having("numbered by", person.lms):
            return None  # the roster has their number in this LMS, and that did not match
        return student

    def _name_disagrees(self, person: Person, student: Person, is_only_number: bool) -> bool:
        """Whether a person's name speaks against being the student whom their ids point to."""
        namesakes = self._having("name", spelling(person.name))
        if namesakes and student.name:
            return student.netid not in namesakes
        if not is_only_number or person.lms == "Canvas":
            return False
        # Moodle's number may be a group's, or a participant's in another assignment.
        if not could_be_same(person.name, student.name):
            return True
        return says_group(person.name) and not words(student.name)


def _by_guess(person: Person, student: Person) -> Match:
    """Match by the first part of an address, taken for a login, if nothing speaks against it."""
    ours, theirs = set(words(person.name)), set(words(student.name))
    names_confirm = ours and theirs and (ours <= theirs or theirs <= ours)
    is_elsewhere = person.netid == person.email or student.email
    if person.student_id and student.student_id:
        objection = "the student id is not theirs"
    elif not could_be_same(person.name, student.name):
        objection = "the name is not theirs"
    elif is_elsewhere and not names_confirm:
        objection = "nothing shows that it is theirs"
    else:
        return Match(student)
    return _conflict(person, f"the address begins with the login {student.netid}, but {objection}")


def _conflict(person: Person, reason: str) -> Match:
    details = (person.name, person.email or person.netid, person.student_id, person.lms_id)
    return Match(conflict=f"It is not clear who {', '.join(filter(None, details))} is: {reason}.")
