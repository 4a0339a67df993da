"""Parses one side of an equality: its sums, products and powers. `operands.py` reads the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.proofs.errors import UnreadableError
from grader.proofs.reading import constructs
from grader.proofs.reading.cursor import END, Cursor
from grader.proofs.reading.names import Vocabulary, starts_name
from grader.proofs.reading.operands import OperandReader
from grader.proofs.reading.syntax import (
    At,
    Call,
    Either,
    Function,
    Matrix,
    Moment,
    Name,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Terms,
    Unsure,
    inverse,
    product,
)
from grader.proofs.reading.tokens import Token, spelled, tokenise

_MAX_DEPTH = 40  # of operands within operands
_MAX_OPERANDS = 400
_TRANSPOSES = ("T", r"\top", "'")
_NOT_OPERANDS = ("^", "_", r"\mid", r"\over")
_BIG_OPERATORS = (r"\sum", r"\int", "Σ")


@dataclass
class Parser:
    """Parses sides. How a run of letters is split depends on the names that are known so far."""

    vocabulary: Vocabulary
    has_chance: bool  # whether the setting has random variables, so that `E` is an expectation
    labels: list[tuple[Name, Node]] = field(default_factory=list)  # given by `\underbrace`
    _depth: int = 0
    _operands: int = 0
    # A sum may be meant to cover the terms after its first. These say whether one could, and does.
    _could_cover_more: bool = False
    _covers_more: bool = False

    def parse_latex(self, latex: str) -> Node:
        """The expression in a piece of LaTeX."""
        return self.parse_side(tokenise(latex))

    def parse_side(self, tokens: Sequence[Token]) -> Node:
        """The expression of a whole side. Raises UnreadableError if it has none."""
        self._depth = self._operands = 0
        self._could_cover_more = self._covers_more = False
        node = self.parse(tokens)
        if self._could_cover_more:
            self._covers_more = True
            node = Either((node, self.parse(tokens)))
        ends_in_label = (
            len(tokens) > 1 and tokens[-1].text == "(" and tokens[-2].end < tokens[-1].start
        )
        if ends_in_label and spelled(tokens[-1].inside).isdigit():
            return Unsure(node, "its last number may be a label")
        return node

    def parse_law(self, tokens: Sequence[Token]) -> Node:
        """The distribution of what stands before a `~`."""
        self._depth = self._operands = 0
        self._covers_more = False
        if len(tokens) == 1 and tokens[0].text == "(":
            tokens = tokens[0].inside
        return Moment("law", *constructs.read_arguments(tokens, self.parse))

    def parse(self, tokens: Sequence[Token]) -> Node:
        """The expression or the comparison in all of these tokens."""
        cursor = Cursor(tokens)
        node = self.terms(cursor)
        if cursor.skip(r"\over"):
            node = Product((node, inverse(self.terms(cursor))))
        if cursor.peek().kind == "relation":
            node = Relation(node, cursor.take().text, self.terms(cursor))
        if cursor.rest:
            raise UnreadableError(f"`{cursor.peek().text[:30]}` is not understood here")
        return node

    def terms(self, cursor: Cursor, until_big_operator: bool = False) -> Node:
        """Take products with plus and minus signs between them."""
        terms = [(self._sign(cursor), self.product(cursor))]
        while cursor.peek().text in ("+", "-"):
            if until_big_operator and _next_term_has_big_operator(cursor):
                break
            terms.append((self._sign(cursor), self.product(cursor)))
        is_single = len(terms) == 1 and terms[0][0] == 1
        return terms[0][1] if is_single else Terms(tuple(terms))

    def body(self, cursor: Cursor, is_denominator: bool = False) -> Node:
        """Take what a sum or a derivative applies to."""
        if is_denominator:
            return product(self._side_by_side(cursor, until_big_operator=True))
        if self._covers_more:
            return self.terms(cursor, until_big_operator=True)
        sign = self._sign(cursor)
        body = self.product(cursor)
        if cursor.peek().text in ("+", "-") and not _next_term_has_big_operator(cursor):
            self._could_cover_more = True
        return body if sign == 1 else Terms(((sign, body),))

    def product(self, cursor: Cursor) -> Node:
        """Take factors, side by side or with signs of multiplication and division between them."""
        factors = self._multiplied(cursor)
        return self._divided(factors, cursor) if cursor.skip("/") else product(factors)

    def _multiplied(self, cursor: Cursor) -> list[Node]:
        factors = self._side_by_side(cursor)
        while cursor.skip("*"):
            factors += self._signed(cursor)
        return factors

    def _divided(self, numerator: list[Node], cursor: Cursor) -> Node:
        """The rest of a product after a slash. In `a / b c`, the `c` may be above or below it."""
        below = self._signed(cursor, is_denominator=True)
        later: list[Node] = []
        if cursor.skip("*"):
            later = [self._negated_if(self._sign(cursor), self.product(cursor))]
        elif cursor.skip("/"):
            later = [self._divided([Number(1)], cursor)]
        denominators = [(below[:1], below[1:] + later)]
        if below[1:]:
            denominators.append((below, later))
        if later:
            denominators.append((below + later, []))
        options = [product([*numerator, inverse(product(d)), *rest]) for d, rest in denominators]
        return options[0] if len(options) == 1 else Either(tuple(options))

    def _signed(self, cursor: Cursor, is_denominator: bool = False) -> list[Node]:
        sign = self._sign(cursor)
        first = self._negated_if(sign, self.factor(cursor, is_denominator))
        return [first, *(self._side_by_side(cursor) if _starts_factor(cursor) else [])]

    def _side_by_side(self, cursor: Cursor, until_big_operator: bool = False) -> list[Node]:
        factors = [self.factor(cursor)]
        while _starts_factor(cursor):
            if until_big_operator and cursor.peek().text in _BIG_OPERATORS:
                break
            factors.append(self.factor(cursor))
        return factors

    def factor(self, cursor: Cursor, is_denominator: bool = False) -> Node:
        """Take an operand, with its powers."""
        self._depth += 1
        self._operands += 1
        if self._depth > _MAX_DEPTH or self._operands > _MAX_OPERANDS:
            raise UnreadableError("it is too long or too deep")
        node = OperandReader(self, cursor, is_denominator).read()
        while cursor.peek().text in ("^", "'", "|"):
            if cursor.skip("^"):
                node = self._raised(node, cursor.argument())
            elif cursor.skip("'"):
                node = self._raised(node, [cursor.peek(-1)])
            elif cursor.peek().text == "|" and cursor.peek(1).text == "_":
                cursor.take()
                node = Unsure(
                    At(node, *constructs.read_point(cursor.subscript(), self.parse)),
                    "it is taken at a point",
                )
            else:
                break
        self._depth -= 1
        return node

    def _raised(self, base: Node, superscript: Sequence[Token]) -> Node:
        if spelled(superscript) in _TRANSPOSES:
            transposed = Function("transpose", (base,))
            return transposed if isinstance(base, Matrix) else Unsure(transposed, "it has vectors")
        exponent = self.parse(superscript)
        if base == Name("e") and not self.vocabulary.is_defined("e") and exponent != Number(2):
            return Function("exp", (exponent,))
        if isinstance(base, Call) and base.exponent is None:  # it may be a product, after all
            return Call(base.name, base.arguments, base.conditions, exponent)
        return Power(base, exponent)

    @staticmethod
    def _sign(cursor: Cursor) -> int:
        sign = 1
        while cursor.peek().text in ("+", "-"):
            sign *= -1 if cursor.take().text == "-" else 1
        return sign

    @staticmethod
    def _negated_if(sign: int, node: Node) -> Node:
        return node if sign == 1 else Terms(((sign, node),))


def _starts_factor(cursor: Cursor) -> bool:
    token = cursor.peek()
    if token.kind in ("letter", "number", "group") or starts_name(token):
        return True
    if token.text == "|":
        return sum(later.text == "|" for later in cursor.rest) % 2 == 0
    return token.kind == "other" and token is not END and token.text not in _NOT_OPERANDS


def _next_term_has_big_operator(cursor: Cursor) -> bool:
    for token in cursor.rest[1:]:
        if token.text in ("+", "-"):
            return False
        if token.text in _BIG_OPERATORS:
            return True
    return False
