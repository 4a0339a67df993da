"""Cuts one formula into statements, and each statement into its sides and relations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from grader.proofs.reading.tokens import Token

_ROWS = re.compile(r"(fl|x)?align(ed)?(at)?|equation|gather(ed)?|multline|eqnarray|split|array")
_BARS = ("|", r"\mid")
_ASIDE = re.compile(
    r"[(\[,.;]|(and|or|so|if|for|where|with|when|since|because|as|then|thus|hence|therefore|by"
    r"|at|gives|iff|i\.e|which|using|from|but|a\.s)\b",
    re.IGNORECASE,
)


@dataclass
class Statement:
    """Sides with a relation between each two. The first is empty if it goes on from an earlier."""

    sides: list[list[Token]] = field(default_factory=lambda: [[]])
    relations: list[Token] = field(default_factory=list)
    preceded_by: Token | None = None  # what ended the statement before it
    remark: str = ""  # the prose before it, in its row
    starts_row: bool = True
    is_aside: bool = False  # it belongs to a remark on an earlier statement of its row
    may_start_earlier: bool = False  # its first side may be only the end of what was meant
    may_end_later: bool = False

    @property
    def is_empty(self) -> bool:
        """Whether it has no token yet."""
        return not (self.relations or self.sides[0])


def split_statements(tokens: Sequence[Token], latex: str) -> list[Statement]:
    """The statements of a formula, in order. `latex` is the text that the tokens came from."""
    flat = list(_without_long_gaps(_flattened(tokens)))
    statements = [Statement()]
    row_has_relation = False
    for at, token in enumerate(flat):
        current = statements[-1]
        if _ends_statement(flat, at, current):
            if not current.is_empty:
                statements.append(Statement(preceded_by=token, starts_row=False))
                statements[-1].is_aside = current.is_aside
            following = statements[-1]
            if token.kind in ("remark", "word"):
                following.remark += f" {token.text}"
                following.is_aside = row_has_relation
                is_abrupt = following.preceded_by is token and not _ASIDE.match(token.text)
                current.may_end_later |= is_abrupt
            if token.text == r"\\":
                following.is_aside = row_has_relation = False
                following.starts_row = True
                following.remark = ""
        elif token.kind == "relation" and not _is_in_condition(flat, at, current.sides[-1]):
            current.relations.append(token)
            current.sides.append([])
            row_has_relation = True
        elif token.kind != "gap":
            current.sides[-1].append(token)
    found = [statement for statement in statements if not statement.is_empty]
    _note_unclear_ends(found, latex)
    for earlier, later in pairwise(found):  # such as a label, or a name in a remark
        later.is_aside |= bool(earlier.relations and not (later.relations or later.starts_row))
    return found


def _flattened(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens, with layout taken apart: rows, boxes around statements, and labels on signs."""
    at = 0
    while at < len(tokens):
        token = tokens[at]
        at += 1
        if token.text == r"\overset" and (sign := _lone_relation(tokens[at + 1 : at + 2])):
            yield sign._replace(start=token.start, end=tokens[at + 1].end)
            at += 2
        elif token.text == r"\boxed" and at < len(tokens) and _holds_statement(tokens[at]):
            continue
        elif token.kind != "group":
            yield token
        elif _ROWS.fullmatch(token.text) and not _is_array_of_values(token):
            yield from _flattened(token.inside)
            yield Token("gap", r"\\", token.end, token.end)
        elif _holds_statement(token):
            before = tokens[at - 2] if at > 1 else None
            is_argument = before and before.kind in ("other", "group") and before.text != r"\boxed"
            yield from [token] if is_argument else _flattened(token.inside)
        elif token.text == "(" and token.inside and token.inside[0].kind == "remark":
            yield token._replace(kind="remark", text=f"({token.inside[0].text}")
        else:
            yield token


