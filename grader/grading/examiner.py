"""Takes one student through an assignment's checks, in the order that keeps secrets."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from grader.assignment.checks import Check, Context
from grader.assignment.growth import GrowthCheck
from grader.assignment.outline import Part
from grader.assignment.suite import Suite
from grader.assignment.verdicts import NeedsReview
from grader.grading.diagnosis.diagnose import Diagnosis, diagnose, general_hint
from grader.grading.diagnosis.digests import output_digest
from grader.grading.diagnosis.replaced_builtins import notes_on_builtins
from grader.grading.faults import Fault
from grader.grading.host import Host
from grader.grading.swaps import StandIns, is_honestly_wrong
from grader.grading.trial import Attempt, Trial, run_check
from grader.plot import Plot
from grader.result.record import Verdict
from grader.sandbox.callback import Callback

PUBLIC_SEED = "public"
_FEW_CALLS = 3


class Examiner:
    """Holds what is the same for a whole class: the checks, their inputs and expected values.

    `select` limits the checks by name. A chosen check still brings along those that its
    verdict depends on, so that it is the same as in a full run. `parts` limits them by part.
    """

    def __init__(
        self,
        suite: Suite,
        seed: str | None = None,
        select: Collection[str] | None = None,
        parts: Collection[str] = (),
    ) -> None:
        self.suite = suite
        self._parts = parts or ([p.id for p in suite.assignment.parts] if select is None else ())
        select = suite.checks_in(parts) if parts else select
        self.seed = suite.seed if seed is None else seed
        checks = suite.public + suite.hidden
        self.reported = [check for check in checks if select is None or check.name in select]
        needed = {name for check in self.reported for name in check.subjects}
        if suite.hidden:
            needed = needed.union(*(suite.foundations.get(name, ()) for name in needed))
        self.checks = [check for check in checks if check.subject in needed]
        self._prepared: dict[Check, Any] = {}

    def covers(self, part: Part) -> bool:
        """Whether the whole of a part was asked for, though it may have no check here."""
        return part.id in self._parts

    def is_hidden(self, check: Check) -> bool:
        return check in self.suite.hidden

    def seed_for(self, check: Check) -> str:
        return f"hidden {self.seed}" if self.is_hidden(check) else PUBLIC_SEED

    def prepared(self, check: Check) -> Any:
        if check not in self._prepared:
            context = Context(self.seed_for(check), _no_reference)
            if self.is_hidden(check):
                context = Context(context.seed, self.suite.reference, self.suite.corners)
            self._prepared[check] = check.prepare(context)
        return self._prepared[check]

    def prepare_all(self) -> None:
        for check in self.checks:
            with suppress(Exception):  # it will raise again for each student, as `ungraded`
                self.prepared(check)


def _no_reference(name: str) -> Any:
    raise LookupError("a public check has no reference, since students run it; use `examples`")


class Examination:
    def __init__(self, examiner: Examiner, host: Host) -> None:
        self.attempts: list[Attempt] = []
        self.wrong_outputs: dict[str, str] = {}
        self.waited = False  # a call ran out of time while it was not computing
        self.examiner = examiner
        self._suite = examiner.suite
        self.host = host
        self._hung: set[str] = set()
        self._bulk_swapped: set[str] = set()

    def run(self) -> None:
        checks = self.examiner.checks
        ordinary = [check for check in checks if not isinstance(check, GrowthCheck)]
        self.attempts += [self._attempt(c) for c in ordinary if not self.examiner.is_hidden(c)]
        for attempt, diagnosis in self._diagnoses(is_public=True):
            attempt.result.public_hint = diagnosis.hint

        # From here on the child has seen hidden inputs, and all that it says is hidden too.
        self.attempts += [self._attempt(c) for c in ordinary if self.examiner.is_hidden(c)]
        if self._suite.hidden:
            for name in self._suite.foundations:
                self._recheck_on_right_foundations(name)
        self.attempts += [self._growth(c) for c in checks if isinstance(c, GrowthCheck)]

        for attempt, diagnosis in self._diagnoses(is_public=False):
            attempt.result.hint, attempt.result.mistake = diagnosis.hint, diagnosis.mistake
            name = attempt.check.subject
            is_explained = diagnosis.mistake or attempt.result.cause
            if not is_explained and name not in self.wrong_outputs:
                self.wrong_outputs[name] = output_digest(self._about(name))

    def growth_warnings(self) -> list[str]:
        """For a student's own check, after `run`: each right function whose cost grows too fast."""
        warnings = []
        for check in self._suite.growth_warnings:
            attempts = self._about(check.subject)
            if not attempts or any(attempt.result.status != "passed" for attempt in attempts):
                continue
            attempt = self._attempt(check)
            if attempt.result.status == "failed":
                hint = diagnose(check.subject, [attempt], (), self._suite, self.host).hint
                warning = f"`{check.subject}` would lose the points for how its cost grows."
                warnings.append(f"{warning} {attempt.result.message} {hint}".strip())
        return warnings

    def _about(self, name: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.check.subject == name]

    def _attempt(
        self,
        check: Check,
        run: Callable[[Trial], Plot | None] | None = None,
        swaps: dict[str, Callback] | None = None,
    ) -> Attempt:
        examiner = self.examiner
        trial = Trial(check, self._suite, self.host, examiner.seed_for(check), self._hung)
        run = run or (lambda trial: check.run(trial, examiner.prepared(check)))
        attempt = run_check(trial, examiner.is_hidden(check), run, swaps or {})
        if attempt.is_wrong and attempt.result.evidence:
            attempt.result.evidence.notes += notes_on_builtins(attempt, self.host)
        self.waited |= not attempt.stopped_by.isdisjoint(("sleep", "wall clock"))
        return attempt

    def _diagnoses(self, is_public: bool) -> list[tuple[Attempt, Diagnosis]]:
        """Of each wrong attempt so far. A public one draws on nothing from the hidden files."""
        corners = {} if is_public else self._suite.corners
        steps = {} if is_public else self._suite.steps
        wrong = [attempt for attempt in self.attempts if attempt.is_wrong]
        by_name = {}
        for name in {attempt.check.subject for attempt in wrong}:
            attempts = self._about(name)
            values = [a for a in attempts if not isinstance(a.check, GrowthCheck)]
            relevant = values if any(a.is_wrong for a in values) else attempts
            by_name[name] = diagnose(name, relevant, corners.get(name, ()), self._suite, self.host)
        diagnoses = []
        for attempt in wrong:
            name = attempt.check.subject
            diagnosis = by_name[name]
            if not diagnosis.hint:
                diagnosis = Diagnosis(general_hint(attempt, steps.get(name)))
            diagnoses.append((attempt, diagnosis))
        return diagnoses

    def _recheck_on_right_foundations(self, name: str) -> None:
        self._hung.clear()
        for attempt in self._about(name):
            if not attempt.is_wrong:
                continue
            subjects = attempt.check.subjects
            bases = set().union(*(self._suite.foundations.get(s, ()) for s in subjects))
            wrong = [base for base in sorted(bases.difference(subjects)) if self._may_swap(base)]
            if not wrong:
                return
            stand_ins = StandIns(self._suite, wrong)
            again = self._attempt(attempt.check, swaps=stand_ins.callbacks)
            if not stand_ins.used:  # then this is only a second chance
                continue
            attempt.calls, attempt.failing = again.calls, again.failing
            attempt.outcomes = again.outcomes
            first = attempt.result
            before_swap = Verdict(first.status, first.score, first.message)
            if again.result.status == "passed":
                # The first evidence stays, since a public page shows the first verdict.
                attempt.result = replace(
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
                attempt.result = replace(
                    again.result, evidence=first.evidence, before_swap=before_swap
                )

    def _may_swap(self, name: str) -> bool:
        """Wrong through a mistake, and not through calling a function that was left empty."""
        return is_honestly_wrong(name, self._about(name), self.host) and all(
            all(attempt.result.status == "passed" for attempt in self._about(base))
            or self._may_swap(base)
            for base in self._suite.foundations[name] & self.host.reaches(name)
        )

    def _growth(self, check: GrowthCheck) -> Attempt:
        values = self._about(check.subject)
        unpassed = [attempt.result for attempt in values if attempt.result.status != "passed"]

        def run(trial: Trial) -> None:
            if unpassed:
                wrong = [result for result in unpassed if result.score is not None]
                if not wrong:
                    raise NeedsReview("Growth is judged once the values are known to be right.")
                cause = wrong[0].cause
                if wrong[0].status == "missing":
                    raise Fault("missing", wrong[0].message, cause=cause)
                raise Fault("failed", "Growth earns points only with right values.", cause=cause)
            prepared = self.examiner.prepared(check)
            if not any(attempt.result.swapped for attempt in values):
                check.run(trial, prepared)
                return
            # The student's own code is timed, wrong helper and all; its values are known wrong.
            unclear = NeedsReview("Growth cannot be measured until the function it calls is right.")
            if any(
                a.result.before_swap and a.result.before_swap.status != "failed" for a in values
            ):
                raise unclear
            check.run(trial, prepared, verify=False)
            if check.subject in self._bulk_swapped:  # the wrong helper may skip real work
                raise unclear

        return self._attempt(check, run)


def _swap_message(names: list[str]) -> str:
    listed = " and ".join(f"`{name}`" for name in names)
    return f"This fails with your own {listed}, and passes with a right one. A mistake costs once."
