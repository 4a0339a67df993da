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
    """A class's marking queues, with the marks as they were when this was made.

    A queue is one thing to mark across the class, such as written part 2a. It is named by its
    marks' kind and target.
    """

    def __init__(self, graded: GradedClass) -> None:
        self.graded = graded
        self.assignment = graded.classroom.assignment
        self.marks, self.rubrics = graded.marks.read()

    @cached_property
    def gradebook(self) -> Gradebook:
        """The class's grades, worked out when they are first needed."""
        return self.graded.gradebook()

    def listed(self) -> Iterator[tuple[Kind, str, str]]:
        """The kind, target and label of each queue, in the marking page's order."""
        yield from (("written", part, f"Written {part}") for part in self.assignment.written)
        if self.submissions_in("accept", ""):
            yield "accept", "", "Provisional results"
        for check in self.assignment.checks:
            if self.submissions_in("check", check.name):
                yield "check", check.name, f"Settle {check.part}: {check.title}"
        yield "members", "", "Group members"
        yield from (("part", part.id, f"Override {part.id}") for part in self.assignment.parts)
        yield from self._adjustments()
        obsolete = {
            (mark.kind, mark.target)
            for mark in self.marks.values()
            if mark.is_set and most_points(self.assignment, mark.kind, mark.target) is None
        }
        for kind, target in sorted(obsolete):
            yield kind, target, f"No longer in the assignment: {kind} {target}"

    def _adjustments(self) -> Iterator[tuple[Kind, str, str]]:
        """A queue for first adjustments, one for second ones, and so on, with one to spare."""
        unlisted = {target for _, kind, target in self.marks if kind == "adjustment"} | {""}
        for number in count(1):
            target = adjustment_target(number)
            label = "Adjust the total" if number == 1 else f"Adjust the total again ({number})"
            yield "adjustment", target, label
            if not unlisted:
                return
            unlisted.discard(target)

    def submissions_in(self, kind: Kind, target: str) -> list[str]:
        """The ids of the submissions in a queue, whether they are marked yet or not."""
        summaries = self.graded.summaries

        def has_mark(identifier: str) -> bool:
            return (identifier, kind, target) in self.marks

        def is_unsettled(identifier: str) -> bool:
            check = summaries[identifier].unpassed.get(target)
            return check is not None and check.status in UNSETTLED

        if most_points(self.assignment, kind, target) is None:  # no longer in the assignment
            return list(filter(has_mark, summaries))
        if kind == "accept":
            return [summary.id for summary in summaries.values() if summary.doubts]
        if kind == "check":
            return [each for each in summaries if has_mark(each) or is_unsettled(each)]
        return list(summaries)

    def left_in(self, kind: Kind, target: str) -> list[str]:
        """The ids of the submissions in a queue that still wait for a TA."""

        def is_left(identifier: str) -> bool:
            mark = self.marks.get((identifier, kind, target))
            if mark and mark.is_set:
                return bool(self.why_outdated(mark)) or self.is_disputed(identifier, kind)
            return self.needs_mark(identifier, kind, target)

        return list(filter(is_left, self.submissions_in(kind, target)))

    def why_outdated(self, mark: Mark) -> str:
        """Why a TA must look at a mark again, or "" if it still holds or is not set."""
        summary = self.graded.summaries[mark.submission]
        return why_outdated(mark, summary, self.assignment) if mark.is_set else ""

    def needs_mark(self, identifier: str, kind: Kind, target: str) -> bool:
        """Whether a submission must have a mark in this queue, as opposed to only allowing one."""
        grade = self.gradebook.submission_grades[identifier]
        if kind == "members":
            return any(note.kind in _MEMBER_NOTES for note in grade.attention)
        if not grade.counts:
            return False
        if kind == "accept":
            return bool(grade.causes) or grade.accepted is not None
        if kind == "check":  # unless its part was overridden, or its result accepted
            parts = (check.part for check in self.assignment.checks if check.name == target)
            is_open = any(part not in grade.overridden for part in parts)
            return is_open and grade.accepted is None
        return kind == "written" and target in self.assignment.written

    def is_disputed(self, identifier: str, kind: Kind) -> bool:
        """Whether a submission's members, even if a TA has set them, are also another one's."""
        if kind != "members":
            return False
        claimed = self.gradebook.submission_grades[identifier].claimed
        return not self._undecided.isdisjoint(claimed)

    @cached_property
    def _undecided(self) -> set[str]:
        """The NetIDs for which a TA has yet to say which submission counts."""
        return {
            student.person.netid
            for student in self.gradebook.students
            if student.doubt and not student.submission
        }
