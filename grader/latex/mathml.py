"""LaTeX as safe MathML. A formula that would not come out whole is shown as its source."""

import hashlib
import html
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markupsafe import escape

from grader.latex.macros import Macros

_MAX_LATEX = 5000
# fmt: off
_TAGS = {
    "math", "mrow", "mi", "mn", "mo", "ms", "mtext", "mspace", "msub", "msup", "msubsup", "mfrac",
    "msqrt", "mroot", "mover", "munder", "munderover", "mtable", "mtr", "mtd", "mstyle", "mpadded",
    "mphantom", "menclose",
}
_ATTRIBUTES = {
    "display", "displaystyle", "mathvariant", "stretchy", "fence", "form", "accent", "width",
    "movablelimits", "linethickness", "columnalign", "scriptlevel", "lspace", "rspace", "minsize",
    "maxsize",
}
_CHILD_COUNTS = {
    "msub": 2, "msup": 2, "mfrac": 2, "mroot": 2, "mover": 2, "munder": 2, "msubsup": 3,
    "munderover": 3,
}
# fmt: on
# What the converter lacks, in terms of what it has.
_REWRITES = [
    (r"\\(?:begin|end)\{(?:equation|(?:display)?math)\*?\}", ""),
    (r"\\label\{[^{}]*\}|\\(?:nonumber|notag|qedhere)(?![A-Za-z])", ""),
    (r"(\\begin\{align(?:ed)?)at\*?\}\{\d+\}", r"\1}"),
    (r"(\\(?:begin|end))\{(?:(?:fl)?align(?:ed)?(?:at)?|split|eqnarray)\*?\}", r"\1{align*}"),
    (r"(\\(?:begin|end))\{(?:gather(?:ed)?|multline)\*?\}", r"\1{matrix}"),
    (r"(\\(?:begin|end))\{dcases\*?\}", r"\1{cases}"),
    (r"\\\\\[-?[\d.]+ ?[a-z]{2}\]", r"\\\\ "),
    (r"\\tag(?=\*?\{)", r"\\qquad\\tag"),
    (r"\\arg(?![A-Za-z])", r"\\operatorname{arg}\\,"),
    (r"(?<!\\)%", r"\\%"),  # "50% of n" is seldom meant as a comment
]
_TEXT_WITH_MATHS = re.compile(r"\\(?:text|mbox)\{((?:[^{}$]*(?<!\\)\$[^$]+\$)+[^{}$]*)\}")
# Browsers draw no strokes, and the converter would expand definitions without limit.
_UNSUPPORTED = re.compile(
    r"\\(?:[bx]?cancel|sout|(?:re)?new(?:command|environment)|def|let|DeclareMathOperator)"
    r"(?![A-Za-z])"
)
_NOT_PRINTED = re.compile(
    r"\\begin\{(?:sub)?array\}\s*\{[^{}]*\}"
    r"|\\(?:begin|end|(?:text)?color|[hvm]space\*?)\s*\{[^{}]*\}|\\[A-Za-z]+|\\."
)
_SYMBOL = re.compile(r"[A-Za-z0-9+=]")
_ACCENTS = set("¯→˙¨~")
_ALPHABETS = {"double-struck": "DOUBLE-STRUCK", "script": "SCRIPT", "bold": "BOLD"}


def mathml(latex: str, block: bool, macros: Macros | None = None) -> str:
    """One formula as MathML, or as its source in a `code` element if it cannot be drawn.

    `macros` are those that earlier formulas of the same text defined.
    """
    try:
        if len(latex) <= _MAX_LATEX:
            return _convert((macros or Macros()).expand(latex), block)
    except Exception:  # the converter's errors have no common class
        pass
    return f"<code>{escape(latex)}</code>"


class Inset(NamedTuple):
    """MathML of ours, to stand in place of a stretch of a formula's LaTeX."""

    start: int
    end: int
    mathml: str


