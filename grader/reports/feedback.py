"""A student's feedback page."""

from dataclasses import replace as replace_fields
from pathlib import Path

from msgspec.structs import replace

from grader.reports.findings import Finding, find, ranked, root_causes_of
from grader.reports.templating import environment
from grader.result.classroom import AssignmentInfo, Audience
from grader.result.gradebook import SubmissionGrade
from grader.result.public_view import public_view
from grader.result.record import CheckResult, Result, total


class FeedbackPages:
    def __init__(self, assignment: AssignmentInfo, audience: Audience) -> None:
        self._assignment = assignment
        self._audience = audience
        self._template = environment().get_template("feedback.html")

    def render(
        self, result: Result, submission_grade: SubmissionGrade | None = None, stamp: str = ""
    ) -> str:
        """`stamp` identifies what the page was made from, so that it need not be made again."""
        is_public = self._audience == "public"
        if is_public:
            result, submission_grade = public_view(result), None
        if submission_grade:
            result = _as_settled(result, submission_grade)
        findings = find(result, self._assignment)
        to_fix = [] if result.unreadable else _left_to_fix(findings, submission_grade)
        return self._template.render(
            stamp=stamp,
            assignment=self._assignment,
            parts={part.id: part for part in self._assignment.parts},
            result=result,
            submission_grade=submission_grade,
            is_public=is_public,
            withheld=total(part.withheld for part in result.parts),
            findings=findings,
            root_causes=root_causes_of(check for finding in to_fix for check in finding.checks),
            first=ranked(to_fix, result),
            has_writing=bool(result.pdf or (result.writing and not result.writing.is_blank)),
        )


def _as_settled(result: Result, submission_grade: SubmissionGrade) -> Result:
    """With the points that TAs have given to checks."""

    def settled(check: CheckResult) -> CheckResult:
        score = submission_grade.settled.get(check.name)
        if score is None:
            return check
        if score >= check.max_score:
            return replace(check, status="passed", score=score, evidence=None, swapped=[])
        if check.status == "passed":
            return replace(check, status="failed", score=score, message="A TA gave less for this.")
        return replace(check, score=score)

    # A check of an answer's form has no points, and only says that a TA would have to judge it.
    judged = {check.subject for check in result.checks() if check.name in submission_grade.settled}

    def is_moot(check: CheckResult) -> bool:
        return check.subject in judged and check.status != "passed" and not check.max_score

    parts = [
        replace(part, checks=[settled(check) for check in part.checks if not is_moot(check)])
        for part in result.parts
    ]
    return replace(result, parts=parts)


def _left_to_fix(
    findings: list[Finding], submission_grade: SubmissionGrade | None
) -> list[Finding]:
    """Without what a TA has scored, where the automatic verdict is no longer the last word."""
    if submission_grade is None:
        return findings
    open_findings = (
        replace_fields(
            each, checks=[c for c in each.checks if c.name not in submission_grade.settled]
        )
        for each in findings
        if each.part not in submission_grade.overridden
    )
    return [finding for finding in open_findings if finding.checks]


def has_stamp(page: Path, stamp: str) -> bool:
    try:
        with page.open("rb") as file:
            return f"<!-- {stamp} -->".encode() in file.read(100)
    except FileNotFoundError:
        return False
