"""Runs a check on the staff's own code, in this process, and once for a whole class."""

from grader.assignment.checks.check import Check
from grader.assignment.mistakes import Mistake
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import CheckRun
from grader.grading.check_runner import CheckRunner
from grader.grading.student_code.in_process import InProcessCode
from grader.sandbox.limits import Limits


class StaffRuns:
    """How the reference and the named mistakes fare in a plan's checks. A kit has neither."""

    def __init__(self, plan: CheckPlan, limits: Limits) -> None:
        self.are_possible = bool(plan.suite.solution)
        self._plan = plan
        self._limits = limits

    def of(
        self, check: Check, mistake: Mistake | None = None, shows_changes: bool = True
    ) -> CheckRun:
        """The run of a check on the reference, or on a mistake."""
        key = check, mistake, shows_changes
        suite, runs = self._plan.suite, self._plan.staff_runs
        if key not in runs:
            with suite.beside_data():
                code = InProcessCode(suite.namespace(mistake), suite, self._limits)
                runs[key] = CheckRunner(self._plan, code).run(check, shows_changes=shows_changes)
        return runs[key]
