"""Word's equations (OMML) as LaTeX."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from grader.preview.child.document import attribute, name_of

# fmt: off
# Signs are named so that they are spaced as operators. Letters of any alphabet pass as they are.
_CHARACTERS = {
    "\\": r"\backslash", "{": r"\{", "}": r"\}", "#": r"\#", "$": r"\$", "%": r"\%", "&": r"\&",
    "_": r"\_", "^": r"\text{^}", "~": r"\sim", " ": r"\,", "\xa0": r"\,", "−": "-", "≤": r"\leq",
    "≥": r"\geq", "≠": r"\neq", "≈": r"\approx", "≡": r"\equiv", "∝": r"\propto", "∼": r"\sim",
    "∈": r"\in", "∉": r"\notin", "⊂": r"\subset", "⊆": r"\subseteq", "∪": r"\cup", "∩": r"\cap",
    "×": r"\times", "·": r"\cdot", "⋅": r"\cdot", "∙": r"\cdot", "±": r"\pm", "→": r"\rightarrow",
    "←": r"\leftarrow", "⇒": r"\Rightarrow", "⇔": r"\Leftrightarrow", "‖": r"\|",
}
_OPERATORS = {
    "∑": r"\sum", "∏": r"\prod", "∐": r"\coprod", "∫": r"\int", "∬": r"\iint", "∭": r"\iiint",
    "∮": r"\oint", "⋃": r"\bigcup", "⋂": r"\bigcap", "⋁": r"\bigvee", "⋀": r"\bigwedge",
}
_ACCENTS = {
    "\u0300": "grave", "\u0301": "acute", "\u0302": "hat", "\u0303": "tilde", "\u0304": "bar",
    "\u0305": "bar", "\u0306": "breve", "\u0307": "dot", "\u0308": "ddot", "\u030c": "check",
    "\u20d7": "vec", "\u20d6": "overleftarrow", "\u20db": "dddot", "‾": "bar", "¯": "bar",
}
_DELIMITERS = {
    "": ".", "{": r"\{", "}": r"\}", "‖": r"\|", "⟨": r"\langle", "⟩": r"\rangle",
    "\u2329": r"\langle", "\u232a": r"\rangle", "⌊": r"\lfloor", "⌋": r"\rfloor", "⌈": r"\lceil",
    "⌉": r"\rceil", "\\": r"\backslash",
}
_ALPHABETS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}
_WEIGHTS = {"p": "mathrm", "b": "mathbf", "bi": "boldsymbol"}
# fmt: on
# Text mode has no escapes, so these are replaced by signs that look the same.
_IN_TEXT = str.maketrans("{}\\$%", "｛｝∖＄％")
# The elements that only arrange their parts: a template, then the parts that fill it.
_LAYOUTS = {
    "sSub": ("{%s}_{%s}", "e", "sub"),
    "sSup": ("{%s}^{%s}", "e", "sup"),
    "sSubSup": ("{%s}_{%s}^{%s}", "e", "sub", "sup"),
    "sPre": ("{}_{%s}^{%s}{%s}", "sub", "sup", "e"),
    "limLow": (r"\underset{%s}{%s}", "lim", "e"),
    "limUpp": (r"\overset{%s}{%s}", "lim", "e"),
    "func": (r"%s\,{%s}", "fName", "e"),
    "borderBox": (r"\boxed{%s}", "e"),
}


def latex_of(element: Element) -> str:
    """The LaTeX of an equation, or of a piece of one. An unknown element gives its content."""
    name = name_of(element)
    if name.endswith("Pr") or name in ("del", "moveFrom"):
        return ""
    if name == "t":
        return _escaped(element.text or "")
    if name in _LAYOUTS:
        layout, *parts = _LAYOUTS[name]
        return layout % tuple(_part(element, part) for part in parts)
    if name in _CONVERTERS:
        return _CONVERTERS[name](element)
    return "".join(map(latex_of, element))


def _part(element: Element, name: str) -> str:
    """The LaTeX of an element's children of this name."""
    return "".join(map(latex_of, element.iterfind(f"{{*}}{name}")))


def _setting(element: Element, name: str, default: str = "") -> str:
    """The value of one of an element's properties; "on" if it is there without a value."""
    found = element.find(f"{{*}}{name_of(element)}Pr/{{*}}{name}")
    return default if found is None else attribute(found, "val", "on")


