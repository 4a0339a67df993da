"""One submission's points, once the TAs' marks are applied."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from grader.course.marking.marks import Key, Mark
from grader.course.marking.rubrics import Item, Rubric, Rubrics
from grader.course.marking.rules import open_doubts, provisional_causes, why_outdated
from grader.result.classroom import AssignmentInfo, ListedSubmission
from grader.result.gradebook import Adjustment, Override, SubmissionGrade, WrittenScore
from grader.result.record import ROOT_CAUSE, UNSETTLED, Attention, other_notes, total
from grader.result.summary import Summary

_WHY_ZERO = (ROOT_CAUSE, "unreadable")  # kinds of note that explain a score of 0
_UNMARKED = WrittenScore(None)


@dataclass
class _AutomaticScores:
    """The parts' automatic scores, and what TAs have changed in them."""

    by_part: dict[str, float]
    settled: dict[str, float] = field(default_factory=dict)  # a TA's points, by check
    overridden: dict[str, str] = field(default_factory=dict)  # a TA's reason, by part
    overrides: list[Override] = field(default_factory=list)  # both, as the student sees them


@dataclass
class _Doubts:
    """What keeps the automatic points provisional, unless a TA has accepted them."""

    notes: list[Attention]  # for the TA
    causes: list[str]  # for the student
    accepted: str | None = None  # the comment of the TA who accepted them


def score_submission(
    assignment: AssignmentInfo,
    listed: ListedSubmission,
    summary: Summary,
    marks: Mapping[Key, Mark],
    rubrics: Rubrics,
) -> SubmissionGrade:
    """Grade a submission from its result and its own `marks`, before groups and lateness."""
    scores = _automatic_scores(assignment, summary, marks)
    automatic = total(scores.by_part.values())
    adjustments = [
        Adjustment(mark.points, mark.comment, mark.member)
        for _, mark in sorted(marks.items())
        if mark.kind == "adjustment" and mark.points is not None
    ]
    written = {
        part: _written_score(marks.get((summary.id, "written", part)), rubrics[part], info.points)
        for part, info in assignment.written.items()
    }

    acceptance = marks.get((summary.id, "accept", ""))
    doubts = _result_doubts(assignment, summary, scores, acceptance)
    is_accepted = doubts.accepted is not None
    settled = scores.settled
    if is_accepted:  # then a check that is still unsettled counts as 0
        unscored = (name for name, check in summary.unpassed.items() if check.status in UNSETTLED)
        settled = dict.fromkeys(unscored, 0.0) | settled

    judgements = (mark for mark in marks.values() if mark.is_set and mark is not acceptance)
    reasons = (why_outdated(mark, summary, assignment) for mark in judgements)
    outdated_marks = [Attention("answer_changed", reason) for reason in reasons if reason]
    why_provisional = [*doubts.notes, *outdated_marks, *_version_doubts(listed)]

    notes = other_notes(summary.attention, summary.doubts)
    is_zero = assignment.automatic_points and not automatic
    has_note_on_zero = any(note.kind in _WHY_ZERO for note in notes)
    is_explained = why_provisional or scores.overrides or has_note_on_zero or is_accepted
    if is_zero and not is_explained:
        notes.append(Attention("zero", _why_zero(summary)))
    return SubmissionGrade(
        id=summary.id,
        part_scores=scores.by_part,
        automatic=automatic,
        settled=settled,
        written=written,
        written_score=total(part.score for part in written.values()),
        adjustments=adjustments,
        overrides=scores.overrides,
        provisional=bool(why_provisional),
        attention=[*dict.fromkeys(why_provisional), *notes, *listed.attention],
        causes=doubts.causes,
        accepted=doubts.accepted,
        overridden=scores.overridden,
    )


def _automatic_scores(
    assignment: AssignmentInfo, summary: Summary, marks: Mapping[Key, Mark]
) -> _AutomaticScores:
    """Apply the TAs' scores for checks, and then those for whole parts."""
    scores = _AutomaticScores(dict(summary.part_scores))
    if not marks:
        return scores
    for check in assignment.checks:
        mark = marks.get((summary.id, "check", check.name))
        if mark and mark.points is not None:
            unpassed = summary.unpassed.get(check.name)
            earned = unpassed.score if unpassed else check.points
            given = min(mark.points, check.points)  # it may have been worth more when marked
            scores.by_part[check.part] = total([scores.by_part.get(check.part), given, -earned])
            scores.settled[check.name] = given
            scores.overrides.append(Override(check.title, given, mark.comment))
    for part in assignment.parts:
        mark = marks.get((summary.id, "part", part.id))
        if mark and mark.points is not None:
            given = min(mark.points, part.points)
            scores.by_part[part.id] = given
            scores.overridden[part.id] = mark.comment
            scores.overrides.append(Override(f"Part {part.id}", given, mark.comment))
    return scores


def _result_doubts(
    assignment: AssignmentInfo, summary: Summary, scores: _AutomaticScores, acceptance: Mark | None
) -> _Doubts:
    """The doubts that TAs have ended neither by scoring checks nor by accepting the result."""
    judged = {
        check.name
        for check in assignment.checks
        if check.name in scores.settled or check.part in scores.overridden
    }
    notes = provisional_causes(summary, judged)
    if not notes:
        return _Doubts([], [])
    if acceptance and acceptance.is_set:
        reason = why_outdated(acceptance, summary, assignment)
        if not reason:
            return _Doubts([], [], accepted=acceptance.comment)
        notes.append(Attention("answer_changed", reason))
    return _Doubts(notes, [doubt.message for doubt in open_doubts(summary, judged)])


def _why_zero(summary: Summary) -> str:
    if all(check.status == "missing" for check in summary.unpassed.values()):
        return "No automatic points: nothing is attempted. It may be the untouched starter."
    return "No automatic points."


def _version_doubts(listed: ListedSubmission) -> list[Attention]:
    """A note for each sign that the result is not of the work that should count."""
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


def _written_score(mark: Mark | None, rubric: Rubric, most: float) -> WrittenScore:
    """A written part's score, with the rubric items that were earned and those that were missed."""
    if mark is None:
        return _UNMARKED
    if not mark.is_set:
        return WrittenScore(None, comment=mark.comment)
    score = min(max(mark.written_points(rubric), 0), most)
    ticked = mark.counted_items(rubric)
    # Points that were typed do not say which items were missed. Nor does a retired item,
    # which may be another's old wording.
    goes_by_items = mark.points is None or (score == 0 and not ticked)
    tells_missed = goes_by_items and all(item.source != "retired" for item in ticked)
    missed = _missed_items(rubric, ticked) if tells_missed and score < most else {}
    earned = {item.wording: item.points for item in ticked}
    replaces_items = bool(ticked) and not goes_by_items
    return WrittenScore(score, earned, mark.comment, missed, replaces_items)


def _missed_items(rubric: Rubric, ticked: list[Item]) -> dict[str, float]:
    """The points of each item that could have been earned and was not, by its wording."""
    current = (item for item in rubric.values() if not item.removed and item.source != "retired")
    return {item.wording: item.points for item in current if item.points > 0 and item not in ticked}
