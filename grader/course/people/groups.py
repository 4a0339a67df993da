"""Whose each submission is. A student's claim never silently changes another's grade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.course.people.person_names import is_spelt_in, says_group
from grader.course.people.roster import Roster, filled_in, normal_id
from grader.course.people.senders import Senders, find_senders
from grader.result.classroom import USUAL_NETID, ListedSubmission, Person
from grader.result.gradebook import StudentGrade
from grader.result.record import Attention


@dataclass
class Member:
    person: Person
    certain: bool  # from the download, the folder's name or a TA, and not only from TEAM
    doubt: str = ""


@dataclass
class Group:
    listed: ListedSubmission
    members: list[Member] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)  # for each whom a TA must identify, why
    attention: list[Attention] = field(default_factory=list)
    is_replaced: bool = False  # by work that a TA has added

    def flag(self, kind: str, message: str, doubting: Sequence[Member] = ()) -> None:
        self.attention.append(Attention(kind, message))
        for member in doubting:
            member.doubt = message


def form_group(
    listed: ListedSubmission,
    team: Mapping[str, str],
    confirmed: Sequence[str],
    roster: Roster,
    size: int,
) -> Group:
    """`confirmed` are the NetIDs that a TA has set for this submission, which settle it."""

    def identify(netid: str) -> Person:
        typed = Person(netid, team.get(netid, ""))
        return filled_in(roster.called(netid) or typed, typed)

    if confirmed:
        people = {person.netid: person for person in map(identify, confirmed)}
        return Group(listed, [Member(person, certain=True) for person in people.values()])

    claimed = list({person.netid: person for person in map(identify, team)}.values())
    senders = find_senders(listed, roster)
    if senders.unknown:
        group = Group(listed, [Member(p, True) for p in senders.people], senders.unknown)
    elif senders.people and all(person.netid for person in senders.people):
        group = _from_download(listed, senders, claimed)
    else:
        group = _from_claims(listed, senders.people, claimed)
    group.attention += [Attention("unclear_sender", reason) for reason in senders.unknown]
    group.attention += [Attention("other_address", note) for note in senders.notes]

    _flag_size(group, size)
    if roster:
        _flag_strangers(group, team, roster)
    return group


def _flag_size(group: Group, size: int) -> None:
    members, origin = group.members, group.listed.origin
    if len(members) > size:
        message = f"The group has {len(members)} members; at most {size} may work together."
        group.flag("group_too_large", message, [m for m in members if not m.certain])
    if len(members) == 1 and origin.lms == "Canvas" and says_group(origin.label):
        message = (
            f"{origin.label} looks like a group's name, but only its uploader is known. Give a "
            "roster with a Group column, or say who the members are."
        )
        group.flag("members_unknown", message)


def _flag_strangers(group: Group, team: Mapping[str, str], roster: Roster) -> None:
    for member in group.members:
        person = member.person
        if roster.called(person.netid) is None:
            hint = f" It has no {person.lms} id {person.lms_id}." if person.lms_id else ""
            group.flag("not_on_roster", f"{person.netid} is not on the roster.{hint}", [member])
        elif not member.certain:  # a slip in a partner's NetID may be a classmate's NetID
            typed = Person(person.netid, team.get(person.netid, ""))
            if conflict := roster.match(typed).conflict:
                group.flag("team_disagrees", f"In TEAM: {conflict}", [member])


def _from_download(listed: ListedSubmission, senders: Senders, claimed: list[Person]) -> Group:
    known = {normal_id(person.netid): person for person in senders.people}
    claims = {normal_id(person.netid): person for person in claimed}
    members = [Member(filled_in(p, claims.get(key, p)), True) for key, p in known.items()]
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
        group.members += [Member(p, False) for key, p in claims.items() if key not in known]
    return group


def _from_claims(
    listed: ListedSubmission, downloaded: list[Person], claimed: list[Person]
) -> Group:
    """The download gives no NetID: at most a name, and an LMS's number for whoever uploaded."""
    own, label = listed.id.lower(), listed.origin.label
    uploader = downloaded[0] if downloaded else Person()
    by_own_id = Member(replace(uploader, netid=own), certain=True)
    if not claimed:
        return Group(listed, [by_own_id])

    group = Group(listed, [Member(p, normal_id(p.netid) == normal_id(own)) for p in claimed])
    namesakes = [member for member in group.members if is_spelt_in(member.person.name, label)]
    if len(namesakes) == 1:
        namesakes[0].person = filled_in(namesakes[0].person, uploader)
    is_persons_label = bool(label) and not says_group(label)
    is_listed = namesakes or any(member.certain for member in group.members)
    if not is_listed and (is_persons_label or USUAL_NETID.fullmatch(own)):
        message = f"TEAM lists {_netids(claimed)}, but not {listed.id}, who sent it."
        group.flag("team_disagrees", message, group.members)
        group.members += [by_own_id] * is_persons_label
    return group


def _netids(people: list[Person]) -> str:
    return ", ".join(person.netid for person in people)


def allot(groups: Mapping[str, Group], roster: Roster) -> list[StudentGrade]:
    """A row for each student, with the submission that counts for them."""
    claims: dict[str, list[tuple[Group, Member]]] = {}
    for group in groups.values():
        for member in group.members:
            listed = roster.called(member.person.netid)
            key = listed.netid if listed else normal_id(member.person.netid)
            claims.setdefault(key, []).append((group, member))
    rows = [_settle(claimants) for claimants in claims.values()]

    counted = {row.submission for row in rows}
    listed_netids = {row.person.netid for row in rows}
    for identifier, group in groups.items():
        group.is_replaced &= identifier not in counted
        doubts = list(group.unknown)
        is_accounted_for = identifier in counted or identifier.lower() in listed_netids
        if not (doubts or is_accounted_for or group.is_replaced):
            doubts = ["This submission counts for nobody yet; a TA must say whose it is."]
        if doubts:  # under a name that no student can have
            nobody = Person(f"{identifier.lower()}?")
            rows.append(
                StudentGrade(nobody, identifier, doubt=" ".join(doubts), is_identified=False)
            )
    rows += [StudentGrade(p, total=0) for p in roster.people if p.netid not in claims]
    return sorted(rows, key=lambda row: row.person.netid)


def _settle(claimants: list[tuple[Group, Member]]) -> StudentGrade:
    """One student's row, given every submission that claims them."""
    certain = [claim for claim in claimants if claim[1].certain]
    replacing = [claim for claim in certain if _replaces_all(claim[0], certain)]
    (group, member), *rivals = replacing or certain or claimants
    winner, netid = group.listed.id, member.person.netid
    if len(claimants) > 1:
        verdict = f"Their own, {winner}, counts."
        if rivals:
            verdict = "A TA must say which counts."
        elif replacing:
            verdict = f"The one that was added, {winner}, counts."
        identifiers = " and ".join(claimant.listed.id for claimant, _ in claimants)
        message = f"{netid} is claimed by {identifiers}. {verdict}"
        for claimant, _ in claimants:
            claimant.flag("claimed_twice", message)
            claimant.is_replaced |= bool(replacing) and claimant is not group
        if rivals:
            return StudentGrade(member.person, doubt=message)
    replaced = [other.listed.id for other, _ in claimants if replacing and other is not group]
    return StudentGrade(member.person, winner, doubt=member.doubt, replaced=replaced)


def _replaces_all(group: Group, claimants: list[tuple[Group, Member]]) -> bool:
    """Added work replaces what the download held when it was added, and nothing later."""
    listed = group.listed
    others = [other.listed for other, _ in claimants if other is not group]
    return listed.added and not any(other.added or other.id in listed.newer for other in others)
