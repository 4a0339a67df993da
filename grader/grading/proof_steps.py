"""Checks the steps of a submission's written answers, in the parts that have a setting."""

import traceback

from grader.grading.check_plan import CheckPlan
from grader.result.record import Attention, Result


def check_steps(result: Result, plan: CheckPlan) -> None:
    """Add the steps' verdicts and the suggested rubric items to a result. No points change."""
    checked_parts = {part.id for part in result.parts if part.checks}
    suite = plan.suite
    for part in suite.assignment.parts:
        is_asked_for = part.id in checked_parts or plan.covers(part)
        if not (is_asked_for and part.id in suite.proof_settings and part.id in result.written):
            continue
        try:
            answer = suite.step_checker(part.id).check(result.written[part.id])
        except Exception as error:  # a fault of ours must not cost the automatic points
            cause = traceback.format_exception_only(error)[-1].strip()
            message = f"The steps of {part.id} were not checked, through a fault of ours: {cause}"
            result.attention.append(Attention("steps_unchecked", message))
            continue
        result.steps[part.id] = answer.steps
        if answer.suggested:
            result.suggested[part.id] = answer.suggested
