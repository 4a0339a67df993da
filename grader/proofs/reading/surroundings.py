"""Where each formula of an answer stands: its paragraph, and the prose that touches it."""

import re
from collections.abc import Iterator, Sequence

from grader.latex.finding import Formula, find_formulas
from grader.proofs.reading.plain_maths import find_plain_maths, without_code
from grader.proofs.reading.prose import FORMULA

_MAX_BEFORE = 20  # formulas, among which the words before one are looked for
_MAX_AFTER = 3
_TOUCHING = 40  # characters
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_LINE_BREAK = re.compile(r"<br ?/?>(?=[ \t]*\n)")
_WORD = re.compile(r"[A-Za-z]{2}")
_LINKING_WORDS = (
    r"(?:so|and|then|thus|hence|let|where|with|gives|get|have|since|because|also|now|is|that"
    r"|which|this|it|equals|to|becomes|are|but|as|by|be|sum)"
)
_CLEAR_START = re.compile(rf"(?:^|[\n.:,;]|\b{_LINKING_WORDS})[ \t>*#\d.)-]*\Z", re.IGNORECASE)
_CLEAR_END = re.compile(rf"[.,;:]|.[ \t]*(?:\Z|[\n(#]|{_LINKING_WORDS}\b)")
_NAMING_WORD = re.compile(rf"\b(?!{_LINKING_WORDS}\b)([A-Za-z]{{3,}})\** ?\Z", re.IGNORECASE)
_OPERATOR_BEFORE = re.compile(rf"(?:[\w){FORMULA}] ?[+/×·−]|[\d){FORMULA}] ?[-*]) ?\Z|\w\Z")
_OPERATOR_AFTER = re.compile(rf" ?(?:[+/×·−]|[-*] ?[\d({FORMULA}]|(?:plus|minus|times|over)\b)")
_GOES_ON = re.compile(r"[&\s]*(?:\\q?quad\s*)*(?:\+|\\cdot|\\times|-[^=]*\Z)")
_BEGINS_WITH_SIGN = re.compile(r"[&\s]*=")


def formulas_of(text: str) -> Iterator[Formula]:
    """The formulas between delimiters, and those that stand in the prose without any."""
    prose = without_code(text)
    start = 0
    for formula in find_formulas(text):
        yield from find_plain_maths(prose, start, formula.start)
        yield formula
        start = formula.end
    yield from find_plain_maths(prose, start, len(text))


class Surroundings:
    """Answers questions about a text's formulas, each of which is named by its number."""

    def __init__(self, text: str, formulas: Sequence[Formula]) -> None:
        self._formulas = formulas
        starts = [0, *(formula.end for formula in formulas)]
        ends = [*(formula.start for formula in formulas), len(text)]
        # The prose before each formula, and after the last.
        self._prose = [
            _LINE_BREAK.sub("", text[start:end]) for start, end in zip(starts, ends, strict=True)
        ]
        # Each formula's paragraph, by its first formula. A lone display joins the words before it.
        self.paragraphs: list[int] = []
        for number, prose in enumerate(self._prose[:-1]):
            _, *later = _BLANK_LINE.split(prose)
            is_first = number == 0 or any(map(str.strip, later))
            self.paragraphs.append(number if is_first else self.paragraphs[-1])

    def touches_previous(self, number: int) -> bool:
        """Whether only space stands between a formula and the one before it."""
        return 0 < number < len(self._formulas) and not self._prose[number].strip()

    def follows_prose(self, number: int) -> bool:
        """Whether words stand before a formula, or begin the line of the one above it."""
        if not self.touches_previous(number):
            return True
        earlier_line = self._prose[number - 1].rpartition("\n")[2]
        is_in_sentence = not self._formulas[number - 1].is_block and _WORD.search(earlier_line)
        return "\n" in self._prose[number] and bool(is_in_sentence)

    def naming_word(self, number: int) -> str:
        """The noun that stands right before an inline formula, as in "the mean $= 0$", if any."""
        found = _NAMING_WORD.search(self._before(number))
        return found[1] if found and not self._formulas[number].is_block else ""

    def may_start_earlier(self, number: int) -> bool:
        """Whether a formula's first side may begin in the text before it."""
        formula = self._formulas[number]
        before = self._before(number)
        is_sign_outside = self.touches_previous(number + 1) and self._formulas[number + 1].is_plain
        if formula.is_plain or (is_sign_outside and "=" not in formula.latex):
            return not _CLEAR_START.search(before)
        return not formula.is_block and bool(_OPERATOR_BEFORE.search(before))

    def may_end_later(self, number: int) -> bool:
        """Whether a formula's last side may go on in the text or the formula after it."""
        formula = self._formulas[number]
        after = self._prose[number + 1][:_TOUCHING] + FORMULA * (number + 1 < len(self._formulas))
        if self.touches_previous(number + 1):
            following = self._formulas[number + 1].latex
            is_on_same_line = not formula.is_block and after.lstrip(" ") == FORMULA
            if _BEGINS_WITH_SIGN.match(following):
                return False
            if is_on_same_line or _GOES_ON.match(following):
                return True
        if formula.is_plain:
            return not _CLEAR_END.match(formula.latex[-1] + after)
        return not formula.is_block and bool(_OPERATOR_AFTER.match(after))

    def prose_around(self, number: int) -> tuple[str, str]:
        """The words of a formula's paragraph before it, and the next few after it."""
        first = max(self.paragraphs[number], number - _MAX_BEFORE)
        last = min(number + _MAX_AFTER, len(self._formulas))
        opening = _BLANK_LINE.split(self._prose[first].rstrip())[-1]
        before = f"{opening} " + "".join(map(self._after_formula, range(first + 1, number + 1)))
        after = "".join(map(self._after_formula, range(number + 1, last + 1)))
        return before, after[1:]

    def _before(self, number: int) -> str:
        return (FORMULA * bool(number) + self._prose[number])[-_TOUCHING:]

    def _after_formula(self, number: int) -> str:
        """A stretch of prose, after a sign for the formula before it and that one's full stop."""
        prose = self._prose[number]
        ends_line = self._formulas[number - 1].is_block or "\n" in prose[:3]
        ends_sentence = ends_line and prose.lstrip(" \n*")[:1].isupper()
        return FORMULA + ". " * ends_sentence + prose
