"""A written answer's steps as HTML: each by itself, or marked in place in the answer."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup, escape

from grader.latex.finding import Formula
from grader.latex.macros import Macros, has_definitions
from grader.latex.mathml import Inset, mathml, mathml_with_insets
from grader.proofs.reading.surroundings import formulas_of
from grader.proofs.steps import DEFINITION, SUPPOSITION, Step

_SYMBOLS = {"holds": "✓", "false": "✗", "unread": "?"}
_SIGNS = {"=": "=", "~": "∼"}


@lru_cache(maxsize=512)  # a class's false steps share their numbers
def inline_maths(latex: str, answer: str = "") -> Markup:
    """LaTeX as MathML, with the commands that `answer` defines."""
    macros = Macros()
    if has_definitions(answer):
        for formula in formulas_of(answer):
            macros.learn(formula.latex)
    return Markup(mathml(rf"\displaystyle {latex}", False, macros))


class StepMarks:
    """Draws the formulas of one answer, with each step's verdict over its sign.

    A marker sees the answer in passages, so a formula is known by its LaTeX and by how often that
    has come before.
    """

    def __init__(self, answer: str, steps: Sequence[Step]) -> None:
        self._insets: defaultdict[str, deque[list[Inset]]] = defaultdict(deque)
        waiting = deque(enumerate(steps, 1))
        for formula in formulas_of(answer) if steps else ():
            offset = answer.find(formula.latex, formula.start, formula.end)
            insets = []
            while waiting and waiting[0][1].span[0] < formula.end:
                number, step = waiting.popleft()
                start, end = (max(at - offset, 0) if offset >= 0 else 0 for at in step.span)
                insets.append(Inset(start, end, _mark(number, step)))
            self._insets[formula.latex].append(insets)

    def drawn_in(self, text: str) -> Iterator[tuple[Formula, str]]:
        """The formulas of the next passage, each with its HTML."""
        macros = Macros()
        for formula in formulas_of(text):
            queue = self._insets.get(formula.latex)
            insets = queue.popleft() if queue else []
            if not formula.is_plain:
                yield formula, mathml_with_insets(formula.latex, formula.is_block, macros, insets)
            elif insets:
                yield formula, _text_with_insets(formula.latex, insets)


def _text_with_insets(text: str, insets: list[Inset]) -> str:
    pieces = []
    at = 0
    for inset in insets:
        pieces += [escape(text[at : inset.start]), f"<math>{inset.mathml}</math>"]
        at = inset.end
    return "".join([*pieces, escape(text[at:])])


def _mark(number: int, step: Step) -> str:
    """A step's sign with its verdict over it, as MathML."""
    template = '<mover class="step {}"><mo>{}</mo><mtext>{}</mtext></mover>'
    return str(Markup(template).format(step.verdict, _SIGNS[step.sign], _label(number, step)))


def _label(number: int, step: Step) -> str:
    """What stands over a sign. It has the step's number if a note elsewhere explains it."""
    if step.verdict == "holds" and not step.is_conditional:
        return {DEFINITION: "def", SUPPOSITION: "let"}.get(step.note, _SYMBOLS["holds"])
    return f"{_SYMBOLS[step.verdict]}{number}"
