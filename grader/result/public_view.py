"""What a student may see before the deadline."""

from msgspec.structs import replace

from grader.result.record import CheckResult, PartResult, Result, is_provisional, total


def public_view(result: Result) -> Result:
    """The result as it stood before any hidden input was sent."""
    parts = [_public_part(part) for part in result.parts]
    checks = [check for part in parts for check in part.checks]
    failing = {name for check in checks if check.status != "passed" for name in check.code_to_show}
    return replace(
        result,
        parts=parts,
        score=total(part.score for part in parts),
        max_score=total(part.max_score for part in parts),
        provisional=is_provisional(checks, result.public_doubts),
        doubts=result.public_doubts,
        attention=[],
        excerpts={name: text for name, text in result.excerpts.items() if name in failing},
        wrong_outputs={},
    )


def _public_part(part: PartResult) -> PartResult:
    checks = [_first_verdict(check) for check in part.checks if not check.hidden]
    return replace(
        part,
        checks=checks,
        score=total(check.score for check in checks),
        max_score=total(check.max_score for check in checks),
        withheld=total([part.withheld, *(c.max_score for c in part.checks if c.hidden)]),
    )


def _first_verdict(check: CheckResult) -> CheckResult:
    first = check.before_swap or check
    return replace(
        check,
        status=first.status,
        score=first.score,
        message=first.message,
        hint=check.public_hint,
        mistake=None,
        swapped=[],
        before_swap=None,
        staff_note="",
    )
