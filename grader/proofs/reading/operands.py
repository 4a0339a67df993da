"""Reads one operand: a number, a name, a bracket, or an operator with what it applies to."""

from collections.abc import Sequence
from typing import Protocol

from grader.proofs.errors import UnreadableError
from grader.proofs.reading import constructs, names
from grader.proofs.reading.cursor import Cursor
from grader.proofs.reading.syntax import (
    At,
    Call,
    Derivative,
    Either,
    Function,
    Matrix,
    Minimum,
    Moment,
    Name,
    Node,
    Number,
    Power,
    Product,
    Range,
    Relation,
    Sum,
    Terms,
    Unsure,
    inverse,
)
from grader.proofs.reading.tokens import Token, spelled, split_at

_BRACKETS = ("(", "[", r"\{")
_FUNCTIONS = ("exp", "log", "sqrt", "det", "sin", "cos", "abs")
_INDICATORS = ("I", "ind", "Ind", "χ", "δ")


class Grammar(Protocol):
    """What an operand needs of the parser, to read the expressions inside it."""

    vocabulary: names.Vocabulary
    has_chance: bool
    labels: list[tuple[Name, Node]]

    def parse(self, tokens: Sequence[Token]) -> Node: ...
    def body(self, cursor: Cursor, is_denominator: bool = False) -> Node: ...
    def factor(self, cursor: Cursor, is_denominator: bool = False) -> Node: ...


