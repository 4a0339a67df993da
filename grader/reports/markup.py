"""Markdown with maths as safe HTML and MathML, and Python as highlighted HTML."""

import html
import re
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

_MAX_LATEX = 5000
# fmt: off
_MATH_TAGS = {
    "math", "mrow", "mi", "mn", "mo", "ms", "mtext", "mspace", "msub", "msup", "msubsup", "mfrac",
    "msqrt", "mroot", "mover", "munder", "munderover", "mtable", "mtr", "mtd", "mstyle", "mpadded",
    "mphantom", "menclose",
}
_MATH_ATTRIBUTES = {
    "display", "displaystyle", "mathvariant", "stretchy", "fence", "form", "accent", "width",
    "movablelimits", "linethickness", "columnalign", "scriptlevel", "lspace", "rspace", "minsize",
    "maxsize",
}
# fmt: on
_BRACKETED_MATH = re.compile(r"(?<!\\)\\\((.{1,500}?)\\\)|(?<!\\)\\\[(.{1,2000}?)\\\]", re.DOTALL)
_PLAIN_PROSE = re.compile(r"[A-Za-z][A-Za-z0-9 ,.;:?'()/=+-]*")


def mathml(latex: str, block: bool) -> str:
    from latex2mathml.converter import convert_to_element

    # The converter lays out `align`, but not the `aligned` that notebooks are full of.
    source = re.sub(r"\{(aligned|align|split)\}", "{align*}", latex)
    source = re.sub(r"\\(begin|end)\{equation\*?\}", "", source)
    try:
        if len(latex) <= _MAX_LATEX:
            return _serialise(convert_to_element(source, display="block" if block else "inline"))
    except Exception:  # its errors have no common class; the source is still readable
        pass
    return f"<code>{escape(latex)}</code>"


def _serialise(element: Element) -> str:
    """The converter passes text and `\\href` through, so only known MathML is kept."""
    tag = element.tag if element.tag in _MATH_TAGS else "mrow"
    kept = {name: value for name, value in element.attrib.items() if name in _MATH_ATTRIBUTES}
    text = html.unescape(element.text or "")
    # Spacing that browsers would get wrong from the converter's own output.
    if text in ("(", ")") and "fence" not in kept:
        kept["stretchy"] = "false"
    elif text == "|":
        kept |= {"lspace": "0", "rspace": "0"}
    elif (tag, text) == ("mi", "~"):
        tag, text = "mo", "∼"
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
    inside = str(escape(text)) + "".join(map(_serialise, element))
    return f"<{tag}{attributes}>{inside}</{tag}>"


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.amsmath import amsmath_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("js-default").disable("image")  # no raw HTML, and nothing to fetch
    parser.use(dollarmath_plugin, double_inline=True, allow_labels=False).use(amsmath_plugin)
    for rule in ("math_inline", "math_inline_double", "math_block", "amsmath"):
        parser.add_render_rule(
            rule,
            lambda _, tokens, at, *rest: mathml(
                tokens[at].content, tokens[at].type != "math_inline"
            ),
        )
    return parser


@lru_cache(maxsize=512)
def markdown(text: str) -> Markup:
    if not text or _PLAIN_PROSE.fullmatch(text):  # spares the imports
        return Markup("<p>{}</p>").format(text) if text else Markup()
    text = _BRACKETED_MATH.sub(lambda m: f"${m[1]}$" if m[1] else f"$${m[2]}$$", text)
    return Markup(_parser().render(text))


def code_spans(message: str) -> Markup:
    """A message that may quote a student: nothing in it is markup but its backticks."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(message))))


def highlighted(source: str) -> list[Markup]:
    """A line of HTML for each line of Python."""
    from pygments.token import Token

    classes = {Token.Keyword: "k", Token.Operator.Word: "k", Token.String: "s", Token.Comment: "c"}
    classes |= {Token.Number: "n", Token.Name.Function: "f"}
    lines = [""]
    for token, text in _lexer().get_tokens(source):
        style = next((classes[kind] for kind in token.split() if kind in classes), None)
        for at, piece in enumerate(text.split("\n")):
            lines += [""] * (at > 0)
            safe = html.escape(piece)
            lines[-1] += f'<span class="{style}">{safe}</span>' if style and piece else safe
    return [Markup(line) for line in lines]


@cache
def _lexer() -> Any:
    from pygments.lexers.python import PythonLexer

    return PythonLexer(stripnl=False, ensurenl=False)
