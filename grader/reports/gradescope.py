"""Gradescope's results.json."""

from typing import Any

from grader.reports.findings import root_causes_of
from grader.reports.text import explanation, points, visible
from grader.result.public_view import public_view
from grader.result.record import CheckResult, Result, total

_MAX_OUTPUT = 10_000
_LATER = "after_published"


def gradescope_results(result: Result) -> dict[str, Any]:
    """Public checks are visible as they first came out; all else waits for publication."""
    public = public_view(result)
    first_verdicts = {check.name: check for check in public.checks()}
    tests = []
    for part in result.parts:
        for check in part.checks:
            shown = first_verdicts.get(check.name, check)
            tests.append(_test(part.id, shown, _LATER if check.hidden else "visible"))
            if not check.hidden and check.swapped:
                restored = _test(part.id, check, _LATER)
                tests.append(
                    restored
                    | {
                        "name": f"{restored['name']} (checked again)",
                        "max_score": 0,
                        "extra_data": {"restores": check.name},
                    }
                )
    if notes := [note.message for note in result.attention]:
        heading = "This score is provisional.\n" * result.provisional
        tests.append(
            {
                "name": "For staff" + ": the score is provisional" * result.provisional,
                "score": 0,
                "max_score": 0,
                "status": "failed" if result.provisional else "passed",
                "output": visible(heading + "\n".join(notes))[:_MAX_OUTPUT],
                "visibility": _LATER,
            }
        )
    withheld = total(part.withheld for part in public.parts)
    graded = ", ".join([result.file, *result.other_files])
    lines = [result.unreadable or f"Graded {graded}."]
    lines += [f"Fix first: {g.cause.message} {g.cost}" for g in root_causes_of(public.checks())]
    lines += [f"This score is provisional. {doubt.message}" for doubt in public.doubts]
    lines.append(f"Another {points(withheld)} points rest on hidden checks, shown on publication.")
    lines += [f"Skipped {lost.location}: {lost.reason}" for lost in result.lost_statements]
    return {
        "score": result.score,
        "output": visible("\n".join(lines))[:_MAX_OUTPUT],
        "output_format": "text",  # the default would render a student's HTML
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {"provisional": result.provisional, "isolation": result.isolation},
        "tests": tests,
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
        "output": visible(output)[:_MAX_OUTPUT],
        "visibility": visibility,
        "extra_data": {"check": check.name, "status": check.status},
    }
