"""Why a step that fails in our instances may be right all the same."""

from dataclasses import dataclass
from functools import cached_property

from grader.proofs.evaluation.context import Trail
from grader.proofs.evaluation.glossary import BARE
from grader.proofs.evaluation.meanings import InstanceValue, Meaning, full_name
from grader.proofs.evaluation.symbols import GUESSED
from grader.proofs.judging import definitions
from grader.proofs.judging.answer_state import AnswerState
from grader.proofs.judging.comparison import Comparison
from grader.proofs.judging.samples import Match, distance
from grader.proofs.judging.suppositions import is_numeric
from grader.proofs.reading.equalities import Equality
from grader.proofs.reading.names import PRIME
from grader.proofs.reading.syntax import Call, Derivative, Name, Node, Number, Terms, likeliest
from grader.proofs.reading.tokens import spelled

_ROUNDED = 0.01  # how far a decimal may be from the value that it stands for
_ANY = "#any"  # a name that nobody has defined, and so may be any of the setting's quantities


@dataclass
class FailingStep:
    """A step for which no reading or condition was found, in its answer."""

    state: AnswerState
    equality: Equality
    left: Node
    right: Node
    comparison: Comparison

    @cached_property
    def restated(self) -> Meaning | None:
        """The meaning that the step would give, if it begins its chain with a name."""
        is_equation = self.equality.is_first and self.equality.sign != "~"
        return definitions.as_definition(self.left, self.right) if is_equation else None

    @cached_property
    def earlier_meanings(self) -> list[Meaning]:
        """What the student has already defined that name as."""
        if self.restated is None:
            return []
        head = self.restated.head
        own = self.state.glossary.own_meanings(head.name.key)
        return [each for each in own if head.shape in (BARE, each.head.shape)]

    def suppose(self) -> bool:
        """Take the step as a supposition, such as `x = 0` or "let `a = b`", if it is one."""
        equality = self.equality
        if self.restated is None or self.earlier_meanings:
            return False
        if self._is_example_of_function():
            self._note_supposition(self.restated, list(self._left_trail().stored), is_numbers=False)
            self.state.supposed.has_example = True
            if not self.comparison.guessed:
                self.state.define(self.restated)
            return True
        head = self.restated.head
        glossary = self.state.glossary
        known = glossary.find(full_name(head), head.shape) or glossary.variants(head.name)
        symbols = [each.body.symbol for each in known if isinstance(each.body, InstanceValue)]
        is_alone = len(equality.right.chain) == 2
        is_numbers = is_alone and is_numeric(equality.right)
        is_chosen = equality.cues.names and head.shape == BARE and not head.index
        is_substitution = is_alone and _is_plain_name(self.right) and self._may_substitute()
        is_supposed = is_numbers or is_chosen or is_substitution
        is_event = head.shape != BARE or head.name.key.lower() in self.state.model.random
        if (is_supposed or equality.cues.hedges) and not is_event:
            self._note_supposition(self.restated, symbols, is_numbers)
        is_of_input = bool(symbols) or (is_event and not known)
        return (is_supposed and is_of_input) or (is_numbers and head.shape == BARE)

    def _is_example_of_function(self) -> bool:
        """Whether it gives a formula of its own to a function that the setting only exemplifies."""
        assert self.restated
        head = self.restated.head
        failure = self.comparison.likeliest
        known = self.state.glossary.find(head.name, head.shape)
        has_formula = any(not isinstance(each.body, InstanceValue) for each in known)
        if not (failure and has_formula and head.parameters) or is_numeric(self.equality.right):
            return False
        parameters = {each.base for each in head.parameters}
        return failure.pairs[0][1].trail.mentioned - {GUESSED} <= parameters

    def _left_trail(self) -> Trail:
        assert self.comparison.likeliest
        return self.comparison.likeliest.pairs[0][0].trail

    def _may_substitute(self) -> bool:
        """Whether `name = name` is no claim: it is one only of the best value of an unknown."""
        assert self.restated
        unknown = self.state.glossary.unknown_behind(self.restated.head.name)
        is_solved = unknown is not None and self.state.model.has_solution(unknown)
        return not is_solved or self.equality.cues.hedges

    def _note_supposition(self, meaning: Meaning, symbols: list[str], is_numbers: bool) -> None:
        supposed = self.state.supposed
        is_unknown = self.state.glossary.unknown_behind(meaning.head.name) is not None
        supposed.has_example |= is_numbers and not is_unknown
        for symbol in symbols:
            supposed.paragraphs[symbol] = self.equality.paragraph
            is_one_number = isinstance(self.state.context.instance[symbol], float)
            supposed.has_other_instance |= is_numbers and is_one_number and not is_unknown

    def is_rounding(self) -> bool:
        """Whether it is arithmetic with a rounded decimal, as in `5/7 = 0.71`."""
        sides = (self.equality.left, self.equality.right)
        likeliest_reading = self.comparison.likeliest
        if likeliest_reading is None or not all(map(is_numeric, sides)):
            return False
        left, right = likeliest_reading.pairs[0]
        has_decimals = any("." in spelled(side.tokens) for side in sides)
        return has_decimals and distance(left.value, right.value) < _ROUNDED

    def is_redefinition(self) -> bool:
        """Whether the student uses one of their names for something else from here on."""
        if self.restated is None:
            return False
        head = self.restated.head
        if not definitions.may_be_defined(head, self.state.glossary):
            return False
        is_announced = self.equality.cues.names or self.equality.sign == ":="
        if not self.earlier_meanings:
            return is_announced and self.state.glossary.unknown_behind(head.name) is not None
        return (
            is_announced
            or head.name.key in self.state.variables
            or is_numeric(self.equality.right)
            or all(isinstance(each.body, Number) for each in self.earlier_meanings)
            or self._is_quantity(self.right)
        )

    def _is_quantity(self, node: Node) -> bool:
        """Whether an expression is one of the quantities that the setting expects to be named."""
        left = likeliest(self.left)
        forms = [Name(_ANY), *([_renamed(left)[0]] if isinstance(left, Call) else [])]
        return any(self.state.compare(form, node).match for form in forms)

    def holds_of_another_quantity(self) -> Match | None:
        """How the step holds, if it does once its function is another of the quantities.

        A student may define `f` as a sum over one set, and use it for another set too.
        """
        left, key = _renamed(self.left)
        meanings = self.state.glossary.own_meanings(key)
        if (self.restated and self.earlier_meanings) or not meanings:
            return None
        head = meanings[0].head
        named = Call(Name(_ANY), head.parameters) if head.parameters else Name(_ANY)
        if not self.state.compare(named, meanings[0].body).match:
            return None
        return self.state.compare(left, self.right).match

    def doubt(self) -> str:
        """Why the step cannot be called false, or "" if it can."""
        equality = self.equality
        comparison = self.comparison
        if comparison.doubt or comparison.likeliest is None:
            return comparison.doubt
        if equality.has_unclear_left:
            return "it is unclear what it goes on from"
        if equality.left.may_be_cut or equality.right.may_be_cut:
            return "it is unclear where a side begins or ends"
        if comparison.only_as_zeros and self._may_be_divided_through():
            return "it may be an equation that was divided through"
        if self._may_be_another_function() or self._may_be_rescaled():
            return "a name may have another meaning here"
        return self.state.supposed.doubt_about(equality, comparison.likeliest)

    def _may_be_divided_through(self) -> bool:
        """Whether the chain is set to zero, as in `2 a = a = 0`, and no derivative is claimed."""
        is_set_to_zero = any(spelled(side.tokens) == "0" for side in self.equality.right.chain)
        return is_set_to_zero and _is_derivative(self.left) == _is_derivative(self.right)

    def _may_be_another_function(self) -> bool:
        """Whether one letter may name several functions, as in `p(x) = …` and `p(y) = …`."""
        if self.restated is None or not self.earlier_meanings:
            return False
        glossary = self.state.glossary
        parameters = self.restated.head.parameters
        is_new = all(each.head.parameters != parameters for each in self.earlier_meanings)
        return is_new and not any(map(glossary.unknown_behind, parameters))

    def _may_be_rescaled(self) -> bool:
        """Whether a constant of the setting's is defined as a multiple of ours."""
        if self.restated is None or self.restated.head.shape != BARE or self.earlier_meanings:
            return False
        glossary = self.state.glossary
        head = self.restated.head
        is_constant = definitions.may_be_defined(head, glossary) and not glossary.unknown_behind(
            head.name
        )
        return is_constant and (self.comparison.ratio or 0) > 0


def _is_plain_name(node: Node) -> bool:
    if isinstance(node, Terms) and len(node.terms) == 1:
        node = node.terms[0][1]
    return isinstance(node, Name)


def _is_derivative(node: Node) -> bool:
    node = likeliest(node)
    return isinstance(node, Derivative) or (isinstance(node, Call) and PRIME in node.name.marks)


def _renamed(node: Node) -> tuple[Node, str]:
    """A function's value or derivative with an undefined name in its place, and the name's key."""
    node = likeliest(node)
    if isinstance(node, Derivative):
        body, key = _renamed(node.body)
        return Derivative(body, node.variable), key
    if isinstance(node, Call):
        name = node.name
        plain = Name(name.base, name.subscript, name.marks.rstrip(PRIME))
        primes = name.marks[len(plain.marks) :]
        return Call(
            Name(_ANY, "", primes), node.arguments, node.conditions, node.exponent
        ), plain.key
    return (Name(_ANY), node.key) if isinstance(node, Name) else (node, "")
