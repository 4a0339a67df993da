"""The hint "It is right unless …", for a function that fails on just one kind of input.

Such a kind, like "`x` has ties", is a *corner*. The assignment lists each function's corners.
"""

from collections.abc import Sequence
from typing import Any

from grader.assignment.corners import Corner
from grader.grading.check_run import CheckRun
from grader.values.remote import Handle, remote_of

Inputs = tuple[Any, ...]
# With fewer cases, a corner could separate them by chance.
_LEAST_FAILING = 2
_LEAST_PASSING = 3


def hint_on_corner(name: str, runs: Sequence[CheckRun], corners: Sequence[Corner]) -> str:
    """The hint that names the corner with all failing cases and no passing one in it.

    It is empty unless exactly one corner is like that.
    """
    failing: list[Inputs] = []
    for run in runs:
        if run.is_wrong and not run.outcomes:  # it made its own inputs
            inputs = _inputs_behind_failure(name, run)
            if inputs is None:
                return ""
            failing.append(inputs)
    outcomes = [outcome for run in _comparable(runs) for outcome in run.outcomes]
    failing += [outcome.case.arguments.values for outcome in outcomes if outcome.error]
    passing = [outcome.case.arguments.values for outcome in outcomes if not outcome.error]
    if len(failing) < _LEAST_FAILING or len(passing) < _LEAST_PASSING:
        return ""
    separating = [corner for corner in corners if _separates(corner, failing, passing)]
    return f"It is right unless {separating[0].when}." if len(separating) == 1 else ""


def _comparable(runs: Sequence[CheckRun]) -> list[CheckRun]:
    """The runs that judge the whole result, or an item of it that is wrong.

    A right mean says nothing of where the variance is wrong, so its checks are left out.
    """

    def item_judged(run: CheckRun) -> str:
        return getattr(run.check, "only", "")

    wrong_items = {item_judged(run) for run in runs if run.is_wrong}
    return [run for run in runs if item_judged(run) in {"", *wrong_items}]


def _inputs_behind_failure(name: str, run: CheckRun) -> Inputs | None:
    """The arguments of the failing call, or of the call that made the object which it was given."""
    call = run.failing
    while call and call.target != name:
        handles = (value for value in (call.target, *call.arguments) if isinstance(value, Handle))
        call = next((remote_of(handle).origin for handle in handles), None)
    return call.arguments if call else None


def _separates(corner: Corner, failing: list[Inputs], passing: list[Inputs]) -> bool:
    try:
        holds_failures = all(corner.holds(*inputs) for inputs in failing)
        return holds_failures and not any(corner.holds(*inputs) for inputs in passing)
    except Exception:  # the audit reports a test that raises; here it only costs the hint
        return False
