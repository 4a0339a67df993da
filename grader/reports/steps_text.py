"""The verdicts on a written answer's steps, in words."""

import re
from collections.abc import Iterator, Sequence

from grader.proofs.steps import Step, count_verdicts, first_false
from grader.result.record import Result

_MAX_SIDE = 300  # characters
_MAX_UNREAD = 3
_LAYOUT = re.compile(r"(?<!\\)&|\\\\(?:\[\w+\])?")


def tally(steps: Sequence[Step]) -> str:
    """How many steps have each verdict, such as "6 steps: 1 is false, 4 hold, 1 is unread"."""
    if not steps:
        return "no equation to check"
    counts = count_verdicts(steps)
    phrases = {
        "false": ("is false", "are false"),
        "holds": ("holds", "hold"),
        "unread": ("is unread", "are unread"),
    }
    listed = [
        f"{count} {phrases[verdict][count > 1]}"
        for verdict in ("false", "holds", "unread")
        if (count := counts[verdict])
    ]
    return f"{len(steps)} step{'s' * (len(steps) > 1)}: {', '.join(listed)}"


def side_latex(side: str) -> str:
    """A side on one line, without the marks that aligned it, unless it is a matrix or cases."""
    return " ".join((side if r"\begin" in side else _LAYOUT.sub(" ", side)).split())


def false_step_lines(steps: Sequence[Step]) -> list[str]:
    """The first false step with its numbers, as lines of text; none if no step is false."""
    found = first_false(steps)
    if found is None or found[1].counterexample is None:
        return []
    number, step = found
    example = found[1].counterexample
    circumstances = [
        f"with {'; '.join(example.numbers)}" if example.numbers else "",
        f"with sums over {example.unstated_range}" if example.unstated_range else "",
        step.note,
    ]
    return [
        f"Step {number} is false:",
        f"    {_shortened(step.left)}",
        f"  {step.sign} {_shortened(step.right)}",
        f"The left side is {example.left} and the right is {example.right}",
        *(f"  {line}" for line in circumstances if line),
    ]


def unread_lines(steps: Sequence[Step]) -> Iterator[str]:
    """A line for each of the first few steps that were not read."""
    unread = [(number, step) for number, step in enumerate(steps, 1) if step.verdict == "unread"]
    for number, step in unread[:_MAX_UNREAD]:
        equation = f"{_shortened(step.left)} {step.sign} {_shortened(step.right)}"
        yield f"Step {number} is unread, which costs nothing: {step.note}."
        yield f"    {equation}"


def false_step_warnings(result: Result) -> Iterator[str]:
    """For each written answer that has a false step, a paragraph on the first."""
    for part, steps in result.steps.items():
        if lines := false_step_lines(steps):
            yield "\n".join([f"Written {part}. {lines[0]}", *lines[1:]])


def false_step_summaries(result: Result) -> Iterator[str]:
    """For each written answer that has a false step, one line that says where."""
    for part, steps in result.steps.items():
        if found := first_false(steps):
            yield f"Step {found[0]} of your written answer to {part} is false."


def _shortened(side: str) -> str:
    latex = side_latex(side)
    return latex if len(latex) <= _MAX_SIDE else f"{latex[:_MAX_SIDE]}…"
