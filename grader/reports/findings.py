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
        """The check with the smallest input that can be pasted, or else the first."""
        checks = [check for check in self.checks if not check.cause] or self.checks
        first = checks[0]
        pasteable = [
            (min(len(check.evidence.call), _LONG_CALL), at)
            for at, check in enumerate(checks)
            if check.evidence and check.evidence.pasteable and check.status == first.status
        ]
        return checks[min(pasteable)[1]] if pasteable else first

    @property
    def cause(self) -> RootCause | None:
        """The root cause, if nothing fails here but through one."""
        return self.lead.cause

    @property
    def suspects(self) -> list[str]:
        """The graded names to look at: its own, unless it is judged together with others."""
        return (self.lead.evidence and self.lead.evidence.suspects) or [self.subject]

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
        """A sentence on the points."""
        waiting = total(check.max_score for check in self.checks if check.score is None)
        lost = points_lost(self.checks)
        sentences = [f"That cost {counted(lost, 'point')}."] * bool(lost)
        sentences += [f"It leaves {counted(waiting, 'point')} to a TA."] * bool(waiting)
        return " ".join(sentences)

    @property
    def errors(self) -> dict[str, str]:
        """The first message about each graded name."""
        errors: dict[str, str] = {}
        for check in self.checks:
            errors.setdefault(check.subject, check.message)
        return errors


def root_causes_of(checks: Iterable[CheckResult]) -> list[CauseFinding]:
    """The costliest first."""
    return [CauseFinding(*group) for group in checks_by_cause(checks).items()]


def find(result: Result, assignment: AssignmentInfo) -> list[Finding]:
    """In the assignment's order."""
    failing = {c.subject for c in result.checks() if c.status != "passed"}
    findings = []
    for part in result.parts:
        for subject in dict.fromkeys(c.subject for c in part.checks if c.subject in failing):
            own = [check for check in part.checks if check.subject == subject]
            bases = assignment.foundations.get(subject, ())
            shown = {name for check in own for name in check.code_to_show}
            code = "".join(result.excerpts[name].text for name in shown & result.excerpts.keys())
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
    """What is left to act on beside the root causes: foundations first, then the most points."""
    # A result that an earlier release stored names no root cause.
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

    return sorted((f for f in findings if f.lead.score is not None and not f.cause), key=rank)
