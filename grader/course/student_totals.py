"""Each student's total before lateness. An adjustment counts, or a TA is asked about it."""

from collections.abc import Iterable, Mapping, Sequence

from grader.course.marking.marks import Mark
from grader.course.people.roster import Roster
from grader.result.classroom import ListedSubmission
from grader.result.gradebook import Adjustment, StudentGrade, SubmissionGrade
from grader.result.record import Attention, total


def add_up(submission_grades: Mapping[str, SubmissionGrade], roster: Roster) -> None:
    """Set each student's adjustments, and their total before lateness."""
    for grade in submission_grades.values():
        for student in grade.students:
            for identifier in student.replaced:
                _move_adjustments(submission_grades[identifier], grade, student, roster)
    for grade in submission_grades.values():
        for student in grade.students:
            student.adjustments = _adjustments_for(student, grade, roster)
            points = total([grade.automatic, grade.written_score, student.adjustment])
            student.total = max(0, points)
        _flag_unapplied_adjustments(grade)


def _flag_unapplied_adjustments(grade: SubmissionGrade) -> None:
    applied = [adjustment for student in grade.students for adjustment in student.adjustments]
    for adjustment in grade.adjustments:
        if adjustment.member and adjustment not in applied:
            _make_provisional(
                grade,
                f"It has an adjustment for {adjustment.member}, whom it does not count for. "
                "Change or clear that.",
            )


def note_totals_above(most: float, submission_grades: Iterable[SubmissionGrade]) -> None:
    """Tell the TA of each total above `most`. It is not capped, since extra credit may be meant."""
    for grade in submission_grades:
        highest = max((student.total or 0 for student in grade.students), default=0)
        if highest > most:
            message = f"Its adjustments bring the total to {highest:g} of {most:g}."
            grade.attention.append(Attention("above_maximum", message))


def _move_adjustments(
    replaced: SubmissionGrade, added: SubmissionGrade, student: StudentGrade, roster: Roster
) -> None:
    """Carry a student's adjustments over from replaced work to the work that was added.

    One that is for the whole group also stays behind, for the other members.
    """
    theirs = _adjustments_for(student, replaced, roster)
    netid = student.person.netid
    added.adjustments += [Adjustment(each.points, each.reason, netid) for each in theirs]
    theirs_alone = [each for each in theirs if each.member]
    replaced.adjustments = [each for each in replaced.adjustments if each not in theirs_alone]


def _adjustments_for(
    student: StudentGrade, grade: SubmissionGrade, roster: Roster
) -> list[Adjustment]:
    return [adjustment for adjustment in grade.adjustments if _is_for(adjustment, student, roster)]


def _is_for(adjustment: Adjustment, student: StudentGrade, roster: Roster) -> bool:
    if adjustment.member in ("", student.person.netid):
        return True
    member = roster.find_by_id(adjustment.member)
    return member is not None and member.netid == student.person.netid


def flag_lost_adjustments(
    submission_grades: Mapping[str, SubmissionGrade],
    submissions: Sequence[ListedSubmission],
    marks: Iterable[Mark],
) -> None:
    """Make a total provisional if an adjustment under an id that is gone may belong to it.

    A submission's id changes when a partner joins or uploads, and its marks stay behind.
    """
    adjusted = {mark.submission for mark in marks if mark.kind == "adjustment" and mark.is_set}
    for gone in sorted(adjusted - submission_grades.keys()):
        for listed in submissions:
            grade = submission_grades[listed.id]
            netids = (student.person.netid for student in grade.students)
            shares_member = any(f"_{netid}_" in f"_{gone.lower()}_" for netid in netids)
            label = listed.origin.label
            shares_label = label and gone.rpartition("_")[0] == label
            if shares_member or shares_label:
                _make_provisional(
                    grade,
                    f"{gone} is no longer in the download, and has an adjustment that may belong "
                    "here. Enter it again if so, and clear that one with `grader marks import`.",
                )


def _make_provisional(grade: SubmissionGrade, message: str) -> None:
    grade.attention.append(Attention("answer_changed", message))
    grade.provisional = True