def _is_on(element: Element, name: str) -> bool:
    return _setting(element, name) in ("on", "1", "true")


def _escaped(text: str) -> str:
    pieces = (_CHARACTERS.get(character, character) for character in text)
    # A space ends a command's name.
    return "".join(f"{piece} " if piece.startswith("\\") else piece for piece in pieces)


def _run(run: Element) -> str:
    """The LaTeX of a run, which is a stretch of characters in one style."""
    texts = run.findall("{*}t") + run.findall("{*}ins/{*}t")
    text = "".join(part.text or "" for part in texts)
    if _is_on(run, "nor"):
        return rf"\text{{{text.translate(_IN_TEXT)}}}"
    style = _ALPHABETS.get(_setting(run, "scr")) or _WEIGHTS.get(_setting(run, "sty"))
    if not style:
        return _escaped(text)
    return "".join(rf"\{style}{{{each}}}" if each.isalpha() else _escaped(each) for each in text)


def _fraction(fraction: Element) -> str:
    above, below = _part(fraction, "num"), _part(fraction, "den")
    if _setting(fraction, "type") == "noBar":
        return rf"{{{{{above}}} \atop {{{below}}}}}"
    return rf"\frac{{{above}}}{{{below}}}"


def _radical(radical: Element) -> str:
    degree = "" if _is_on(radical, "degHide") else _part(radical, "deg")
    index = f"[{{{degree}}}]" if degree else ""
    return rf"\sqrt{index}{{{_part(radical, 'e')}}}"


def _operator(operator: Element) -> str:
    sign = _setting(operator, "chr", "∫")
    latex = _OPERATORS.get(sign) or _escaped(sign)
    for mark, name in (("_", "sub"), ("^", "sup")):
        if not _is_on(operator, f"{name}Hide") and (limit := _part(operator, name)):
            latex += f"{mark}{{{limit}}}"
    return f"{latex} {{{_part(operator, 'e')}}}"


def _delimited(group: Element) -> str:
    signs = _setting(group, "begChr", "("), _setting(group, "endChr", ")")
    left, right = (_DELIMITERS.get(sign, sign) for sign in signs)
    separator = _escaped(_setting(group, "sepChr", "|"))
    inside = separator.join(map(latex_of, group.iterfind("{*}e")))
    return rf"\left{left} {inside}\right{right} "


def _accented(accent: Element) -> str:
    sign = _setting(accent, "chr", "\u0302")
    base = _part(accent, "e")
    if sign in _ACCENTS:
        return rf"\{_ACCENTS[sign]}{{{base}}}"
    return rf"\overset{{{_escaped(sign)}}}{{{base}}}"


def _barred(bar: Element) -> str:
    side = "over" if _setting(bar, "pos") == "top" else "under"
    return rf"\{side}line{{{_part(bar, 'e')}}}"


def _braced(group: Element) -> str:
    side = "over" if _setting(group, "pos") == "top" else "under"
    sign = _setting(group, "chr", "⏟")
    if sign in ("⏟", "⏞"):
        return rf"\{side}brace{{{_part(group, 'e')}}}"
    return rf"\{side}set{{{_escaped(sign)}}}{{{_part(group, 'e')}}}"


def _matrix(matrix: Element) -> str:
    rows = (" & ".join(map(latex_of, row.iterfind("{*}e"))) for row in matrix.iterfind("{*}mr"))
    return r"\begin{matrix}" + r" \\ ".join(rows) + r"\end{matrix}"


def _array(array: Element) -> str:
    """The LaTeX of a stack of equations. An ampersand in one only marks where they align."""
    rows = (latex_of(row).replace(r"\& ", "") for row in array.iterfind("{*}e"))
    return r"\begin{array}{l}" + r" \\ ".join(rows) + r"\end{array}"


_CONVERTERS: dict[str, Callable[[Element], str]] = {
    "r": _run,
    "f": _fraction,
    "rad": _radical,
    "nary": _operator,
    "d": _delimited,
    "acc": _accented,
    "bar": _barred,
    "groupChr": _braced,
    "m": _matrix,
    "eqArr": _array,
}
