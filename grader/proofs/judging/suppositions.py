"""What a student supposes: values for symbols, examples and hypotheses.

Our instances cannot follow the student there, so later steps that may rest on one are not false.
"""

from grader.proofs.evaluation.glossary import BARE
from grader.proofs.evaluation.meanings import InstanceValue, Meaning, full_name
from grader.proofs.evaluation.model import Model
from grader.proofs.judging.failing_step import FailingStep
from grader.proofs.judging.samples import Match
from grader.proofs.reading.equalities import Side
from grader.proofs.reading.prose import changes_in
from grader.proofs.reading.syntax import Call, Name, Node, Number, Terms, likeliest
from grader.proofs.reading.tokens import Token, spelled

_PLAIN_VALUES = (0, 1, 2)  # which a general result may well be


class Suppositions:
    """One answer's suppositions so far."""

    def __init__(self, model: Model, text: str) -> None:
        self._model = model
        self._changes = changes_in(text)
        self._paragraphs: dict[str, int] = {}  # in which something was last supposed of each symbol
        self._has_example = False  # some symbol has been given a number
        self._has_other_instance = False  # one has, from which the setting's other numbers follow

    def take(self, step: FailingStep) -> bool:
        """Note what a failing step supposes. Gives whether it is plainly a supposition."""
        is_supposition = not step.earlier_meanings and (
            self._take_value_of_function(step) or self._take_value_of_name(step)
        )
        if step.equality.cues.hedges and not (is_supposition or step.comparison.doubt):
            self._note(step, step.symbols_read)
        self._has_other_instance |= not is_supposition and self._may_normalise(step)
        return is_supposition

    def _may_normalise(self, step: FailingStep) -> bool:
        """Whether a step may say what the student has scaled to 1, or shifted to 0."""
        equality = step.equality
        is_solved = any(each.latex in step.symbols_read for each in self._model.unknowns)
        is_of_quantity = len(equality.right.chain) <= 3 and not (is_solved or step.comparison.doubt)
        is_normal = spelled(equality.right.tokens) in ("0", "1")
        return is_normal and is_of_quantity and self._changes.hinted < equality.span[0]

    def _take_value_of_function(self, step: FailingStep) -> bool:
        """Take `f(1) = 10`, or `f(x) = x^2`, where the setting's `f` is only an example."""
        call = likeliest(step.left)
        failure = step.comparison.likeliest
        if not (isinstance(call, Call) and failure and step.equality.is_first):
            return False
        known = step.glossary.find(call.name, (len(call.arguments), len(call.conditions)))
        is_table = all(isinstance(each.body, InstanceValue) for each in known)
        left, right = failure.pairs[0]
        if is_table:
            is_entry = all(isinstance(each, Number) for each in call.arguments)
            is_taken = bool(known) and is_entry and is_numeric(step.equality.right)
            self._has_other_instance |= is_taken
            return is_taken
        if step.restated is None or is_numeric(step.equality.right):
            return False
        parameters = {each.base for each in step.restated.head.parameters}
        if not right.trail.stored <= parameters:
            return False
        self._note(step, left.trail.stored)
        self._has_example = True
        if not step.comparison.guessed:
            step.glossary.define(step.restated)
        return True

    def _take_value_of_name(self, step: FailingStep) -> bool:
        """Take `x = 0`, `a = b`, or anything after a word such as "let"."""
        if step.restated is None:
            return False
        head = step.restated.head
        known = step.glossary.find(full_name(head), head.shape) or step.glossary.variants(head.name)
        symbols = {each.body.symbol for each in known if isinstance(each.body, InstanceValue)}
        is_numbers = step.stands_alone and is_numeric(step.equality.right)
        is_chosen = step.equality.cues.names and head.shape == BARE and not head.index
        is_supposed = is_numbers or is_chosen or self._is_substitution(step, step.restated)
        is_event = head.shape != BARE or head.name.key.lower() in self._model.random
        if is_supposed and not is_event:
            self._note(step, symbols)
            if is_numbers and not step.glossary.unknown_behind(head.name):
                first = self._model.worlds[0].instances[0]
                self._has_example = True
                self._has_other_instance |= any(type(first[each]) is float for each in symbols)
        is_of_input = bool(symbols) or (is_event and not known)
        return (is_supposed and is_of_input) or (is_numbers and head.shape == BARE)

    def _is_substitution(self, step: FailingStep, meaning: Meaning) -> bool:
        """Whether `name = name` is no claim. Of an unknown it claims to give the best value."""
        unknown = step.glossary.unknown_behind(meaning.head.name)
        is_claim = unknown and self._model.has_solution(unknown) and not step.equality.cues.hedges
        return step.stands_alone and _is_plain_name(step.right) and not is_claim

    def _note(self, step: FailingStep, symbols: set[str]) -> None:
        self._paragraphs |= dict.fromkeys(symbols, step.equality.paragraph)

    def doubt_about(self, step: FailingStep, failure: Match) -> str:
        """Why a step that fails in our instances may be true in the student's, if it may."""
        equality = step.equality
        if equality.cues.hedges:
            return "it may be a hypothesis, or meant loosely"
        sides = (equality.left, equality.right)
        text = " ".join(spelled(side.tokens) for side in sides)
        supposed = {each for each, at in self._paragraphs.items() if at == equality.paragraph}
        # A symbol may also be there as a subscript, of a variable that depends on it.
        is_supposed = any(each in step.symbols_read or f"_{each}" in text for each in supposed)
        samples = zip(sides, failure.pairs[0], strict=True)
        numbers = [sample.value for side, sample in samples if is_numeric(side)]
        is_particular = len(numbers) == 1 and (self._has_example or not _is_plain(numbers[0]))
        is_changed = self._has_other_instance or self._changes.announced < equality.span[0]
        if is_supposed or is_particular or (is_changed and step.symbols_read):
            return "it may be about a special case"
        return ""


def is_numeric(side: Side) -> bool:
    """Whether a side has numbers alone, and no name."""
    return not any(map(_has_name, side.tokens))


def _has_name(token: Token) -> bool:
    return token.kind in ("letter", "word") or any(map(_has_name, token.inside))


def _is_plain(value: object) -> bool:
    return isinstance(value, float) and abs(value) in _PLAIN_VALUES


def _is_plain_name(node: Node) -> bool:
    if isinstance(node, Terms) and len(node.terms) == 1:
        node = node.terms[0][1]
    return isinstance(node, Name)
