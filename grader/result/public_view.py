"""What a student may see before the deadline."""

from msgspec.structs import replace

from grader.result.record import CheckResult, PartResult, Result, is_provisional, total


def public_view(result: Result) -> Result:
    """The result as it stood before any hidden input was sent."""
    parts = [_public_part(part) for part in result.parts]
    checks = [check for part in parts for check in part.checks]
    unpassed = [check for check in checks if check.status != "passed"]
    to_show = {name for check in unpassed for name in check.code_to_show}
    return replace(
        result,
        parts=parts,
        score=total(part.score for part in parts),
        max_score=total(part.max_score for part in parts),
        provisional=is_provisional(checks, result.public_doubts),
        doubts=result.public_doubts,
        attention=[],
        excerpts={name: excerpt for name, excerpt in result.excerpts.items() if name in to_show},
        wrong_outputs={},
        suggested={},
    )


def _public_part(part: PartResult) -> PartResult:
    checks = [_first_verdict(check) for check in part.checks if not check.hidden]
    hidden_points = [check.max_score for check in part.checks if check.hidden]
    return replace(
        part,
        checks=checks,
        score=total(check.score for check in checks),
        max_score=total(check.max_score for check in checks),
        withheld=total([part.withheld, *hidden_points]),
    )


def _first_verdict(check: CheckResult) -> CheckResult:
    """A check as it came out before any swap, with only its public hint and nothing for staff."""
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
