"""Takes one student through an assignment's checks, in the order that keeps secrets."""

from collections.abc import Callable

from msgspec.structs import replace

from grader.assignment.checks.check import Check
from grader.assignment.checks.growth.check import GrowthCheck
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import CallRecorder, CheckRun, run_check
from grader.grading.diagnosis.diagnose import Diagnosis, diagnose, general_hint
from grader.grading.diagnosis.digests import output_digest
from grader.grading.diagnosis.replaced_builtins import notes_on_builtins
from grader.grading.no_value import NoValueError
from grader.grading.student_code.loaded import LoadedCode
from grader.grading.swaps import StandIns, is_attempted_but_wrong
from grader.plot import Plot
from grader.result.record import Verdict
from grader.values.remote import Callback
from grader.verdicts import NeedsReview

_FEW_CALLS = 3


class SubmissionRun:
    def __init__(self, check_plan: CheckPlan, code: LoadedCode) -> None:
        self.runs: list[CheckRun] = []
        self.wrong_outputs: dict[str, str] = {}
        self.waited = False  # a call ran out of time while it was not computing
        self.check_plan = check_plan
        self._suite = check_plan.suite
        self.code = code
        self._hung: set[str] = set()
        self._bulk_swapped: set[str] = set()

    def run(self) -> None:
        checks = self.check_plan.checks
        ordinary = [check for check in checks if not isinstance(check, GrowthCheck)]
        self.runs += [self._attempt(c) for c in ordinary if not self.check_plan.is_hidden(c)]
        for run, diagnosis in self._diagnoses(is_public=True):
            run.result.public_hint = diagnosis.hint

        # From here on the child has seen hidden inputs, and all that it says is hidden too.
        self.runs += [self._attempt(c) for c in ordinary if self.check_plan.is_hidden(c)]
        if self._suite.hidden:
            for name in self._suite.foundations:
                self._recheck_on_right_foundations(name)
        self.runs += [self._growth(c) for c in checks if isinstance(c, GrowthCheck)]

        for run, diagnosis in self._diagnoses(is_public=False):
            run.result.hint, run.result.mistake = diagnosis.hint, diagnosis.mistake
            name = run.check.subject
            is_explained = diagnosis.mistake or run.result.cause
            if not is_explained and name not in self.wrong_outputs:
                self.wrong_outputs[name] = output_digest(self._about(name))

    def growth_warnings(self) -> list[str]:
        """For a student's own check, after `run`: each right function whose cost grows too fast."""
        warnings = []
        for check in self._suite.growth_warnings:
            runs = self._about(check.subject)
            if not runs or any(run.result.status != "passed" for run in runs):
                continue
            run = self._attempt(check)
            if run.result.status == "failed":
                hint = diagnose(check.subject, [run], (), self._suite, self.code).hint
                warning = f"`{check.subject}` would lose the points for how its cost grows."
                warnings.append(f"{warning} {run.result.message} {hint}".strip())
        return warnings

    def _about(self, name: str) -> list[CheckRun]:
        return [run for run in self.runs if run.check.subject == name]

    def _attempt(
        self,
        check: Check,
        action: Callable[[CallRecorder], Plot | None] | None = None,
        swaps: dict[str, Callback] | None = None,
    ) -> CheckRun:
        check_plan = self.check_plan
        recorder = CallRecorder(
            check, self._suite, self.code, check_plan.seed_for(check), self._hung
        )
        action = action or (lambda recorder: check.run(recorder, check_plan.prepared(check)))
        run = run_check(recorder, check_plan.is_hidden(check), action, swaps or {})
        if run.is_wrong and run.result.evidence:
            run.result.evidence.notes += notes_on_builtins(run, self.code)
        self.waited |= not run.stopped_by.isdisjoint(("sleep", "wall clock"))
        return run

    def _diagnoses(self, is_public: bool) -> list[tuple[CheckRun, Diagnosis]]:
        """Of each wrong attempt so far. A public one draws on nothing from the hidden files."""
        corners = {} if is_public else self._suite.corners
        steps = {} if is_public else self._suite.steps
        wrong = [run for run in self.runs if run.is_wrong]
        by_name = {}
        for name in {run.check.subject for run in wrong}:
            runs = self._about(name)
            values = [a for a in runs if not isinstance(a.check, GrowthCheck)]
            relevant = values if any(a.is_wrong for a in values) else runs
            by_name[name] = diagnose(name, relevant, corners.get(name, ()), self._suite, self.code)
        diagnoses = []
        for run in wrong:
            name = run.check.subject
            diagnosis = by_name[name]
            if not diagnosis.hint:
                diagnosis = Diagnosis(general_hint(run, steps.get(name)))
            diagnoses.append((run, diagnosis))
        return diagnoses

    def _recheck_on_right_foundations(self, name: str) -> None:
        self._hung.clear()
        for run in self._about(name):
            if not run.is_wrong:
                continue
            subjects = run.check.subjects
            bases = set().union(*(self._suite.foundations.get(s, ()) for s in subjects))
            wrong = [base for base in sorted(bases.difference(subjects)) if self._may_swap(base)]
            if not wrong:
                return
            stand_ins = StandIns(self._suite, wrong)
            again = self._attempt(run.check, swaps=stand_ins.callbacks)
            if not stand_ins.used:  # then this is only a second chance
                continue
            run.calls, run.failing = again.calls, again.failing
            run.outcomes = again.outcomes
            first = run.result
            before_swap = Verdict(first.status, first.score, first.message)
            if again.result.status == "passed":
                # The first evidence stays, since a public page shows the first verdict.
                run.result = replace(
                    first,
                    status="passed",
                    score=again.result.score,
                    message=_swap_message(sorted(stand_ins.used)),
                    swapped=sorted(stand_ins.used),
                    before_swap=before_swap,
                )
                if stand_ins.bulk_calls > _FEW_CALLS * len(again.calls):
                    self._bulk_swapped.add(name)
            elif again.result.status == "ungraded":
                run.result = replace(again.result, evidence=first.evidence, before_swap=before_swap)

    def _may_swap(self, name: str) -> bool:
        """Wrong through a mistake, and not through calling a function that was left empty."""
        return is_attempted_but_wrong(name, self._about(name), self.code) and all(
            all(run.result.status == "passed" for run in self._about(base)) or self._may_swap(base)
            for base in self._suite.foundations[name] & self.code.reaches(name)
        )

    def _growth(self, check: GrowthCheck) -> CheckRun:
        values = self._about(check.subject)
        unpassed = [run.result for run in values if run.result.status != "passed"]

        def time_growth(recorder: CallRecorder) -> None:
            if unpassed:
                wrong = [result for result in unpassed if result.score is not None]
                if not wrong:
                    raise NeedsReview("Growth is judged once the values are known to be right.")
                cause = wrong[0].cause
                if wrong[0].status == "missing":
                    raise NoValueError("missing", wrong[0].message, cause=cause)
                raise NoValueError(
                    "failed", "Growth earns points only with right values.", cause=cause
                )
            prepared = self.check_plan.prepared(check)
            if not any(run.result.swapped for run in values):
                check.run(recorder, prepared)
                return
            # The student's own code is timed, wrong helper and all; its values are known wrong.
            unclear = NeedsReview("Growth cannot be measured until the function it calls is right.")
            if any(
                a.result.before_swap and a.result.before_swap.status != "failed" for a in values
            ):
                raise unclear
            check.run(recorder, prepared, verify=False)
            if check.subject in self._bulk_swapped:  # the wrong helper may skip real work
                raise unclear

        return self._attempt(check, time_growth)


def _swap_message(names: list[str]) -> str:
    listed = " and ".join(f"`{name}`" for name in names)
    return f"This fails with your own {listed}, and passes with a right one. A mistake costs once."
