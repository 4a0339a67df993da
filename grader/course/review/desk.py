"""What there is to mark, as the page needs it: queues, their entries and each entry's work."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from grader.course.adjustments import with_stamp
from grader.course.gradebook import GradedClass
from grader.course.mark_rules import fingerprint_of, most_points, validate, why_outdated
from grader.course.marks import Key, Kind, Mark, adjustment_target
from grader.errors import InputError
from grader.reports.markup import markdown
from grader.reports.templating import environment
from grader.result.record import UNSETTLED

_MEMBER_NOTES = (
    *("claimed_twice", "group_too_large", "not_on_roster"),
    *("team_disagrees", "unclear_sender", "members_unknown"),
)


class Desk:
    def __init__(self, graded: GradedClass) -> None:
        self.graded = graded
        self.assignment = graded.classroom.assignment

    def queues(self) -> Iterator[tuple[Kind, str, str]]:
        """(kind, target, label) of each thing that is marked across the class."""
        marks, _ = self.graded.marks.read()
        yield from (("written", part, f"Written {part}") for part in self.assignment.written)
        if self._submissions("accept", "", marks):
            yield "accept", "", "Provisional results"
        for check in self.assignment.checks:
            if self._submissions("check", check.name, marks):
                yield "check", check.name, f"Settle {check.part}: {check.title}"
        yield "members", "", "Group members"
        yield from (("part", part.id, f"Override {part.id}") for part in self.assignment.parts)
        yield from _adjustment_queues(marks)
        stranded = {
            (mark.kind, mark.target)
            for mark in marks.values()
            if mark.is_set and most_points(self.assignment, mark.kind, mark.target) is None
        }
        for kind, target in sorted(stranded):
            yield kind, target, f"No longer in the assignment: {kind} {target}"

    def _submissions(self, kind: Kind, target: str, marks: dict[Key, Mark]) -> list[str]:
        if most_points(self.assignment, kind, target) is None:
            return [i for i in self.graded.summaries if (i, kind, target) in marks]
        if kind == "accept":
            return [summary.id for summary in self.graded.summaries.values() if summary.doubts]
        return [
            identifier
            for identifier, summary in self.graded.summaries.items()
            if kind != "check"
            or (identifier, kind, target) in marks
            or (target in summary.shortfalls and summary.shortfalls[target].status in UNSETTLED)
        ]

    def queue(self, kind: Kind, target: str) -> dict[str, Any]:
        marks, rubrics = self.graded.marks.read()
        written = self.assignment.written.get(target) if kind == "written" else None
        waiting = self._waiting(kind)
        most = most_points(self.assignment, kind, target)
        identifiers = self._submissions(kind, target, marks)
        if most is None and not identifiers:
            raise InputError(f"{self.assignment.name} has no {kind} {target!r}")
        members = self.graded.members() if kind == "adjustment" else {}
        entries = []
        for identifier in identifiers:
            summary = self.graded.summaries[identifier]
            mark = marks.get((identifier, kind, target)) or Mark(identifier, kind, target)
            # The page asks for a mark to be confirmed where this differs from the mark's own.
            current = mark.fingerprint
            if not mark.is_set or why_outdated(mark, summary, self.assignment):
                current = fingerprint_of(summary, self.assignment, kind, target)
            is_asked_for = kind in ("written", "check") and most is not None
            entries.append(
                {
                    "mark": mark,
                    "fingerprint": current,
                    "needed": is_asked_for or identifier in waiting,
                    "blank": bool(written)
                    and not (summary.answers or summary.pdf_hash or summary.prose_hash),
                    "members": members.get(identifier, []),
                }
            )
        return {
            "entries": entries,
            "most": most or 0,
            "rubric": list(rubrics[target].items()) if written else [],
            "prompt": str(markdown(written.prompt)) if written else "",
            "model": str(markdown(written.model_answer)) if written else "",
        }

    def _waiting(self, kind: Kind) -> set[str]:
        """The submissions that need a mark, in a queue where only some do."""
        if kind not in ("members", "accept"):
            return set()
        standings = self.graded.gradebook().standings.values()
        if kind == "accept":
            return {s.id for s in standings if s.causes or s.accepted is not None}
        return {
            standing.id
            for standing in standings
            if any(note.kind in _MEMBER_NOTES for note in standing.attention)
        }

    def work(self, identifier: str, kind: Kind, target: str, pdf_address: str) -> str:
        """HTML of what the student did."""
        return (
            environment()
            .get_template("work.html")
            .render(
                kind=kind,
                target=target,
                result=self.graded.store.require_result(identifier),
                standing=self.graded.gradebook().standings[identifier]
                if kind in ("members", "adjustment")
                else None,
                pdf_address=pdf_address,
            )
        )

    def save(self, marks: list[Mark]) -> list[Mark]:
        stored, rubrics = self.graded.marks.read()
        marks = [with_stamp(m, stored.get(m.key)) if m.kind == "adjustment" else m for m in marks]
        members = self.graded.members() if any(mark.member for mark in marks) else {}
        for mark in marks:
            if mark.submission not in self.graded.summaries:
                raise InputError(f"There is no submission {mark.submission}")
            validate(mark, self.assignment, rubrics, members.get(mark.submission, ()))
        return self.graded.marks.save(marks, rubrics)

    def set_item_value(self, part: str, item: str, points: float) -> None:
        _, rubrics = self.graded.marks.read()
        if part not in self.assignment.written or item not in rubrics[part]:
            raise InputError(f"{item!r} is not in the rubric of {part}")
        most = self.assignment.written[part].points
        if not -most <= points <= most:
            raise InputError(f"An item's value must lie between {-most:g} and {most:g}")
        self.graded.marks.save([], rubrics, {part: {item: points}})


def _adjustment_queues(marks: dict[Key, Mark]) -> Iterator[tuple[Kind, str, str]]:
    """One for each submission's first adjustment, one for its second, and one more than is used."""
    unlisted = {target for _, kind, target in marks if kind == "adjustment"} | {""}
    for number in count(1):
        target = adjustment_target(number)
        yield "adjustment", target, "Adjust the total" + f" again ({number})" * (number > 1)
        if not unlisted:
            return
        unlisted.discard(target)
