"""A result's failures, grouped by function and ranked so that root causes come first."""

from dataclasses import dataclass

from grader.result.classroom import AssignmentInfo
from grader.result.record import CheckResult, Result, total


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
        """The check with the smallest input that can be pasted, or else the first."""
        first = self.checks[0]
        pasteable = [
            (len(check.evidence.call), at)
            for at, check in enumerate(self.checks)
            if check.evidence and check.evidence.pasteable and check.status == first.status
        ]
        return self.checks[min(pasteable)[1]] if pasteable else first

    @property
    def is_blank(self) -> bool:
        return all(
            c.status == "missing" and c.message.startswith("Not attempted") for c in self.checks
        )


def find(result: Result, assignment: AssignmentInfo) -> list[Finding]:
    """In the assignment's order."""
    failing = {c.subject for c in result.checks() if c.status != "passed"}
    findings = []
    for part in result.parts:
        for subject in dict.fromkeys(c.subject for c in part.checks if c.subject in failing):
            own = [check for check in part.checks if check.subject == subject]
            bases = assignment.foundations.get(subject, ())
            code = result.excerpts[subject].text if subject in result.excerpts else ""
            findings.append(
                Finding(
                    subject,
                    part.id,
                    [check for check in own if check.status != "passed"],
                    total(check.score for check in own),
                    total(check.max_score for check in own),
                    [base for base in bases if base in failing and f"{base}(" in code],
                )
            )
    return findings


def ranked(findings: list[Finding], result: Result) -> list[Finding]:
    """What the student can act on: lost statements, then foundations, then the most points."""
    lost = {statement.location for statement in result.lost_statements}

    def rank(finding: Finding) -> tuple[object, ...]:
        evidence = finding.lead.evidence
        from_lost_statement = evidence is not None and evidence.location in lost
        return (
            not from_lost_statement,
            finding.is_blank,
            bool(finding.failing_bases),
            finding.score - finding.max_score,
        )

    return sorted((f for f in findings if f.lead.score is not None), key=rank)
