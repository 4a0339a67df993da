"""Finds the equalities of an answer, following a chain from one row or formula into the next."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, pairwise

from grader.latex.finding import Formula
from grader.latex.macros import Macros, has_definitions
from grader.proofs.errors import UnreadableError
from grader.proofs.reading.prose import Cues, cues_of
from grader.proofs.reading.statements import Statement, split_statements
from grader.proofs.reading.surroundings import Surroundings, formulas_of
from grader.proofs.reading.tokens import Token, spelled, tokenise

MAX_FORMULA = 4000  # characters
MAX_MATHS = 20_000  # characters, in all of an answer's formulas
MAX_FORMULAS = 600
TOO_LONG = "the answer is too long to check from here on"
_MISSING = "a side is missing"
_MAX_EARLIER_ENDS = 4  # the chains that a leading `=` might go on from
_EQUALS = ("=", ":=", "=:")
_SIGN = re.compile(r"[=~∼≔≜≡<>≤≥]|eq|\\sim|\\[lg]e\b")
_NORMAL = re.compile(r"(N|Normal|Gaussian)(_.)?\(")


@dataclass(eq=False)
class Side:
    """One side of an equality."""

    text: str  # as typed
    tokens: Sequence[Token]
    problem: str = ""  # why it has no tokens
    may_be_cut: bool = False  # it may be only a part of what the student meant, or run into more
    chain: list["Side"] = field(default_factory=list)  # the sides joined to it, and itself


@dataclass(eq=False)
class Equality:
    """A step of an answer."""

    left: Side
    right: Side
    sign: str  # "=", ":=", "=:" or "~"
    span: tuple[int, int]  # of the sign, in the answer
    paragraph: int
    prose: tuple[str, str]  # the rest of its paragraph, before and after it
    is_first: bool = True  # in its chain
    other_lefts: Sequence[Side] = ()  # what else a leading sign might go on from
    has_unclear_left: bool = False

    @cached_property
    def cues(self) -> Cues:
        """What the words around it say."""
        return cues_of(*self.prose)


def find_equalities(text: str) -> Iterator[Equality]:
    """The equalities in a Markdown text's formulas, in order."""
    formulas = list(islice(formulas_of(text), MAX_FORMULAS + 1))
    finder = _Finder(text, formulas)
    length = 0
    for number, formula in enumerate(formulas):
        length += min(len(formula.latex), MAX_FORMULA)
        if number == MAX_FORMULAS or length > MAX_MATHS:
            yield _unread(text, formula, TOO_LONG)
            return
        yield from finder.equalities_in(number)


def _unread(text: str, formula: Formula, problem: str) -> Equality:
    """One step that stands for a formula which cannot be taken apart."""
    left, _, right = formula.latex[:MAX_FORMULA].partition("=")
    at = max(text.find("=", formula.start, formula.end), formula.start)
    sides = (Side(left.strip(), (), problem), Side(right.strip(), (), problem))
    return Equality(*sides, "=", (at, at + 1), 0, ("", ""))


