"""Reads from a statement with a syntax error which names it was meant to define."""

import difflib
import keyword
import re

_LONGEST_LINE = 300  # characters; what follows tells nothing more
_MISSPELLING = 0.75  # how like `import` or `from` a line's first word must be, from 0 to 1
_DEFINITION = re.compile(r"\s*(?:async\s+)?(?:def|class)\s+(\w+)")
# A function's first line whose `def` is misspelt, or left out.
_HEADER = re.compile(r"\s*(?:(\w+)\s+)?(\w+)\s*\(.*\)\s*(?:->.*)?:")
_ASSIGNED = re.compile(r"\s*(\w+)\s*(?::[^=]*)?=(?!=)")  # `x =` or `x: int =`


def names_meant_by(text: str) -> set[str]:
    """The names that a statement with a syntax error was meant to define.

    It errs towards too many, and gives "*" for a star import.
    """
    lines = [line[:_LONGEST_LINE].partition("#")[0] for line in text.split("\n")]
    lines = [line for line in lines if line.strip() and not line.lstrip().startswith("@")]
    if not lines:
        return set()
    defined = {found[1] for found in map(_DEFINITION.match, lines) if found}
    header = _HEADER.match(lines[0])
    if header and not any(keyword.iskeyword(word or "") for word in header.groups()):
        return {header[2], *defined}
    if _DEFINITION.match(lines[0]):  # what it assigns and imports is its own
        return defined
    assigned = {found[1] for found in map(_ASSIGNED.match, lines) if found}
    return defined.union(assigned, *map(_imported_by, lines))


def _imported_by(line: str) -> set[str]:
    """The names on a line that looks like an import, even a misspelt one."""
    words = re.findall(r"\w+|\*", line)
    first_word = words[0].lower() if words else ""
    is_import = difflib.get_close_matches(first_word, ["import", "from"], cutoff=_MISSPELLING)
    if not is_import or "=" in line:
        return set()
    return {word for word in words[1:] if not keyword.iskeyword(word)}
