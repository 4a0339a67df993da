"""Finds which student of a class some ids mean. Ids that disagree mean nobody."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from grader.course.people.person_names import could_be_same, says_group, spelling, squeezed, words
from grader.result.classroom import Person

_LMS_ID, _STUDENT_ID, _ADDRESS, _LOGIN = "LMS id", "student id", "address", "login"


@dataclass(frozen=True)
class Match:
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
        return list(self._people.values())

    def _add(self, netid: str, record: Person) -> None:
        self._records.append((netid, record))
        self._people[netid] = filled_in(self._people.get(netid, Person(netid)), record)
        others = {"name": spelling(record.name), "group": squeezed(record.group)}
        others["numbered by"] = record.lms
        for key in (*_ids(record), *others.items()):
            if key[1]:
                self._netids[key].add(netid)

    def joined(self, others: Iterable[Person]) -> "Roster":
        """With what another list, such as an LMS's template, knows about the same people."""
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

    def called(self, text: str) -> Person | None:
        """Whom a folder's name or a typed id means: a login, a student id or an address."""
        if person := self._people.get(text.lower()):
            return person
        kinds = (_LOGIN, _STUDENT_ID, _ADDRESS)
        return self._only(set().union(*(self._having(kind, normal_id(text)) for kind in kinds)))

    def match(self, person: Person) -> Match:
        found = self._by_each_id(person)
        # A login that is only the first part of an address is a guess, and any id outranks it.
        is_guess = person.email and person.netid in (person.email, person.email.partition("@")[0])
        guessed = self._by_first_part(person.email) if is_guess else None
        if is_guess:
            found.pop(_LOGIN, None)
        if len(set(found.values())) > 1:
            meanings = (f"the {kind} is {listed.netid}'s" for kind, listed in found.items())
            return _conflict(person, " and ".join(meanings))
        if not found:
            return _by_guess(person, guessed) if guessed else Match(self._by_name(person))
        kind, listed = next(iter(found.items()))
        if self._name_objects(person, listed, is_only_number=set(found) == {_LMS_ID}):
            return _conflict(person, f"the {kind} is {listed.netid}'s, but the name is not")
        if guessed and guessed != listed:
            note = (
                f"The address {person.email} begins like {guessed.netid}'s login, but the {kind} "
                f"is {listed.netid}'s, and that counts."
            )
            return Match(listed, note=note)
        return Match(listed)

    def _having(self, kind: str, value: str) -> set[str]:
        return self._netids.get((kind, value), set())

    def _only(self, netids: set[str]) -> Person | None:
        return self._people[next(iter(netids))] if len(netids) == 1 else None

    def _by_each_id(self, person: Person) -> dict[str, Person]:
        # A sheet may give the number without saying which LMS's it is.
        ids = [*_ids(person), *_ids(Person(lms_id=person.lms_id))]
        found = {}
        for kind, value in ids:
            if listed := self._only(self._having(kind, value)):
                found[kind] = listed
        if person.netid in self._people:  # exact, where both 7 and 007 are logins
            found[_LOGIN] = self._people[person.netid]
        return found

    def _by_first_part(self, address: str) -> Person | None:
        return self._only(self._having(_LOGIN, normal_id(address.partition("@")[0])))

    def _by_name(self, person: Person) -> Person | None:
        """A name is enough only if it is unique, and there was no id to compare."""
        listed = None if person.netid else self._only(self._having("name", spelling(person.name)))
        return (
            None if listed and listed.netid in self._having("numbered by", person.lms) else listed
        )

    def _name_objects(self, person: Person, listed: Person, is_only_number: bool) -> bool:
        namesakes = self._having("name", spelling(person.name))
        if namesakes and listed.name:
            return listed.netid not in namesakes
        if not is_only_number or person.lms == "Canvas":
            return False
        # Moodle's number may be a group's, or a participant's in another assignment.
        if not could_be_same(person.name, listed.name):
            return True
        return says_group(person.name) and not words(listed.name)


def _by_guess(person: Person, listed: Person) -> Match:
    """The first part of an address is taken for a login only if nothing speaks against it."""
    ours, theirs = set(words(person.name)), set(words(listed.name))
    names_confirm = ours and theirs and (ours <= theirs or theirs <= ours)
    is_elsewhere = person.netid == person.email or listed.email
    if person.student_id and listed.student_id:
        objection = "the student id is not theirs"
    elif not could_be_same(person.name, listed.name):
        objection = "the name is not theirs"
    elif is_elsewhere and not names_confirm:
        objection = "nothing shows that it is theirs"
    else:
        return Match(listed)
    return _conflict(person, f"the address begins with the login {listed.netid}, but {objection}")


def _conflict(person: Person, reason: str) -> Match:
    details = (person.name, person.email or person.netid, person.student_id, person.lms_id)
    return Match(conflict=f"It is not clear who {', '.join(filter(None, details))} is: {reason}.")
