"""Makes a child's HTML safe for the marking page, since a file may have taken the child over."""

import re
from html import unescape

from grader.preview.child.cleaning import cleaned
from grader.reports.maths import mathml

# Cleaned attributes hold no bare quotation marks, so this matches only a real element.
_EQUATION = re.compile(r'<data value="(inline|block)">([^<]*)</data>')
_MAX_LATEX = 200_000  # in all: typesetting happens here, where there is no time limit


def safe_html(html: str) -> str:
    """Cleaned, and with its equations as MathML."""
    latex_seen = 0

    def typeset(match: re.Match[str]) -> str:
        nonlocal latex_seen
        if not match[2].strip():
            return ""
        latex_seen += len(match[2])
        if latex_seen > _MAX_LATEX:
            return f"<code>{match[2]}</code>"
        return mathml(unescape(match[2]), match[1] == "block")

    return _EQUATION.sub(typeset, cleaned(html))
