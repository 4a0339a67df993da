"""Reads a name: tells a word from a product of letters, and gathers its subscript and marks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.proofs.errors import UnreadableError
from grader.proofs.reading.cursor import Cursor
from grader.proofs.reading.spellings import GREEK_LETTERS
from grader.proofs.reading.syntax import Name
from grader.proofs.reading.tokens import Token, spelled

STAR = "*"
PRIME = "'"
HAT = "(hat)"
VECTOR = "(vector)"
INDICES = ("i", "j", "k", "n")  # as a subscript, each is a row's number
# The words that every setting knows, by each of their spellings in lower case.
OPERATOR_WORDS = {
    **dict.fromkeys(["var", "variance"], "Var"),
    **dict.fromkeys(["cov", "covar"], "Cov"),
    **dict.fromkeys(["corr", "cor"], "Corr"),
    **dict.fromkeys(["normal", "gaussian"], "N"),
    **dict.fromkeys(["pr", "prob"], "Pr"),
    **dict.fromkeys(["ln", "log"], "log"),
    **{word: word for word in ("exp", "sqrt", "det", "sin", "cos", "abs", "sum", "lim")},
    **{word: word for word in ("min", "max", "arg", "argmin", "argmax")},
}
_LONE_LETTER = re.compile(r"(?<![A-Za-z\\_])[A-Za-z](?![A-Za-z])")
_STARS = ("*", r"\star", "opt", "best", "min", r"\dagger")


@dataclass
class Vocabulary:
    """The letters and words in use, by which a run of letters is told from a word."""

    defined: set[str] = field(default_factory=set)  # by the setting or the student
    subscripted: set[str] = field(default_factory=set)  # the setting's, as `k_s` is
    scalars: set[str] = field(default_factory=set)  # the setting's, which students may set in bold
    words: set[str] = field(default_factory=set)  # that the setting expects, though undefined
    seen_alone: set[str] = field(default_factory=set)

    def is_defined(self, base: str) -> bool:
        """Whether any name that has a meaning has this letter or word."""
        return base in self.defined

    def note_letters_of(self, latex: str) -> None:
        """Remember the letters that stand alone in a piece of maths."""
        self.seen_alone.update(_LONE_LETTER.findall(latex))


def starts_name(token: Token) -> bool:
    """Whether a name, or the word for an operator, begins with this token."""
    return token.kind in ("letter", "word", "accent") or _command_word(token) != ""


def take_base(cursor: Cursor, vocabulary: Vocabulary) -> str:
    """Take a letter or a word. An operator's word comes in its one spelling."""
    token = cursor.peek()
    if token.kind != "letter":
        cursor.take()
        word = _command_word(token) or token.text
        return OPERATOR_WORDS.get(word.lower()) or GREEK_LETTERS.get(word) or word
    run = _run_of_letters(cursor)
    word = _word_in(run, vocabulary, is_alone=len(run) == len(cursor.tokens))
    cursor.at += len(word)
    return OPERATOR_WORDS.get(word.lower()) or GREEK_LETTERS.get(word) or word


def take_run_together(cursor: Cursor, vocabulary: Vocabulary) -> Name | None:
    """Take a name of the setting's whose underscore is left out, as in `ks`, if one follows."""
    first, second = cursor.peek(), cursor.peek(1)
    if (
        f"{first.text}_{second.text}" not in vocabulary.subscripted
        or len(_run_of_letters(cursor)) != 2
    ):
        return None
    cursor.at += 2
    return with_scripts(cursor, Name(first.text, second.text))


def take_accented(cursor: Cursor, vocabulary: Vocabulary) -> Name:
    """Take an accent and the name under it, with any scripts inside or after its braces."""
    accent = cursor.take().text
    inner = Cursor(cursor.argument())
    if inner.peek().kind == "accent":
        name = take_accented(inner, vocabulary)
    elif starts_name(inner.peek()):
        name = with_scripts(inner, Name(take_base(inner, vocabulary)))
    if inner.at == 0 or inner.rest:
        raise UnreadableError("an accent covers more than a name")
    is_only_bold = f"({accent})" == VECTOR and name.base in vocabulary.scalars
    marks = name.marks if is_only_bold else f"{name.marks}({accent})"
    return with_scripts(cursor, Name(name.base, name.subscript, marks))


