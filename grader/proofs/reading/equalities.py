"""Finds the equalities of an answer, following a chain from one row or formula into the next."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

from grader.latex.finding import Formula, find_formulas
from grader.latex.macros import Macros
from grader.proofs.errors import UnreadableError
from grader.proofs.reading.plain_maths import find_plain_maths, without_code
from grader.proofs.reading.prose import FORMULA, Cues, cues_of
from grader.proofs.reading.statements import Statement, split_statements
from grader.proofs.reading.tokens import Token, spelled, tokenise

MAX_FORMULA = 4000  # characters
MAX_FORMULAS = 600
_MAX_EARLIER_ENDS = 4  # the chains that a leading `=` might go on from
_EQUALS = ("=", ":=", "=:")
_NORMAL = re.compile(r"(N|Normal|Gaussian)(_.)?\(")
_WORD = re.compile(r"[A-Za-z]{2}")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_OPERATOR_BEFORE = re.compile(r"(?:[\w)\uFFFC] ?[+/×·−]|[\d)\uFFFC] ?[-*]) ?\Z|\w\Z")
_CLEAR_START = re.compile(
    r"(?:^|[\n.:,]|\b(?:so|and|then|thus|hence|let|where|with|gives|get|have|since|because|also|now))"
    r"[ \t>*#\d.)-]*$",
    re.IGNORECASE,
)
_CLEAR_END = re.compile(
    r"[.,;:]|.[ \t]*(?:$|\n|\(|(?:so|and|since|because|which|where|with|as|by)\b)"
)
_OPERATOR_AFTER = re.compile(r" ?(?:[+/×·−]|[-*] ?[\d(\uFFFC]|\uFFFC|(?:plus|minus|times|over)\b)")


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
    is_first: bool  # in its chain
    other_lefts: Sequence[Side] = ()  # what else a leading sign might go on from
    has_unclear_left: bool = False

    @cached_property
    def cues(self) -> Cues:
        """What the words around it say."""
        return cues_of(*self.prose)


def find_equalities(text: str) -> Iterator[Equality]:
    """The equalities in a Markdown text's formulas, in order."""
    formulas = list(islice(formulas_of(text), MAX_FORMULAS + 1))
    finder = _Finder(text, formulas[:MAX_FORMULAS])
    for number in range(len(formulas[:MAX_FORMULAS])):
        yield from finder.equalities_in(number)
    if formulas[MAX_FORMULAS:]:
        yield _unread(text, formulas[MAX_FORMULAS], "the answer is too long to check from here on")


def formulas_of(text: str) -> Iterator[Formula]:
    """The formulas between delimiters, and those that stand in the prose without any."""
    prose = without_code(text)
    start = 0
    for formula in find_formulas(text):
        yield from find_plain_maths(prose, start, formula.start)
        yield formula
        start = formula.end
    yield from find_plain_maths(prose, start, len(text))


def _unread(text: str, formula: Formula, problem: str) -> Equality:
    """One step that stands for a formula which cannot be taken apart."""
    left, _, right = formula.latex[:MAX_FORMULA].partition("=")
    at = max(text.find("=", formula.start, formula.end), formula.start)
    sides = (Side(left.strip(), (), problem), Side(right.strip(), (), problem))
    return Equality(*sides, "=", (at, at + 1), 0, ("", ""), is_first=True)


