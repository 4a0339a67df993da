"""Finds the written answers in a student's Markdown, by the part ids in its headings."""

import re
from collections.abc import Collection, Iterable

MAX_ANSWER_CHARACTERS = 200_000
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]*(\S.*)")
_LEAD_IN = r"[\W_]*(?:(?:part|problem|question|exercise|q)[\W_]*)?"


def find_answers(
    texts: Iterable[str], part_ids: Collection[str], given: Collection[str]
) -> dict[str, str]:
    """Markdown by part id. Lines in `given` came with the starter, and are nobody's answer."""
    patterns = {part: _pattern(part) for part in sorted(part_ids, key=len, reverse=True)}
    sections: dict[str, list[str]] = {}
    current, level = None, 0
    for text in texts:
        fenced = False
        for line in (*text.split("\n"), ""):
            fenced ^= line.lstrip().startswith(("```", "~~~")) and line.count("```") < 2
            if not fenced and (heading := _HEADING.match(line)):
                title = heading[2][:200]
                part = next((p for p, pattern in patterns.items() if pattern.match(title)), None)
                # "### 3. Conclusion" inside the answer to 2c is a step of it, not part 3.
                if part and not (current and part.isdigit() and len(heading[1]) > level):
                    current, level = part, len(heading[1])
                    # The answer may begin on the heading's own line.
                    rest = patterns[part].sub("", heading[2], count=1).strip(" #*:.)·—–-")
                    line = rest if len(rest) > 60 else ""
                elif len(heading[1]) < level or _names_a_part(title, len(heading[1]) == level):
                    current = None
            if current and line.strip() not in given:
                sections.setdefault(current, []).append(line)
    answers = {part: "\n".join(lines).strip() for part, lines in sections.items()}
    return {part: _capped(answer) for part, answer in answers.items() if answer}


def own_prose(texts: Iterable[str], given: Collection[str]) -> str:
    """All that the student wrote, for a TA who is looking for an answer with no heading."""
    lines = (line for text in texts for line in (*text.split("\n"), ""))
    return _capped("\n".join(line for line in lines if line.strip() not in given).strip())


def _pattern(part_id: str) -> re.Pattern[str]:
    """`1b-ii` is also written `1b (ii)`, `1.b.ii` or `Part 1(b)(ii)`."""
    pieces = re.findall(r"\d+|[^\W\d_]+", part_id)
    return re.compile(_LEAD_IN + r"[ .()_–-]{0,3}".join(pieces) + r"(?![^\W_])", re.IGNORECASE)


def _names_a_part(title: str, same_level: bool) -> bool:
    """A sibling heading such as "## Proof" goes on with the answer; "## Problem 2" ends it."""
    return same_level and bool(re.match(_LEAD_IN + r"\d", title, re.IGNORECASE))


def _capped(answer: str) -> str:
    if len(answer) <= MAX_ANSWER_CHARACTERS:
        return answer
    return answer[:MAX_ANSWER_CHARACTERS] + "\n\n[Cut here: the rest is in the submission.]"