def _without_long_gaps(tokens: Iterator[Token]) -> Iterator[Token]:
    """The tokens, with each run of gaps as one: a new row if it has one, and else its first."""
    for is_gap, group in groupby(tokens, lambda token: token.kind == "gap"):
        run = list(group)
        yield from [max(run, key=lambda gap: gap.text == r"\\")] if is_gap else run


def _lone_relation(tokens: Sequence[Token]) -> Token | None:
    if len(tokens) != 1:
        return None
    return tokens[0] if tokens[0].kind == "relation" else _lone_relation(tokens[0].inside)


def _holds_statement(token: Token) -> bool:
    """Whether a token is a pair of braces around a whole statement."""
    return token.text == "{" and any(
        inner.kind == "relation" or (inner.kind == "group" and _ROWS.fullmatch(inner.text))
        for inner in token.inside
    )


def _is_array_of_values(token: Token) -> bool:
    return token.text == "array" and not any(inner.kind == "relation" for inner in token.inside)


def _ends_statement(tokens: Sequence[Token], at: int, current: Statement) -> bool:
    token = tokens[at]
    side = current.sides[-1]
    if token.kind == "separator":
        return not _is_decimal_comma(tokens, at)
    if token.kind not in ("gap", "remark", "word"):
        return False
    following = next((later for later in tokens[at + 1 : at + 3] if later.kind != "gap"), None)
    ends_row = following is None or tokens[at + 1].text == r"\\"
    awaits_operand = side[-1].text in "+-*/_^|" if side else bool(current.relations)
    if token.kind == "word":  # a name, unless it stands apart as a remark of one word
        stands_apart = at > 0 and tokens[at - 1].kind == "gap" and not (side or awaits_operand)
        return stands_apart and ends_row
    if awaits_operand or (side and side[-1].text == r"\mid"):
        return False
    if token.kind == "remark":  # before a sign, it names a quantity in words
        is_before_sign = following is not None and following.kind in ("relation", "operator")
        return bool(side) or ends_row or not is_before_sign
    if following is None or current.is_empty:
        return True
    if following.kind == "relation":
        return token.text == r"\\"
    if following.text == "-":  # it goes on with the side, unless it begins an equation
        return token.text == r"\\" and _row_has_relation(tokens[at + 1 :])
    return following.kind != "operator"


def _is_decimal_comma(tokens: Sequence[Token], at: int) -> bool:
    around = tokens[at - 1 : at + 2]
    if [token.kind for token in around] != ["number", "separator", "number"]:
        return False
    return around[0].end + 1 == around[2].start or around[1].end - around[1].start > 1


def _row_has_relation(tokens: Sequence[Token]) -> bool:
    for token in tokens:
        if token.kind == "relation":
            return True
        if token.text == r"\\" or token.kind == "remark":
            break
    return False


def _is_in_condition(tokens: Sequence[Token], at: int, side: Sequence[Token]) -> bool:
    """Whether a sign belongs to a condition, as the first one does in `Y | X = x ~ N(0, 1)`."""
    bars = sum(token.text in _BARS for token in side)
    if bars % 2 == 0 or tokens[at].text != "=" or any(token.text == "=" for token in side):
        return False
    last_bar = max(place for place, token in enumerate(side) if token.text in _BARS)
    after_bar = side[last_bar + 1 :]
    return not after_bar or after_bar[0].text != "_"  # `f|_{x=0}` is a value at a point


def _note_unclear_ends(statements: list[Statement], latex: str) -> None:
    """Mark the statements whose first or last side may have been cut in the wrong place."""
    for earlier, later in pairwise(statements):
        between = later.preceded_by
        if between is None or not later.sides[0] or later.remark:
            continue
        first = later.sides[0][0]
        if between.text == "," and not earlier.relations:  # as in `a, b = 1, 2`
            later.may_start_earlier = True
        elif between.text == r"\\" and not later.relations:
            earlier.may_end_later = True
        elif first.text == "-" and "&" in latex[between.start : first.start]:
            earlier.may_end_later = later.may_start_earlier = True
