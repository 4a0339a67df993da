"""Compares people's and groups' names, which each system spells in its own way."""

import re
import unicodedata

_ANONYMOUS = ["participant"]  # Moodle's name for everyone in blind marking
_GROUP_WORD = re.compile(r"team|group|grup|equip|squad|cohort")
_SHORT_GROUP_WORDS = {"and", "duo", "lab", "pair", "partners", "project", "section", "table", "the"}


def words(name: str) -> list[str]:
    """The words of a name, in lower case, and without accents or the signs that an LMS may drop."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    pieces = re.split(r"[\s,_-]+", letters)
    found = [word for piece in pieces if (word := "".join(filter(_is_kept, piece)))]
    return [] if found == _ANONYMOUS else found


def _is_kept(character: str) -> bool:
    """Whether it is a letter, a digit, or a mark that is a vowel in scripts such as Devanagari."""
    is_mark = unicodedata.category(character).startswith("M")
    is_accent = "\u0300" <= character <= "\u036f"
    return character.isalnum() or (is_mark and not is_accent)


def spelling(name: str) -> str:
    """A name in a form to compare: the same for "O'Brien-Ash, Zoë" and "Zoe OBrien Ash"."""
    return " ".join(sorted(words(name)))


def squeezed(name: str) -> str:
    """A name as Canvas writes it in its download: one run of letters and digits."""
    return "".join(words(name))


def could_be_same(first: str, second: str) -> bool:
    """Whether nothing in two names speaks against an id that says they are one person."""
    ours, theirs = set(words(first)), set(words(second))
    shares_word = any(len(word) > 1 for word in ours & theirs)
    return not ours or not theirs or shares_word or squeezed(first) == squeezed(second)


def is_spelt_in(name: str, label: str) -> bool:
    """Whether a download's label, such as `ashannmarie`, is that of a name such as Ann Ash."""
    own = words(name)
    letters = squeezed(label)
    if len(own) == 1:
        return own[0] == letters
    return bool(own) and all(word in letters for word in own)


def says_group(label: str) -> bool:
    """Whether a label has a digit, or a word such as "team", which no person's name would."""
    letters = squeezed(label)
    return bool(
        any(map(str.isdigit, letters))
        or _GROUP_WORD.search(letters)
        or _SHORT_GROUP_WORDS.intersection(words(label))
    )


def could_be_groups(names: list[str]) -> bool:
    """Whether a download's full names leave room for doubt that they are people's."""
    named = [name for name in names if words(name)]
    plurals = sum(name.endswith("s") for name in named)
    are_mostly_plural = 2 * plurals > len(named)
    return any(map(says_group, named)) or any(map(_lacks_surname, named)) or are_mostly_plural


def _lacks_surname(name: str) -> bool:
    """Whether a name is one word, or ends in one letter, where a person's initial would not be."""
    if not name.isascii():  # scripts without capitals may have no spaces
        return False
    own = words(name)
    return len(own) == 1 or len(own[-1]) == 1
