"""Expands the commands that a text defines in its own maths, within a limit of size."""

import re
from contextlib import suppress
from typing import NamedTuple

_MAX_DEPTH = 10
_MAX_GROWTH = 20  # a few definitions that use each other could fill the memory
_SPARE_LENGTH = 10  # added to a formula's, so that a very short one has room to grow
_DEFINITION = re.compile(
    r"\\(?P<kind>(?:re)?newcommand|providecommand|def|DeclareMathOperator)\*?\s*"
    r"\{?(?P<name>\\[A-Za-z]+)\}?\s*(?:\[(?P<count>\d)\]\s*|(?P<parameters>(?:#\d)*))(?=\{)"
)
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_PIECE = re.compile(r"\\[A-Za-z]+|\\.|\S", re.DOTALL)


class _Macro(NamedTuple):
    argument_count: int
    body: str


def has_definitions(text: str) -> bool:
    """Whether a text defines any command."""
    return bool(_DEFINITION.search(text))


class Macros:
    """The commands that one text defines. As in Jupyter, each holds for the later formulas."""

    def __init__(self) -> None:
        self._known: dict[str, _Macro] = {}

    def expand(self, latex: str) -> str:
        """A formula with its definitions taken out, and each defined command written out.

        Raises ValueError if a definition or its use is broken, or has no end.
        """
        limit = _MAX_GROWTH * (len(latex) + _SPARE_LENGTH)
        latex = self._take_definitions(latex)
        for _ in range(_MAX_DEPTH):
            expanded = self._expand_once(latex, limit)
            if expanded == latex:
                return latex
            latex = expanded
        raise ValueError("a command is defined by itself")

    def learn(self, latex: str) -> None:
        """Remember those of a formula's definitions that are not broken."""
        with suppress(ValueError):
            self._take_definitions(latex)

    def _take_definitions(self, latex: str) -> str:
        """Remember a formula's definitions, and give the formula without them."""
        kept = ""
        at = 0
        while found := _DEFINITION.search(latex, at):
            kept += latex[at : found.start()]
            body, at = _argument(latex, found.end())
            if found["kind"] == "DeclareMathOperator":
                body = rf"\operatorname{{{body}}}"
            argument_count = int(found["count"] or found["parameters"].count("#"))
            self._known[found["name"]] = _Macro(argument_count, body)
        return kept + latex[at:]

    def _expand_once(self, latex: str, limit: int) -> str:
        expanded = ""
        at = 0
        while found := _COMMAND.search(latex, at):
            expanded += latex[at : found.start()]
            piece = found[0]
            at = found.end()
            if macro := self._known.get(piece):
                piece = f" {macro.body} "
                for number in range(1, macro.argument_count + 1):
                    argument, at = _argument(latex, at)
                    piece = _within(limit, piece).replace(f"#{number}", f" {argument} ")
            expanded = _within(limit, expanded + piece)
        return expanded + latex[at:]


def _within(limit: int, latex: str) -> str:
    if len(latex) > limit:
        raise ValueError("the commands expand to too much")
    return latex


def _argument(latex: str, start: int) -> tuple[str, int]:
    """The next group without its braces, or else the next symbol, and where it ends."""
    depth = 0
    for piece in _PIECE.finditer(latex, start):
        if piece[0] == "{":
            depth += 1
        elif piece[0] == "}":
            depth -= 1
        if depth <= 0:
            argument = latex[start : piece.end()].strip()
            if argument.startswith("{"):
                argument = argument[1:-1]
            return argument, piece.end()
    raise ValueError("an argument is missing")
