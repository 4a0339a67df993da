"""What is known of one answer so far, and the parsing and comparing that depend on it."""

from contextlib import suppress
from itertools import islice

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.evaluator import new_context
from grader.proofs.evaluation.glossary import Glossary
from grader.proofs.evaluation.meanings import Head, Meaning
from grader.proofs.evaluation.model import Model
from grader.proofs.evaluation.readings import all_readings
from grader.proofs.judging.comparison import Comparison, Established, compare
from grader.proofs.judging.definitions import is_new
from grader.proofs.judging.reaching import samples_of
from grader.proofs.judging.samples import Match, Sample, are_equal
from grader.proofs.judging.suppositions import Suppositions, is_numeric
from grader.proofs.reading.equalities import Equality, Side
from grader.proofs.reading.parser import Parser
from grader.proofs.reading.syntax import Node

_MAX_READINGS = 4  # of a definition, to find one that has a value


class AnswerState:
    """One answer's names and suppositions."""

    def __init__(self, model: Model, text: str) -> None:
        self.model = model
        self.glossary = Glossary(model)
        self.context = new_context(self.glossary)
        self.supposed = Suppositions(model, text)
        self.variables: set[str] = set()  # names that were used before any definition of them
        self.established = Established()
        self._lower_text = text.lower()
        self._parser = Parser(self.glossary.vocabulary, model.has_chance)
        self._parsed: dict[Side, Node | str] = {}  # or why it cannot be

    def move_to(self, equality: Equality) -> None:
        """Begin a step, with the special cases that the words before it have taken up."""
        self.context.begin_step()
        for number, world in enumerate(self.model.worlds):
            is_said = any(
                self._lower_text.find(each, 0, equality.span[0]) >= 0 for each in world.words
            )
            if is_said and number not in self.established.invoked:
                self.established.invoked |= self.model.same_special_case(number)

    def parse(self, side: Side, is_law: bool = False) -> Node:
        """A side's expression. Raises UnreadableError if it has none."""
        if side not in self._parsed:
            self.glossary.vocabulary.note_letters_of(side.text)
            parse = self._parser.parse_law if is_law else self._parser.parse_side
            try:
                self._parsed[side] = side.problem or parse(side.tokens)
            except UnreadableError as error:
                self._parsed[side] = str(error)
            self._define_labels()
        parsed = self._parsed[side]
        if isinstance(parsed, str):
            raise UnreadableError(parsed)
        return parsed

    def compare(self, left: Node, right: Node) -> Comparison:
        """Compare two sides, with what the answer has established."""
        return compare(self.context, left, right, self.established)

    def learn_from(self, equality: Equality, match: Match) -> None:
        """Note what a true step shows of the answer's special cases and undefined names."""
        established = self.established
        left, right = match.pairs[0]
        is_solution = self.model.is_solution(match.world)
        gives_a_value = is_numeric(equality.right) or len(equality.left.tokens) == 1
        if gives_a_value and not is_solution:
            established.invoked |= self.model.same_special_case(match.world)
        self.variables |= left.trail.guessed | right.trail.guessed
        established.constants |= left.trail.constants | right.trail.constants
        if not are_equal(left.value, 0):  # which many a wrong guess gives too
            unsure = left.trail.arbitrary | right.trail.arbitrary
            unsure |= left.trail.maybe_random | right.trail.maybe_random
            established.confirmed |= (left.trail.guessed ^ right.trail.guessed) - unsure
        elif match.world and is_solution:
            solved_for = left.trail.aliases - (left.trail.maybe_random - established.constants)
            established.solved_for |= solved_for
            established.confirmed |= solved_for

    def define(self, meaning: Meaning) -> None:
        """Give a name a meaning from here on."""
        self.glossary.define(meaning)
        self.established.constants |= {parameter.key for parameter in meaning.head.parameters}

    def samples_of(self, node: Node) -> list[Sample]:
        """An expression's values in its likeliest reading. Raises UnreadableError without any."""
        for reading in islice(all_readings(), _MAX_READINGS):
            self.context.reading = reading
            with suppress(ImpossibleError):
                return samples_of(self.context, node)
        raise UnreadableError("it has no value with our numbers")

    def _define_labels(self) -> None:
        while self._parser.labels:
            name, body = self._parser.labels.pop()
            if is_new(Head(name), self.glossary):
                self.define(Meaning(Head(name), body, "student"))
