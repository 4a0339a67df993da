"""The hint "It is right unless …", where one corner holds all the failures and no pass."""

from collections.abc import Sequence
from typing import Any

from grader.assignment.corners import Corner
from grader.grading.check_run import CheckRun
from grader.values.remote import Handle

Inputs = tuple[Any, ...]
# With fewer cases, a corner could part them by chance.
_LEAST_FAILING = 2
_LEAST_PASSING = 3


def hint_on_corner(name: str, runs: Sequence[CheckRun], corners: Sequence[Corner]) -> str:
    """Nothing, unless exactly one corner parts the failing cases from the passing ones."""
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
    parting = [corner for corner in corners if _parts(corner, failing, passing)]
    return f"It is right unless {parting[0].when}." if len(parting) == 1 else ""


def _comparable(runs: Sequence[CheckRun]) -> list[CheckRun]:
    """A right mean says nothing of where the variance is wrong, so its checks are left out."""

    def item_judged(run: CheckRun) -> str:
        return getattr(run.check, "only", "")

    wrong_items = {item_judged(run) for run in runs if run.is_wrong}
    return [run for run in runs if item_judged(run) in {"", *wrong_items}]


def _inputs_behind_failure(name: str, run: CheckRun) -> Inputs | None:
    """Those of the failing call, or of the call that made the object which it was given."""
    call = run.failing
    while call and call.target != name:
        handles = (value for value in (call.target, *call.arguments) if isinstance(value, Handle))
        call = next((handle.origin for handle in handles), None)
    return call.arguments if call else None


def _parts(corner: Corner, failing: list[Inputs], passing: list[Inputs]) -> bool:
    try:
        holds_failures = all(corner.holds(*inputs) for inputs in failing)
        return holds_failures and not any(corner.holds(*inputs) for inputs in passing)
    except Exception:  # the audit reports a test that raises; here it only costs the hint
        return False
