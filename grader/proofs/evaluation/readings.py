"""A reading of a step: one choice at each place where its text is ambiguous."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from grader.proofs.reading.syntax import Node

T = TypeVar("T")


class _Fork(NamedTuple):
    key: Hashable
    option_count: int
    is_remote: bool


class Reading:
    """Takes the first option at each fork, but for those in `departures`.

    A *remote* fork is one at which a student would seldom have meant any but the first option.
    """

    def __init__(self, departures: dict[Hashable, int], remote_departures: int = 0) -> None:
        self.departures = departures
        self.remote_departures = remote_departures
        self.forks: list[_Fork] = []  # in the order in which they were met
        self.names: dict[str, Node] = {}  # what each name has been taken to be, by its key
        self._taken: dict[Hashable, int] = {}
        self._habits: dict[str, Any] = {}

    def choose(self, key: Hashable, options: Sequence[T]) -> T:
        """The option that this reading takes at a fork."""
        if len(options) == 1:
            return options[0]
        if key not in self._taken:
            self.forks.append(_Fork(key, len(options), is_remote=False))
            self._taken[key] = self.departures.get(key, 0)
        return options[self._taken[key]]

    def choose_by_habit(self, habit: str, place: Hashable, options: Sequence[T]) -> T:
        """The option at one of several like forks, such as the sums that have no range.

        Students are consistent, so each follows the one before it unless it is made to depart.
        """
        key = (habit, place)
        if key not in self._taken:
            usual = self._habits.get(habit)
            is_habitual = usual in options
            self.forks.append(_Fork(key, len(options), is_remote=is_habitual))
            start = options.index(usual) if is_habitual else 0
            self._taken[key] = (start + self.departures.get(key, 0)) % len(options)
            self._habits[habit] = options[self._taken[key]]
        return options[self._taken[key]]

    def set_habit(self, habit: str, option: object) -> None:
        """Note an option that the student stated outright."""
        self._habits[habit] = option


def all_readings() -> Iterator[Reading]:
    """Every reading, those with fewer departures first, and those with remote ones last.

    Forks are found by using a reading, so use each before asking for the next.
    """
    near = deque([Reading({})])
    remote: deque[Reading] = deque()
    while near or remote:
        reading = (near or remote).popleft()
        yield reading
        # Departing only after the last departure gives each reading once.
        departed = [at for at, fork in enumerate(reading.forks) if fork.key in reading.departures]
        for fork in reading.forks[max(departed, default=-1) + 1 :]:
            remoteness = reading.remote_departures + fork.is_remote
            for option in range(1, fork.option_count):
                following = Reading({**reading.departures, fork.key: option}, remoteness)
                (remote if remoteness else near).append(following)
