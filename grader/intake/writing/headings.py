"""Finds the written answers in a student's Markdown, by the part ids in its headings."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

MAX_ANSWER_CHARACTERS = 200_000
CUT_NOTE = "\n\n[Cut here: the rest is in the submission.]"
_MAX_TITLE = 60  # characters after a part's id; more than that is the start of the answer
_MAX_SEARCHED = 200  # characters of a heading, in which a part's id is looked for
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]*(\S.*)")
_LEAD_IN = r"[\W_]*(?:(?:part|problem|question|exercise|q)[\W_]*)?"  # what may precede an id
_AROUND_TITLE = " #*:.)·—–-"


class Line(NamedTuple):
    """A line of Markdown, and the part that it belongs to."""

    part: str  # the one under whose heading it stands, if any
    text: str
    after_label: str | None = None  # if it is that heading, what follows the part's id


def lines_by_part(texts: Iterable[str], part_ids: Collection[str]) -> Iterator[list[Line]]:
    """The lines of each text, and a blank one. A part runs on from one text into the next."""
    patterns = _patterns(part_ids)
    current = ""
    current_level = 0  # that of the current part's heading
    for text in texts:
        fenced = False
        lines = []
        for line in (*text.split("\n"), ""):
            after_label = None
            if _is_fence(line):
                fenced = not fenced
            if not fenced and (heading := _HEADING.match(line)):
                level = len(heading[1])
                title = heading[2][:_MAX_SEARCHED]
                part = _first_match(title, patterns)
                # "### 3. Conclusion" inside the answer to 2c is a step of it, not part 3.
                is_step = current and part.isdigit() and level > current_level
                if part and not is_step:
                    current, current_level = part, level
                    after_label = patterns[part].sub("", heading[2], count=1).strip(_AROUND_TITLE)
                elif _ends_part(title, level, current_level):
                    current = ""
            lines.append(Line(current, line, after_label))
        yield lines


def find_answers(
    texts: Iterable[str], part_ids: Collection[str], given: Collection[str]
) -> dict[str, str]:
    """The Markdown under each part's heading, by part id.

    Lines in `given` came with the starter, and are nobody's answer.
    """
    sections: dict[str, list[str]] = {}
    for part, line, after_label in chain.from_iterable(lines_by_part(texts, part_ids)):
        if after_label is not None:  # the answer may begin on the heading's own line
            line = after_label if len(after_label) > _MAX_TITLE else ""
        if part and line.strip() not in given:
            sections.setdefault(part, []).append(line)
    answers = {part: "\n".join(lines).strip() for part, lines in sections.items()}
    return {part: capped(answer) for part, answer in answers.items() if answer}


def part_named_by(text: str, part_ids: Collection[str]) -> str:
    """The part with whose id a text begins, if any."""
    return _first_match(text[:_MAX_SEARCHED], _patterns(part_ids))


def own_prose(texts: Iterable[str], given: Collection[str]) -> str:
    """All that the student wrote, for a TA who is looking for an answer with no heading."""
    lines = (line for text in texts for line in (*text.split("\n"), ""))
    return capped("\n".join(line for line in lines if line.strip() not in given).strip())


def _patterns(part_ids: Collection[str]) -> dict[str, re.Pattern[str]]:
    """Each part's pattern, the longest id first, so that `1b-ii` is not taken for `1b`."""
    return {part: _pattern(part) for part in sorted(part_ids, key=len, reverse=True)}


def _first_match(title: str, patterns: dict[str, re.Pattern[str]]) -> str:
    return next((part for part, pattern in patterns.items() if pattern.match(title)), "")


def _pattern(part_id: str) -> re.Pattern[str]:
    """Matches a title that begins with a part's id.

    `1b-ii` is also written `1b (ii)`, `1.b.ii` or `Part 1(b)(ii)`.
    """
    pieces = re.findall(r"\d+|[^\W\d_]+", part_id)  # its runs of digits, and of letters
    spelled_id = r"[ .()_–-]{0,3}".join(pieces)
    word_end = r"(?![^\W_])"
    return re.compile(_LEAD_IN + spelled_id + word_end, re.IGNORECASE)


def _is_fence(line: str) -> bool:
    """Whether a line opens or closes a block of code, and does not do both."""
    return line.lstrip().startswith(("```", "~~~")) and line.count("```") < 2


def _ends_part(title: str, level: int, part_level: int) -> bool:
    """Whether a heading that starts no part ends the current one.

    A higher heading does. Of its siblings, "## Problem 2" does, and "## Proof" does not.
    """
    if level == part_level:
        return bool(re.match(_LEAD_IN + r"\d", title, re.IGNORECASE))
    return level < part_level


def capped(answer: str) -> str:
    """An answer, cut off with a note if it is longer than `MAX_ANSWER_CHARACTERS`."""
    if len(answer) <= MAX_ANSWER_CHARACTERS:
        return answer
    return answer[:MAX_ANSWER_CHARACTERS] + CUT_NOTE
