"""A reading of a step: one choice at each place where its text is ambiguous."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from grader.proofs.reading.syntax import Node

T = TypeVar("T")


class _Fork(NamedTuple):
    key: Hashable
    option_count: int
    is_remote: bool


class Choice(NamedTuple):
    """What was taken at a fork. One with no key is a habit that the student stated outright."""

    key: Hashable
    option_count: int
    taken: int
    habit: str = ""
    habit_options: tuple[str, ...] = ()


class Reading:
    """Takes the first option at each fork, but for those in `departures`.

    A *remote* fork is one at which a student would seldom have meant any but the first option.
    """

    def __init__(self, departures: dict[Hashable, int], remote_departures: int = 0) -> None:
        self.departures = departures
        self.remote_departures = remote_departures
        self.forks: list[_Fork] = []  # in the order in which they were first met
        self.choices: list[Choice] = []  # each time that one was met
        self.names: dict[str, Node] = {}  # what each unambiguous name is, by its key
        self._taken: dict[Hashable, Choice] = {}
        self._habits: dict[str, str] = {}

    def choose(self, key: Hashable, options: Sequence[T]) -> T:
        """The option that this reading takes at a fork."""
        return options[0] if len(options) == 1 else options[self._take(key, len(options))]

    def choose_by_habit(self, habit: str, place: Hashable, options: tuple[str, ...]) -> str:
        """The option at one of several like forks, such as the sums that have no range.

        Students are consistent, so each follows the one before it unless it is made to depart.
        """
        return options[self._take((habit, place), len(options), habit, options)]

    def set_habit(self, habit: str, option: str) -> None:
        """Note an option that the student stated outright."""
        self._habits[habit] = option
        self.choices.append(Choice(None, 1, 0, habit, (option,)))

    def repeats(self, choices: Sequence[Choice]) -> bool:
        """Meet the forks of earlier choices in turn, and say whether all come out the same."""
        for key, option_count, taken, habit, habit_options in choices:
            if key is None:
                self.set_habit(habit, habit_options[0])
            elif self._take(key, option_count, habit, habit_options) != taken:
                return False
        return True

    def _take(
        self, key: Hashable, option_count: int, habit: str = "", habit_options: tuple[str, ...] = ()
    ) -> int:
        if key not in self._taken:
            usual = self._habits.get(habit, "")
            is_habitual = usual in habit_options
            first = habit_options.index(usual) if is_habitual else 0
            taken = (first + self.departures.get(key, 0)) % option_count
            self.forks.append(_Fork(key, option_count, is_remote=is_habitual))
            self._taken[key] = Choice(key, option_count, taken, habit, habit_options)
            if habit:
                self._habits[habit] = habit_options[taken]
        choice = self._taken[key]
        self.choices.append(choice)
        return choice.taken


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
