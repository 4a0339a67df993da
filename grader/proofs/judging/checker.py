"""Checks the answers to one written part."""

from collections.abc import Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from grader.proofs.evaluation.model import Model
from grader.proofs.judging.answer import AnswerJudge
from grader.proofs.judging.reaching import Targets
from grader.proofs.reading.equalities import TOO_LONG, find_equalities
from grader.proofs.rewards import Reaches
from grader.proofs.setting import SettingData
from grader.proofs.steps import Step

MAX_STEPS = 200


class CheckedAnswer(NamedTuple):
    """An answer's steps, and the rubric items that they earn."""

    steps: list[Step]
    suggested: list[str]


class StepChecker:
    """Checks answers in one setting. `earned_by` gives the ways to earn each rubric item.

    Raises UnreadableError if the setting or an item has LaTeX that is not understood.
    """

    def __init__(
        self, setting: SettingData, earned_by: Mapping[str, Sequence[Reaches]] | None = None
    ) -> None:
        self._model = Model(setting)
        self._targets = Targets(self._model, earned_by or {})

    def check(self, text: str) -> CheckedAnswer:
        """The verdict on each equality in a Markdown text. No text makes it raise, or take long."""
        found = list(islice(find_equalities(text), MAX_STEPS + 1))
        equalities = found[:MAX_STEPS]
        judge = AnswerJudge(self._model, text)
        first_verdicts: list[Step] = []
        for _, group in groupby(equalities, lambda equality: equality.paragraph):
            paragraph = list(group)
            for equality in paragraph[1:]:
                judge.define_ahead(equality)
            first_verdicts += map(judge.judge, paragraph)
        steps = list(map(judge.reconsider, equalities, first_verdicts))
        for beyond in found[MAX_STEPS:]:
            steps.append(
                Step(beyond.left.text, beyond.right.text, "unread", TOO_LONG, span=beyond.span)
            )
        return CheckedAnswer(steps, self._targets.earned(judge.arrivals))
