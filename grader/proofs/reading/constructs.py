"""Reads what stands in brackets and limits: arguments, ranges, matrices, cases and derivatives."""

from collections.abc import Callable, Sequence

from grader.proofs.errors import UnreadableError
from grader.proofs.reading.cursor import Cursor
from grader.proofs.reading.syntax import Cases, Matrix, Name, Node, Number, Range, Relation
from grader.proofs.reading.tokens import Token, spelled, split_at

Parse = Callable[[Sequence[Token]], Node]

DIFFERENTIALS = ("d", r"\partial", "δ")
_MAX_MATRIX = 4  # rows, and columns
_ALWAYS = ("otherwise", "else", "o.w.", "otherwise.")


def read_arguments(
    tokens: Sequence[Token], parse: Parse
) -> tuple[tuple[Node, ...], tuple[Node, ...]]:
    """What stands before and after a conditioning bar, each as a list."""
    texts = [token.text for token in tokens]
    if r"\mid" in texts:
        bar = texts.index(r"\mid")
    elif texts.count("|") % 2:  # the others enclose absolute values
        bar = len(texts) - 1 - texts[::-1].index("|")
    else:
        return _read_list(tokens, parse), ()
    return _read_list(tokens[:bar], parse), _read_list(tokens[bar + 1 :], parse)


def _read_list(tokens: Sequence[Token], parse: Parse) -> tuple[Node, ...]:
    return tuple(map(parse, split_at(tokens, ",", "∧", "and")))


def read_range(tokens: Sequence[Token], parse: Parse) -> Range:
    """The range under a sum: `i`, `i \\in L`, `L`, `x, y`, `i : y_i = 1` or `h(x) \\ne y`."""
    if len(tokens) == 1 and tokens[0].text in (r"\{", "{"):
        tokens = tokens[0].inside
    if not tokens:
        return Range()
    head, *rest = split_at(tokens, ":", "|", r"\mid", "s.t.", "where", "with", r"\\")
    names: list[str] = []
    members = None
    conditions = [condition for stretch in rest for condition in _read_list(stretch, parse)]
    for item in split_at(head, ","):
        variables, *sets = split_at(item, "∈", "∉", "~")
        listed = _listed_names(variables)
        if not listed:
            conditions.append(parse(item))
        elif not sets and len(listed[0]) == 1 and listed[0].islower():
            names += listed
        elif not sets:
            members = _name_of_set(item, parse)
        else:
            names += listed
            members = members or _name_of_set(sets[0], parse)
    is_outside = any(token.text == "∉" for token in head)
    return Range(tuple(names), members, tuple(conditions), is_outside)


def _listed_names(tokens: Sequence[Token]) -> list[str]:
    """The names in `i`, `(x, y)` or `(x_i, y_i)`; none if the tokens are anything else."""
    if len(tokens) == 1 and tokens[0].text == "(":
        tokens = tokens[0].inside
    items = split_at(tokens, ",")
    indices = {item[2].text for item in items if len(item) == 3 and item[1].text == "_"}
    if len(indices) == 1 and all(len(item) == 3 for item in items):  # a row, by its columns
        return list(indices)
    is_names = all(
        item and all(token.kind in ("letter", "word") for token in item) for item in items
    )
    return [spelled(item) for item in items] if is_names else []


def _name_of_set(tokens: Sequence[Token], parse: Parse) -> Name:
    """A set's name. A set that is written out, such as `\\{0, 1\\}`, is its own name."""
    if all(token.kind in ("letter", "word") for token in tokens) or tokens[0].kind == "group":
        return Name(spelled(tokens))
    name = parse(tokens)
    return name if isinstance(name, Name) else Name(spelled(tokens))


def _rows_of(tokens: Sequence[Token]) -> list[list[list[Token]]]:
    return [split_at(row, "&") for row in split_at(tokens, r"\\") if row]


def read_matrix(tokens: Sequence[Token], parse: Parse) -> Matrix:
    """The entries of a matrix environment."""
    rows = _rows_of(tokens)
    widths = set(map(len, rows))
    if len(widths) != 1 or max(len(rows), *widths) > _MAX_MATRIX:
        raise UnreadableError("a matrix is too large, or its rows differ in length")
    return Matrix(tuple(tuple(map(parse, row)) for row in rows))


def read_cases(tokens: Sequence[Token], parse: Parse) -> Cases:
    """The values and conditions of a `cases` environment."""
    cases: list[tuple[Node, Node]] = []
    for row in _rows_of(tokens):
        if len(row) != 2:
            raise UnreadableError("a case lacks its condition")
        value, condition = (
            [token for token in cell if token.text not in (",", ".", ";", "if", "for", "when")]
            for cell in row
        )
        is_always = spelled(condition) in _ALWAYS
        cases.append((parse(value), Number(1) if is_always else parse(condition)))
    return Cases(tuple(cases))


def read_differentials(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """The variables of a derivative's denominator, one for each order; none if it is no such."""
    if not tokens or tokens[0].text not in DIFFERENTIALS:
        return []
    variables: list[Sequence[Token]] = []
    for variable in split_at(tokens, tokens[0].text)[1:]:
        is_second = [token.text for token in variable[-2:]] == ["^", "2"]
        variables += [variable[:-2]] * 2 if is_second else [variable]
    return variables if all(variables) and len(variables) <= 2 else []


def after_differential(tokens: Sequence[Token]) -> Sequence[Token] | None:
    """What follows the `d` or `d^2` of a derivative's numerator; None if it has neither."""
    cursor = Cursor(tokens)
    if cursor.peek().text not in DIFFERENTIALS:
        return None
    cursor.take()
    if cursor.skip("^"):
        cursor.argument()
    return cursor.rest


def read_point(tokens: Sequence[Token], parse: Parse) -> tuple[Name, Node]:
    """The variable and the value in `x = 0` or `x \\to 0`."""
    point = parse(tokens)
    if isinstance(point, Relation) and point.sign in "=→" and isinstance(point.left, Name):
        return point.left, point.right
    raise UnreadableError("it does not say where to evaluate")