def with_scripts(cursor: Cursor, name: Name) -> Name:
    """The name with the subscript, stars and primes that follow it. A power is left untaken."""
    if cursor.peek().text not in (PRIME, "_", "^"):
        return name
    subscript = name.subscript
    marks = name.marks
    while True:
        token = cursor.peek()
        if token.text == PRIME:
            cursor.take()
            marks += PRIME
        elif token.text == "_" and not subscript:
            subscript = spelled(cursor.subscript())
        elif token.text == "^" and not subscript and _index_in(cursor.peek(1)):  # as in y^{(i)}
            subscript = _index_in(cursor.peek(1))
            cursor.at += 2
        elif token.text == "^" and (mark := _mark_in(cursor.peek(1))):
            cursor.at += 2
            marks += mark
        elif token.text == "^" and cursor.peek(2).text == "_" and not subscript:  # as in y^2_i
            power = cursor.tokens[cursor.at : cursor.at + 2]
            cursor.at += 2
            subscript = spelled(cursor.subscript())
            cursor.tokens[cursor.at : cursor.at] = power
        elif (subscript, marks) == (name.subscript, name.marks):
            return name
        else:
            return Name(name.base, subscript, marks)


def _index_in(superscript: Token) -> str:
    text = spelled([superscript])
    return text[1] if text in [f"({index})" for index in INDICES] else ""


def _mark_in(superscript: Token) -> str:
    """The mark that a superscript stands for, or "" if it is a power."""
    text = spelled([superscript])
    if text in _STARS:
        return STAR
    is_primes = text != "" and not text.strip(PRIME)
    is_label = superscript.text == "{" and [token.text for token in superscript.inside] == ["("]
    return text if is_primes or (is_label and len(text) == len("(1)")) else ""


def _command_word(token: Token) -> str:
    """The word of a command such as `\\exp`, or of a common macro such as `\\E`."""
    if token.kind != "other" or not token.text.startswith("\\"):
        return ""
    word = token.text[1:]
    return word if word.lower() in OPERATOR_WORDS or word in ("E", "P", "N") else ""


def _run_of_letters(cursor: Cursor) -> str:
    """The Latin letters that follow with no space between them, or else the next letter."""
    tokens: Sequence[Token] = cursor.tokens
    last = cursor.at
    while last + 1 < len(tokens) and _are_joined(tokens[last], tokens[last + 1]):
        last += 1
    return "".join(token.text for token in tokens[cursor.at : last + 1])


def _are_joined(first: Token, second: Token) -> bool:
    is_plain = second.kind == "letter" and second.end - first.start == 2
    return is_plain and first.text.isascii() and second.text.isascii()


def _word_in(run: str, vocabulary: Vocabulary, is_alone: bool) -> str:
    """The name with which a run of letters begins: all of it, or only its first letter."""
    if (
        len(run) == 1
        or vocabulary.is_defined(run)
        or run in GREEK_LETTERS
        or run in vocabulary.words
    ):
        return run
    if run.lower() in OPERATOR_WORDS and (len(run) > 2 or run in ("Pr", "ln")):
        return run
    is_differential = run[0] == "d" and (len(run) == 2 or run[1].isupper() or run[2] == "d")
    if is_differential or run[1:].lower() in OPERATOR_WORDS:
        return run[0]
    unknown = len(set(run) - vocabulary.defined - vocabulary.seen_alone)
    if len(run) > 2:
        is_word = unknown > 1
    else:  # as in `FN`, or in `fp = …`
        is_one_case = run.isupper() or run.islower()
        is_word = is_one_case and unknown > (0 if is_alone else 1 if run.isupper() else 2)
    return run if is_word else run[0]
