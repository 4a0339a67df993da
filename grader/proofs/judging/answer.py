"""Judges one answer's equalities in order: each is a definition, holds, is unread or is false."""

from contextlib import suppress
from dataclasses import replace

from grader.proofs.errors import ImpossibleError, UnreadableError, not_defined
from grader.proofs.evaluation.meanings import Meaning, Opaque
from grader.proofs.evaluation.model import Model
from grader.proofs.judging import definitions
from grader.proofs.judging.answer_state import AnswerState
from grader.proofs.judging.counterexample import counterexample_of
from grader.proofs.judging.doubts import doubt_about, is_rounding
from grader.proofs.judging.failing_step import FailingStep
from grader.proofs.judging.reaching import Arrival, samples_of
from grader.proofs.judging.reused_names import is_redefinition, match_of_another_quantity
from grader.proofs.judging.samples import Match
from grader.proofs.judging.suppositions import is_numeric
from grader.proofs.reading.equalities import Equality, Side
from grader.proofs.reading.prose import may_explain
from grader.proofs.reading.syntax import Node, Number
from grader.proofs.steps import DEFINITION, SUPPOSITION, Counterexample, Step, StepVerdict

_ROUNDED = "once rounded"


class AnswerJudge:
    """Judges the steps of one answer, and gathers the values that the true ones arrive at."""

    def __init__(self, model: Model, text: str) -> None:
        self.arrivals: list[Arrival] = []
        self._state = AnswerState(model, text)
        self._lacking: dict[Equality, set[str]] = {}  # the undefined names of each unread step
        self._definitions: dict[Equality, tuple[Meaning, Side]] = {}  # with the side of its body

    def define_ahead(self, equality: Equality) -> None:
        """Take a definition that follows a word such as "where" to hold before it is reached."""
        if not (equality.is_first and may_explain(equality.prose[0])) or is_numeric(equality.right):
            return
        with suppress(UnreadableError):
            left, right = self._state.parse(equality.left), self._state.parse(equality.right)
            if definition := self._new_definition(equality, left, right):
                self._definitions[equality] = definition
                self._state.define(definition[0])

    def judge(self, equality: Equality) -> Step:
        """The verdict on the next step."""
        state = self._state
        state.move_to(equality)
        if equality in self._definitions:
            return self._judge_definition(equality)
        try:
            left = state.parse(equality.left, is_law=equality.sign == "~")
            right = state.parse(equality.right)
        except UnreadableError as error:
            self._note_unread_definition(equality)
            return _step(equality, "unread", str(error))
        if definition := self._new_definition(equality, left, right):
            return self._define(equality, *definition)
        comparison = state.compare(left, right)
        if comparison.match:
            return self._holding(equality, comparison.match)
        failing = FailingStep(equality, left, right, comparison, state.glossary)
        return self._from_other_left(equality, right) or self._judge_failing(failing)

    def reconsider(self, equality: Equality, step: Step) -> Step:
        """A better verdict on an unread step, if the answer has since defined what it lacked."""
        state = self._state
        lacking = self._lacking.get(equality, ())
        defined = (meaning for key in lacking for meaning in state.glossary.own_meanings(key))
        if not any(meaning for meaning in defined if not isinstance(meaning.body, Number)):
            return step
        state.move_to(equality)
        if equality in self._definitions:
            return self._judge_definition(equality)
        match = state.compare(state.parse(equality.left), state.parse(equality.right)).match
        return self._holding(equality, match) if match else step

    def _new_definition(
        self, equality: Equality, left: Node, right: Node
    ) -> tuple[Meaning, Side] | None:
        """The meaning that a step gives to a new name on one side, and the other side."""
        orders = [(left, right, equality.right), (right, left, equality.left)]
        if equality.sign == "~" or equality.has_unclear_left:
            return None
        for named, body, side in reversed(orders) if equality.sign == "=:" else orders:
            meaning = definitions.as_definition(named, body)
            if meaning is None or definitions.is_equation(meaning, side, self._state.glossary):
                continue
            is_solved_for = meaning.head.name.key in self._state.established.solved_for
            if is_solved_for and not equality.cues.names:  # so the step claims a solution
                return None
            if definitions.is_new(meaning.head, self._state.glossary):
                is_cut = equality.left.may_be_cut or equality.right.may_be_cut
                return replace(meaning, doubt="a definition may be cut short" * is_cut), side
        return None

    def _note_unread_definition(self, equality: Equality) -> None:
        """If an unread step begins with a name, that name may now mean anything."""
        with suppress(UnreadableError):
            meaning = definitions.as_definition(self._state.parse(equality.left), Number(0))
            if meaning and definitions.may_change(meaning.head, self._state.glossary):
                self._state.define(replace(meaning, body=Opaque(meaning.head.name)))

    def _define(self, equality: Equality, meaning: Meaning, side: Side) -> Step:
        self._definitions[equality] = meaning, side
        step = self._judge_definition(equality)
        self._state.define(meaning)
        return step

    def _judge_definition(self, equality: Equality) -> Step:
        """A definition holds if we can work it out, or if the student says that it is one."""
        meaning, side = self._definitions[equality]
        try:
            samples = self._state.samples_of(meaning.body)
        except UnreadableError as error:
            lacking, why = self._state.context.trail.guessed, str(error)
        else:
            lacking = samples[0].trail.arbitrary - {each.key for each in meaning.head.parameters}
            why = not_defined(min(lacking)) if lacking else ""
            self.arrivals.append(Arrival(side, samples, "", is_definition=True))
        if why and equality.sign == "=" and not equality.cues.names:
            self._lacking[equality] = lacking
            return _step(equality, "unread", why)
        return _step(equality, "holds", DEFINITION)

    def _holding(self, equality: Equality, match: Match) -> Step:
        state = self._state
        when = state.model.worlds[match.world].when
        state.learn_from(equality, match)
        for at, side in enumerate((equality.left, equality.right)):
            samples = [pair[at] for pair in match.pairs]
            with suppress(UnreadableError, ImpossibleError):
                if samples[0].trail.stored & state.model.changed[match.world]:
                    state.context.reading = match.reading
                    samples = samples_of(state.context, state.parse(side))
                self.arrivals.append(Arrival(side, samples, when, is_definition=False))
        return _step(equality, "holds", when)

    def _from_other_left(self, equality: Equality, right: Node) -> Step | None:
        """The step, if it holds when its leading sign goes on from an earlier chain."""
        for side in equality.other_lefts:
            with suppress(UnreadableError):
                match = self._state.compare(self._state.parse(side), right).match
                if match and not match.pairs[0][0].trail.guessed - match.pairs[0][1].trail.guessed:
                    return self._holding(replace(equality, left=side), match)
        return None

    def _judge_failing(self, failing: FailingStep) -> Step:
        """The verdict on a step for which no reading or condition was found."""
        state = self._state
        equality = failing.equality
        guessed = failing.comparison.guessed
        implied = definitions.implied_by(failing.left, failing.right, guessed - state.variables)
        if failing.restated and is_redefinition(failing, state):
            return self._define(equality, failing.restated, equality.right)
        state.variables |= guessed
        if implied and not equality.has_unclear_left:
            state.define(implied)
            if len(guessed) == 1:
                return _step(equality, "holds", DEFINITION)
        if state.supposed.take(failing):
            return _step(equality, "holds", SUPPOSITION)
        if is_rounding(failing):
            return _step(equality, "holds", _ROUNDED)
        doubt = doubt_about(failing, state.supposed)
        if not doubt and (other := match_of_another_quantity(failing, state)):
            return _step(equality, "holds", state.model.worlds[other.world].when)
        step = _step(equality, "unread", doubt) if doubt else self._false(failing)
        self._lacking[equality] = guessed if doubt else set()
        # Later steps may build on what this one says of its name, and are not wrong for that.
        restated = failing.restated
        is_whole = not (implied or equality.left.may_be_cut)
        may_count = is_whole and (doubt or failing.earlier_meanings)
        if restated and may_count and definitions.may_change(restated.head, state.glossary):
            state.define(restated)
        return step

    def _false(self, failing: FailingStep) -> Step:
        failure = failing.comparison.likeliest
        assert failure
        self._state.context.begin_step()
        try:
            numbers, when = counterexample_of(
                self._state.context, failing.left, failing.right, failure
            )
        except (UnreadableError, ImpossibleError):
            return _step(failing.equality, "unread", "it takes too long to work out")
        return _step(failing.equality, "false", when, numbers)


def _step(
    equality: Equality, verdict: StepVerdict, note: str, numbers: Counterexample | None = None
) -> Step:
    sign = "~" if equality.sign == "~" else "="
    return Step(
        equality.left.text, equality.right.text, verdict, note, sign, equality.span, numbers
    )
