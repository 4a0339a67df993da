"""Step summaries and annotations, when running under GitHub Actions."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.reports.findings import Finding, findings_of, ranked, root_causes_of
from grader.reports.text import STATUS_WORDS, escape_controls, explanation, points
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook, SubmissionGrade
from grader.result.record import Location, Result

MAX_ANNOTATIONS = 10  # of one level in one step; the runner drops the rest
_MAX_SUMMARY_BYTES = 900_000  # above 1 MiB, the runner drops the whole summary
_MAX_MESSAGE = 3000  # characters in an annotation
_MAX_CELL = 300  # characters of messages in a table's cell
_SIGN = re.compile(r"[^\w ,.-]|_|(?<=www)\.")


def is_active() -> bool:
    """Whether the grader is running under GitHub Actions."""
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _cell(text: str) -> str:
    """Text on one line, with signs as entities, so that none is Markdown, a link or a mention."""
    line = " ".join(escape_controls(text).split())
    return _SIGN.sub(lambda sign: f"&#{ord(sign[0])};", line)


def _table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |\n|{'---|' * len(header)}"
    for row in rows:
        yield f"| {' | '.join(map(_cell, row))} |"


def _append_summary(lines: Iterable[str]) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "ab") as summary:
            for line in lines:
                encoded = f"{line}\n".encode()
                if summary.tell() + len(encoded) > _MAX_SUMMARY_BYTES:
                    summary.write(b"\nThe rest is in the results.\n")
                    break
                summary.write(encoded)


def summarise_result(result: Result, closing: list[str]) -> None:
    """Add the `closing` lines and a table of the checks to the step's summary, if there is one."""
    rows = (
        [part.id, check.title, STATUS_WORDS[check.status], check.message[:_MAX_CELL]]
        for part in result.parts
        for check in part.checks
    )
    heading = [f"## {result.assignment}", *(f"{_cell(line)}\n" for line in closing)]
    _append_summary([*heading, *_table(["Part", "Check", "Result", "Why"], rows), ""])


def summarise_class(assignment: AssignmentInfo, gradebook: Gradebook) -> None:
    """Add a table of the class's automatic scores to the step's summary, if there is one."""
    rows = map(_class_row, gradebook.submission_grades.values())
    header = ["Submission", f"Score of {points(assignment.automatic_points)}", "Attention"]
    _append_summary([f"## {assignment.name}", *_table(header, rows), ""])


def _class_row(grade: SubmissionGrade) -> list[str]:
    score = points(grade.automatic)
    if grade.provisional:
        score += " (provisional)"
    notes = " ".join(note.message for note in grade.attention)
    return [grade.id, score, notes[:_MAX_CELL]]


def annotations(result: Result, assignment: AssignmentInfo, folder: Path) -> Iterator[str]:
    """The runner's commands that mark each failure in the student's file, root causes first.

    `folder` is what the result's file names are relative to.
    """
    for group in root_causes_of(result.checks()):
        message = f"{group.cause.message} {group.cost}"
        yield _annotation("Fix first", message, group.cause.location, result, folder)
    for finding in ranked(findings_of(result, assignment), result):
        if finding.is_blank:
            continue
        location = _location_of(finding, result)
        title = f"{finding.part} {' and '.join(finding.suspects)}"
        yield _annotation(title, explanation(finding.lead), location, result, folder)


def _location_of(finding: Finding, result: Result) -> Location | None:
    """The line that the evidence blames, or else where the graded name is defined."""
    evidence = finding.lead.evidence
    if evidence and evidence.location:
        return evidence.location
    excerpt = result.excerpts.get(finding.subject)
    return excerpt.location if excerpt else None


def _annotation(
    title: str, message: str, location: Location | None, result: Result, folder: Path
) -> str:
    workspace = os.environ.get("GITHUB_WORKSPACE", ".")
    file = location.file if location else result.file
    properties = {"file": Path(os.path.relpath(folder / file, workspace)).as_posix()}
    if location and location.cell is None:
        properties["line"] = str(location.line)
    elif location:  # a notebook's lines are those of its JSON
        message = f"At {location}: {message}"
    properties["title"] = title
    listed = ",".join(f"{key}={_escaped_property(value)}" for key, value in properties.items())
    return f"::error {listed}::{_escaped(message[:_MAX_MESSAGE])}"


def _escaped(text: str) -> str:
    return escape_controls(text).replace("%", "%25").replace("\n", "%0A").replace("##[", "## [")


def _escaped_property(text: str) -> str:
    return _escaped(text).replace(":", "%3A").replace(",", "%2C")
