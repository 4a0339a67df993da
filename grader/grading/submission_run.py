"""Takes one student through an assignment's checks, in the order that keeps secrets."""

from functools import partial

from grader.assignment.checks.check import Check
from grader.assignment.checks.growth.check import GrowthCheck
from grader.grading.call_recorder import CallRecorder
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import CheckRun, runs_about
from grader.grading.confirming_runner import ConfirmingRunner
from grader.grading.diagnosis.diagnose import Diagnoser
from grader.grading.diagnosis.digests import output_digest
from grader.grading.no_value import NoValueError
from grader.grading.student_code.loaded import LoadedCode
from grader.grading.swaps import Swaps
from grader.verdicts import NeedsReview


class SubmissionRun:
    """All the checks of one student: public ones, hidden ones, swaps, growth, and then hints."""

    def __init__(self, plan: CheckPlan, code: LoadedCode) -> None:
        self.plan = plan
        self.code = code
        self.runs: list[CheckRun] = []
        self.wrong_outputs: dict[str, str] = {}  # a digest for each name that no mistake explains
        self._suite = plan.suite
        self._runner = ConfirmingRunner(plan, code)
        self._diagnoser = Diagnoser(plan.suite, code, self._runner.staff_runs.of)
        self._swaps = Swaps(self._runner, self.runs)

    @property
    def has_waited(self) -> bool:
        """Whether a call ran out of time while it was not computing, as on a busy machine."""
        return self._runner.has_waited

    def run_all(self) -> None:
        """Run every check of the plan, and fill `runs`."""
        growth_checks = [check for check in self.plan.checks if isinstance(check, GrowthCheck)]
        value_checks = [check for check in self.plan.checks if not isinstance(check, GrowthCheck)]

        self._run_each([check for check in value_checks if not self.plan.is_hidden(check)])
        for run, diagnosis in self._diagnoser.of_runs(self.runs, is_public=True):
            run.result.public_hint = diagnosis.hint

        # From here on the child has seen hidden inputs, and all that it says is hidden too.
        self._run_each([check for check in value_checks if self.plan.is_hidden(check)])
        if self._suite.hidden:
            self._swaps.recheck_all()
        self.runs += [
            self._runner.run(check, partial(self._time_growth, check)) for check in growth_checks
        ]
        self._add_hints()

    def growth_warnings(self) -> list[str]:
        """A warning for each right function whose cost grows too fast. It follows `run_all`."""
        warnings = []
        for check in self._suite.growth_warnings:
            value_runs = runs_about(check.subject, self.runs)
            if not value_runs or not all(run.has_passed for run in value_runs):
                continue
            run = self._runner.run(check)
            if run.result.status == "failed":
                hint = self._diagnoser.of_name(check.subject, [run], ()).hint
                warning = f"`{check.subject}` would lose the points for how its cost grows."
                warnings.append(f"{warning} {run.result.message} {hint}".strip())
        return warnings

    def _run_each(self, checks: list[Check]) -> None:
        self.runs += [self._runner.run(check) for check in checks]

    def _add_hints(self) -> None:
        for run, diagnosis in self._diagnoser.of_runs(self.runs, is_public=False):
            run.result.hint = diagnosis.hint
            run.result.mistake = diagnosis.mistake
            name = run.check.subject
            is_explained = diagnosis.mistake or run.result.cause
            if not is_explained and name not in self.wrong_outputs:
                self.wrong_outputs[name] = output_digest(runs_about(name, self.runs))

    def _time_growth(self, check: GrowthCheck, recorder: CallRecorder) -> None:
        _require_right_values(runs_about(check.subject, self.runs))
        prepared = self.plan.prepared(check)
        if self._swaps.has_rescued(check.subject):
            self._swaps.time_with_wrong_helper(check, recorder, prepared)
        else:
            check.run(recorder, prepared)


def _require_right_values(value_runs: list[CheckRun]) -> None:
    """Speed earns nothing for a function whose other checks have not passed."""
    unpassed = [run.result for run in value_runs if not run.has_passed]
    if not unpassed:
        return
    lost = next((result for result in unpassed if result.score is not None), None)
    if lost is None:
        raise NeedsReview("Growth is judged once the values are known to be right.")
    if lost.status == "missing":
        is_blank = bool(lost.is_blank)
        raise NoValueError("missing", lost.message, cause=lost.cause, is_blank=is_blank)
    raise NoValueError("failed", "Growth earns points only with right values.", cause=lost.cause)
