"""Wording that every report shares, and the guard that keeps a student's text inert."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from grader.differing_rows import DifferingRows
from grader.result.record import CheckResult, Evidence, Status

STATUS_WORDS: dict[Status, str] = {
    "passed": "passed",
    "failed": "failed",
    "error": "error",
    "timeout": "timed out",
    "missing": "not attempted",
    "needs_review": "left to a TA",
    "ungraded": "not graded",
}

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Two colons at a line's start, or before what looks like a command's name.
_COMMAND_COLONS = re.compile(r"(?m)^(\s*:):|:(?=:[a-z-]+(?:::| [a-z]+=))")
_MAX_NAMES = 5


def escape_controls(text: str) -> str:
    """Control characters written out, so that no terminal, XML parser or reader is misled."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def inert(text: str) -> str:
    """Text in which neither a terminal nor a CI runner finds a command.

    A runner obeys `::` at a line's start, and `##[` anywhere.
    """

    def spaced(colons: re.Match[str]) -> str:
        line_start = colons[1]
        return f"{line_start} :" if line_start else ": "

    return _COMMAND_COLONS.sub(spaced, escape_controls(text)).replace("##[", "## [")


def points(value: float | None) -> str:
    """Points as every report writes them: no trailing zeros, and a dash for None."""
    return "–" if value is None else f"{round(value, 4):g}"


def counted(number: float, noun: str) -> str:
    """A number with its noun, as in "1 point" or "2 points"."""
    ending = "" if number == 1 else "s"
    return f"{number} {noun}{ending}"


def some_of(names: Sequence[str]) -> str:
    """The first few names, with commas, and an ellipsis if there are more."""
    ellipsis = ", …" if len(names) > _MAX_NAMES else ""
    return ", ".join(names[:_MAX_NAMES]) + ellipsis


def verdict_word(check: CheckResult) -> str:
    """How a check came out, in a word or two."""
    return (
        "partly right" if check.status == "failed" and check.score else STATUS_WORDS[check.status]
    )


def explanation(check: CheckResult) -> str:
    """Why a check did not pass, as plain text."""
    lines = [check.message]
    if check.cause and check.cause.message != check.message:
        lines.insert(0, f"Fix first: {check.cause.message}")
    if check.evidence:
        lines += _evidence_lines(check.evidence)
    if check.hint:
        lines.append(f"Hint: {check.hint}")
    return "\n".join(lines)


def _evidence_lines(evidence: Evidence) -> list[str]:
    labelled = {
        "Broken property": evidence.broken_property,
        "Input": evidence.call,
        "Returned": evidence.returned,
        "Values": evidence.assertion,
        "Rows that differ": _as_text(evidence.rows) if evidence.rows else "",
        "Expected": evidence.expected,
        "Traceback": evidence.traceback,
        "Printed": evidence.output.rstrip(),
    }
    lines = []
    for label, text in labelled.items():
        if "\n" in text:
            lines += [f"{label}:", *(f"  {line}" for line in text.split("\n"))]
        elif text:
            lines.append(f"{label}: {text}")
    return lines + evidence.notes


def _as_text(table: DifferingRows) -> str:
    """The rows in aligned columns, with a star beside each wrong cell."""
    lines = [["", "", *table.columns]]
    for row in table.rows:
        cells = [f"*{cell}" if at in row.wrong else cell for at, cell in enumerate(row.cells)]
        lines.append([row.label, row.whose, *(cells or ["(no such row)"])])
    widths = [max(map(len, column)) for column in zip_longest(*lines, fillvalue="")]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
