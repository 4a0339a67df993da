"""A queue as the marking page holds it: each submission's mark, and what is needed to give one."""

from typing import TypedDict

from grader.course.marking.marks import Kind, Mark
from grader.course.marking.rules import fingerprint_of, most_points
from grader.course.queues import Queues
from grader.errors import InputError
from grader.reports.markup import markdown
from grader.result.gradebook import SubmissionGrade
from grader.result.record import total
from grader.result.summary import StepsSummary


class StepsState(TypedDict):
    """What the step checker found in a written answer, for ordering and for one-key marking."""

    count: int
    has_false: bool
    suggested: list[str]  # the keys of rubric items


class QueueItem(TypedDict):
    """One submission's entry in a queue, as it is sent to the marking page."""

    mark: Mark
    seen: str  # the fingerprint for a mark that is made now
    fingerprint: str  # that too, or the mark's own while it holds
    outdated: str  # why the mark must be confirmed
    needed: bool
    disputed: bool
    blank: bool
    steps: StepsState | None
    version: str  # of the result
    members: list[str]  # whom it counts for
    claimed: list[str]
    automatic: float | None  # the score that an override replaces
    totals: dict[str, float]  # each member's, without this adjustment and before lateness


def describe_queue(queues: Queues, kind: Kind, target: str) -> dict[str, object]:
    """A queue for the marking page: its entries, and what they share, such as the rubric."""
    assignment = queues.assignment
    most = most_points(assignment, kind, target)
    identifiers = queues.submissions_in(kind, target)
    if most is None and not identifiers:
        raise InputError(f"{assignment.name} has no {kind} {target!r}")
    written = assignment.written.get(target) if kind == "written" else None
    items = list(queues.rubrics[target].values()) if written else []
    known = queues.graded.known_netids(queues.gradebook) if kind == "members" else ()
    return {
        "entries": [_entry(queues, identifier, kind, target) for identifier in identifiers],
        "most": most or 0,
        "rubric": [(item.key, item.points) for item in items if not item.removed],
        "items": items,
        "known": sorted(known),
        "prompt": str(markdown(written.prompt)) if written else "",
        "model": str(markdown(written.model_answer)) if written else "",
    }


def overview(queues: Queues) -> list[dict[str, object]]:
    """Each queue's kind, target and label, with how many submissions are left in it."""
    return [
        {"kind": kind, "target": target, "label": label, "left": len(queues.left_in(kind, target))}
        for kind, target, label in queues.listed()
    ]


def _entry(queues: Queues, identifier: str, kind: Kind, target: str) -> QueueItem:
    summary = queues.graded.summaries[identifier]
    grade = queues.gradebook.submission_grades[identifier]
    mark = queues.marks.get((identifier, kind, target)) or Mark(identifier, kind, target)
    outdated = queues.why_outdated(mark)
    seen = fingerprint_of(summary, queues.assignment, kind, target)
    return QueueItem(
        mark=mark,
        seen=seen,
        fingerprint=mark.fingerprint if mark.is_set and not outdated else seen,
        outdated=outdated,
        needed=queues.needs_mark(identifier, kind, target),
        disputed=queues.is_disputed(identifier, kind),
        blank=kind == "written" and summary.wrote_nothing,
        steps=_steps_state(summary.steps.get(target)) if kind == "written" else None,
        version=summary.version,
        members=[student.person.netid for student in grade.students],
        claimed=grade.claimed,
        automatic=summary.part_scores.get(target) if kind == "part" else None,
        totals=_totals_without(mark, grade) if kind == "adjustment" else {},
    )


def _steps_state(steps: StepsSummary | None) -> StepsState | None:
    if steps is None:
        return None
    has_false = steps.first_false is not None
    return StepsState(count=steps.count, has_false=has_false, suggested=steps.suggested)


def _totals_without(adjustment: Mark, grade: SubmissionGrade) -> dict[str, float]:
    """Each member's total before lateness, as it would be without this adjustment."""
    totals = {}
    for student in grade.students:
        netid = student.person.netid
        is_theirs = adjustment.member in ("", netid)
        own = (adjustment.points or 0) if is_theirs else 0
        totals[netid] = total([grade.automatic, grade.written_score, student.adjustment, -own])
    return totals
