"""Plain text."""

import codecs
import re

from grader.preview.child.conversion import MAX_TEXT, Conversion

_BINARY = re.compile(r"[\x00-\x06\x0e-\x19]")


def describe(content: bytes) -> Conversion:
    """A text file's text, cut short if it is very long."""
    text = decoded(content, is_surely_text=True) or ""
    if not text.strip():
        return Conversion(problem="it is empty")
    if len(text) > MAX_TEXT:
        problem = f"only its first {MAX_TEXT:,} characters are shown"
        return Conversion(text=text[:MAX_TEXT], problem=problem)
    return Conversion(text=text)


def decoded(content: bytes, is_surely_text: bool) -> str | None:
    """A file's text, or None if it is binary. What is surely text may be in Windows-1252."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        if not is_surely_text:
            return None
        text = content.decode("cp1252", "replace")
    return None if _BINARY.search(text[:MAX_TEXT]) else text
