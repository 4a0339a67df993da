"""Confirms a test's verdict with the reference, where the test alone could mislead."""

from collections.abc import Mapping

from msgspec.structs import replace

from grader.assignment.checks.check import Check
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import CheckRun
from grader.grading.check_runner import OUR_FAULT, Action, CheckRunner
from grader.grading.staff_runs import StaffRuns
from grader.grading.student_code.loaded import LoadedCode
from grader.values.remote import Callback


class ConfirmingRunner(CheckRunner):
    """Runs checks on a student's code, with two guards for tests that are not written defensively.

    A test that the reference fails too is at fault itself. And code earns nothing by changing the
    arguments from which a test then works out what to expect.
    """

    def __init__(self, plan: CheckPlan, code: LoadedCode) -> None:
        super().__init__(plan, code)
        self.staff_runs = StaffRuns(plan, code.limits)

    def run(
        self,
        check: Check,
        action: Action | None = None,
        stand_ins: Mapping[str, Callback] | None = None,
        shows_changes: bool = True,
    ) -> CheckRun:
        run = super().run(check, action, stand_ins, shows_changes)
        if not self.staff_runs.are_possible:
            return run
        if run.is_unconfirmed:
            return self._unless_reference_fails(run)
        if run.result.score and run.changed_arguments:
            untouched = super().run(check, action, stand_ins, shows_changes=False)
            earns_less = untouched.is_wrong and (untouched.result.score or 0) < run.result.score
            # Unless the test is of a change in place, which the reference makes too.
            if earns_less and self.staff_runs.of(check, shows_changes=False).has_passed:
                return untouched
        return run

    def _unless_reference_fails(self, run: CheckRun) -> CheckRun:
        reference = self.staff_runs.of(run.check).result
        if reference.status in ("failed", "error", "ungraded"):
            values = reference.evidence.assertion if reference.evidence else ""
            problem = " ".join(f"{reference.message} {values}".split())
            run.failing = run.shown = None
            run.result = replace(
                run.result,
                status="ungraded",
                score=None,
                message=OUR_FAULT,
                evidence=None,
                cause=None,
                staff_note=reference.staff_note or f"The reference fails it too. {problem}\n",
            )
        return run
