"""An HTML file, such as a notebook's export."""

import base64
import re
from html import escape
from html.parser import HTMLParser
from urllib.parse import unquote

from grader.preview.child.conversion import Conversion
from grader.preview.child.document import Document, equation
from grader.preview.child.text import decoded

_LEFT_OUT = {
    "svg": "drawing",
    "canvas": "drawing",
    "iframe": "embedded object",
    "object": "embedded object",
    "video": "recording",
    "audio": "recording",
}
_UNSEEN = ("script", "style", "template")
_VERBATIM = ("pre", "code", "math")
# An export leaves its maths to a script. The last form does not take "$5 and $6" for maths.
_MATHS = re.compile(
    r"\$\$(?P<dollars>[^$]{1,5000})\$\$"
    r"|\\\[(?P<brackets>.{1,5000}?)\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.{1,5000}?\\end\{(?P=name)\})"
    r"|\\\((?P<parentheses>.{1,1000}?)\\\)"
    r"|\$(?P<dollar>[^\s$][^$]{0,1000}?)(?<!\s)\$(?!\d)",
    re.DOTALL,
)


def describe(content: bytes) -> Conversion:
    """Convert a web page to HTML that needs no script and loads nothing."""
    document = Document()
    rewriter = _Rewriter(document)
    rewriter.feed(decoded(content, is_surely_text=True) or "")
    rewriter.close()
    return document.conversion("".join(rewriter.pieces))


class _Rewriter(HTMLParser):
    """Replaces pictures, maths and what cannot be shown. Making the rest safe is not its job."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._document = document
        self._skipped: list[str] = []  # the element being skipped, once for each that is open
        self._verbatim_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipped:
            if tag in self._skipped:
                self._skipped.append(tag)
        elif tag in _UNSEEN:
            self._skipped.append(tag)
        elif tag in _LEFT_OUT:
            self._skipped.append(tag)
            self.pieces.append(self._document.leave_out(_LEFT_OUT[tag]))
        elif tag == "embed":  # it has no end tag
            self.pieces.append(self._document.leave_out("embedded object"))
        elif tag in ("img", "image"):  # a browser takes one for the other
            address = dict(attrs).get("src") or ""
            self.pieces.append(self._picture(address.strip()))
        else:
            if tag in _VERBATIM:
                self._verbatim_depth += 1
            written = "".join(f' {escape(name)}="{escape(value or "")}"' for name, value in attrs)
            self.pieces.append(f"<{tag}{written}>")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._skipped:
            self._skipped.pop()
        elif not self._skipped:
            if tag in _VERBATIM and self._verbatim_depth > 0:
                self._verbatim_depth -= 1
            self.pieces.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if not self._skipped:
            self.pieces.append(escape(data) if self._verbatim_depth else _with_maths(data))

    def _picture(self, address: str) -> str:
        if not address.startswith("data:"):
            return self._document.leave_out("linked picture")
        _, _, encoded = address.partition(",")
        return self._document.picture(lambda: base64.b64decode(unquote(encoded)))


def _with_maths(text: str) -> str:
    """Text as HTML, with an equation element for each formula in it."""
    pieces = []
    position = 0
    for match in _MATHS.finditer(text):
        inline = match["dollar"] or match["parentheses"]
        latex = inline or match["dollars"] or match["brackets"] or match["environment"]
        pieces += [escape(text[position : match.start()]), equation(latex, is_block=not inline)]
        position = match.end()
    return "".join(pieces) + escape(text[position:])
