"""Expands the commands that a text defines in its own maths, within a limit of size."""

import re
from typing import NamedTuple

_MAX_DEPTH = 10
_MAX_GROWTH = 20  # a few definitions that use each other could fill the memory
_DEFINITION = re.compile(
    r"\\(?P<kind>(?:re)?newcommand|providecommand|def|DeclareMathOperator)\*?\s*"
    r"\{?(?P<name>\\[A-Za-z]+)\}?\s*(?:\[(?P<count>\d)\]\s*|(?P<parameters>(?:#\d)*))(?=\{)"
)
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_PIECE = re.compile(r"\\[A-Za-z]+|\\.|\S", re.DOTALL)


class _Macro(NamedTuple):
    arguments: int
    body: str


class Macros:
    """One text's definitions. As in Jupyter, each holds for the formulas that follow it."""

    def __init__(self) -> None:
        self._known: dict[str, _Macro] = {}

    def expand(self, latex: str) -> str:
        """Raises ValueError if a definition or its use is broken, or has no end."""
        limit = _MAX_GROWTH * (len(latex) + 10)
        latex = self._learn(latex)
        for _ in range(_MAX_DEPTH):
            latex, before = self._expand_once(latex, limit), latex
            if latex == before:
                return latex
        raise ValueError("a command is defined by itself")

    def _learn(self, latex: str) -> str:
        """The formula without its definitions."""
        kept, at = "", 0
        while found := _DEFINITION.search(latex, at):
            kept += latex[at : found.start()]
            body, at = _argument(latex, found.end())
            if found["kind"] == "DeclareMathOperator":
                body = rf"\operatorname{{{body}}}"
            arguments = int(found["count"] or found["parameters"].count("#"))
            self._known[found["name"]] = _Macro(arguments, body)
        return kept + latex[at:]

    def _expand_once(self, latex: str, limit: int) -> str:
        expanded, at = "", 0
        while found := _COMMAND.search(latex, at):
            expanded += latex[at : found.start()]
            piece, at = found[0], found.end()
            if macro := self._known.get(piece):
                piece = f" {macro.body} "
                for number in range(1, macro.arguments + 1):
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
        depth += (piece[0] == "{") - (piece[0] == "}")
        if depth <= 0:
            argument = latex[start : piece.end()].strip()
            return argument[1:-1] if argument.startswith("{") else argument, piece.end()
    raise ValueError("an argument is missing")
