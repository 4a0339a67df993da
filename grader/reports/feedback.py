"""A student's feedback page."""

from pathlib import Path

from grader.reports.findings import find, ranked
from grader.reports.templating import environment
from grader.result.audience import public_view
from grader.result.classroom import AssignmentInfo, Audience
from grader.result.record import Result, total
from grader.result.standing import Standing


class FeedbackPages:
    def __init__(self, assignment: AssignmentInfo, audience: Audience) -> None:
        self._assignment = assignment
        self._audience = audience
        self._template = environment().get_template("feedback.html")

    def render(self, result: Result, standing: Standing | None = None, stamp: str = "") -> str:
        """`stamp` identifies what the page was made from, so that it need not be made again."""
        is_public = self._audience == "public"
        if is_public:
            result, standing = public_view(result), None
        findings = find(result, self._assignment)
        unsettled = [f for f in findings if not standing or f.lead.name not in standing.settled]
        return self._template.render(
            stamp=stamp,
            assignment=self._assignment,
            parts={part.id: part for part in self._assignment.parts},
            result=result,
            standing=standing,
            is_public=is_public,
            withheld=total(part.withheld for part in result.parts),
            findings=findings,
            first=[] if result.unreadable else ranked(unsettled, result),
        )


def has_stamp(page: Path, stamp: str) -> bool:
    try:
        with page.open("rb") as file:
            return f"<!-- {stamp} -->".encode() in file.read(100)
    except FileNotFoundError:
        return False
