"""One submission's report as text, for the student who is working on it."""

import textwrap

from rich.text import Text

from grader.proofs.steps import Step
from grader.reports.findings import Finding, findings_of, root_causes_of
from grader.reports.steps_text import false_step_lines, false_step_summaries, tally, unread_lines
from grader.reports.terminal import inert_text, titled_list
from grader.reports.text import explanation, points, verdict_word
from grader.result.classroom import AssignmentInfo
from grader.result.record import ROOT_CAUSE, CheckResult, PartResult, Result, other_notes, total

_STYLES = {"passed": "green", "missing": "dim", "needs_review": "yellow", "ungraded": "yellow"}


def report(result: Result, assignment: AssignmentInfo, on_writing: list[str]) -> Text:
    """The whole report: root causes, each part's checks, notes, and then the score.

    `on_writing` are the lines that say what a marker will see of the written work.
    """
    findings = {finding.subject: finding for finding in findings_of(result, assignment)}
    text = Text()
    for group in root_causes_of(result.checks()):
        text.append(inert_text(f"\nFix first: {group.cause.message} {group.cost}\n", "bold red"))
        if group.cause.text:
            text.append(inert_text(f"    {group.cause.text}\n"))
    for part in result.parts:
        if part.checks or part.id in result.steps:
            _append_part(text, part, findings)
        if part.id in result.steps:
            _append_steps(text, result.steps[part.id])
    skipped = [f"{lost.location}: {lost.text}  ({lost.reason})" for lost in result.lost_statements]
    text.append(titled_list("Top-level statements that were skipped", skipped))
    notes = other_notes(result.attention, result.doubts)
    text.append(titled_list("Notes", [note.message for note in notes if note.kind != ROOT_CAUSE]))
    score, *rest = closing_lines(result, on_writing)
    text.append(inert_text(f"\n{score}\n", "bold"))
    text.append(inert_text("".join(f"{line}\n" for line in rest)))
    return text


def _append_part(text: Text, part: PartResult, findings: dict[str, Finding]) -> None:
    score = f"{points(part.score)}/{points(part.max_score)}"
    text.append(inert_text(f"\n{part.id}  {part.title}  {score}\n", "bold"))
    for check in part.checks:
        text.append(f"  {verdict_word(check):<15}", _STYLES.get(check.status, "red"))
        text.append(inert_text(f"{check.title}\n"))
        if details := _details(check, findings.get(check.subject)):
            text.append(inert_text(textwrap.indent(details, " " * 6) + "\n"))


def _append_steps(text: Text, steps: list[Step]) -> None:
    false_step = false_step_lines(steps)
    text.append(
        f"  {'false step' if false_step else 'written':<15}", "red" if false_step else "dim"
    )
    text.append(inert_text(f"Your argument has {tally(steps)}\n"))
    for lines, style in ((false_step, ""), (unread_lines(steps), "dim")):
        text.append(inert_text("".join(f"      {line}\n" for line in lines), style))


def _details(check: CheckResult, finding: Finding | None) -> str:
    """What stands under a check's title. Only a finding's lead check is explained in full."""
    if check.status == "passed" or finding is None:
        return check.message
    if check.cause:
        return f"This follows from {check.cause.location}." if check.cause.location else ""
    if finding.is_blank:
        return ""
    if check is not finding.lead:
        return check.message
    lines = [explanation(check), check.staff_note]
    if finding.failing_bases:
        lines.append(f"It calls {', '.join(finding.failing_bases)}: fix that first.")
    return "\n".join(filter(None, lines))


def closing_lines(result: Result, on_writing: list[str]) -> list[str]:
    """The lines that end a report: the score first, then doubts, warnings and `on_writing`."""
    checks = list(result.checks())
    passed = sum(check.status == "passed" for check in checks)
    provisional = " provisional" if result.provisional else ""
    score = f"{points(result.score)} of {points(result.max_score)}{provisional} points"
    lines = [f"{passed} of {len(checks)} checks passed, for {score}."]
    lines += [f"In doubt: {doubt.message}" for doubt in result.doubts]
    if withheld := total(part.withheld for part in result.parts):
        lines.append(
            f"Another {points(withheld)} points rest on hidden checks, which were not run."
        )
    warnings = [*false_step_summaries(result), *result.warnings]
    return [*lines, *(f"Warning: {warning}" for warning in warnings), *on_writing]
