"""A student's feedback page."""

from dataclasses import replace as replace_fields
from pathlib import Path

from msgspec.structs import replace

from grader.reports.findings import Finding, findings_of, ranked, root_causes_of
from grader.reports.templating import environment
from grader.result.classroom import AssignmentInfo, Audience
from grader.result.gradebook import SubmissionGrade
from grader.result.public_view import public_view
from grader.result.record import CheckResult, Result, total

_STAMP_WITHIN = 100  # bytes from the start of a page


class FeedbackPages:
    """Renders one assignment's feedback pages, with all checks or only the public ones."""

    def __init__(self, assignment: AssignmentInfo, audience: Audience) -> None:
        self._assignment = assignment
        self._audience = audience
        self._template = environment().get_template("feedback.html")

    def render(
        self, result: Result, submission_grade: SubmissionGrade | None = None, stamp: str = ""
    ) -> str:
        """The HTML of one submission's page, with the TAs' marks if `submission_grade` is given.

        `stamp` identifies what the page was made from, so that it need not be made again.
        """
        is_public = self._audience == "public"
        if is_public:
            result = public_view(result)
            submission_grade = None
        if submission_grade:
            result = _as_settled(result, submission_grade)
        findings = findings_of(result, self._assignment)
        to_fix = [] if result.unreadable else _left_to_fix(findings, submission_grade)
        wrote_something = result.writing is not None and not result.writing.is_blank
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
            has_writing=bool(result.pdf) or wrote_something,
        )


def _as_settled(result: Result, grade: SubmissionGrade) -> Result:
    """The result with the points that TAs have given to its checks."""

    def settled(check: CheckResult) -> CheckResult:
        score = grade.settled.get(check.name)
        if score is None:
            return check
        if score >= check.max_score:
            return replace(check, status="passed", score=score, evidence=None, swapped=[])
        if check.status == "passed":
            return replace(check, status="failed", score=score, message="A TA gave less for this.")
        return replace(check, score=score)

    # A check of an answer's form has no points, and only says that a TA would have to judge it.
    judged = {check.subject for check in result.checks() if check.name in grade.settled}

    def is_moot(check: CheckResult) -> bool:
        return check.subject in judged and check.status != "passed" and not check.max_score

    parts = [
        replace(part, checks=[settled(check) for check in part.checks if not is_moot(check)])
        for part in result.parts
    ]
    return replace(result, parts=parts)


def _left_to_fix(findings: list[Finding], grade: SubmissionGrade | None) -> list[Finding]:
    """The findings without the checks and parts that a TA has scored."""
    if grade is None:
        return findings
    left = []
    for finding in findings:
        if finding.part in grade.overridden:
            continue
        if unsettled := [check for check in finding.checks if check.name not in grade.settled]:
            left.append(replace_fields(finding, checks=unsettled))
    return left


def has_stamp(page: Path, stamp: str) -> bool:
    """Whether the page exists and was rendered with this stamp, so that it is up to date."""
    try:
        with page.open("rb") as file:
            return f"<!-- {stamp} -->".encode() in file.read(_STAMP_WITHIN)
    except FileNotFoundError:
        return False