def mathml_with_insets(latex: str, block: bool, macros: Macros, insets: Sequence[Inset]) -> str:
    """A formula with the insets in their places, or after it if they cannot be put there."""
    # No formula can hold its own digest, so none can forge a placeholder.
    key = hashlib.sha256(latex.encode(errors="replace")).hexdigest()[:16]
    marked = latex
    for number, inset in reversed(list(enumerate(insets))):
        marked = rf"{marked[: inset.start]} \text{{{key}{number}}} {marked[inset.end :]}"
    placeholder = re.compile(rf"<mtext>{key}(\d+)</mtext>")
    drawn, count = placeholder.subn(
        lambda found: insets[int(found[1])].mathml, mathml(marked, block, macros)
    )
    if count == len(insets) and all(inset.start < inset.end for inset in insets):
        return drawn
    return mathml(latex, block, macros) + "".join(f"<math>{each.mathml}</math>" for each in insets)


def _convert(latex: str, block: bool) -> str:
    from latex2mathml.converter import convert_to_element  # slow to import

    source = _rewritten(latex)
    if not source.strip() or _UNSUPPORTED.search(source):
        raise ValueError("it cannot be drawn")
    element = convert_to_element(source, display="block" if block else "inline")
    if element.find(".//mspace[@linebreak='newline']") is not None:  # which browsers ignore
        is_aligned = "&" in source and r"\begin" not in source
        environment = "align*" if is_aligned else "matrix"
        in_rows = rf"\begin{{{environment}}}{source}\end{{{environment}}}"
        element = convert_to_element(in_rows, display=element.attrib["display"])
    if _loses_symbols(source, element):
        raise ValueError("the converter dropped a part of it")
    return _serialise(element)


def _rewritten(latex: str) -> str:
    """The formula in the commands that the converter knows."""
    for pattern, replacement in _REWRITES:
        latex = re.sub(pattern, replacement, latex)
    return _TEXT_WITH_MATHS.sub(_maths_outside_text, latex)


def _maths_outside_text(found: re.Match[str]) -> str:
    r"""Move maths out of a text command: `\text{if $x$}` becomes `\text{if }{x}`."""
    pieces = []
    for index, piece in enumerate(found[1].split("$")):
        is_maths = index % 2 == 1
        if piece:
            pieces.append(f"{{{piece}}}" if is_maths else rf"\text{{{piece}}}")
    return "".join(pieces)


def _loses_symbols(source: str, element: Element) -> bool:
    """Whether a letter, digit, `+` or `=` of the source is missing from what was drawn."""
    typed = Counter(_SYMBOL.findall(_NOT_PRINTED.sub("", source)))
    drawn_text = html.unescape("".join(element.itertext()))
    drawn = Counter(unicodedata.normalize("NFKD", drawn_text))  # so that 𝔼 counts as E
    return not typed <= drawn


def _serialise(element: Element) -> str:
    """An element as markup.

    The converter passes text and `\\href` through, so only known MathML is kept.
    """
    tag = element.tag if element.tag in _TAGS else "mrow"
    if tag in _CHILD_COUNTS and len(element) != _CHILD_COUNTS[tag]:
        raise ValueError("an argument is missing")
    kept = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    text = html.unescape(element.text or "")
    # What browsers would get wrong from the converter's own output.
    if text in ("(", ")") and "fence" not in kept:
        kept["stretchy"] = "false"
    elif text == "|":
        kept |= {"lspace": "0", "rspace": "0"}
    elif tag == "mover" and html.unescape(element[-1].text or "") in _ACCENTS:
        kept["accent"] = "true"  # or a mean's bar shrinks to a speck
    elif tag == "mtext":
        text = re.sub(r"\\([%&#_$])", r"\1", text)
    elif (tag, text) == ("mi", "~"):
        tag, text = "mo", "∼"
    elif alphabet := _ALPHABETS.get(kept.get("mathvariant", "")):
        text = _in_alphabet(text, alphabet)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
    inside = str(escape(text)) + "".join(map(_serialise, element))
    return f"<{tag}{attributes}>{inside}</{tag}>"


def _in_alphabet(text: str, alphabet: str) -> str:
    """A letter in a mathematical alphabet, such as 𝔼 for E, since Chrome ignores `mathvariant`."""
    if len(text) != 1:
        return text
    letter = unicodedata.name(text, "").removeprefix("LATIN ").replace("LETTER ", "")
    for name in (f"MATHEMATICAL {alphabet} {letter}", f"{alphabet} {letter}"):
        try:
            return unicodedata.lookup(name)
        except KeyError:
            continue
    return text
