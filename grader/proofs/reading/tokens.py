"""Cuts a formula into tokens that remember their place, and nests them by their brackets."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.proofs.errors import UnreadableError
from grader.proofs.reading.spellings import SPELLINGS, STYLES, Kind

MAX_NESTING = 20
_SPACE = r"(?:\\[,;: >]|\\thinspace|~(?!\s*(?:N|\\mathcal)))"
_TOKEN = re.compile(
    r"(?=\S)(?:(?P<letter>[A-Za-z](?![\u0300-\u036f]))"
    r"|(?P<common>[_^+,|/']|[-=](?![=>:]))"
    r"|(?P<number>\d*\.\d+|\d+)"
    r"|(?P<row>\\\\(?:\[-?[\d.]+ ?[a-z]{2}\])?)"
    r"|(?P<arrow>\\x(?:right|left)arrow\s*\{[^{}]*\})"
    r"|(?P<opener>[(\[]|\{(?!\})|\\\{|\\langle"
    r"|\\begin\{[A-Za-z]+\*?\}(?:(?<=array\}|ignat\}|nedat\})\{[^{}]*\})?)"
    r"|(?P<closer>[)\]}]|\\\}|\\rangle|\\end\{[A-Za-z]+\*?\})"
    rf"|(?P<gap>{_SPACE}\s*(?:{_SPACE}\s*)+|\\hspace\*?\{{[^{{}}]*\}})"
    rf"|(?P<unprinted>{_SPACE}|\\!|\\(?:left|right)\.|[`\u00a0\u2000-\u200d\u202f\u2061\ufeff]"
    r"|\{\}|\\(?:tag\*?|label|(?:text)?color|[hv]?phantom|cancelto)\s*"
    r"\{(?:[^{}]|\{[^{}]*\})*\})"
    r"|(?P<text>\\(?:text(?:rm|it|bf|sf|tt|normal)?|mbox|operatorname\*?|math(?:rm|it|sf|tt))"
    r"\s*\{(?P<prose>(?:[^{}]|\{[^{}]*\})*)\})"
    r"|(?P<font>\\math(?:bbm?|cal|scr|ds|rm|sf|it|frak)(?![A-Za-z])|\\mathbf(?=\s*\{?[01EIP]\b))"
    r"|(?P<superscript>[⁰¹²³⁴-⁹⁻ᵀ]+)|(?P<subscript>[₀-₉₋ᵢⱼₓₛ]+)"
    r"|(?P<sign>\\not\s*=|\\[A-Za-z]+|\\\S|<=>|[:=!<>]=|=[:>]|->|\*\*(?=\d)|\S[\u0300-\u036f]?))",
    re.ASCII,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}", r"\{": r"\}", r"\langle": r"\rangle"}
_ENVIRONMENT = re.compile(r"\\(?:begin|end)\{([A-Za-z]+)")
_SET_AS_WORDS = ("var", "cov", "corr", "argmin", "err")
_ONE_WORD = re.compile(r"[A-Za-z]+")
_LINKING_WORDS = frozenset(
    re.findall(
        r"\w+",
        "and or so if for all where with when since because as then thus hence therefore gives "
        "iff at by but otherwise else let given is",
    )
)


class Token(NamedTuple):
    """A sign, or a bracket with the tokens inside it."""

    kind: Kind
    text: str  # its one spelling; for a group, the opening bracket or the environment's name
    start: int
    end: int
    inside: Sequence["Token"] = ()


_OpenGroups = list[tuple[re.Match[str], list[Token]]]  # each bracket, and the tokens before it


def tokenise(latex: str) -> list[Token]:
    """A formula's tokens, nested. Raises UnreadableError unless its brackets pair up."""
    tokens: list[Token] = []
    open_groups: _OpenGroups = []
    styled_from = None  # where the commands began that style the next token, such as `\left`
    for found in _TOKEN.finditer(latex):
        kind = found.lastgroup
        if kind == "unprinted":
            continue
        if kind == "font" or found[0] in STYLES:
            styled_from = found.start() if styled_from is None else styled_from
            continue
        start = found.start() if styled_from is None else styled_from
        styled_from = None
        if kind == "letter" or kind == "number":
            tokens.append(Token(kind, found[0], start, found.end()))  # type: ignore[arg-type]
        elif kind == "common" or (kind == "sign" and found[0] in SPELLINGS):
            tokens.append(Token(*SPELLINGS[found[0]], start, found.end()))
        elif kind == "opener":
            if len(open_groups) == MAX_NESTING:
                raise UnreadableError("it is nested too deeply")
            tokens.append(Token("group", _bracket_of(found[0]), start, found.end()))
            open_groups.append((found, tokens))
            tokens = []
        elif found[0] == ")" and _ends_remark(tokens, open_groups):
            continue
        elif kind == "closer":
            if not open_groups:
                raise UnreadableError("its brackets do not pair up")
            _, outer = open_groups.pop()
            outer[-1] = _closed(outer[-1], tokens, found)
            tokens = outer
        else:
            tokens += _other_tokens(found, start)
    if open_groups:
        raise UnreadableError("its brackets do not pair up")
    return tokens


