"""Finds where a top-level statement ends from its text alone, for code that does not parse."""

import re

# A triple quote, a one-line string, a comment, a bracket, or a backslash with what it escapes.
_TOKEN = re.compile(
    r'''"""|\'\'\'|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*|[()\[\]{}]|\\$|\\.''', re.DOTALL
)
_STRING_END = {quote: re.compile(rf"(?:\\.|[^\\])*?{quote}") for quote in ('"""', "'''")}
# A line that cannot begin a top-level statement.
_CONTINUES = re.compile(r"[\s#)\]}]|$|(else|elif|except|finally)\b")
_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+)")
# A line that surely begins one: with a decorator, a keyword or an assignment.
_SURE_START = re.compile(r"@\w|(def|class|import|from|if|for|with) |try:|\w[\w, ]*(:[^=]*)?=")


def is_blank_or_comment(line: str) -> bool:
    """Whether a line holds no code."""
    return line.strip()[:1] in ("", "#")


def statement_end(lines: list[str], start: int) -> int:
    """The next line that starts at the margin, outside any string or bracket."""
    quote = ""  # the triple quote of a string that is open
    depth = 0  # how many brackets are open
    joined = False  # a backslash or a decorator ties the next line to this one
    for at in range(start, len(lines)):
        line = lines[at]
        if not quote:
            if is_blank_or_comment(line):
                continue
            may_start = at > start and not joined and not _CONTINUES.match(line)
            if may_start and (depth <= 0 or _DEFINITION.match(line)):
                return at
            if depth <= 0 and not joined and line.lstrip().startswith(("!", "%")):
                joined = line.endswith("\\")  # a shell line's quotes and brackets are not Python's
                continue
        is_in_decorator = line.startswith("@") or (joined and depth > 0)
        quote, depth, ends_in_backslash = _scan_line(line, quote, depth)
        joined = is_in_decorator or ends_in_backslash
    return len(lines)


def _scan_line(line: str, quote: str, depth: int) -> tuple[str, int, bool]:
    """The open quote and the depth of brackets after a line, and whether a backslash ends it."""
    ends_in_backslash = False
    position = 0
    while token := _next_token(line, position, quote):
        position = token.end()
        if quote:
            quote = ""
        elif token[0] in _STRING_END:
            quote = token[0]
        elif token[0] == "\\":
            ends_in_backslash = True
        elif token[0] in ("(", "[", "{"):
            depth += 1
        elif token[0] in (")", "]", "}"):
            depth -= 1
    return quote, depth, ends_in_backslash


def _next_token(line: str, position: int, quote: str) -> re.Match[str] | None:
    """Inside a string, the only token is the rest of it."""
    return _STRING_END[quote].match(line, position) if quote else _TOKEN.search(line, position)


def next_sure_start(lines: list[str], start: int, end: int) -> int:
    """The first line after `start` that surely begins a new statement, or else `end`.

    An unclosed string or bracket would otherwise take the statements after it along.
    """
    decorated = lines[start].startswith("@")
    for at in range(start + 1, end):
        if _SURE_START.match(lines[at]):
            if not decorated:
                return at
            decorated = lines[at].startswith("@")
    return end
