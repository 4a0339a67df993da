"""Chooses the hint for each failed check. A wrong hint is worse than none, so it never guesses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grader.assignment.checks.growth.check import GrowthCheck
from grader.assignment.corners import Corner
from grader.assignment.steps import Steps
from grader.assignment.suite import Suite
from grader.grading.check_run import CheckRun, runs_about
from grader.grading.diagnosis.corners import hint_on_corner
from grader.grading.diagnosis.exceptions import hint_on_exception
from grader.grading.diagnosis.named_mistakes import matching_mistakes
from grader.grading.diagnosis.output_patterns import hint_on_pattern
from grader.grading.diagnosis.replaced_builtins import hint_on_builtin
from grader.grading.diagnosis.sealed_hints import unseal_hint
from grader.grading.diagnosis.steps import hint_on_steps
from grader.grading.diagnosis.transcripts import RunMistake
from grader.grading.student_code.loaded import LoadedCode


@dataclass(frozen=True)
class Diagnosis:
    """A hint, and the name of the named mistake that it comes from. Both may be empty."""

    hint: str = ""
    mistake: str | None = None


@dataclass
class Diagnoser:
    """Diagnoses the failures of one student's code."""

    suite: Suite
    code: LoadedCode
    run_mistake: RunMistake

    def of_runs(self, runs: list[CheckRun], is_public: bool) -> list[tuple[CheckRun, Diagnosis]]:
        """Each wrong run with its diagnosis. A public one draws on nothing that is hidden."""
        corners = {} if is_public else self.suite.corners
        steps = {} if is_public else self.suite.steps
        wrong_runs = [run for run in runs if run.is_wrong]
        by_name = {}
        diagnoses = []
        with self.suite.beside_data():
            for name in {run.check.subject for run in wrong_runs}:
                relevant = _values_before_growth(runs_about(name, runs))
                by_name[name] = self.of_name(name, relevant, corners.get(name, ()))
            for run in wrong_runs:
                name = run.check.subject
                diagnosis = by_name[name]
                if not diagnosis.hint:
                    diagnosis = Diagnosis(_general_hint(run, steps.get(name)))
                diagnoses.append((run, diagnosis))
        return diagnoses

    def of_name(self, name: str, runs: Sequence[CheckRun], corners: Sequence[Corner]) -> Diagnosis:
        """The one hint that explains all of a graded name's failures, the most particular first.

        `runs` are all of its runs so far, passed or not.
        """
        if all(run.result.cause for run in runs if run.is_wrong):
            return Diagnosis()
        suite = self.suite
        with np.errstate(all="ignore"):
            mistakes = matching_mistakes(name, runs, suite, self.run_mistake)
            if len(mistakes) == 1:
                [mistake] = mistakes
                # A broken property says nothing of the cases that pass, so a corner may narrow it.
                where = hint_on_corner(name, runs, corners) if mistake.breaks else ""
                return Diagnosis(f"{where} {mistake.hint}".strip(), mistake.name)
            return Diagnosis(
                unseal_hint(name, runs, suite)
                or hint_on_builtin(runs, self.code)
                or hint_on_corner(name, runs, corners)
                or hint_on_pattern(name, runs, suite.asks[name].parameters)
            )


def _values_before_growth(runs: list[CheckRun]) -> list[CheckRun]:
    """A function's runs, without its growth check while its values are wrong too."""
    value_runs = [run for run in runs if not isinstance(run.check, GrowthCheck)]
    return value_runs if any(run.is_wrong for run in value_runs) else runs


def _general_hint(run: CheckRun, steps: Steps | None) -> str:
    """The hint for one failed check of a function that has no diagnosis."""
    if run.result.cause:
        return ""
    return run.own_hint or hint_on_exception(run) or hint_on_steps(run, steps)
