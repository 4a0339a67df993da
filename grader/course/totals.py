"""Each student's total before lateness. An adjustment counts, or a TA is asked about it."""

from collections.abc import Iterable, Mapping, Sequence

from grader.course.marking.marks import Mark
from grader.course.people.roster import Roster
from grader.result.classroom import ListedSubmission
from grader.result.gradebook import Adjustment, StudentGrade, SubmissionGrade
from grader.result.record import Attention, total


def add_up(submission_grades: Mapping[str, SubmissionGrade], roster: Roster) -> None:
    for submission_grade in submission_grades.values():
        for student in submission_grade.students:
            for identifier in student.replaced:
                _take_over(submission_grades[identifier], submission_grade, student, roster)
    for submission_grade in submission_grades.values():
        for student in submission_grade.students:
            student.adjustments = [
                a for a in submission_grade.adjustments if _is_for(a, student, roster)
            ]
            points = total(
                [submission_grade.automatic, submission_grade.written_score, student.adjustment]
            )
            student.total = max(0, points)
        applied = [each for student in submission_grade.students for each in student.adjustments]
        for adjustment in submission_grade.adjustments:
            if adjustment.member and adjustment not in applied:
                _ask(
                    submission_grade,
                    f"It has an adjustment for {adjustment.member}, whom it does not count for. "
                    "Change or clear that.",
                )


def note_totals_above(most: float, submission_grades: Iterable[SubmissionGrade]) -> None:
    """Extra credit may be meant, so this only tells the TA."""
    for submission_grade in submission_grades:
        highest = max((student.total or 0 for student in submission_grade.students), default=0)
        if highest > most:
            message = f"Its adjustments bring the total to {highest:g} of {most:g}."
            submission_grade.attention.append(Attention("above_maximum", message))


def _take_over(
    replaced: SubmissionGrade, added: SubmissionGrade, student: StudentGrade, roster: Roster
) -> None:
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
    submission_grades: Mapping[str, SubmissionGrade],
    submissions: Sequence[ListedSubmission],
    marks: Iterable[Mark],
) -> None:
    """A submission's id changes when a partner joins or uploads, and its marks stay behind."""
    adjusted = {mark.submission for mark in marks if mark.kind == "adjustment" and mark.is_set}
    for gone in sorted(adjusted - submission_grades.keys()):
        for listed in submissions:
            submission_grade = submission_grades[listed.id]
            netids = (student.person.netid for student in submission_grade.students)
            shares_member = any(f"_{netid}_" in f"_{gone.lower()}_" for netid in netids)
            label = listed.origin.label
            if shares_member or (label and gone.rpartition("_")[0] == label):
                _ask(
                    submission_grade,
                    f"{gone} is no longer in the download, and has an adjustment that may belong "
                    "here. Enter it again if so, and clear that one with `grader marks import`.",
                )


def _ask(submission_grade: SubmissionGrade, message: str) -> None:
    submission_grade.attention.append(Attention("answer_changed", message))
    submission_grade.provisional = True
