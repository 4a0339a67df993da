"""The state in which one side is worked out, and the record of what that used."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grader.proofs.errors import UnreadableError
from grader.proofs.evaluation.glossary import Glossary
from grader.proofs.evaluation.meanings import Meaning
from grader.proofs.evaluation.readings import Choice, Reading
from grader.proofs.reading.names import INDICES
from grader.proofs.reading.syntax import Node

Scope = dict[str, Any]  # the names that a sum, an expectation or a function has bound
Handler = Callable[["Context", Any, Scope], Any]

# Counts of expressions and rows, so that a verdict never depends on the machine's speed.
_WORK_FOR_ANSWER = 240_000
_WORK_FOR_STEP = 120_000

ROW = "#row"  # in a scope: the row of the innermost sum
IN_SUM = "#sum"
IN_EXPECTATION = "#expectation"
IN_UNLABELLED = "#unlabelled"  # in a definition of the student's, whose name has no subscript


@dataclass(slots=True)
class Trail:
    """What working out one side relied on."""

    doubt: str = ""  # why it may mean something else
    guessed: set[str] = field(default_factory=set)  # names that nobody defined
    arbitrary: set[str] = field(default_factory=set)  # those of them that were given any value
    maybe_random: set[str] = field(default_factory=set)  # those inside an expectation
    constants: set[str] = field(default_factory=set)  # those that are numbers, and not random
    aliases: set[str] = field(default_factory=set)  # the student's own names for unknowns
    stored: set[str] = field(default_factory=set)  # the instance's symbols
    mentioned: set[str] = field(default_factory=set)  # the setting's letters that the student used
    zero_terms: set[int] = field(default_factory=set)  # the ids of differences that came to 0
    free: set[str] = field(default_factory=set)  # indices and variables that nothing binds
    free_in_sum: set[str] = field(default_factory=set)
    unbound: set[str] = field(default_factory=set)  # the keys that it sought in a scope, in vain
    shown: dict[str, Any] | None = None  # if wanted, the values that a reader needs, by their LaTeX

    def add(self, other: "Trail") -> None:
        """Add what a part of the side relied on, which guessed at no name."""
        self.doubt = self.doubt or other.doubt
        self.arbitrary |= other.arbitrary
        self.aliases |= other.aliases
        self.stored |= other.stored
        self.mentioned |= other.mentioned
        self.zero_terms |= other.zero_terms
        self.free |= other.free
        self.free_in_sum |= other.free_in_sum
        self.unbound |= other.unbound


class Worked(NamedTuple):
    """The value of an expression, and all that it rests on."""

    node: Node  # kept so that its id is not used again
    value: Any
    trail: Trail
    world: int
    choices: tuple[Choice, ...]


class Context:
    """Works out the expressions of one answer, within one allowance of work."""

    def __init__(self, glossary: Glossary, handlers: Mapping[type, Handler]) -> None:
        self.glossary = glossary
        self.model = glossary.model
        self.work_left = _WORK_FOR_STEP
        self._later_work = _WORK_FOR_ANSWER - _WORK_FOR_STEP
        self.reading = Reading({})
        self.trail = Trail()
        self.open_definitions: list[Meaning] = []  # those that are being worked out
        self.depth_in_setting = 0  # how many of them are not the student's
        self._handlers = handlers
        self.ranges: dict[Hashable, list[Scope]] = {}  # the bindings of each plain range
        self._forget_meanings()
        self.move_to(0, 0)

    def _forget_meanings(self) -> None:
        """Drop all that depends on what the names mean."""
        self._glossary_version = self.glossary.version
        self._options: dict[Hashable, tuple[Node, list[Node]]] = {}
        self.worked: dict[Hashable, list[Worked]] = {}
        # The keys that each definition seeks in a scope; None if it cannot be reused.
        self.reads_of: dict[Meaning, set[str] | None] = {}

    def begin_step(self) -> None:
        """Allow a step its share of the work that is left, so that none can use up the rest's."""
        left = self._later_work + max(self.work_left, 0)
        self.work_left = min(left, _WORK_FOR_STEP)
        self._later_work = left - self.work_left

    def move_to(self, world: int, number: int) -> None:
        """Go to one of the instances, under one of the conditions."""
        if self._glossary_version != self.glossary.version:
            self._forget_meanings()
        self.world = world
        self.number = number
        self.instance = self.model.worlds[world].instances[number]

    def value(self, node: Node, scope: Scope) -> Any:
        """The value of an expression here."""
        self.work_left -= 1
        if self.work_left < 0:
            raise UnreadableError("it takes too long to work out")
        return self._handlers[type(node)](self, node, scope)

    def number_of(self, node: Node, scope: Scope) -> float:
        """The value of an expression, which must be a number."""
        value = self.value(node, scope)
        if not isinstance(value, (float, int)):
            raise UnreadableError("it has vectors")
        return value

    def options(self, key: Hashable, node: Node, listed: Callable[[], list[Node]]) -> list[Node]:
        """What a name or a call may be. It is `listed` once for a key, until a definition."""
        if key not in self._options:
            self._options[key] = (node, listed())  # with the node, so that its id is not reused
        return self._options[key][1]

    def row_of(self, index: str, scope: Scope) -> int:
        """The row that an index stands for. One that nothing binds differs between instances."""
        if index in scope:
            return int(scope[index])
        if index.isdigit():
            self.doubt("it is about one row")
            return int(index)
        self.note_free(index, scope)
        return self.free_row(INDICES.index(index) if index in INDICES else 0)

    def free_row(self, offset: int = 0) -> int:
        """The row that this instance's free index and random variables come from."""
        return (self.number + offset) % max(self.model.row_count, 1) + 1

    def note_free(self, name: str, scope: Scope) -> None:
        """Record that a side depends on an index or a variable that nothing binds."""
        self.trail.free.add(name)
        self.trail.unbound.update((name, ROW, IN_SUM))
        if IN_SUM in scope and name not in self.model.given_names:
            self.trail.free_in_sum.add(name)

    def doubt(self, why: str) -> None:
        """Record that the side may mean something other than its value here."""
        self.trail.doubt = self.trail.doubt or why

    def read(self, symbol: str) -> Any:
        """This instance's value of a symbol, whole."""
        value = self.instance[symbol]
        self.trail.stored.add(symbol)
        if self.trail.shown is not None:
            self.trail.shown[symbol] = value
        return value
