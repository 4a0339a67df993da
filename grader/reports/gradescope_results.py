"""Gradescope's results.json."""

from typing import Any

from grader.reports.findings import root_causes_of
from grader.reports.steps_text import false_step_warnings
from grader.reports.text import escape_controls, explanation, points
from grader.result.public_view import public_view
from grader.result.record import CheckResult, Result, total

_MAX_OUTPUT = 10_000
_AFTER_PUBLICATION = "after_published"


def gradescope_results(result: Result) -> dict[str, Any]:
    """A result as the content of results.json.

    Public checks are visible as they first came out; all else waits for publication.
    """
    public = public_view(result)
    tests = _check_tests(result, public)
    if result.attention:
        tests.append(_staff_test(result))
    return {
        "score": result.score,
        "output": _as_output(_overview(result, public)),
        "output_format": "text",  # the default would render a student's HTML
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {"provisional": result.provisional, "isolation": result.isolation},
        "tests": tests,
    }


def _overview(result: Result, public: Result) -> str:
    """The text above the tests, which the student sees at once."""
    withheld = total(part.withheld for part in public.parts)
    graded = ", ".join([result.file, *result.other_files])
    root_causes = root_causes_of(public.checks())
    lines = [result.unreadable or f"Graded {graded}."]
    lines += [f"Fix first: {group.cause.message} {group.cost}" for group in root_causes]
    lines += [f"This score is provisional. {doubt.message}" for doubt in public.doubts]
    lines.append(f"Another {points(withheld)} points rest on hidden checks, shown on publication.")
    lines += false_step_warnings(public)
    lines += [f"Skipped {lost.location}: {lost.reason}" for lost in result.lost_statements]
    return "\n".join(lines)


def _check_tests(result: Result, public: Result) -> list[dict[str, Any]]:
    """A test for each check, and a second one for a public check that passed in a swap."""
    first_verdicts = {check.name: check for check in public.checks()}
    tests = []
    for part in result.parts:
        for check in part.checks:
            shown = first_verdicts.get(check.name, check)
            visibility = _AFTER_PUBLICATION if check.hidden else "visible"
            tests.append(_test(part.id, shown, visibility))
            if not check.hidden and check.swapped:
                tests.append(_restoring_test(part.id, check, shown))
    return tests


def _restoring_test(part: str, check: CheckResult, first: CheckResult) -> dict[str, Any]:
    """The test that gives back, on publication, the points that a swap won."""
    test = _test(part, check, _AFTER_PUBLICATION)
    return test | {
        "name": f"{test['name']} (checked again)",
        "score": total([check.score, -(first.score or 0)]),
        "max_score": 0,
        "extra_data": {"restores": check.name},
    }


def _staff_test(result: Result) -> dict[str, Any]:
    """A test without points, which carries the notes for a TA."""
    name = "For staff"
    lines = [note.message for note in result.attention]
    if result.provisional:
        name += ": the score is provisional"
        lines.insert(0, "This score is provisional.")
    return {
        "name": name,
        "score": 0,
        "max_score": 0,
        "status": "failed" if result.provisional else "passed",
        "output": _as_output("\n".join(lines)),
        "visibility": _AFTER_PUBLICATION,
    }


def _test(part: str, check: CheckResult, visibility: str) -> dict[str, Any]:
    output = check.message if check.status == "passed" else explanation(check)
    if check.score is None:
        output = f"Not scored yet: a TA will settle this.\n{output}"
    return {
        "name": f"{part}: {check.title}",
        "score": check.score or 0,
        "max_score": check.max_score,
        "status": "passed" if check.status == "passed" else "failed",
        "output": _as_output(output),
        "visibility": visibility,
        "extra_data": {"check": check.name, "status": check.status},
    }


def _as_output(text: str) -> str:
    return escape_controls(text)[:_MAX_OUTPUT]
