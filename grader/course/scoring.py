"""One submission's points, once the TAs' marks are applied."""

from collections.abc import Mapping

from grader.course.marking.marks import Key, Mark
from grader.course.marking.rubrics import Rubric, Rubrics
from grader.course.marking.rules import open_doubts, provisional_causes, why_outdated
from grader.result.classroom import AssignmentInfo, ListedSubmission
from grader.result.gradebook import Adjustment, Override, SubmissionGrade, WrittenScore
from grader.result.record import ROOT_CAUSE, UNSETTLED, Attention, other_notes, total
from grader.result.summary import Summary

_WHY_ZERO = (ROOT_CAUSE, "unreadable")  # kinds of note


def score_submission(
    assignment: AssignmentInfo,
    listed: ListedSubmission,
    summary: Summary,
    marks: Mapping[Key, Mark],
    rubrics: Rubrics,
) -> SubmissionGrade:
    """`marks` are this submission's."""
    part_scores, settled, overrides = dict(summary.part_scores), {}, []
    for check in assignment.checks if marks else ():
        mark = marks.get((summary.id, "check", check.name))
        if mark and mark.points is not None:
            earned = 0 if check.name in summary.unpassed else check.points
            given = min(mark.points, check.points)  # it may have been worth more when marked
            part_scores[check.part] = total([part_scores.get(check.part), given, -earned])
            settled[check.name] = given
            overrides.append(Override(check.title, given, mark.comment))
    overridden = {}
    for part in assignment.parts if marks else ():
        mark = marks.get((summary.id, "part", part.id))
        if mark and mark.points is not None:
            part_scores[part.id] = min(mark.points, part.points)
            overridden[part.id] = mark.comment
            overrides.append(Override(f"Part {part.id}", part_scores[part.id], mark.comment))
    adjustments = [
        Adjustment(mark.points, mark.comment, mark.member)
        for _, mark in sorted(marks.items())
        if mark.kind == "adjustment" and mark.points is not None
    ]

    written = {
        part: _written_score(marks.get((summary.id, "written", part)), rubrics[part], info.points)
        for part, info in assignment.written.items()
    }
    judged = {c.name for c in assignment.checks if c.name in settled or c.part in overridden}
    doubts = provisional_causes(summary, judged)
    acceptance = marks.get((summary.id, "accept", ""))
    accepted = None
    if doubts and acceptance and acceptance.is_set:
        if reason := why_outdated(acceptance, summary, assignment):
            doubts.append(Attention("answer_changed", reason))
        else:
            unscored = (name for name, s in summary.unpassed.items() if s.status in UNSETTLED)
            settled = dict.fromkeys(unscored, 0.0) | settled
            doubts, accepted = [], acceptance.comment
    causes = [doubt.message for doubt in open_doubts(summary, judged)] if doubts else []
    judgements = (mark for mark in marks.values() if mark.is_set and mark is not acceptance)
    reasons = (why_outdated(mark, summary, assignment) for mark in judgements)
    doubts += [Attention("answer_changed", reason) for reason in reasons if reason]
    doubts += _listing_doubts(listed)
    own = other_notes(summary.attention, summary.doubts)
    automatic = total(part_scores.values())
    is_explained = doubts or overrides or any(note.kind in _WHY_ZERO for note in own)
    if assignment.automatic_points and not automatic and not is_explained and accepted is None:
        own.append(Attention("zero", _why_zero(summary)))
    return SubmissionGrade(
        id=summary.id,
        part_scores=part_scores,
        automatic=automatic,
        settled=settled,
        written=written,
        written_score=total(part.score for part in written.values()),
        adjustments=adjustments,
        overrides=overrides,
        provisional=bool(doubts),
        attention=[*dict.fromkeys(doubts), *own, *listed.attention],
        causes=causes,
        accepted=accepted,
        overridden=overridden,
    )


def _why_zero(summary: Summary) -> str:
    if all(shortfall.status == "missing" for shortfall in summary.unpassed.values()):
        return "No automatic points: nothing is attempted. It may be the untouched starter."
    return "No automatic points."


def _listing_doubts(listed: ListedSubmission) -> list[Attention]:
    doubts = []
    if listed.outdated:
        doubts.append(Attention("outdated", "This result is out of date. Grade without --only."))
    if listed.id in listed.newer:
        message = (
            "This was added by a TA, and the download now has other work under its id. Add it "
            f"again to keep it, or give --remove-added {listed.id}."
        )
        doubts.append(Attention("added_work_differs", message))
    return doubts


_UNMARKED = WrittenScore(None)


def _written_score(mark: Mark | None, rubric: Rubric, most: float) -> WrittenScore:
    if mark is None or not mark.is_set:
        return WrittenScore(None, comment=mark.comment) if mark else _UNMARKED
    score = min(max(mark.written_points(rubric), 0), most)
    ticked = mark.counted_items(rubric)
    # Points that were typed do not say which items were missed. Nor does a retired item,
    # which may be another's old wording.
    goes_by_items = mark.points is None or (score == 0 and not ticked)
    tells_missed = goes_by_items and all(item.source != "retired" for item in ticked)
    missed = {
        item.wording: item.points
        for item in (rubric.values() if tells_missed and score < most else ())
        if item.points > 0 and not (item in ticked or item.removed or item.source == "retired")
    }
    items = {item.wording: item.points for item in ticked}
    return WrittenScore(score, items, mark.comment, missed, bool(ticked) and not goes_by_items)
