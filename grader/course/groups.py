"""Whose each submission is. A student's claim never silently changes another's grade."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.course.roster import Roster, filled_in
from grader.result.classroom import Listing
from grader.result.origin import Person
from grader.result.record import Attention
from grader.result.standing import StudentGrade

_LOOKS_LIKE_NETID = re.compile(r"[a-z]{2,3}\d{1,5}")


@dataclass
class Member:
    person: Person
    certain: bool  # from the download, the folder's name or a TA, and not only from TEAM
    doubt: str = ""


@dataclass
class Group:
    members: list[Member]
    attention: list[Attention] = field(default_factory=list)

    def flag(self, kind: str, message: str, doubting: Sequence[Member] = ()) -> None:
        self.attention.append(Attention(kind, message))
        for member in doubting:
            member.doubt = message


def form_group(
    listing: Listing,
    team: Mapping[str, str],
    confirmed: Sequence[str],
    roster: Roster | None,
    size: int,
) -> Group:
    """`confirmed` are the NetIDs that a TA has set for this submission, which settle it."""
    lookup = roster or Roster(())

    def identify(person: Person) -> Person:
        return filled_in(lookup.find(person) or person, person)

    if confirmed:
        people = [identify(Person(netid, team.get(netid, ""))) for netid in confirmed]
        return Group([Member(person, certain=True) for person in people])

    claimed = [identify(Person(netid, name)) for netid, name in team.items()]
    downloaded, whole = [identify(p) for p in listing.origin.people], listing.origin.whole_group
    if len(downloaded) == 1 and not downloaded[0].netid and lookup.group(downloaded[0].name):
        downloaded, whole = lookup.group(downloaded[0].name), True
    if not downloaded and (owner := lookup.find(Person(listing.id.lower()))):
        downloaded = [owner]
    if downloaded and all(person.netid for person in downloaded):
        group = _from_download(downloaded, whole, claimed)
    else:
        group = _from_claims(listing.id, downloaded, claimed)

    if len(group.members) > size:
        message = f"The group has {len(group.members)} members; at most {size} may work together."
        group.flag("group_too_large", message, [m for m in group.members if not m.certain])
    for member in group.members if roster else ():
        if lookup.find(member.person) is None:
            group.flag("not_on_roster", f"{member.person.netid} is not on the roster.", [member])
    return group


def _from_download(downloaded: list[Person], whole: bool, claimed: list[Person]) -> Group:
    known, claims = {p.netid for p in downloaded}, {p.netid: p for p in claimed}
    group = Group([Member(filled_in(p, claims.get(p.netid, p)), True) for p in downloaded])
    if claims and (known != set(claims) if whole else not known <= set(claims)):
        message = (
            f"TEAM lists {', '.join(claims)}, but the download has {', '.join(sorted(known))}. "
            "The download counts."
        )
        group.flag("team_disagrees", message)
    elif not whole:
        group.members += [Member(p, False) for p in claimed if p.netid not in known]
    return group


def _from_claims(identifier: str, downloaded: list[Person], claimed: list[Person]) -> Group:
    """The download gives no NetID: at most an LMS's own number for whoever uploaded."""
    own = identifier.lower()
    uploader = downloaded[0] if downloaded else Person()
    if not claimed:
        return Group([Member(replace(uploader, netid=own), certain=True)])
    if len(claimed) == 1:
        claimed = [filled_in(claimed[0], uploader)]
    group = Group([Member(person, certain=person.netid == own) for person in claimed])
    if _LOOKS_LIKE_NETID.fullmatch(own) and not any(member.certain for member in group.members):
        listed = ", ".join(person.netid for person in claimed)
        message = f"TEAM lists {listed}, but not {identifier}, who sent it."
        group.flag("team_disagrees", message, group.members)
    return group


def allot(groups: Mapping[str, Group], roster: Roster | None) -> list[StudentGrade]:
    """A row for each student, with the submission that counts for them."""
    claims: dict[str, list[tuple[str, Member]]] = {}
    for identifier, group in groups.items():
        for member in group.members:
            claims.setdefault(member.person.netid, []).append((identifier, member))
    rows = []
    for netid, claimants in claims.items():
        certain = [claim for claim in claimants if claim[1].certain]
        (identifier, member), *rivals = certain or claimants
        row = StudentGrade(member.person, identifier, doubt=member.doubt)
        if len(claimants) > 1:
            verdict = (
                "A TA must say which counts." if rivals else f"Their own, {identifier}, counts."
            )
            message = f"{netid} is claimed by {' and '.join(i for i, _ in claimants)}. {verdict}"
            for claimant, _ in claimants:
                groups[claimant].flag("claimed_twice", message)
            if rivals:
                row = StudentGrade(member.person, doubt=message)
        rows.append(row)
    counted = {row.submission for row in rows}
    doubt = "This submission counts for nobody yet; a TA must say whose it is."
    rows += [
        StudentGrade(Person(identifier.lower()), identifier, doubt=doubt)
        for identifier in groups
        if identifier not in counted and identifier.lower() not in claims
    ]
    rows += [
        StudentGrade(p, total=0) for p in (roster.people if roster else ()) if p.netid not in claims
    ]
    return sorted(rows, key=lambda row: row.person.netid)
