"""Markdown with maths as safe HTML and MathML, and Python as highlighted HTML."""

import hashlib
import html
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from grader.latex.finding import Formula, find_formulas
from grader.latex.macros import Macros
from grader.latex.mathml import mathml
from grader.result.written_work import PICTURE_LINK

Draw = Callable[[str], Iterator[tuple[Formula, str]]]  # finds a text's formulas, and draws them

_MAX_BRACKETS = 2000  # looking for links among many more takes seconds
_PLAIN_PROSE = re.compile(r"[A-Za-z][A-Za-z0-9 ,.;:?'()/=+-]*")
_TAG_OR_CODE = re.compile(r"(<code[^>]*>[^<]*|<[^>]*>)")
_LINE_BREAK = re.compile(r"&lt;/?br ?/?&gt;", re.IGNORECASE)


@lru_cache(maxsize=512)
def markdown(text: str) -> Markup:
    """Markdown with maths as safe HTML. Raw HTML and pictures in it stay text."""
    if not text:
        return Markup()
    if _PLAIN_PROSE.fullmatch(text):  # spares the imports
        return Markup("<p>{}</p>").format(text)
    return _render(text, None, drawn_formulas)


def drawn_formulas(text: str) -> Iterator[tuple[Formula, str]]:
    """Each formula of a text, with its HTML."""
    macros = Macros()
    for formula in find_formulas(text):
        yield formula, mathml(formula.latex, formula.is_block, macros)


def student_markdown(
    text: str, picture_address: Callable[[str], str], draw: Draw = drawn_formulas
) -> Markup:
    """A student's Markdown as safe HTML, with the pictures that were copied from their work.

    `picture_address` gives a picture's address from its digest.
    """
    return _render(text, picture_address, draw)


def plain_with_maths(text: str, draw: Draw = drawn_formulas) -> Markup:
    """Text as it was typed, but for its maths. It needs `white-space: pre-wrap` around it."""
    pieces = []
    at = 0
    for formula, drawn in draw(text):
        pieces += [text[at : formula.start], Markup(drawn)]
        at = formula.end
    return Markup().join([*pieces, text[at:]])


def _render(text: str, picture_address: Callable[[str], str] | None, draw: Draw) -> Markup:
    held = _HeldBack(text)
    text = held.take_maths(text, draw)
    if picture_address:
        text = held.take_pictures(text, picture_address)
    parser = _parser(reads_links=text.count("[") <= _MAX_BRACKETS)
    return Markup(held.put_back(parser.render(text)))


class _Piece(NamedTuple):
    """A formula or a picture, as it was typed and as it is shown."""

    source: str
    html: str
    is_shown_in_code: bool = False
    is_block: bool = False


class _HeldBack:
    """The pieces of a text that Markdown must not see. A placeholder stands in for each."""

    def __init__(self, text: str) -> None:
        # No text can hold its own digest, so none can forge a placeholder.
        self._key = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        self._placeholder = re.compile(rf"@@{self._key}(\d+)@@")
        self._pieces: list[_Piece] = []

    def take_maths(self, text: str, draw: Draw) -> str:
        """The text with a placeholder for each formula."""
        kept = []
        at = 0
        for formula, drawn in draw(text):
            source = text[formula.start : formula.end]
            piece = _Piece(source, drawn, formula.is_plain, formula.is_block)
            kept += [text[at : formula.start], self._hold(piece)]
            at = formula.end
        return "".join(kept) + text[at:]

    def take_pictures(self, text: str, address_of: Callable[[str], str]) -> str:
        """The text with a placeholder for each picture that was copied."""

        def held(picture: re.Match[str]) -> str:
            address = escape(address_of(picture[1]))
            tag = f"""<img src="{address}" alt="A picture of the student's">"""
            # Markdown takes an indented picture for code.
            return self._hold(_Piece(picture[0], tag, is_shown_in_code=True))

        return PICTURE_LINK.sub(held, text)

    def put_back(self, rendered: str) -> str:
        """The rendered HTML with each piece in its place. A block needs no paragraph around it."""

        def unwrapped(paragraph: re.Match[str]) -> str:
            is_block = self._pieces[int(paragraph[2])].is_block
            return paragraph[1] if is_block else paragraph[0]

        rendered = re.sub(rf"<p>({self._placeholder.pattern})</p>", unwrapped, rendered)
        return "".join(map(self._restored, _TAG_OR_CODE.split(rendered)))

    def _hold(self, piece: _Piece) -> str:
        self._pieces.append(piece)
        return f"@@{self._key}{len(self._pieces) - 1}@@"

    def _restored(self, stretch: str) -> str:
        """A stretch of HTML with its pieces put back: as source in a tag or in code, else as HTML.

        `stretch` is text, or a tag, or a `code` tag with its text.
        """
        tag_end = stretch.find(">") + 1
        is_code = stretch.startswith("<code")

        def restored(placeholder: re.Match[str]) -> str:
            piece = self._pieces[int(placeholder[1])]
            is_in_tag = placeholder.start() < tag_end
            is_source = is_in_tag or (is_code and not piece.is_shown_in_code)
            return escape(piece.source) if is_source else piece.html

        if not tag_end:
            stretch = _LINE_BREAK.sub("<br>", stretch)
        return self._placeholder.sub(restored, stretch)


@cache
def _parser(reads_links: bool) -> Any:
    from markdown_it import MarkdownIt  # slow to import, and plain prose does without it

    def link(renderer: Any, tokens: Any, at: int, *rest: Any) -> Any:
        tokens[at].attrs |= {"target": "_blank", "rel": "noreferrer"}
        return renderer.renderToken(tokens, at, *rest)

    def image_as_text(renderer: Any, tokens: Any, at: int, *rest: Any) -> str:
        return html.escape(f"![{tokens[at].content}]({tokens[at].attrs['src']})")

    parser = MarkdownIt("js-default")  # raw HTML stays text
    parser.add_render_rule("link_open", link)
    parser.add_render_rule("image", image_as_text)  # so that nothing is fetched
    return parser if reads_links else parser.disable(["link", "image"])


def code_spans(message: str) -> Markup:
    """A message as HTML in which only backticks are markup, since it may quote a student."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(message))))


def highlighted(source: str) -> list[Markup]:
    """A line of HTML for each line of Python."""
    lines = _highlighter()(source).split("\n")
    line_count = source.count("\n") + 1
    return [Markup(line) for line in lines[:line_count]]


@cache
def _highlighter() -> Callable[[str], str]:
    # These are slow to import, and only a page that shows code needs them.
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    lexer = PythonLexer(stripnl=False)
    formatter = HtmlFormatter(nowrap=True)
    return lambda source: highlight(source, lexer, formatter)
