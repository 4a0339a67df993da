"""Plain text."""

import codecs
import re

from grader.preview.child.findings import MAX_TEXT, Findings

_BINARY = re.compile(r"[\x00-\x06\x0e-\x19]")


def describe(content: bytes) -> Findings:
    text = decoded(content, is_surely_text=True) or ""
    if not text.strip():
        return Findings(problem="it is empty")
    if len(text) > MAX_TEXT:
        problem = f"only its first {MAX_TEXT:,} characters are shown"
        return Findings(text=text[:MAX_TEXT], problem=problem)
    return Findings(text=text)


def decoded(content: bytes, is_surely_text: bool) -> str | None:
    """None for a binary file. What is surely text may be in the old encoding of Windows."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        if not is_surely_text:
            return None
        text = content.decode("cp1252", "replace")
    return None if _BINARY.search(text[:MAX_TEXT]) else text
