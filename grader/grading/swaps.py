"""A mistake costs once: right functions stand in for the wrong ones that another builds on.

Say `loss` calls the student's wrong `cost`. In a *swap*, each failed check of `loss` runs again
with the reference's `cost`, the *stand-in*. If it then passes, only `cost` loses points.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from grader.assignment.checks.growth.check import GrowthCheck
from grader.assignment.checks.growth.timing import CaseOfSize
from grader.assignment.suite import Suite
from grader.grading.call_recorder import CallRecorder
from grader.grading.check_run import CheckRun, runs_about
from grader.grading.check_runner import CheckRunner
from grader.result.record import Verdict
from grader.values.labels import plain_label
from grader.values.remote import Callback, Handle, Members
from grader.values.type_table import VALUE_TYPES, size_of
from grader.values.types.sequences import NamedItems
from grader.verdicts import NeedsReview

_MAX_VALUES = 200_000  # in one call of a stand-in
_FEW_VALUES = 16  # a call with more is handed whole arrays
_FEW_CALLS = 3  # of a stand-in with whole arrays, for each call of the student's function


class Swaps:
    """The swaps of one student. They change `runs`, the checks that have run so far."""

    def __init__(self, runner: CheckRunner, runs: list[CheckRun]) -> None:
        self._runner = runner
        self._runs = runs
        self._suite = runner.plan.suite
        self._code = runner.code
        self._work_is_in_helper: set[str] = set()  # functions that leave their work to a wrong one

    def recheck_all(self) -> None:
        """Run the failed checks again on right foundations, from the lowest function up."""
        for name in self._suite.foundations:
            self._runner.timed_out.clear()  # it may be a wrong foundation that hangs
            for run in runs_about(name, self._runs):
                if not run.is_wrong:
                    continue
                wrong_foundations = self._wrong_foundations(run.check.subjects)
                if not wrong_foundations:
                    break
                self._recheck(run, _StandIns(self._suite, wrong_foundations))

    def has_rescued(self, name: str) -> bool:
        """Whether a check of this function passed only with a stand-in."""
        return any(run.result.swapped for run in runs_about(name, self._runs))

    def time_with_wrong_helper(
        self, check: GrowthCheck, recorder: CallRecorder, cases: CaseOfSize
    ) -> None:
        """Judge the growth of a rescued function, on the student's own code, wrong helper and all.

        A stand-in's time would be the grader's, and could hide any cost.
        """
        unclear = NeedsReview("Growth cannot be measured until the function it calls is right.")
        first_verdicts = (run.result.before_swap for run in runs_about(check.subject, self._runs))
        if any(first and first.status != "failed" for first in first_verdicts):
            raise unclear  # it raises or hangs
        check.run(recorder, cases, verify=False)
        if check.subject in self._work_is_in_helper:
            raise unclear  # the helper may be quick because it is wrong

    def _wrong_foundations(self, names: Sequence[str]) -> list[str]:
        foundations = set().union(*(self._suite.foundations.get(name, ()) for name in names))
        return [name for name in sorted(foundations.difference(names)) if self._may_swap(name)]

    def _may_swap(self, name: str) -> bool:
        """Whether it is wrong through a mistake, and not by calling a function that is empty."""
        if not self._is_attempted_but_wrong(name):
            return False
        called = self._suite.foundations[name] & self._code.reaches(name)
        return all(self._is_right(base) or self._may_swap(base) for base in called)

    def _is_right(self, name: str) -> bool:
        return all(run.has_passed for run in runs_about(name, self._runs))

    def _is_attempted_but_wrong(self, name: str) -> bool:
        """A function that is empty, or returns a constant, is never filled in for the student."""
        runs = runs_about(name, self._runs)
        if not any(run.is_wrong for run in runs):
            return False
        if name not in self._code.names or any(run.result.status == "missing" for run in runs):
            return False
        if any(statement.is_empty for statement in self._code.definitions(name)[-1:]):
            return False
        replies = [call.reply for run in runs for call in run.calls]
        if not replies or any(reply.problem for reply in replies):
            return True
        return _varies(scalar for reply in replies for scalar in VALUE_TYPES.scalars(reply.value))

    def _recheck(self, run: CheckRun, stand_ins: "_StandIns") -> None:
        again = self._runner.run(run.check, stand_ins=stand_ins.callbacks)
        if not stand_ins.used:  # then this was only a second chance
            return
        run.calls = again.calls
        run.failing = again.failing
        run.outcomes = again.outcomes
        first = run.result
        before_swap = Verdict(first.status, first.score, first.message)
        if (again.result.score or 0) > (first.score or 0) or again.has_passed:
            # The first evidence stays, since a public page shows the first verdict.
            run.result = replace(
                first,
                status=again.result.status,
                score=again.result.score,
                message=_swap_message(stand_ins.used, again),
                swapped=sorted(stand_ins.used),
                before_swap=before_swap,
            )
            if stand_ins.bulk_calls > _FEW_CALLS * len(again.calls):
                self._work_is_in_helper.add(run.check.subject)
        elif stand_ins.gave_objects and again.result.status == "error":
            message = _fails_with_own(stand_ins.used, "cannot be run with a right one.")
            run.result = replace(
                first, status="needs_review", score=None, message=message, before_swap=before_swap
            )
        elif again.result.status == "ungraded":
            run.result = replace(again.result, evidence=first.evidence, before_swap=before_swap)


class _StandIns:
    """The reference's functions as callbacks, and a record of how they were used."""

    def __init__(self, suite: Suite, names: Sequence[str]) -> None:
        self.used: set[str] = set()
        self.bulk_calls = 0  # those that were handed whole arrays
        self.gave_objects = False  # which student code gets only a likeness of
        self._suite = suite
        self.callbacks = {name: self._callback(name, suite.reference(name)) for name in names}

    def _callback(self, name: str, right: Any) -> Callback:
        def stand_in(*arguments: Any, **keywords: Any) -> Any:
            self.used.add(name)
            if size_of((arguments, keywords)) > _FEW_VALUES:
                self.bulk_calls += 1
            return self._sendable(name, right(*arguments, **keywords))

        return Callback(stand_in, max_values=_MAX_VALUES)

    def _sendable(self, name: str, value: Any) -> Any:
        """An object of the reference's goes as its public attributes and methods."""
        if type(value) in (list, tuple):
            return type(value)(self._sendable(name, item) for item in value)
        if type(value) is dict:
            return {key: self._sendable(name, item) for key, item in value.items()}
        if not any(type(value).__module__ == module.__name__ for module in self._suite.solution):
            return value
        self.gave_objects = True
        if isinstance(value, tuple):
            items = [self._sendable(name, item) for item in value]
            return NamedItems(items, getattr(value, "_fields", ()))
        public = (each for each in dir(value) if not each.startswith("_"))
        members = {each: getattr(value, each, None) for each in public}
        return Members(**{each: self._member(name, member) for each, member in members.items()})

    def _member(self, name: str, member: Any) -> Any:
        return self._callback(name, member) if callable(member) else self._sendable(name, member)


def _varies(scalars: Iterable[Any]) -> bool:
    """Whether these are not all the same, leaving objects and None aside."""
    seen = set()
    for scalar in scalars:
        if scalar is not None and not isinstance(scalar, Handle):
            seen.add(plain_label(scalar))
        if len(seen) > 1:
            return True
    return False


def _fails_with_own(names: set[str], outcome: str) -> str:
    listed = " and ".join(f"`{name}`" for name in sorted(names))
    return f"This fails with your own {listed}, and {outcome}"


def _swap_message(names: set[str], again: CheckRun) -> str:
    if again.has_passed:
        outcome = "passes with a right one."
    else:
        outcome = f"earns part of its points with a right one. {again.result.message}"
    return f"{_fails_with_own(names, outcome)} A mistake costs once."
