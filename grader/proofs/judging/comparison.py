"""Searches the readings and conditions for one under which a step's sides are equal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from grader.proofs.errors import ImpossibleError, UnreadableError, not_defined
from grader.proofs.evaluation.context import Context, Trail
from grader.proofs.evaluation.readings import Reading, all_readings
from grader.proofs.judging.samples import CONFIRMING, Match, Pair, are_equal, clearly_differ, sample
from grader.proofs.judging.vanishing import hides_a_slip, is_too_convenient
from grader.proofs.reading.syntax import Node
from grader.proofs.setting import INSTANCES

# Limits on the tries of both sides. A step is unread if a likely reading is left untried.
_MAX_LIKELY_DEPARTURES = 2
_MAX_TRIES = 300
_MAX_REMOTE_TRIES = 30
_MAX_TRIES_IN_DOUBT = 20  # where it could only hold or be unread


@dataclass
class Comparison:
    """What the search found. Without a match or a doubt, the sides differ whatever was meant."""

    match: Match | None = None
    doubt: str = ""
    likeliest: Match | None = None  # the first reading that has a value, though it fails
    guessed: set[str] = field(default_factory=set)  # the names in it that nobody defined
    only_as_zeros: bool = False  # the sides agree only where both vanish

    @property
    def ratio(self) -> float | None:
        """The right side over the left, if that is one number in every instance."""
        return constant_ratio(self.likeliest.pairs) if self.likeliest else None


@dataclass
class Established:
    """What an answer's true steps have shown so far."""

    invoked: set[int] = field(default_factory=set)  # the special cases that it has taken up
    # Of the names that it never defines:
    constants: set[str] = field(default_factory=set)  # those that are not random
    confirmed: set[str] = field(default_factory=set)  # those that are among our guesses
    solved_for: set[str] = field(default_factory=set)  # those that are an equation's unknown


def compare(context: Context, left: Node, right: Node, established: Established) -> Comparison:
    """Compare two sides."""
    return _Search(context, left, right, established).run()


def constant_ratio(pairs: list[Pair]) -> float | None:
    """The right values over the left ones, if they are numbers and that is always the same."""
    values = [(left.value, right.value) for left, right in pairs]
    are_numbers = all(
        isinstance(each, float) and not are_equal(each, 0) for v in values for each in v
    )
    if len(values) < INSTANCES or not are_numbers:
        return None
    first, *others = (right / left for left, right in values)
    return first if all(are_equal(first, other) for other in others) else None