def spelled(tokens: Sequence[Token]) -> str:
    """The tokens as one string, in which spacing, fonts and braces make no difference."""
    pieces = []
    for token in tokens:
        if token.kind != "group":
            pieces.append(token.text)
        elif token.text == "{":
            pieces.append(spelled(token.inside))
        else:
            pieces.append(f"({spelled(token.inside)})")
    return "".join(pieces)


def split_at(tokens: Sequence[Token], *signs: str) -> list[list[Token]]:
    """The stretches between those of the tokens that are one of the signs."""
    stretches: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in signs:
            stretches.append([])
        else:
            stretches[-1].append(token)
    return stretches


def _ends_remark(tokens: Sequence[Token], open_groups: _OpenGroups) -> bool:
    """Whether a `)` closes a bracket that a remark has opened, as in `\\text{(by } k)`."""
    if open_groups and open_groups[-1][0][0] == "(":
        return False
    remarks = "".join(token.text for token in tokens if token.kind == "remark")
    return remarks.count("(") > remarks.count(")")


def _bracket_of(text: str) -> str:
    environment = _ENVIRONMENT.match(text)
    return environment[1] if environment else text


def _closed(opener: Token, inside: list[Token], closer: re.Match[str]) -> Token:
    """The group that a closing bracket completes. Braces around one letter or digit are dropped."""
    if _CLOSERS.get(opener.text, opener.text) != _bracket_of(closer[0]):
        raise UnreadableError("its brackets do not pair up")
    if opener.text == "{" and len(inside) == 1 and len(inside[0].text) == 1:
        only = inside[0]
        return Token(only.kind, only.text, opener.start, closer.end(), only.inside)
    if opener.text == "{" and len(inside) > 2 and all(token.kind == "letter" for token in inside):
        word = spelled(inside)  # as in `{\rm Var}`
        if word.lower() in _SET_AS_WORDS:
            return Token("word", word, opener.start, closer.end())
    return Token("group", opener.text, opener.start, closer.end(), inside)


def _other_tokens(found: re.Match[str], start: int) -> Iterator[Token]:
    """The tokens of anything but a plain letter, number or bracket."""
    text = found[0]
    end = found.end()
    if found.lastgroup == "gap":
        yield Token("gap", r"\quad", start, end)
    elif found.lastgroup == "row":
        yield Token("gap", r"\\", start, end)
    elif found.lastgroup == "arrow":
        yield Token("relation", "→", start, end)
    elif found.lastgroup == "text":
        yield _text_token(found["prose"], start, end)
    elif found.lastgroup in ("superscript", "subscript"):
        yield Token("other", "^" if found.lastgroup == "superscript" else "_", start, start)
        yield Token("group", "{", start, end, tokenise(unicodedata.normalize("NFKC", text)))
    elif known := SPELLINGS.get(text.replace(" ", "")):
        yield Token(*known, start, end)
    else:
        # A font in Unicode, as in 𝔼, or a letter with an accent, as in ȳ.
        plain, *accents = list(unicodedata.normalize("NFKD", text))
        if plain.isalpha() and all(accent in SPELLINGS for accent in accents):
            yield from (Token(*SPELLINGS[accent], start, start) for accent in accents)
            yield Token("letter", plain, start, end)
        elif plain.isascii() and plain.isdigit() and not accents:
            yield Token("number", plain, start, end)
        else:
            yield Token("other", text, start, end)


def _text_token(prose: str, start: int, end: int) -> Token:
    """The token of `\\text{…}` and its like: a name if it holds just a word, and else a remark."""
    word = prose.strip().replace(r"\,", "")
    if word.replace(" ", "") in ("argmin", "argmax"):
        return Token("word", word.replace(" ", ""), start, end)
    is_one_word = _ONE_WORD.fullmatch(word) and word.lower() not in _LINKING_WORDS
    is_set_off = len(word) > 1 and word != prose and word.lower() not in _SET_AS_WORDS
    if is_one_word and not is_set_off:
        return Token("letter" if len(word) == 1 else "word", word, start, end)
    if word == "1":
        return Token("number", word, start, end)
    if not word:
        return Token("gap", r"\quad", start, end)
    return Token("remark", word, start, end)
