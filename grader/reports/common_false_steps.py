"""Groups a class's false steps, for the class page."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from grader.proofs.steps import Step
from grader.result.summary import Summary

_MAX_LISTED = 10


class CommonFalseStep(NamedTuple):
    """A slip, as the first of those who made it wrote it."""

    part: str
    example: Step
    submissions: list[str]


def common_false_steps(summaries: Mapping[str, Summary]) -> list[CommonFalseStep]:
    """The commonest among the first false steps of each answer.

    Two are one slip if their sides have the same values, however they were typed.
    """
    groups = defaultdict[tuple[str, frozenset[str]], list[tuple[str, Step]]](list)
    for identifier, summary in sorted(summaries.items()):
        for part, steps in summary.steps.items():
            step = steps.first_false
            if step and step.counterexample:
                values = frozenset([step.counterexample.left, step.counterexample.right])
                groups[part, values].append((identifier, step))
    slips = [
        CommonFalseStep(part, members[0][1], [identifier for identifier, _ in members])
        for (part, _), members in groups.items()
    ]
    return sorted(slips, key=lambda slip: (-len(slip.submissions), slip.part))[:_MAX_LISTED]
