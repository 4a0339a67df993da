"""Whose each submission is. A student's claim never silently changes another's grade."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.people.person_names import is_spelt_in, says_group
from grader.course.people.roster import Roster, filled_in, normal_id
from grader.course.people.senders import Senders, find_senders
from grader.result.classroom import USUAL_NETID, ListedSubmission, Person
from grader.result.gradebook import StudentGrade
from grader.result.record import Attention


@dataclass
class Member:
    """A student whom a submission may count for."""

    person: Person
    certain: bool  # from the download, the folder's name or a TA, and not only from TEAM
    doubt: str = ""


@dataclass
class Group:
    """One submission's members, with what a TA should know or decide about them."""

    listed: ListedSubmission
    members: list[Member] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # for each whom a TA must identify, why
    attention: list[Attention] = field(default_factory=list)
    is_replaced: bool = False  # by work that a TA has added

    def flag(self, kind: str, message: str, doubting: Sequence[Member] = ()) -> None:
        """Add a note for the TA, and make it the doubt of each member in `doubting`."""
        self.attention.append(Attention(kind, message))
        for member in doubting:
            member.doubt = message


class _Claim(NamedTuple):
    """One submission's claim to count for a student."""

    group: Group
    member: Member


def form_group(
    listed: ListedSubmission,
    team: Mapping[str, str],
    confirmed: Sequence[str],
    roster: Roster,
    size: int,
) -> Group:
    """Work out a submission's members from the download, its TEAM and the roster.

    `confirmed` are the NetIDs that a TA has set for this submission, which settle it.
    `size` is the most that may work together.
    """

    def identify(netids: Iterable[str]) -> list[Person]:
        """The people whom these ids mean, each once."""
        people = {}
        for netid in netids:
            typed = Person(netid, team.get(netid, ""))
            person = filled_in(roster.find_by_id(netid) or typed, typed)
            people[person.netid] = person
        return list(people.values())

    if confirmed:
        return Group(listed, [Member(person, certain=True) for person in identify(confirmed)])

    claimed = identify(team)
    senders = find_senders(listed, roster)
    if senders.unknown:
        members = [Member(person, certain=True) for person in senders.people]
        group = Group(listed, members, senders.unknown)
    elif senders.people and all(person.netid for person in senders.people):
        group = _from_download(listed, senders, claimed)
    else:
        group = _from_claims(listed, senders.people, claimed)
    group.attention += [Attention("unclear_sender", reason) for reason in senders.unknown]
    group.attention += [Attention("other_address", note) for note in senders.notes]

    _flag_size(group, size)
    if roster:
        _flag_roster_mismatches(group, team, roster)
    return group


def _flag_size(group: Group, size: int) -> None:
    """Flag a group that is too large, or that seems to have more members than are known."""
    members = group.members
    origin = group.listed.origin
    if len(members) > size:
        message = f"The group has {len(members)} members; at most {size} may work together."
        uncertain = [member for member in members if not member.certain]
        group.flag("group_too_large", message, uncertain)
    if len(members) == 1 and origin.lms == "Canvas" and says_group(origin.label):
        message = (
            f"{origin.label} looks like a group's name, but only its uploader is known. Give a "
            "roster with a Group column, or say who the members are."
        )
        group.flag("members_unknown", message)


def _flag_roster_mismatches(group: Group, team: Mapping[str, str], roster: Roster) -> None:
    """Flag each member who is not on the roster, or whose line in TEAM conflicts with it."""
    for member in group.members:
        person = member.person
        if roster.find_by_id(person.netid) is None:
            hint = f" It has no {person.lms} id {person.lms_id}." if person.lms_id else ""
            group.flag("not_on_roster", f"{person.netid} is not on the roster.{hint}", [member])
        elif not member.certain:  # a slip in a partner's NetID may be a classmate's NetID
            typed = Person(person.netid, team.get(person.netid, ""))
            if conflict := roster.match(typed).conflict:
                group.flag("team_disagrees", f"In TEAM: {conflict}", [member])


def _from_download(listed: ListedSubmission, senders: Senders, claimed: list[Person]) -> Group:
    """The group where the download gives NetIDs. TEAM can add partners, but drop no sender."""
    known = {normal_id(person.netid): person for person in senders.people}
    claims = {normal_id(person.netid): person for person in claimed}
    members = [
        Member(filled_in(person, claims.get(key, person)), certain=True)
        for key, person in known.items()
    ]
    group = Group(listed, members)
    omits_sender = known.keys() - claims.keys()
    adds_outsider = senders.is_whole_group and claims.keys() - known.keys()
    if claims and (omits_sender or adds_outsider):
        message = (
            f"TEAM lists {_netids(claimed)}, but the download has {_netids(senders.people)}. "
            "The download counts."
        )
        group.flag("team_disagrees", message)
    elif not senders.is_whole_group:
        partners = [person for key, person in claims.items() if key not in known]
        group.members += [Member(person, certain=False) for person in partners]
    return group