class _Search:
    def __init__(self, context: Context, left: Node, right: Node, established: Established) -> None:
        self._context = context
        self._model = context.model
        self._sides = (left, right)
        self._established = established
        self._found = Comparison()
        self._tries = 0
        self._constants = set(established.constants)
        self._refused: list[Any] = []  # values at which the sides are equal, and yet prove nothing

    def run(self) -> Comparison:
        """Try the likely readings, then those under special cases, and then the remote ones."""
        found = self._found
        readings = all_readings()
        failed: list[tuple[Reading, Pair]] = []
        remote = None
        for reading in readings:
            if reading.remote_departures:
                remote = reading
                break
            if self._tries > (_MAX_TRIES_IN_DOUBT if found.doubt else _MAX_TRIES):
                if len(reading.departures) <= _MAX_LIKELY_DEPARTURES:
                    self._doubt("it can be read in too many ways")
                break
            if pair := self._try_in_general(reading):
                failed.append((reading, pair))
                self._try_solutions(reading, pair)
            if found.match:
                return found
        for reading, pair in failed:
            self._try_special_cases(reading, pair)
        if remote and not found.match:
            self._try_remote(remote, readings)
        if not found.likeliest:
            self._doubt("it has no value with our numbers")
        return found

    def _try_in_general(self, reading: Reading) -> Pair | None:
        """Try a reading with no condition. Gives its sides in the first instance, if it fails."""
        found = self._found
        try:
            pairs = self._pairs(reading, 0, in_full=not found.likeliest)
        except ImpossibleError:
            return None
        except UnreadableError as error:
            self._doubt(str(error))
            found.guessed |= self._context.trail.guessed
            return None
        if self._take(Match(reading, 0, pairs)):
            return None
        left, right = pairs[0]
        if not found.likeliest:
            found.likeliest = Match(reading, 0, pairs)
            found.guessed |= left.trail.guessed | right.trail.guessed
            if (
                left.trail.free_in_sum - right.trail.free
                or right.trail.free_in_sum - left.trail.free
            ):
                self._doubt("a sum has a variable that it does not run over")
        self._doubt(self._doubt_about(left.trail, right.trail))
        if not all(clearly_differ(left.value, right.value) for left, right in pairs):
            self._doubt("it is true with some of our numbers, or its sides differ in kind")
        return pairs[0]

    def _doubt_about(self, left: Trail, right: Trail) -> str:
        """Why a failure shows nothing, if that is so."""
        # A name on both sides stands for any number, unless it could be a random variable.
        self._constants |= left.constants | right.constants
        for name in sorted((left.guessed | right.guessed) - self._established.confirmed):
            if not (name in left.guessed and name in right.guessed and name in self._constants):
                return not_defined(name)
        settled = {"", *map(not_defined, self._established.confirmed)}
        return next((each for each in (left.doubt, right.doubt) if each not in settled), "")

    def _try_solutions(self, reading: Reading, pair: Pair) -> None:
        for world in self._worlds_for(pair):
            if self._model.is_solution(world) and not self._found.match:
                self._take(Match(reading, world, self._pairs_if_any(reading, world)))

    def _try_special_cases(self, reading: Reading, general: Pair) -> None:
        """Try the special cases. One that the student has not taken up must explain a side alone.

        Otherwise a lost square would pass, since a² = a when a = 1.
        """
        if any(side.trail.guessed for side in general):
            return
        for world in self._worlds_for(general):
            if self._model.is_solution(world) or self._found.match:
                continue
            changed = self._model.changed[world]
            is_one_unchanged = any(changed.isdisjoint(side.trail.stored) for side in general)
            if (
                is_one_unchanged
                or world in self._established.invoked
                or self._model.worlds[world].is_usual
            ):
                self._take(Match(reading, world, self._pairs_if_any(reading, world)))

    def _try_remote(self, first: Reading, others: Iterator[Reading]) -> None:
        doubt = self._found.doubt
        limit = self._tries + (0 if doubt else _MAX_REMOTE_TRIES)
        likeliest = self._found.likeliest
        conditions = self._worlds_for(likeliest.pairs[0]) if likeliest else []
        worlds = [0, *list(filter(self._model.is_solution, conditions))[:1]]
        reading: Reading | None = first
        while reading and self._tries < limit and not self._found.match:
            any(
                self._take(Match(reading, each, self._pairs_if_any(reading, each)))
                for each in worlds
            )
            reading = next(others, None)
        self._found.doubt = doubt  # these are too unlikely to matter, if the work runs out

    def _worlds_for(self, pair: Pair) -> list[int]:
        """The conditions that change a symbol which the sides use."""
        used = frozenset(pair[0].trail.stored | pair[1].trail.stored)
        return self._model.worlds_that_change(used)

    def _take(self, match: Match) -> bool:
        """Say whether a try's sides are always equal, and keep it if that shows the step true."""
        pairs = match.pairs
        if len(pairs) < CONFIRMING or not all(are_equal(a.value, b.value) for a, b in pairs):
            return False
        likeliest = self._found.likeliest
        is_refused = any(are_equal(pairs[0][0].value, value) for value in self._refused)
        is_solution = self._model.is_solution(match.world)
        if is_refused or (is_solution and likeliest and hides_a_slip(likeliest, match)):
            self._refused.append(pairs[0][0].value)
            self._found.only_as_zeros |= are_equal(pairs[0][0].value, 0)
        elif not (likeliest and is_too_convenient(likeliest, match)):
            self._found.match = match
        return True

    def _pairs(self, reading: Reading, world: int, in_full: bool = False) -> list[Pair]:
        """Both sides in the first instances, until they differ; with `in_full`, then in all."""
        self._tries += 1
        context = self._context
        context.reading = reading
        pairs = []
        are_all_equal = True
        for number in range(INSTANCES):
            context.move_to(world, number)
            left = sample(context, self._sides[0])
            right = sample(context, self._sides[1])
            pairs.append((left, right))
            are_all_equal = are_all_equal and are_equal(left.value, right.value)
            is_settled = len(pairs) == CONFIRMING if are_all_equal else not in_full
            if is_settled:
                break
        return pairs

    def _pairs_if_any(self, reading: Reading, world: int) -> list[Pair]:
        try:
            return self._pairs(reading, world)
        except ImpossibleError:
            return []
        except UnreadableError as error:
            if self._context.work_left < 0:
                self._doubt(str(error))
            return []

    def _doubt(self, why: str) -> None:
        self._found.doubt = self._found.doubt or why
