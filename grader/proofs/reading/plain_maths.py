"""Finds equations that are typed with no dollar signs, such as `(a + b)² = a² + 2ab + b²`."""

import re
from collections.abc import Iterator
from itertools import groupby

from grader.latex.finding import Formula
from grader.proofs.reading.spellings import GREEK_LETTERS

_CODE = re.compile(
    r"(?ms)^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|`[^`\n]*`|<[a-z]+ [^<>\n]*>|https?:\S+"
)
_CHAINED_LINE = re.compile(r"(?m)^[ \t]*= ")  # which no program has
_LINE = re.compile(r"(?m)(?:^[ \t>]*(?:[-*+] |\d+[.)] |#+ )?)?(.+)")  # after any list's sign
_CHUNK = re.compile(r"(?:sum (?=[a-z]_))?\S+")
_LETTERS = re.compile(r"(?<![\\_A-Za-z])[A-Za-z]+")
_SUM = re.compile(r"\bsum(?=[(_ ])")
_EMPHASIS = re.compile(r"(?<![\w)\]])\*\*|\*\*(?!\d)|[\"“”?$]|^[.…#]")
_OPERATORS = ("var", "cov", "corr", "exp", "sqrt", "err")
_SHORT_WORDS = frozenset(
    re.findall(
        r"\w+", "am an as at be bc by do eg go he ie if in is it me my no of on or so to up us we"
    )
)


def find_plain_maths(text: str, start: int, end: int) -> Iterator[Formula]:
    """The runs of symbols that hold an equals sign, in a stretch of prose."""
    if text.find("=", start, end) < 0:
        return
    for line in _LINE.finditer(text, start, end):
        if "=" in line[1]:
            yield from _runs_in(text, *line.span(1))


def _runs_in(text: str, start: int, end: int) -> Iterator[Formula]:
    is_in_table = text.startswith("|", text.rfind("\n", 0, start) + 1)
    chunks = _CHUNK.finditer(text, start, end)
    for is_maths, group in groupby(chunks, lambda chunk: _is_maths(chunk[0], is_in_table)):
        run = list(group)
        latex = text[run[0].start() : run[-1].end()]
        if is_maths and "=" in latex and latex != "=>":
            yield Formula(run[0].start(), run[-1].end(), latex, is_block=False)


def without_code(text: str) -> str:
    """The text with each character of its code, tags and addresses replaced by a backtick.

    A fenced block stays if it holds a chain of equalities, which is there to be lined up.
    """

    def hidden(code: re.Match[str]) -> str:
        return code[0] if _CHAINED_LINE.search(code[0]) else re.sub(r".", "`", code[0])

    return _CODE.sub(hidden, text)


def _is_maths(chunk: str, is_in_table: bool) -> bool:
    if "`" in chunk or _EMPHASIS.search(chunk) or (is_in_table and chunk == "|"):
        return False
    if chunk.strip("(),.:;").lower() in _SHORT_WORDS:
        return False
    return all(map(_is_symbols, _LETTERS.findall(_SUM.sub("", chunk))))


def _is_symbols(letters: str) -> bool:
    """Whether letters are an operator's name or a short product, and no word of prose."""
    return len(letters) <= 2 or letters.lower() in _OPERATORS or letters in GREEK_LETTERS
