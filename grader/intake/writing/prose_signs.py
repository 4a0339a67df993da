"""Tells an argument from the ordinary comments and messages of a program."""

import re

from grader.intake.expected_contents import ExpectedContents
from grader.intake.writing.headings import part_named_by

_LONG = 25  # words
_MAX_LABEL_WORDS = 4  # as in "Part 2: the tree"
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]")  # Thai, Japanese and Chinese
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


def is_labelled(text: str, expected: ExpectedContents) -> bool:
    """Whether it begins with a written part's id. Under that, a formula is an answer too."""
    is_more_than_a_label = len(text.split(maxsplit=_MAX_LABEL_WORDS)) > _MAX_LABEL_WORDS
    return is_more_than_a_label and part_named_by(text, expected.part_ids) in expected.written_parts


def is_argument(text: str) -> bool:
    """Whether it is more than a note on the code that it stands in."""
    return is_announced(text) or _has_words(text, _LONG)


def is_sentence(text: str) -> bool:
    """The lower bar, for text that stands apart from any code."""
    has_full_stop = text.rstrip().endswith(".")
    return is_announced(text) or _has_words(text, 5 if has_full_stop else 10)


def _has_words(text: str, count: int) -> bool:
    """Code that is commented out has words too, but seldom several in a row."""
    if _UNSPACED.subn("", text, count)[1] == count:
        return True
    return bool(_RUN_OF_WORDS.search(text)) and _WORD.subn("", text, count)[1] == count
