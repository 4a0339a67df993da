"""Finds the maths in a text as Jupyter does: before Markdown can take it for lists or emphasis."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"(?=[\n!\\`${}]|^)(?:"  # only to pass over other characters quickly
    r"(?P<fence>^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(?:`{3,}(?![^`\n]*`)|~{3,}))"
    r"|(?P<barrier>\n(?=[ \t\r]*\n)|!\[\]\()"  # a blank line, or a picture
    r"|\\(?:begin|end)\{[A-Za-z]{1,30}\*?\}|\\\\?[][()]|\\.|`+|\$(?=(?P<doubled>\$)?)|[{}])",
    re.MULTILINE,
)
_CLOSERS = {"$": "$", r"\(": r"\)", r"\[": r"\]", r"\\(": r"\\)", r"\\[": r"\\]"}
# Any other environment, such as a `.tex` file's `proof`, holds prose with maths of its own.
_MATHS_ENVIRONMENT = re.compile(
    r"\\begin\{(?:equation|(?:fl|x)?align(?:ed)?(?:at)?|gather(?:ed)?|multline|eqnarray|split"
    r"|(?:display)?math|(?:small|[pbBvV])?matrix|array|[dr]?cases)\*?\}"
)
_FENCED_MATHS = re.compile(r"[`~]+ ?math[ \t\r]*\n(?P<latex>.*)\n[ \t]*[`~]+", re.DOTALL)
_QUOTE_SIGNS = re.compile(r"(?m)^ {0,3}(?:> ?)+")


class Formula(NamedTuple):
    """A piece of maths, and where it stands in its text."""

    start: int  # with its delimiters
    end: int
    latex: str
    is_block: bool

    @property
    def is_plain(self) -> bool:
        """Whether it stands in the prose, with no delimiters."""
        return len(self.latex) == self.end - self.start and not self.is_block


class _Token(NamedTuple):
    text: str
    start: int
    end: int
    depth: int  # of the braces and environments around it
    is_doubled: bool  # a dollar sign that another one follows


def find_formulas(text: str) -> Iterator[Formula]:
    """The formulas of a Markdown text, in order. None lies in code, or crosses a blank line.

    A fenced block whose language is `math`, as GitHub has it, is one formula.
    """
    tokens: list[_Token] = []  # of the stretch so far that a formula could span
    depth = 0
    open_fence = ""
    fence_start = 0
    for found in _TOKEN.finditer(text):
        fence = (found["fence"] or "").lstrip(" \t>-*+.)0123456789")
        if open_fence:
            if fence.startswith(open_fence):
                open_fence = ""
                if block := _FENCED_MATHS.fullmatch(text, fence_start, found.end()):
                    yield Formula(*block.span(), block["latex"], is_block=True)
        elif fence or found["barrier"]:
            yield from _Paragraph(text, tokens).formulas()
            tokens = []
            open_fence = fence
            fence_start = found.end() - len(fence)
        else:
            if found[0].startswith(("}", r"\end")):
                depth -= 1
            tokens.append(_Token(found[0], *found.span(), depth, bool(found["doubled"])))
            if found[0].startswith(("{", r"\begin")):
                depth += 1
    yield from _Paragraph(text, tokens).formulas()


class _Paragraph:
    """Pairs the opening and closing delimiters among one paragraph's tokens.

    Closers are looked up, not searched for, so openers that have none cost no time.
    """

    def __init__(self, text: str, tokens: list[_Token]) -> None:
        self._text = text
        self._tokens = tokens
        # The tokens' indices by spelling and depth. Under the depth None are those of every depth.
        self._indices: dict[tuple[str, int | None], list[int]] = defaultdict(list)
        for at, token in enumerate(tokens):
            spellings = (token.text, "$$") if token.is_doubled else (token.text,)
            for spelling in spellings:
                self._indices[spelling, token.depth].append(at)
                self._indices[spelling, None].append(at)

    def formulas(self) -> Iterator[Formula]:
        at = 0
        while at < len(self._tokens):
            token = self._tokens[at]
            if token.text.startswith("`"):  # code, which is skipped if it has an end
                at = self._next(token.text, at, None) or at
            elif token.is_doubled:  # each `$$` is two tokens
                at += 1
                if last := self._closer("$$", at):
                    at = last + 1
                    yield self._formula(token, self._tokens[at], margin=2, is_block=True)
            elif token.text in _CLOSERS:
                if last := self._closer(_CLOSERS[token.text], at):
                    at = last
                    is_block = token.text.endswith("[")
                    yield self._formula(token, self._tokens[at], len(token.text), is_block)
            elif _MATHS_ENVIRONMENT.match(token.text):
                end = token.text.replace("begin", "end", 1)
                if last := self._closer(end, at):
                    at = last
                    yield self._formula(token, self._tokens[at], margin=0, is_block=True)
            at += 1

    def _closer(self, spelling: str, after: int) -> int | None:
        """The index of the token that closes a formula, if any does.

        It is the next at which the braces balance, as in `$\\text{if $x$}$`, or else the next.
        """
        balanced = self._next(spelling, after, self._tokens[after].depth)
        return balanced or self._next(spelling, after, None)

    def _next(self, spelling: str, after: int, depth: int | None) -> int | None:
        """The index of the next token with this spelling, at this depth or, for None, at any."""
        indices = self._indices.get((spelling, depth), [])
        at = bisect_right(indices, after)
        return indices[at] if at < len(indices) else None

    def _formula(self, first: _Token, last: _Token, margin: int, is_block: bool) -> Formula:
        """The formula between two tokens. `margin` is the length of each delimiter."""
        latex = self._text[first.start + margin : last.end - margin]
        if "\n" in latex and self._is_in_quote(first):
            latex = _QUOTE_SIGNS.sub("", latex)
        return Formula(first.start, last.end, latex, is_block)

    def _is_in_quote(self, token: _Token) -> bool:
        line_start = self._text.rfind("\n", 0, token.start) + 1
        return bool(_QUOTE_SIGNS.match(self._text, line_start))
