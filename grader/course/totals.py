"""Each student's total before lateness. An adjustment counts, or a TA is asked about it."""

from collections.abc import Iterable, Mapping, Sequence

from grader.course.marks import Mark
from grader.course.matching import Roster
from grader.result.classroom import Listing
from grader.result.record import Attention, total
from grader.result.standing import Adjustment, Standing, StudentGrade


def add_up(standings: Mapping[str, Standing], roster: Roster) -> None:
    for standing in standings.values():
        for student in standing.students:
            for identifier in student.replaced:
                _take_over(standings[identifier], standing, student, roster)
    for standing in standings.values():
        for student in standing.students:
            student.adjustments = [a for a in standing.adjustments if _is_for(a, student, roster)]
            points = total([standing.automatic, standing.written_score, student.adjustment])
            student.total = max(0, points)
        applied = [each for student in standing.students for each in student.adjustments]
        for adjustment in standing.adjustments:
            if adjustment.member and adjustment not in applied:
                _ask(
                    standing,
                    f"It has an adjustment for {adjustment.member}, whom it does not count for. "
                    "Change or clear that.",
                )


def note_totals_above(most: float, standings: Iterable[Standing]) -> None:
    """Extra credit may be meant, so this only tells the TA."""
    for standing in standings:
        highest = max((student.total or 0 for student in standing.students), default=0)
        if highest > most:
            message = f"Its adjustments bring the total to {highest:g} of {most:g}."
            standing.attention.append(Attention("above_maximum", message))


def _take_over(replaced: Standing, added: Standing, student: StudentGrade, roster: Roster) -> None:
    """An adjustment is about the student, so it goes with them to the work that was added."""
    theirs = [a for a in replaced.adjustments if _is_for(a, student, roster)]
    added.adjustments += [Adjustment(a.points, a.reason, student.person.netid) for a in theirs]
    replaced.adjustments = [a for a in replaced.adjustments if not (a.member and a in theirs)]


def _is_for(adjustment: Adjustment, student: StudentGrade, roster: Roster) -> bool:
    if adjustment.member in ("", student.person.netid):
        return True
    listed = roster.called(adjustment.member)
    return listed is not None and listed.netid == student.person.netid


def flag_lost_adjustments(
    standings: Mapping[str, Standing], listings: Sequence[Listing], marks: Iterable[Mark]
) -> None:
    """A submission's id changes when a partner joins or uploads, and its marks stay behind."""
    adjusted = {mark.submission for mark in marks if mark.kind == "adjustment" and mark.is_set}
    for gone in sorted(adjusted - standings.keys()):
        for listing in listings:
            standing = standings[listing.id]
            netids = (student.person.netid for student in standing.students)
            shares_member = any(f"_{netid}_" in f"_{gone.lower()}_" for netid in netids)
            label = listing.origin.label
            if shares_member or (label and gone.rpartition("_")[0] == label):
                _ask(
                    standing,
                    f"{gone} is no longer in the download, and has an adjustment that may belong "
                    "here. Enter it again if so, and clear that one with `grader marks import`.",
                )


def _ask(standing: Standing, message: str) -> None:
    standing.attention.append(Attention("answer_changed", message))
    standing.provisional = True