class OperandReader:
    """Reads the operand at a cursor."""

    def __init__(self, grammar: Grammar, cursor: Cursor, is_denominator: bool) -> None:
        self._grammar = grammar
        self._parse = grammar.parse
        self._cursor = cursor
        self._is_denominator = is_denominator

    def read(self) -> Node:
        """Take the operand."""
        cursor = self._cursor
        token = cursor.peek()
        if token.kind == "number":
            return self._number(cursor.take())
        if token.kind == "group":
            return self._group(cursor.take())
        if token.text in constructs.DIFFERENTIALS and (derivative := self._slashed_derivative()):
            return derivative
        if token.text == "vector" and cursor.peek(1).kind == "number":  # as in a bold 0
            cursor.take()
            return Unsure(self.read(), "it has vectors")
        if token.kind == "accent":
            return self._with_arguments(names.take_accented(cursor, self._grammar.vocabulary))
        if name := names.take_run_together(cursor, self._grammar.vocabulary):
            return self._with_arguments(name)
        if names.starts_name(token):
            return self._after_word(names.take_base(cursor, self._grammar.vocabulary))
        cursor.take()
        if token.kind == "remark" and len(cursor.tokens) == 1:  # a quantity, named in words
            return Name(token.text)
        return self._after_command(token.text)

    def _number(self, token: Token) -> Node:
        if token.text == "1" and self._cursor.peek().text == "_":  # an indicator
            return self._parse(self._cursor.subscript())
        return Number(float(token.text), len(token.text.partition(".")[2]))

    def _group(self, group: Token) -> Node:
        if group.text.endswith("matrix") or group.text == "array":
            matrix = constructs.read_matrix(group.inside, self._parse)
            return Function("det", (matrix,)) if group.text == "vmatrix" else matrix
        if group.text.endswith("cases"):
            return constructs.read_cases(group.inside, self._parse)
        if group.text == r"\{" and len(split_at(group.inside, ":", "|", r"\mid")) == 2:
            return constructs.read_range(group.inside, self._parse)
        items, conditions = constructs.read_arguments(group.inside, self._parse)
        if group.text == r"\langle":
            self._cursor.subscript()  # what it is given, which a reading may supply
            mean = Moment("E", (Product(items),), conditions)  # or an inner product, of two
            return mean if len(items) == 1 else Unsure(mean, "it has an inner product")
        if conditions or (len(items) > 1 and group.text not in "(["):
            raise UnreadableError("a bracket is not understood")
        return items[0] if len(items) == 1 else Matrix(tuple((item,) for item in items))

    def _after_command(self, command: str) -> Node:
        cursor = self._cursor
        if command == r"\frac":
            return self._fraction(cursor.argument(), cursor.argument())
        if command == r"\int":
            return self._integral()
        if command == r"\boxed":
            return self._parse(cursor.argument())
        if command == r"\underbrace":
            return self._labelled(self._parse(cursor.argument()))
        if command in (r"\partial", r"\nabla") and cursor.peek().text == "_":
            return self._derivative([], [cursor.subscript()])
        if command == "|":
            inside, *after = split_at(cursor.rest, "|")
            cursor.at += len(inside) + 1
            if after:
                return Function("abs", (self._parse(inside),))
        raise UnreadableError(f"`{command[:30]}` is not understood here")

    def _labelled(self, node: Node) -> Node:
        """An expression under a brace. A label that is one letter may be a name for it."""
        lower, upper = self._cursor.limits()
        label = [token for token in lower or upper if token.kind != "relation"]
        if len(label) == 1 and label[0].kind == "letter":
            self._grammar.labels.append((Name(label[0].text), node))
        return node

    def _after_word(self, word: str) -> Node:
        """The operand that begins with a letter or a word."""
        cursor = self._cursor
        is_students = self._grammar.vocabulary.is_defined(word)
        if word == "arg" and names.starts_name(cursor.peek()):
            word += names.take_base(cursor, self._grammar.vocabulary)
        if word == "sum" or (word == "Σ" and not is_students and self._is_followed_by_body()):
            return self._sum()
        if word in ("min", "max", "argmin", "argmax"):
            return self._optimum(word)
        if word == "lim":
            point = constructs.read_point(cursor.subscript(), self._parse)
            return Unsure(At(self._grammar.body(cursor), *point), "it has a limit")
        if word in _FUNCTIONS:
            return self._function(word)
        if word == "V" and cursor.peek().text == "[" and not is_students:
            word = "Var"
        is_expectation = word == "E" and self._grammar.has_chance and not is_students
        if (is_expectation or word in ("Var", "Cov", "Corr")) and self._is_followed_by_body():
            return self._moment(word)
        has_event_below = any(token.kind == "relation" for token in cursor.peek(1).inside)
        if word in _INDICATORS and cursor.peek().text == "_" and has_event_below:
            return self._parse(cursor.subscript())
        return self._with_arguments(names.with_scripts(cursor, Name(word)))

    def _is_followed_by_body(self) -> bool:
        """Whether an operand follows the limits, so that a letter can be an operator."""
        ahead = Cursor(self._cursor.rest)
        lower, upper = ahead.limits()
        is_entry = spelled(lower)[:1].isdigit() or spelled(upper).startswith("-")
        following = ahead.peek()
        is_operand = following.kind not in ("operator", "relation") and following.text != ""
        return is_operand and not is_entry

    def _with_arguments(self, name: Name) -> Node:
        bracket = self._cursor.peek()
        node: Node = name
        if bracket.text in _BRACKETS:
            self._cursor.take()
            arguments, conditions = constructs.read_arguments(bracket.inside, self._parse)
            if (
                name.base == "N" and len(conditions or arguments) == 2
            ):  # also `N(x | mean, variance)`
                return Function("normal", conditions or arguments)
            if name.key in _INDICATORS and isinstance(arguments[0], Relation):
                return Product(arguments)
            node = Call(name, arguments, conditions)
        return node

    def _function(self, name: str) -> Node:
        cursor = self._cursor
        if cursor.peek().text in ("^", "_", "[") and name != "exp":
            raise UnreadableError(f"this form of `{name}` is not understood")
        if cursor.peek().kind == "group" or name == "sqrt":
            return Function(name, (self._parse(cursor.argument()),))
        return Unsure(Function(name, (self._grammar.factor(cursor),)), "a bracket is missing")

    def _fraction(self, above: Sequence[Token], below: Sequence[Token]) -> Node:
        differentiated = constructs.after_differential(above)
        variables = constructs.read_differentials(below)
        if differentiated is not None and variables:
            return self._derivative(differentiated, variables)
        return Product((self._parse(above), inverse(self._parse(below))))

    def _slashed_derivative(self) -> Node | None:
        """A derivative that is written `dL/dT`, if that is what follows."""
        cursor = self._cursor
        above, *below = split_at(cursor.rest, "/")
        if not below or any(token.kind == "operator" for token in above):
            return None
        ahead = Cursor(below[0])
        if ahead.peek().text != above[0].text or ahead.peek(1).kind != "letter":
            return None
        ahead.at = 2
        ahead.limits()
        cursor.at += len(above) + 1 + ahead.at
        return self._fraction(above, below[0][: ahead.at])

    def _derivative(self, tokens: Sequence[Token], variables: list[Sequence[Token]]) -> Node:
        node = self._parse(tokens) if tokens else self._grammar.body(self._cursor)
        for variable in map(self._parse, variables):
            name = variable.name if isinstance(variable, Call) else variable
            if not isinstance(name, Name):
                raise UnreadableError("a derivative's variable is not a name")
            node = Derivative(node, name)
        is_at_a_point = bool(tokens) and self._cursor.peek().text == "("
        return Unsure(node, "a derivative may be taken at a point") if is_at_a_point else node

    def _sum(self) -> Node:
        lower, upper = self._cursor.limits()
        variable = split_at(lower, "=")[0]
        is_counted = len(variable) == 1 and (bool(upper) or variable[0].text in names.INDICES)
        summed = constructs.read_range(variable if is_counted else lower, self._parse)
        node = Sum(summed, self._grammar.body(self._cursor, self._is_denominator))
        is_over_some = is_counted and spelled(upper).isdigit()
        return Unsure(node, "a sum's limits are numbers") if is_over_some else node

    def _integral(self) -> Node:
        """An integral over all of a random variable's values, which is read as a sum."""
        cursor = self._cursor
        _, upper = cursor.limits()
        while cursor.skip(r"\int"):
            cursor.limits()
        variables: list[str] = []
        body: list[Token] = []
        while cursor.rest and not (cursor.peek().text in ("+", "-") and variables and body):
            token = cursor.take()
            is_inner = any(earlier.text == r"\int" for earlier in body)
            if token.text == "d" and cursor.peek().kind == "letter" and not is_inner:
                variables.append(cursor.take().text)
                if body and cursor.peek().text != "d":
                    break
            else:
                body.append(token)
        if not variables or spelled(upper).lstrip("+") not in ("", r"\infty"):
            raise UnreadableError("this integral is not understood")
        return Sum(Range(tuple(variables)), self._parse(body))

    def _optimum(self, word: str) -> Node:
        cursor = self._cursor
        variable = split_at(cursor.subscript(), "∈")[0]
        name = self._parse(variable) if variable else None
        if not isinstance(name, Name | None):
            raise UnreadableError(f"the variable of `{word}` is not a name")
        if not variable and len(split_at(cursor.peek().inside, ",")) > 1:
            return Function(word, constructs.read_arguments(cursor.take().inside, self._parse)[0])
        if word.endswith("max"):
            raise UnreadableError("a maximum is not understood")
        return Minimum(self._grammar.body(cursor), name, gives_place=word == "argmin")

    def _moment(self, kind: str) -> Node:
        cursor = self._cursor
        lower, upper = cursor.limits()
        bracket = cursor.peek()
        if bracket.text not in _BRACKETS:
            bare = Moment(kind, (self._grammar.body(cursor),), (), spelled(lower))
            return Unsure(bare, "a bracket is missing")
        cursor.take()
        arguments, conditions = constructs.read_arguments(bracket.inside, self._parse)
        moment = Moment(kind, arguments, conditions, spelled(lower))
        if upper:
            return Power(moment, self._parse(upper))
        if kind != "E" or conditions:
            return moment
        if cursor.peek().text == "^" and isinstance(arguments[0], Terms):
            cursor.take()  # in `E(Y - g)^2` the square is more likely inside
            exponent = self._parse(cursor.argument())
            inside = Moment(kind, (Power(arguments[0], exponent),), (), spelled(lower))
            return Either((inside, Power(moment, exponent)))
        goes_on = bracket.text == cursor.peek().text == "("
        return Unsure(moment, "an expectation's end is unclear") if goes_on else moment
