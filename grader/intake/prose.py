"""Tells an argument from the ordinary comments and messages of a program."""

import re

_LONG = 25  # words
_WORD = re.compile(r"(?<!\S)\(?[^\W\d_]+(?:['’-][^\W\d_]+)?[,.;:)?!]{0,2}(?!\S)")
_RUN_OF_WORDS = re.compile(r"(?<!\S)(?:[^\W\d_]+[,.;:]?\s+){4}[^\W\d_]")
_ANNOUNCEMENT = re.compile(
    r"(?im)^[^\w\n]{0,20}(?:(?:part|problem|question|q)?[ .]?\d\S{0,9} )?"
    r"(?:proof|answer|written(?! by)|explanation|justification|argument(?= ?[:.]))\b"
)


def is_announced(text: str) -> bool:
    """Whether it calls itself a proof or an answer, and goes on to give one."""
    found = _ANNOUNCEMENT.search(text)
    return bool(found and len(text[found.end() :].split(maxsplit=3)) > 2)


def is_argument(text: str) -> bool:
    """Whether it is more than a note on the code that it stands in."""
    return is_announced(text) or _has_words(text, _LONG)


def is_sentence(text: str) -> bool:
    """The lower bar, for text that stands apart from any code."""
    has_full_stop = text.rstrip().endswith(".")
    return is_announced(text) or _has_words(text, 5 if has_full_stop else 10)


def _has_words(text: str, count: int) -> bool:
    """Code that is commented out has words too, but seldom several in a row."""
    return bool(_RUN_OF_WORDS.search(text)) and _WORD.subn("", text, count)[1] == count
