"""Who sent a submission, by the download and the roster. What the student typed has no say."""

from dataclasses import dataclass, field

from grader.course.people.person_names import spelling
from grader.course.people.roster import Roster, filled_in, normal_id
from grader.result.classroom import ListedSubmission, Origin, Person

_MAX_OTHER_READINGS = 3  # that a message names


@dataclass
class Senders:
    """The people who sent a submission, as far as they can be told.

    A person has no NetID if only an LMS's number or a name is known.
    """

    people: list[Person] = field(default_factory=list)
    is_whole_group: bool = False
    unknown: list[str] = field(default_factory=list)  # for each whom a TA must identify, why
    notes: list[str] = field(default_factory=list)


def find_senders(listed: ListedSubmission, roster: Roster) -> Senders:
    """Identify who sent a submission, from its name and what the download says of it."""
    origin = listed.origin
    if not origin.people:
        owner = roster.find_by_id(listed.id)
        return Senders([owner] if owner else [])
    people = _settled_reading(origin, roster)
    if people is None:
        return Senders(is_whole_group=True, unknown=[_list_readings(origin)])
    groups = _named_groups(origin.label, people[0], roster)
    if len(groups) == 1:
        return Senders(groups[0], is_whole_group=True)
    if groups:
        alike = " or ".join(members[0].group for members in groups)
        return Senders(unknown=[f"It is not clear whether {origin.label} is {alike}."])
    return _match_each(people, origin.whole_group, roster)


def _match_each(people: tuple[Person, ...], is_whole_group: bool, roster: Roster) -> Senders:
    """Look up each of the download's people in the roster."""
    senders = Senders(is_whole_group=is_whole_group)
    for person in people:
        match = roster.match(person)
        if match.conflict:
            senders.unknown.append(match.conflict)
        elif match.person is None and person.email and person.netid == person.email:
            senders.unknown.append(
                f"It is not clear who {person.email} is: the first part of that address may be "
                "somebody else's login."
            )
        else:
            senders.people.append(filled_in(match.person or person, person))
            if match.note:
                senders.notes.append(match.note)
    return senders


def _settled_reading(origin: Origin, roster: Roster) -> tuple[Person, ...] | None:
    """The people whom the file names mean. Of several readings, the roster picks one."""
    if not (origin.other_readings or origin.is_unclear):
        return origin.people
    on_roster = [
        people
        for people in (origin.people, *origin.other_readings)
        if all(roster.match(person).person for person in people)
    ]
    if len(on_roster) == 1:
        return on_roster[0]
    return None if on_roster or origin.is_unclear else origin.people


def _list_readings(origin: Origin) -> str:
    """The message that asks a TA to choose between the ways to read a submission's name."""
    readings = (origin.people, *origin.other_readings[:_MAX_OTHER_READINGS])
    ways = (" and ".join(person.netid or person.lms_id for person in people) for people in readings)
    return (
        f"Its name can be read in several ways, such as: {'; '.join(ways)}. "
        "Give a roster, or say whose it is."
    )


def _named_groups(label: str, uploader: Person, roster: Roster) -> list[list[Person]]:
    """The roster's groups that a label could mean, if it is a group's name and not a person's."""
    groups = roster.groups_like(label)
    student = roster.match(uploader).person if groups else None
    if student and spelling(student.name) == spelling(label):
        return []  # a person after whom a group is named
    if uploader.lms == "Canvas":  # there the number is always one member's
        return [members for members in groups.values() if student in members]
    exact = groups.get(normal_id(label))
    return [exact] if exact else list(groups.values())
