"""Finds the maths in a text as Jupyter does: before Markdown can take it for lists or emphasis."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"(?P<fence>^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(?:`{3,}(?![^`\n]*`)|~{3,}))"
    r"|(?P<barrier>\n(?=[ \t\r]*\n)|!\[\]\()"  # a blank line, or a picture
    r"|\\(?:begin|end)\{[A-Za-z]{1,30}\*?\}|\\\\?[][()]|\\.|`+|\$(?=(?P<doubled>\$)?)|[{}]",
    re.MULTILINE,
)
_CLOSERS = {"$": "$", r"\(": r"\)", r"\[": r"\]", r"\\(": r"\\)", r"\\[": r"\\]"}
# Any other environment, such as a `.tex` file's `proof`, holds prose with maths of its own.
_MATHS_ENVIRONMENT = re.compile(
    r"\\begin\{(?:equation|(?:fl|x)?align(?:ed)?(?:at)?|gather(?:ed)?|multline|eqnarray|split"
    r"|(?:display)?math|(?:small|[pbBvV])?matrix|array|[dr]?cases)\*?\}"
)
_QUOTE_SIGNS = re.compile(r"(?m)^ {0,3}(?:> ?)+")


class Formula(NamedTuple):
    start: int  # with its delimiters
    end: int
    latex: str
    is_block: bool


class _Token(NamedTuple):
    text: str
    start: int
    end: int
    depth: int  # of the braces and environments around it
    is_doubled: bool  # a dollar sign that another one follows


def find_formulas(text: str) -> Iterator[Formula]:
    """In order. None is in code, or crosses a blank line."""
    for tokens in _paragraphs(text):
        yield from _Paragraph(text, tokens).formulas()


def _paragraphs(text: str) -> Iterator[list[_Token]]:
    """The tokens of each stretch that a formula could span."""
    tokens: list[_Token] = []
    depth, open_fence = 0, ""
    for found in _TOKEN.finditer(text):
        fence = (found["fence"] or "").lstrip(" \t>-*+.)0123456789")
        if open_fence:
            open_fence = "" if fence.startswith(open_fence) else open_fence
        elif fence or found["barrier"]:
            yield tokens
            tokens, open_fence = [], fence
        else:
            depth -= found[0].startswith(("}", r"\end"))
            tokens.append(_Token(found[0], *found.span(), depth, bool(found["doubled"])))
            depth += found[0].startswith(("{", r"\begin"))
    yield tokens


class _Paragraph:
    """Closers are looked up, not searched for, so openers that have none cost no time."""

    def __init__(self, text: str, tokens: list[_Token]) -> None:
        self._text, self._tokens = text, tokens
        self._places: dict[tuple[str, int | None], list[int]] = defaultdict(list)
        for at, token in enumerate(tokens):
            for spelling in (token.text, "$$") if token.is_doubled else (token.text,):
                self._places[spelling, token.depth].append(at)
                self._places[spelling, None].append(at)

    def formulas(self) -> Iterator[Formula]:
        at = 0
        while at < len(self._tokens):
            token = self._tokens[at]
            if token.text.startswith("`"):
                at = self._next(token.text, at, None) or at
            elif token.is_doubled:
                at += 1
                if last := self._closer("$$", at):
                    at = last + 1
                    yield self._formula(token, self._tokens[at], margin=2, is_block=True)
            elif token.text in _CLOSERS:
                if last := self._closer(_CLOSERS[token.text], at):
                    at, is_block = last, token.text.endswith("[")
                    yield self._formula(token, self._tokens[at], len(token.text), is_block)
            elif _MATHS_ENVIRONMENT.match(token.text) and (
                last := self._closer(token.text.replace("begin", "end", 1), at)
            ):
                at = last
                yield self._formula(token, self._tokens[at], margin=0, is_block=True)
            at += 1

    def _closer(self, spelling: str, after: int) -> int | None:
        """The next at which the braces balance, as in `$\\text{if $x$}$`, or else the next."""
        balanced = self._next(spelling, after, self._tokens[after].depth)
        return balanced or self._next(spelling, after, None)

    def _next(self, spelling: str, after: int, depth: int | None) -> int | None:
        places = self._places.get((spelling, depth), [])
        at = bisect_right(places, after)
        return places[at] if at < len(places) else None

    def _formula(self, first: _Token, last: _Token, margin: int, is_block: bool) -> Formula:
        """`margin` is the length of each delimiter."""
        latex = self._text[first.start + margin : last.end - margin]
        if "\n" in latex and _QUOTE_SIGNS.match(
            self._text, self._text.rfind("\n", 0, first.start) + 1
        ):
            latex = _QUOTE_SIGNS.sub("", latex)
        return Formula(first.start, last.end, latex, is_block)
