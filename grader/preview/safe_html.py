"""Makes a child's HTML safe for the marking page, since a file may have taken the child over."""

import re
from html import unescape

from grader.latex.mathml import mathml
from grader.preview.child.cleaning import cleaned

# Cleaned attributes hold no bare quotation marks, so this matches only a real element.
_EQUATION = re.compile(r'<data value="(inline|block)">([^<]*)</data>')
_MAX_LATEX = 200_000  # in all: typesetting happens here, where there is no time limit


def safe_html(html: str) -> str:
    """A child's HTML, cleaned again, and with its equations as MathML."""
    latex_seen = 0

    def typeset(match: re.Match[str]) -> str:
        nonlocal latex_seen
        display, latex = match.groups()
        if not latex.strip():
            return ""
        latex_seen += len(latex)
        if latex_seen > _MAX_LATEX:
            return f"<code>{latex}</code>"
        return mathml(unescape(latex), display == "block")

    return _EQUATION.sub(typeset, cleaned(html))
