"""A setting, parsed: its symbols' meanings, its ranges and its conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.proofs.errors import UnreadableError
from grader.proofs.evaluation.meanings import (
    Head,
    InstanceValue,
    Meaning,
    Source,
    full_name,
    head_of,
)
from grader.proofs.reading.constructs import read_arguments, read_range
from grader.proofs.reading.names import INDICES, Vocabulary
from grader.proofs.reading.parser import Parser
from grader.proofs.reading.syntax import Name, Node
from grader.proofs.reading.tokens import Token, split_at, tokenise
from grader.proofs.setting import Gaussian, Rows, SettingData, World


@dataclass(frozen=True)
class Quantity:
    """Something that students often name in words only, such as the loss."""

    body: Node
    unknowns: tuple[Name, ...]  # those that it mentions, which a function's arguments stand for


class Model:
    """All that the checker knows of a setting before it reads an answer.

    Raises UnreadableError, which quotes the LaTeX, if the setting has some that is not understood.
    """

    def __init__(self, data: SettingData) -> None:
        notation = data.notation
        first = data.worlds[0].instances[0]
        self.worlds = data.worlds
        self.gaussians = {symbol for symbol, value in first.items() if isinstance(value, Gaussian)}
        self.has_chance = bool(self.gaussians or notation.distributions)
        self.row_count = max((len(v) for v in first.values() if isinstance(v, tuple)), default=0)
        self.vocabulary = Vocabulary()
        self._parser = Parser(self.vocabulary, self.has_chance)

        stored = [self._stored(symbol) for symbol in first]
        self.sets = {m.head.name.key: m.latex for m in stored if isinstance(first[m.latex], Rows)}
        self.meanings = [meaning for meaning in stored if meaning.head.name.key not in self.sets]
        self.meanings += [self._defined(latex, "setting") for latex in notation.definitions]
        by_symbol = {meaning.latex: meaning for meaning in stored}
        for symbol in (*notation.unknowns, *notation.random, *notation.distributions.values()):
            if symbol not in by_symbol:
                raise UnreadableError(f"an instance gives no value to {symbol}")
        self.unknowns = [by_symbol[symbol] for symbol in notation.unknowns]
        # The column of each random variable, by its letter in lower case.
        self.random = {by_symbol[symbol].head.name.key: symbol for symbol in notation.random}
        self.meanings += [
            Meaning(Head(Name(letter.upper())), Name(letter), "setting") for letter in self.random
        ]
        self.vocabulary.defined |= {letter.upper() for letter in self.random}
        self.distributions = {
            self.parse_head(name).name.key: column
            for name, column in notation.distributions.items()
        }
        equations = [latex for latex in notation.guesses if len(_sides_of(latex)) > 1]
        self.quantities = [
            self._quantity(each) for each in notation.guesses if each not in equations
        ]
        self.guesses = [self._guess(latex) for latex in equations]
        parse = self._parser.parse
        self.ranges = {latex: read_range(tokenise(latex), parse) for latex in notation.ranges}
        over_rows = [latex for latex, each in self.ranges.items() if each.names == INDICES[:1]]
        self.row_ranges = tuple(over_rows or self.ranges)  # what a sum over an index may run over
        self.range_of_set = {
            each.members.key: latex for latex, each in self.ranges.items() if each.members
        }
        self.given = read_arguments(tokenise(notation.given), parse)[0] if notation.given else ()
        self.given_names = set(names_in(tokenise(notation.given)))
        self._complete_vocabulary()
        self._changing: dict[frozenset[str], list[int]] = {}
        self.changed = [frozenset(_changed_symbols(world, data.worlds[0])) for world in data.worlds]

    def _complete_vocabulary(self) -> None:
        """Add what helps to read a student's spelling, and that the author's should not need."""
        heads = [meaning.head for meaning in self.meanings]
        numbers = [head.name.key for head in heads if not (head.index or head.parameters)]
        self.vocabulary.subscripted = {full_name(head).key for head in heads}
        self.vocabulary.scalars = {*filter(str.islower, numbers), *self.random}
        self.vocabulary.words = {guess.head.name.base for guess in self.guesses}

    def parse(self, latex: str) -> Node:
        """An expression of the setting's author."""
        return self._parsed(tokenise(latex), latex)

    def parse_head(self, latex: str) -> Head:
        """A symbol as its author declares it, such as `w_i` or `k(x, z)`."""
        head = head_of(self.parse(latex))
        if head is None:
            raise UnreadableError(f"{latex} is not a name")
        return head

    def is_solution(self, world: int) -> bool:
        """Whether a condition only gives values to unknowns, as opposed to a special case."""
        return self.changed[world] <= {unknown.latex for unknown in self.unknowns}

    def worlds_that_change(self, symbols: frozenset[str]) -> list[int]:
        """The conditions that change any of these symbols, without those that do so alike."""
        if symbols not in self._changing:
            by_values: dict[object, int] = {}
            for world, changed in enumerate(self.changed):
                first = self.worlds[world].instances[0]
                values = tuple((symbol, first[symbol]) for symbol in sorted(changed & symbols))
                by_values.setdefault(values, world)
            self._changing[symbols] = [world for values, world in by_values.items() if values]
        return self._changing[symbols]

    def same_special_case(self, world: int) -> set[int]:
        """The conditions that differ from this one in the unknowns alone."""
        unknowns = {unknown.latex for unknown in self.unknowns}
        givens = [
            {symbol: value for symbol, value in each.instances[0].items() if symbol not in unknowns}
            for each in self.worlds
        ]
        return {other for other, values in enumerate(givens) if values == givens[world]}

    def has_solution(self, unknown: Meaning) -> bool:
        """Whether a condition gives an unknown its best value."""
        return any(unknown.latex in changed for changed in self.changed)

    def _parsed(self, tokens: Sequence[Token], latex: str) -> Node:
        try:
            return self._parser.parse_side(tokens)
        except UnreadableError as error:
            raise UnreadableError(f"{latex} cannot be read: {error}") from None

    def _stored(self, symbol: str) -> Meaning:
        head = self.parse_head(symbol)
        self.vocabulary.defined.add(head.name.base)
        return Meaning(head, InstanceValue(symbol), "setting", latex=symbol)

    def _defined(self, latex: str, source: Source) -> Meaning:
        left, *right = _sides_of(latex)
        if len(right) != 1 or not left:
            raise UnreadableError(f"{latex} is not an equation")
        symbol = latex[: left[-1].end].strip()
        head = self.parse_head(symbol)
        if source == "setting":
            self.vocabulary.defined.add(head.name.base)
        return Meaning(head, self._parsed(right[0], latex), source, latex=symbol)

    def _guess(self, latex: str) -> Meaning:
        """A name's likely meaning. A bare letter has too many others to be relied on."""
        meaning = self._defined(latex, "usual")
        is_bare_letter = len(full_name(meaning.head).key) == 1
        return replace(meaning, source="guess") if is_bare_letter else meaning

    def _quantity(self, latex: str) -> Quantity:
        mentioned = (each for each in self.unknowns if _mentions(latex, each.head.name))
        return Quantity(self.parse(latex), tuple(each.head.name for each in mentioned))


def _sides_of(latex: str) -> list[list[Token]]:
    return split_at(tokenise(latex), "=")


def _mentions(latex: str, name: Name) -> bool:
    return name.key in set(names_in(tokenise(latex)))


def names_in(tokens: Sequence[Token]) -> Iterator[str]:
    """The key of each letter among the tokens, with its subscript of one symbol if it has one."""
    for at, token in enumerate(tokens):
        if token.kind == "group":
            yield from names_in(token.inside)
        elif token.kind in ("letter", "word"):
            script = [later.text for later in tokens[at + 1 : at + 3]]
            yield token.text + ("".join(script) if script[:1] == ["_"] else "")


def _changed_symbols(world: World, general: World) -> Iterator[str]:
    for changed, drawn in zip(world.instances, general.instances, strict=True):
        yield from (symbol for symbol in drawn if changed[symbol] != drawn[symbol])