class _Finder:
    """Goes through one answer's formulas, and remembers where the last chains ended."""

    def __init__(self, text: str, formulas: list[Formula]) -> None:
        self._text = text
        self._formulas = formulas
        self._around = Surroundings(text, formulas)
        self._macros = Macros() if has_definitions(text) else None
        self._ends: list[Side] = []  # of the chains so far, the likeliest to go on first
        self._ends_in_row = 0  # how many of them are in the last row
        self._unfinished: Equality | None = None  # its sign ended the last formula

    def equalities_in(self, number: int) -> Iterator[Equality]:
        """The equalities that end in one formula."""
        formula = self._formulas[number]
        unfinished, self._unfinished = self._unfinished, None
        if self._macros:
            self._macros.learn(formula.latex)
        if not (unfinished or self._may_be_in_chain(number)):
            return
        try:
            statements = self._statements_of(number)
        except UnreadableError as error:
            unread = _unread(self._text, formula, str(error))
            self._ends.insert(0, unread.right)
            if "=" in formula.latex and not formula.is_plain:
                yield unread
            return
        for place, statement in enumerate(statements):
            sides = self._sides_of(statement, formula)
            if place == 0 and unfinished and sides[0].tokens:
                yield _joined(replace(unfinished, right=sides[0]))
            yield from self._chain(number, statement, sides, is_first=place == 0)

    def _may_be_in_chain(self, number: int) -> bool:
        """Whether a formula is more than a symbol or an expression that the prose mentions."""
        formula = self._formulas[number]
        has_sign = bool(_SIGN.search(formula.latex))
        return has_sign or formula.is_block or self._around.touches_previous(number + 1)

    def _statements_of(self, number: int) -> list[Statement]:
        latex = self._formulas[number].latex
        if len(latex) > MAX_FORMULA:
            raise UnreadableError("the formula is too long")
        statements = split_statements(tokenise(latex), latex)
        if statements:
            first_side = statements[0].sides[0]
            last_end = (
                self._ends[0].tokens if self._around.touches_previous(number) and self._ends else ()
            )
            goes_on = (first_side and first_side[0].text in ("+", "*")) or (
                last_end and last_end[-1].kind == "operator"
            )
            statements[0].may_start_earlier |= bool(goes_on) or self._around.may_start_earlier(
                number
            )
            statements[-1].may_end_later |= self._around.may_end_later(number)
        return statements

    def _sides_of(self, statement: Statement, formula: Formula) -> list[Side]:
        sides = [self._side(formula, tokens) for tokens in statement.sides]
        sides[0].may_be_cut |= statement.may_start_earlier
        sides[-1].may_be_cut |= statement.may_end_later
        for middle in sides[1:-1]:
            middle.may_be_cut |= _runs_over_lines(middle, formula.latex)
        return sides

    def _side(self, formula: Formula, tokens: Sequence[Token]) -> Side:
        if not tokens:
            return Side("", (), _MISSING)
        text = formula.latex[tokens[0].start : tokens[-1].end].strip()
        try:
            return Side(text, tokenise(self._macros.expand(text)) if self._macros else tokens)
        except (UnreadableError, ValueError) as error:
            return Side(text, (), str(error))

    def _chain(
        self, number: int, statement: Statement, sides: list[Side], is_first: bool
    ) -> Iterator[Equality]:
        """The equalities of one statement. `is_first` says that it begins its formula."""
        formula = self._formulas[number]
        follows_prose = bool(statement.remark) or (is_first and self._around.follows_prose(number))
        other_lefts = self._ends[1 : _MAX_EARLIER_ENDS if follows_prose else self._ends_in_row]
        goes_on = not statement.sides[0]
        if goes_on and is_first and (word := self._around.naming_word(number)):
            sides[0] = Side(word, [Token("word", word, 0, 0)], may_be_cut=True)
            goes_on = False
        elif goes_on and self._ends:
            sides[0] = self._ends[0]
        before, after = self._around.prose_around(number) if statement.relations else ("", "")
        for place, relation in enumerate(statement.relations):
            left, right = sides[place : place + 2]
            is_leading = goes_on and place == 0
            equality = Equality(
                left,
                right,
                relation.text,
                self._span_of(relation, formula),
                self._around.paragraphs[number],
                (before + statement.remark, after),
                other_lefts=other_lefts if is_leading else (),
                has_unclear_left=is_leading and follows_prose,
            )
            if right.problem == _MISSING and self._around.touches_previous(number + 1):
                self._unfinished = equality if relation.text in _EQUALS else None
            elif _is_step(equality, formula):
                yield _joined(equality)
        if sides[-1].problem != _MISSING or self._unfinished is None:
            self._ends.insert(1 if statement.is_aside else 0, sides[-1])
        self._ends_in_row = 1 if statement.starts_row else self._ends_in_row + 1
        del self._ends[_MAX_EARLIER_ENDS:]

    def _span_of(self, sign: Token, formula: Formula) -> tuple[int, int]:
        """Where a sign stands in the answer; in a quotation of several lines, only its formula."""
        offset = self._text.find(formula.latex, formula.start, formula.end)
        if offset < 0:
            return formula.start, formula.start
        return offset + sign.start, offset + sign.end


def _joined(equality: Equality) -> Equality:
    """The equality, once its right side is added to its left side's chain."""
    left, right = equality.left, equality.right
    equality.is_first = not left.chain
    right.chain = left.chain = left.chain or [left]
    right.chain.append(right)
    return equality


def _is_step(equality: Equality, formula: Formula) -> bool:
    if equality.sign == "~":
        return bool(_NORMAL.match(spelled(equality.right.tokens)))
    is_only_prose = formula.is_plain and _MISSING in (equality.left.problem, equality.right.problem)
    return equality.sign in _EQUALS and not is_only_prose


def _runs_over_lines(side: Side, latex: str) -> bool:
    """Whether a new line begins between two operands, as when `\\\\` was left out between rows."""
    return any(
        "operator" not in (earlier.kind, later.kind) and "\n" in latex[earlier.end : later.start]
        for earlier, later in pairwise(side.tokens)
    )
