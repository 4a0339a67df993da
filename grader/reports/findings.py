"""A result's failures, grouped by function and ranked so that root causes come first."""

from collections.abc import Iterable
from dataclasses import dataclass

from grader.reports.text import counted
from grader.result.classroom import AssignmentInfo
from grader.result.record import CheckResult, Result, RootCause, checks_by_cause, points_lost, total

_LONG_CALL = 300  # characters. Among longer ones the earlier check leads, as the more basic.


@dataclass
class Finding:
    """All that did not pass about one graded name."""

    subject: str
    part: str
    checks: list[CheckResult]
    score: float
    max_score: float
    failing_bases: list[str]  # functions that it calls, and that fail too

    @property
    def lead(self) -> CheckResult:
        """The check to explain in full: that with the smallest input to paste, or else the first.

        One that fails through a root cause leads only if all of them do.
        """
        checks = [check for check in self.checks if not check.cause] or self.checks
        first = checks[0]
        pasteable = [
            (min(len(check.evidence.call), _LONG_CALL), index)
            for index, check in enumerate(checks)
            if check.evidence and check.evidence.pasteable and check.status == first.status
        ]
        if not pasteable:
            return first
        _, index_of_smallest = min(pasteable)
        return checks[index_of_smallest]

    @property
    def cause(self) -> RootCause | None:
        """The root cause, if nothing fails here but through one."""
        return self.lead.cause

    @property
    def suspects(self) -> list[str]:
        """The graded names to look at: its own, unless it is judged together with others."""
        evidence = self.lead.evidence
        if evidence and evidence.suspects:
            return evidence.suspects
        return [self.subject]

    @property
    def is_blank(self) -> bool:
        """Whether it is simply not attempted, so that there is nothing to explain."""
        return all(check.is_blank for check in self.checks)


@dataclass
class CauseFinding:
    """A root cause, with the checks that fail through it."""

    cause: RootCause
    checks: list[CheckResult]

    @property
    def cost(self) -> str:
        """What it cost in points, and what it leaves to a TA, in words; empty if neither."""
        waiting = total(check.max_score for check in self.checks if check.score is None)
        lost = points_lost(self.checks)
        sentences = []
        if lost:
            sentences.append(f"That cost {counted(lost, 'point')}.")
        if waiting:
            sentences.append(f"It leaves {counted(waiting, 'point')} to a TA.")
        return " ".join(sentences)

    @property
    def errors(self) -> dict[str, str]:
        """The first message about each graded name."""
        errors: dict[str, str] = {}
        for check in self.checks:
            errors.setdefault(check.subject, check.message)
        return errors


def root_causes_of(checks: Iterable[CheckResult]) -> list[CauseFinding]:
    """The root causes that these checks fail through, the costliest first."""
    return [CauseFinding(cause, failed) for cause, failed in checks_by_cause(checks).items()]


def findings_of(result: Result, assignment: AssignmentInfo) -> list[Finding]:
    """The findings of each graded name that did not pass every check, in the assignment's order."""
    failing = {check.subject for check in result.checks() if check.status != "passed"}
    findings = []
    for part in result.parts:
        subjects = dict.fromkeys(check.subject for check in part.checks if check.subject in failing)
        for subject in subjects:
            checks = [check for check in part.checks if check.subject == subject]
            bases = assignment.foundations.get(subject, ())
            code = _code_shown_with(checks, result)
            findings.append(
                Finding(
                    subject=subject,
                    part=part.id,
                    checks=[check for check in checks if check.status != "passed"],
                    score=total(check.score for check in checks),
                    max_score=total(check.max_score for check in checks),
                    failing_bases=[
                        base for base in bases if base in failing and f"{base}(" in code
                    ],
                )
            )
    return findings


def _code_shown_with(checks: list[CheckResult], result: Result) -> str:
    """The text of the student's definitions that these checks point to, in no fixed order."""
    names = {name for check in checks for name in check.code_to_show}
    return "".join(result.excerpts[name].text for name in names & result.excerpts.keys())


def ranked(findings: list[Finding], result: Result) -> list[Finding]:
    """What is left to act on beside the root causes: foundations first, then the most points."""
    # A result that an earlier release stored names no root cause.
    lost = {statement.location for statement in result.lost_statements}

    def rank(finding: Finding) -> tuple[object, ...]:
        evidence = finding.lead.evidence
        from_lost_statement = evidence is not None and evidence.location in lost
        minus_points_lost = finding.score - finding.max_score
        return (
            not from_lost_statement,
            finding.is_blank,
            bool(finding.failing_bases),
            minus_points_lost,
        )

    scored = (finding for finding in findings if finding.lead.score is not None)
    return sorted((finding for finding in scored if not finding.cause), key=rank)