def _from_claims(
    listed: ListedSubmission, downloaded: list[Person], claimed: list[Person]
) -> Group:
    """The group by TEAM, where the download gives no NetID.

    It then gives at most a name, and an LMS's number for whoever uploaded.
    """
    own_id = listed.id.lower()
    label = listed.origin.label
    uploader = downloaded[0] if downloaded else Person()
    by_own_id = Member(replace(uploader, netid=own_id), certain=True)
    if not claimed:
        return Group(listed, [by_own_id])

    members = [
        Member(person, certain=normal_id(person.netid) == normal_id(own_id)) for person in claimed
    ]
    group = Group(listed, members)
    namesakes = [member for member in group.members if is_spelt_in(member.person.name, label)]
    if len(namesakes) == 1:
        namesakes[0].person = filled_in(namesakes[0].person, uploader)
    is_persons_label = bool(label) and not says_group(label)
    is_sender_in_team = namesakes or any(member.certain for member in group.members)
    if not is_sender_in_team and (is_persons_label or USUAL_NETID.fullmatch(own_id)):
        message = f"TEAM lists {_netids(claimed)}, but not {listed.id}, who sent it."
        group.flag("team_disagrees", message, group.members)
        if is_persons_label:
            group.members.append(by_own_id)
    return group


def _netids(people: list[Person]) -> str:
    return ", ".join(person.netid for person in people)


def assign_students(groups: Mapping[str, Group], roster: Roster) -> list[StudentGrade]:
    """A row for each student, with the submission that counts for them."""
    claims_by_student: dict[str, list[_Claim]] = {}
    for group in groups.values():
        for member in group.members:
            on_roster = roster.find_by_id(member.person.netid)
            key = on_roster.netid if on_roster else normal_id(member.person.netid)
            claims_by_student.setdefault(key, []).append(_Claim(group, member))
    rows = [_settle(claims) for claims in claims_by_student.values()]

    counted = {row.submission for row in rows}
    netids_with_rows = {row.person.netid for row in rows}
    for identifier, group in groups.items():
        if identifier in counted:  # it was replaced for only some of its members, if any
            group.is_replaced = False
        doubts = list(group.unknown)
        is_accounted_for = identifier in counted or identifier.lower() in netids_with_rows
        if not (doubts or is_accounted_for or group.is_replaced):
            doubts = ["This submission counts for nobody yet; a TA must say whose it is."]
        if doubts:  # under a name that no student can have
            nobody = Person(f"{identifier.lower()}?")
            rows.append(
                StudentGrade(nobody, identifier, doubt=" ".join(doubts), is_identified=False)
            )
    absent = [person for person in roster.people if person.netid not in claims_by_student]
    rows += [StudentGrade(person, total=0) for person in absent]
    return sorted(rows, key=lambda row: row.person.netid)


def _settle(claims: list[_Claim]) -> StudentGrade:
    """One student's row, given every submission that claims them."""
    certain = [claim for claim in claims if claim.member.certain]
    replacing = [claim for claim in certain if _replaces_all(claim.group, certain)]
    strongest = replacing or certain or claims
    (group, member), *rivals = strongest
    winner = group.listed.id
    replaced = []
    if len(claims) > 1:
        if rivals:
            verdict = "A TA must say which counts."
        elif replacing:
            verdict = f"The one that was added, {winner}, counts."
        else:
            verdict = f"Their own, {winner}, counts."
        identifiers = " and ".join(claim.group.listed.id for claim in claims)
        message = f"{member.person.netid} is claimed by {identifiers}. {verdict}"
        for claim in claims:
            claim.group.flag("claimed_twice", message)
            if replacing and claim.group is not group:
                claim.group.is_replaced = True
                replaced.append(claim.group.listed.id)
        if rivals:
            return StudentGrade(member.person, doubt=message)
    return StudentGrade(member.person, winner, doubt=member.doubt, replaced=replaced)


def _replaces_all(group: Group, claims: list[_Claim]) -> bool:
    """Whether a group's work was added, and replaces every other submission in `claims`.

    Added work replaces what the download held when it was added, and nothing later.
    """
    listed = group.listed
    others = [claim.group.listed for claim in claims if claim.group is not group]
    return listed.added and not any(other.added or other.id in listed.newer for other in others)
