"""Tells an argument from the ordinary comments and messages of a program."""

import re

from grader.intake.expected_contents import ExpectedContents
from grader.intake.writing.headings import part_named_by

# The fewest words that make each kind of text.
_ARGUMENT_WORDS = 25
_SENTENCE_WORDS = 5
_SENTENCE_WORDS_WITHOUT_STOP = 10
_ANNOUNCED_WORDS = 3  # after "Proof" or "Answer"

_MAX_LABEL_WORDS = 4  # as in "Part 2: the tree"
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]")  # Thai, Japanese and Chinese
# Letters between spaces, with no more punctuation than prose gives a word.
_WORD = re.compile(r"(?<!\S)\(?[^\W\d_]+(?:['’-][^\W\d_]+)?[,.;:)?!]{0,2}(?!\S)")
_RUN_OF_WORDS = re.compile(r"(?<!\S)(?:[^\W\d_]+[,.;:]?\s+){4}[^\W\d_]")  # five in a row
# A line that begins like "Proof" or "Part 2c answer".
_ANNOUNCEMENT = re.compile(
    r"(?im)^[^\w\n]{0,20}(?:(?:part|problem|question|q)?[ .]?\d\S{0,9} )?"
    r"(?:proof|answer|written(?! by)|explanation|justification|argument(?= ?[:.]))\b"
)


def is_announced(text: str) -> bool:
    """Whether it calls itself a proof or an answer, and goes on to give one."""
    found = _ANNOUNCEMENT.search(text)
    if not found:
        return False
    words_after = text[found.end() :].split(maxsplit=_ANNOUNCED_WORDS)
    return len(words_after) >= _ANNOUNCED_WORDS


def is_labelled(text: str, expected: ExpectedContents) -> bool:
    """Whether it begins with a written part's id. Under that, a formula is an answer too."""
    is_more_than_a_label = len(text.split(maxsplit=_MAX_LABEL_WORDS)) > _MAX_LABEL_WORDS
    return is_more_than_a_label and part_named_by(text, expected.part_ids) in expected.written_parts


def is_argument(text: str) -> bool:
    """Whether it is more than a note on the code that it stands in."""
    return is_announced(text) or _has_words(text, _ARGUMENT_WORDS)


def is_sentence(text: str) -> bool:
    """Whether it reads as a sentence. That is enough for text that stands apart from code."""
    has_full_stop = text.rstrip().endswith(".")
    fewest = _SENTENCE_WORDS if has_full_stop else _SENTENCE_WORDS_WITHOUT_STOP
    return is_announced(text) or _has_words(text, fewest)


def _has_words(text: str, count: int) -> bool:
    """Whether a text has at least `count` words of prose.

    Code that is commented out has words too, but seldom several in a row.
    """
    if _occurs(_UNSPACED, text, count):  # each character counts as a word
        return True
    return bool(_RUN_OF_WORDS.search(text)) and _occurs(_WORD, text, count)


def _occurs(pattern: re.Pattern[str], text: str, times: int) -> bool:
    """Whether a pattern matches at least so many times. The search stops there."""
    _, found = pattern.subn("", text, times)
    return found == times
