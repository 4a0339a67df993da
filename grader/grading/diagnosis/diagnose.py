"""Chooses a function's hint. A wrong diagnosis is worse than none, so doubt is silent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grader.assignment.corners import Corner
from grader.assignment.steps import Steps
from grader.assignment.suite import Suite
from grader.grading.check_run import CheckRun
from grader.grading.diagnosis.corners import hint_on_corner
from grader.grading.diagnosis.exceptions import hint_on_exception
from grader.grading.diagnosis.named_mistakes import matching_mistakes
from grader.grading.diagnosis.patterns import hint_on_pattern
from grader.grading.diagnosis.replaced_builtins import hint_on_builtin
from grader.grading.diagnosis.sealed_hints import unseal_hint
from grader.grading.diagnosis.steps import hint_on_steps
from grader.grading.student_code.loaded import LoadedCode


@dataclass(frozen=True)
class Diagnosis:
    hint: str = ""
    mistake: str | None = None


def diagnose(
    name: str, runs: Sequence[CheckRun], corners: Sequence[Corner], suite: Suite, code: LoadedCode
) -> Diagnosis:
    """The one hint that explains all of a function's failures, the most particular first.

    `runs` are all of the function's so far, passed or not.
    """
    if all(run.result.cause for run in runs if run.is_wrong):
        return Diagnosis()
    with np.errstate(all="ignore"):
        mistakes = matching_mistakes(name, runs, suite.mistakes)
        if len(mistakes) == 1:
            [mistake] = mistakes
            # A broken property says nothing of the cases that pass, so a corner may narrow it.
            where = hint_on_corner(name, runs, corners) if mistake.breaks else ""
            return Diagnosis(f"{where} {mistake.hint}".strip(), mistake.name)
        return Diagnosis(
            unseal_hint(name, runs, suite.sealed_hints)
            or hint_on_builtin(runs, code)
            or hint_on_corner(name, runs, corners)
            or hint_on_pattern(name, runs, suite.functions.get(name))
        )


def general_hint(run: CheckRun, steps: Steps | None) -> str:
    """For one failed check of a function that has no diagnosis."""
    if run.result.cause:
        return ""
    return run.own_hint or hint_on_exception(run) or hint_on_steps(run, steps)
