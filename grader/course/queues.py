"""What there is to mark across a class, and what of it is left."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

from grader.course.graded_class import GradedClass
from grader.course.marking.marks import Kind, Mark, adjustment_target
from grader.course.marking.rules import most_points, why_outdated
from grader.result.gradebook import Gradebook
from grader.result.record import UNSETTLED

_MEMBER_NOTES = (
    *("claimed_twice", "group_too_large", "not_on_roster"),
    *("team_disagrees", "unclear_sender", "members_unknown"),
)


class Queues:
    """As they stand when this is made. A queue is named by its marks' kind and target."""

    def __init__(self, graded: GradedClass) -> None:
        self.graded = graded
        self.assignment = graded.classroom.assignment
        self.marks, self.rubrics = graded.marks.read()

    @cached_property
    def gradebook(self) -> Gradebook:
        return self.graded.gradebook()

    def listed(self) -> Iterator[tuple[Kind, str, str]]:
        """The kind, target and label of each."""
        yield from (("written", part, f"Written {part}") for part in self.assignment.written)
        if self.submissions_in("accept", ""):
            yield "accept", "", "Provisional results"
        for check in self.assignment.checks:
            if self.submissions_in("check", check.name):
                yield "check", check.name, f"Settle {check.part}: {check.title}"
        yield "members", "", "Group members"
        yield from (("part", part.id, f"Override {part.id}") for part in self.assignment.parts)
        yield from self._adjustments()
        stranded = {
            (mark.kind, mark.target)
            for mark in self.marks.values()
            if mark.is_set and most_points(self.assignment, mark.kind, mark.target) is None
        }
        for kind, target in sorted(stranded):
            yield kind, target, f"No longer in the assignment: {kind} {target}"

    def _adjustments(self) -> Iterator[tuple[Kind, str, str]]:
        """One for first adjustments, one for second ones, and one more than is used."""
        unlisted = {target for _, kind, target in self.marks if kind == "adjustment"} | {""}
        for number in count(1):
            target = adjustment_target(number)
            yield "adjustment", target, "Adjust the total" + f" again ({number})" * (number > 1)
            if not unlisted:
                return
            unlisted.discard(target)

    def submissions_in(self, kind: Kind, target: str) -> list[str]:
        summaries = self.graded.summaries
        if most_points(self.assignment, kind, target) is None:
            return [i for i in summaries if (i, kind, target) in self.marks]
        if kind == "accept":
            return [summary.id for summary in summaries.values() if summary.doubts]
        return [
            identifier
            for identifier, summary in summaries.items()
            if kind != "check"
            or (identifier, kind, target) in self.marks
            or (target in summary.unpassed and summary.unpassed[target].status in UNSETTLED)
        ]

    def left_in(self, kind: Kind, target: str) -> list[str]:
        """The submissions that wait for a TA."""

        def is_left(identifier: str) -> bool:
            mark = self.marks.get((identifier, kind, target))
            if mark and mark.is_set:
                return bool(self.why_outdated(mark)) or self.is_disputed(identifier, kind)
            return self.needs_mark(identifier, kind, target)

        return list(filter(is_left, self.submissions_in(kind, target)))

    def why_outdated(self, mark: Mark) -> str:
        summary = self.graded.summaries[mark.submission]
        return why_outdated(mark, summary, self.assignment) if mark.is_set else ""

    def needs_mark(self, identifier: str, kind: Kind, target: str) -> bool:
        submission_grade = self.gradebook.submission_grades[identifier]
        if kind == "members":
            return any(note.kind in _MEMBER_NOTES for note in submission_grade.attention)
        if not submission_grade.counts:
            return False
        if kind == "accept":
            return bool(submission_grade.causes) or submission_grade.accepted is not None
        if kind == "check":  # unless its part was overridden, or its result accepted
            parts = (check.part for check in self.assignment.checks if check.name == target)
            is_open = any(part not in submission_grade.overridden for part in parts)
            return is_open and submission_grade.accepted is None
        return kind == "written" and target in self.assignment.written

    def is_disputed(self, identifier: str, kind: Kind) -> bool:
        """Whether a submission's members, even if a TA has set them, are also another one's."""
        if kind != "members":
            return False
        return not self._undecided.isdisjoint(self.gradebook.submission_grades[identifier].claimed)

    @cached_property
    def _undecided(self) -> set[str]:
        students = self.gradebook.students
        return {s.person.netid for s in students if s.doubt and not s.submission}
