"""Wording that every report shares, and the guard that keeps a student's text inert."""

import re
from collections.abc import Sequence

from grader.result.record import CheckResult, Status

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


def visible(text: str) -> str:
    """Control characters written out, so that no terminal, XML parser or reader is misled."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def inert(text: str) -> str:
    """For terminals and logs. A CI runner obeys `::` at a line's start, and `##[` anywhere."""
    return re.sub(
        r"(?m)^(\s*:):|:(?=:[a-z-]+(?:::| [a-z]+=))",
        lambda m: f"{m[1]} :" if m[1] else ": ",
        visible(text),
    ).replace("##[", "## [")


def points(value: float | None) -> str:
    return "–" if value is None else f"{round(value, 4):g}"


def counted(number: float, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def some_of(names: Sequence[str]) -> str:
    """The first few of a list."""
    return ", ".join(names[:5]) + (", …" if len(names) > 5 else "")


def explanation(check: CheckResult) -> str:
    """Why a check did not pass, as plain text."""
    lines = [check.message]
    if check.cause and check.cause.message != check.message:
        lines.insert(0, f"Fix first: {check.cause.message}")
    if evidence := check.evidence:
        labelled = {
            "Broken property": evidence.broken_property,
            "Input": evidence.call,
            "Returned": evidence.returned,
            "Expected": evidence.expected,
            "Traceback": evidence.traceback,
            "Printed": evidence.output.rstrip(),
        }
        for label, text in labelled.items():
            if "\n" in text:
                lines += [f"{label}:", *(f"  {line}" for line in text.split("\n"))]
            elif text:
                lines.append(f"{label}: {text}")
        lines += evidence.notes
    if check.hint:
        lines.append(f"Hint: {check.hint}")
    return "\n".join(lines)
