"""One submission's points, once the TAs' marks are applied."""

import math
from collections.abc import Mapping

from grader.course.marks import ACCEPTED, Key, Kind, Mark, Rubrics
from grader.errors import InputError
from grader.result.classroom import AssignmentInfo, Listing
from grader.result.record import UNSETTLED, Attention, Doubt, other_notes, total
from grader.result.standing import Override, Standing, WrittenScore
from grader.result.summary import Summary, fingerprint

MAX_COMMENT = 20_000


def fingerprint_of(summary: Summary, kind: Kind, target: str) -> str:
    """Changes when the thing that a mark judges does."""
    if kind == "written":
        return fingerprint(summary.answers.get(target, summary.prose_hash), summary.pdf_hash)
    if kind == "check":
        return summary.shortfalls[target].fingerprint if target in summary.shortfalls else "passed"
    if kind == "part":
        return fingerprint(summary.submission_hash, float(summary.part_scores.get(target, 0)))
    if kind == "accept":
        return fingerprint(summary.submission_hash, float(summary.score), _causes(summary, set()))
    return ""


def most_points(assignment: AssignmentInfo, kind: Kind, target: str) -> float:
    limits: dict[Kind, dict[str, float]] = {
        "written": {part: info.points for part, info in assignment.written.items()},
        "check": {check.name: check.points for check in assignment.checks},
        "part": {part.id: part.points for part in assignment.parts},
        "adjustment": {"": assignment.points},
        "members": {"": 0},
        "accept": {"": 0},
    }
    most = limits[kind].get(target)
    if most is None:
        raise InputError(f"{assignment.name} has no {kind} {target!r}")
    return most


def validate(mark: Mark, assignment: AssignmentInfo, rubrics: Rubrics) -> None:
    most = most_points(assignment, mark.kind, mark.target)
    least = -most if mark.kind == "adjustment" else 0
    if mark.points is not None and not (
        math.isfinite(mark.points) and least <= mark.points <= most
    ):
        raise InputError(f"The points must lie between {least:g} and {most:g}")
    if mark.kind in ("part", "adjustment") and mark.is_set and not mark.comment.strip():
        raise InputError("Changing a score needs a reason")
    if len(mark.comment) > MAX_COMMENT:
        raise InputError(f"A comment has at most {MAX_COMMENT} characters")
    if mark.kind == "accept":
        if mark.points is not None or mark.items not in ((), (ACCEPTED,)):
            raise InputError(f"To accept a result, give the item `{ACCEPTED}` and no points")
        return
    allowed = rubrics.get(mark.target, {}) if mark.kind == "written" else ()
    if len(set(mark.items)) < len(mark.items):
        raise InputError("An item stands twice")
    for item in mark.items:
        if mark.kind != "members" and item not in allowed:
            raise InputError(f"{item!r} is not in the rubric of {mark.target}")


def score_submission(
    assignment: AssignmentInfo,
    listing: Listing,
    summary: Summary,
    marks: Mapping[Key, Mark],
    rubrics: Rubrics,
) -> Standing:
    """`marks` are this submission's."""
    part_scores, settled, overrides = dict(summary.part_scores), {}, []
    for check in assignment.checks if marks else ():
        mark = marks.get((summary.id, "check", check.name))
        if mark and mark.points is not None:
            earned = 0 if check.name in summary.shortfalls else check.points
            part_scores[check.part] = total([part_scores.get(check.part), mark.points, -earned])
            settled[check.name] = mark.points
            overrides.append(Override(check.title, mark.points, mark.comment))
    overridden = set()
    for part in assignment.parts if marks else ():
        mark = marks.get((summary.id, "part", part.id))
        if mark and mark.points is not None:
            part_scores[part.id] = mark.points
            overridden.add(part.id)
            overrides.append(Override(f"Part {part.id}", mark.points, mark.comment))
    adjustment = marks.get((summary.id, "adjustment", ""))
    if adjustment and adjustment.points is not None:
        overrides.append(Override("Adjustment", adjustment.points, adjustment.comment))

    written = {
        part: _written_score(marks.get((summary.id, "written", part)), rubrics[part], info.points)
        for part, info in assignment.written.items()
    }
    judged = {c.name for c in assignment.checks if c.name in settled or c.part in overridden}
    doubts = _causes(summary, judged)
    acceptance = marks.get((summary.id, "accept", ""))
    accepted = None
    if doubts and acceptance and acceptance.is_set:
        if _still_holds(acceptance, summary):
            unscored = (name for name, s in summary.shortfalls.items() if s.status in UNSETTLED)
            settled = dict.fromkeys(unscored, 0.0) | settled
            doubts, accepted = [], acceptance.comment
        else:
            message = "The result changed after it was accepted. Accept it again."
            doubts.append(Attention("answer_changed", message))
    causes = [doubt.message for doubt in _open_doubts(summary, judged)] if doubts else []
    doubts += [
        Attention("answer_changed", f"The work changed after {mark.target} was marked. Confirm it.")
        for mark in marks.values()
        if mark.is_set and mark is not acceptance and not _still_holds(mark, summary)
    ]
    if listing.outdated:
        doubts.append(Attention("outdated", "This result is out of date. Grade without --only."))
    own = other_notes(summary.attention, summary.doubts)
    automatic = total(part_scores.values())
    written_score = total(part.score for part in written.values())
    adjusted = total([adjustment.points if adjustment else 0])
    return Standing(
        id=summary.id,
        part_scores=part_scores,
        automatic=automatic,
        settled=settled,
        written=written,
        written_score=written_score,
        adjustment=adjusted,
        overrides=overrides,
        subtotal=max(0, total([automatic, written_score, adjusted])),
        provisional=bool(doubts),
        attention=[*dict.fromkeys(doubts), *own, *listing.attention],
        causes=causes,
        accepted=accepted,
    )


def _still_holds(mark: Mark, summary: Summary) -> bool:
    return mark.fingerprint == fingerprint_of(summary, mark.kind, mark.target)


def _open_doubts(summary: Summary, judged: set[str]) -> list[Doubt]:
    """A doubt ends once a TA has scored every check that it could explain."""
    return [doubt for doubt in summary.doubts if not judged.issuperset(doubt.checks)]


def _causes(summary: Summary, judged: set[str]) -> list[Attention]:
    """Why the automatic points are provisional, given the checks that a TA has scored."""
    doubts = _open_doubts(summary, judged)
    explained = {name for doubt in doubts for name in doubt.checks}
    unscored = [
        Attention(shortfall.status, f"{shortfall.part}, {shortfall.subject}: {shortfall.message}")
        for name, shortfall in summary.shortfalls.items()
        if shortfall.status in UNSETTLED
        and name not in judged
        # Where the grader failed on the whole submission, every check says the same.
        and not (shortfall.status == "ungraded" and name in explained)
    ]
    return [*map(Doubt.for_staff, doubts), *unscored]


_UNMARKED = WrittenScore(None)


def _written_score(mark: Mark | None, rubric: Mapping[str, float], most: float) -> WrittenScore:
    if mark is None:
        return _UNMARKED
    items = {item: rubric[item] for item in mark.items}
    points = total(items.values()) if mark.points is None else mark.points
    return WrittenScore(min(max(points, 0), most) if mark.is_set else None, items, mark.comment)