class _Finder:
    """Goes through one answer's formulas, and remembers where the last chains ended."""

    def __init__(self, text: str, formulas: list[Formula]) -> None:
        self._text = text
        self._formulas = formulas
        starts = [0, *(formula.end for formula in formulas)]
        ends = [*(formula.start for formula in formulas), len(text)]
        # The prose before each formula, and after the last.
        self._prose = [text[start:end] for start, end in zip(starts, ends, strict=True)]
        self._macros = Macros()
        self._has_macros = bool(re.search(r"command|\\def|MathOperator", text))
        self._ends: list[Side] = []  # of the chains so far, the likeliest to go on first
        self._ends_in_row = 0  # how many of them are in the last row
        self._paragraph = 0
        self._paragraph_start = 0  # the number of its first formula

    def equalities_in(self, number: int) -> Iterator[Equality]:
        """The equalities whose signs stand in one formula."""
        formula = self._formulas[number]
        self._follow_paragraphs(number)
        try:
            statements = self._statements_of(formula)
        except UnreadableError as error:
            unread = _unread(self._text, formula, str(error))
            self._ends.insert(0, unread.right)
            yield from [unread] if "=" in formula.latex else []
            return
        if statements:
            self._note_cut_ends(number, statements)
        for place, statement in enumerate(statements):
            follows_prose = place == 0 and self._follows_prose(number)
            yield from self._chain(number, statement, follows_prose or bool(statement.remark))

    def _follows_prose(self, number: int) -> bool:
        """Whether words stand before a formula, or begin the line of the one above it."""
        between = self._prose[number]
        if between.strip() or number == 0:
            return True
        earlier_line = self._prose[number - 1].rpartition("\n")[2]
        is_in_sentence = not self._formulas[number - 1].is_block and _WORD.search(earlier_line)
        return "\n" in between and bool(is_in_sentence)

    def _statements_of(self, formula: Formula) -> list[Statement]:
        if len(formula.latex) > MAX_FORMULA:
            raise UnreadableError("the formula is too long")
        if self._has_macros:
            self._expanded(formula.latex)  # to learn its definitions
        return split_statements(tokenise(formula.latex), formula.latex)

    def _expanded(self, latex: str) -> str:
        try:
            return self._macros.expand(latex)
        except ValueError as error:
            raise UnreadableError(str(error)) from None

    def _follow_paragraphs(self, number: int) -> None:
        """Count the paragraphs. A formula that stands alone belongs to the words before it."""
        *earlier, last = _BLANK_LINE.split(self._prose[number])
        if earlier and any(piece.strip() for piece in [*earlier[1:], last]):
            self._paragraph += 1
            self._paragraph_start = number

    def _note_cut_ends(self, number: int, statements: list[Statement]) -> None:
        """Mark a formula's ends where the arithmetic seems to go on outside its delimiters."""
        before = (FORMULA if number else "") + self._prose[number]
        after = self._prose[number + 1] + (FORMULA if number + 1 < len(self._formulas) else "")
        is_inline = not self._formulas[number].is_block
        formula = self._formulas[number]
        if formula.is_plain:
            statements[0].may_start_earlier |= not _CLEAR_START.search(before[-30:])
            statements[-1].may_end_later |= not _CLEAR_END.match(formula.latex[-1] + after)
        elif is_inline and _OPERATOR_BEFORE.search(before[-5:]):
            statements[0].may_start_earlier = True
        following = (
            self._formulas[number + 1].latex.lstrip("& \n") if after.endswith(FORMULA) else ""
        )
        if is_inline and _OPERATOR_AFTER.match(after) and not following.startswith("="):
            statements[-1].may_end_later = True
        goes_on = re.match(r"(?:\\q?quad\s*)*(?:\+|\\cdot|\\times|-[^=]*$)", following)
        if goes_on and after.strip() == FORMULA:
            statements[-1].may_end_later = True
        first_side = statements[0].sides[0]
        starts_with_plus = bool(first_side) and first_side[0].text in ("+", "*")
        last_end = self._ends[0].tokens if self._ends and before.strip() == FORMULA else ()
        if starts_with_plus or (last_end and last_end[-1].kind == "operator"):
            statements[0].may_start_earlier = True

    def _chain(self, number: int, statement: Statement, follows_prose: bool) -> Iterator[Equality]:
        formula = self._formulas[number]
        sides = [self._side(formula, tokens) for tokens in statement.sides]
        sides[0].may_be_cut |= statement.may_start_earlier
        sides[-1].may_be_cut |= statement.may_end_later
        for middle in sides[1:-1]:
            middle.may_be_cut |= _runs_over_lines(middle, formula.latex)
        goes_on = not statement.sides[0] and bool(self._ends)
        other_lefts = self._ends[1 : _MAX_EARLIER_ENDS if follows_prose else self._ends_in_row]
        self._ends_in_row = (
            1 if statement.starts_row else min(self._ends_in_row + 1, _MAX_EARLIER_ENDS)
        )
        if goes_on:
            sides[0] = self._ends[0]
        for place, relation in enumerate(statement.relations):
            left, right = sides[place : place + 2]
            if not _is_step(relation, right):
                continue
            is_first = not left.chain
            right.chain = left.chain = left.chain or [left]
            right.chain.append(right)
            is_leading = goes_on and place == 0
            yield Equality(
                left,
                right,
                relation.text,
                self._span_of(relation, formula),
                self._paragraph,
                self._prose_around(number, statement.remark),
                is_first,
                other_lefts if is_leading else (),
                has_unclear_left=is_leading and follows_prose,
            )
        self._ends.insert(1 if statement.is_aside else 0, sides[-1])

    def _side(self, formula: Formula, tokens: Sequence[Token]) -> Side:
        if not tokens:
            return Side("", (), "a side is missing")
        text = formula.latex[tokens[0].start : tokens[-1].end].strip()
        try:
            return Side(text, tokenise(self._expanded(text)) if self._has_macros else tokens)
        except UnreadableError as error:
            return Side(text, (), str(error))

    def _span_of(self, sign: Token, formula: Formula) -> tuple[int, int]:
        """Where a sign stands in the answer; in a quotation of several lines, only its formula."""
        offset = self._text.find(formula.latex, formula.start, formula.end)
        if offset < 0:
            return formula.start, formula.start
        return offset + sign.start, offset + sign.end

    def _prose_around(self, number: int, remark: str) -> tuple[str, str]:
        first = max(self._paragraph_start, number - 20)
        before = "".join(map(self._after_formula, range(first, number + 1)))
        last = min(number + 4, len(self._prose))
        after = "".join(map(self._after_formula, range(number + 1, last)))
        return before + remark, after[1:]

    def _after_formula(self, number: int) -> str:
        """A stretch of prose, after a sign for the formula before it and that one's full stop."""
        if number == 0:
            return self._prose[0]
        formula = self._formulas[number - 1]
        prose = self._prose[number]
        ends_sentence = (formula.is_block or "\n" in prose[:3]) and prose.lstrip(" \n*")[
            :1
        ].isupper()
        return FORMULA + ". " * ends_sentence + prose


def _is_step(relation: Token, right: Side) -> bool:
    if relation.text == "~":
        return bool(_NORMAL.match(spelled(right.tokens)))
    return relation.text in _EQUALS


def _runs_over_lines(side: Side, latex: str) -> bool:
    """Whether a new line begins between two operands, as when `\\\\` was left out between rows."""
    return any(
        "operator" not in (earlier.kind, later.kind) and "\n" in latex[earlier.end : later.start]
        for earlier, later in pairwise(side.tokens)
    )
