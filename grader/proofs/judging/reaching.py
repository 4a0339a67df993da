"""Which rubric items an answer's true steps earn, by the values that they reach."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.context import Context
from grader.proofs.evaluation.evaluator import new_context
from grader.proofs.evaluation.glossary import Glossary
from grader.proofs.evaluation.model import Model, names_in
from grader.proofs.evaluation.readings import all_readings
from grader.proofs.judging.samples import CONFIRMING, Sample, are_equal, sample
from grader.proofs.reading.equalities import Side
from grader.proofs.reading.syntax import Node
from grader.proofs.reading.tokens import spelled, tokenise
from grader.proofs.rewards import Reaches

_MAX_READINGS = 12  # of a target


class Arrival(NamedTuple):
    """A side of a step that holds."""

    side: Side
    samples: Sequence[Sample]  # in the first instances, with the unknowns at arbitrary values
    when: str
    is_definition: bool


class Targets:
    """The values that earn a part's rubric items.

    Raises UnreadableError if one has no value, or names a condition that the setting lacks.
    """

    def __init__(self, model: Model, earned_by: Mapping[str, Sequence[Reaches]]) -> None:
        self._by_item = {
            item: [_Target(model, reaches) for reaches in ways] for item, ways in earned_by.items()
        }

    def earned(self, arrivals: Sequence[Arrival]) -> list[str]:
        """The items that these sides earn, in the rubric's order."""
        return [
            item
            for item, targets in self._by_item.items()
            if any(target.is_reached_by(arrival) for target in targets for arrival in arrivals)
        ]


class _Target:
    def __init__(self, model: Model, reaches: Reaches) -> None:
        conditions = [world.when for world in model.worlds]
        if reaches.when is not None and reaches.when not in conditions:
            raise UnreadableError(f"the setting has no condition {reaches.when!r}")
        self._reaches = reaches
        self._after = spelled(tokenise(reaches.after)).casefold()
        self._letters = {key.partition("_")[0] for key in names_in(tokenise(reaches.using or ""))}
        context = new_context(Glossary(model))
        self._values = list(_values_of(context, model.parse(reaches.value), reaches.value))

    def is_reached_by(self, arrival: Arrival) -> bool:
        reaches = self._reaches
        is_right_kind = reaches.or_defines or not arrival.is_definition
        letters = arrival.samples[0].trail.mentioned
        return (
            is_right_kind
            and reaches.when in (None, arrival.when)
            and (reaches.using is None or letters <= self._letters)
            and any(_are_all_equal(values, arrival.samples) for values in self._values)
            and any(self._after in spelled(side.tokens).casefold() for side in arrival.side.chain)
        )


def _values_of(context: Context, node: Node, latex: str) -> Iterator[list[Any]]:
    """A target's values under each of its readings, such as each range of a sum."""
    for reading in islice(all_readings(), _MAX_READINGS):
        if reading.remote_departures:
            return
        context.reading = reading
        try:
            samples = samples_of(context, node)
        except (UnreadableError, ImpossibleError) as error:
            raise UnreadableError(f"{latex} has no value: {error}") from None
        if guessed := samples[0].trail.guessed:
            raise UnreadableError(f"{latex} has {min(guessed)}, which the setting does not define")
        yield [each.value for each in samples]


def samples_of(context: Context, node: Node) -> list[Sample]:
    """An expression in the instances on which targets are compared, in the context's reading."""
    samples = []
    for number in range(CONFIRMING):
        context.move_to(0, number)
        samples.append(sample(context, node))
    return samples


def _are_all_equal(values: Sequence[Any], samples: Sequence[Sample]) -> bool:
    return are_equal(values[0], samples[0].value) and are_equal(values[1], samples[1].value)
