"""An .odt file: its text, lists, tables, pictures and formulas."""

import io
import posixpath
import zipfile
from html import escape
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from grader.preview.child.conversion import LOCKED, Conversion, UnreadableError
from grader.preview.child.document import Document, attribute, name_of

_TAGS = {
    "p": "p",
    "h": "h3",
    "list-item": "li",
    "table": "table",
    "table-row": "tr",
    "note-citation": "sup",
    "note-body": "small",
    "annotation": "small",
}
_SPACES = {"s": " ", "tab": " ", "line-break": "<br>"}
_UNSEEN = ("tracked-changes", "covered-table-cell", "title", "desc")
_DRAWING_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"


def describe(content: bytes) -> Conversion:
    """Convert an OpenDocument text to HTML. UnreadableError if it has a password."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        manifest = "META-INF/manifest.xml"
        if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
            raise UnreadableError(LOCKED)
        return _Converter(archive).convert()


class _Converter:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._document = Document()
        roots = [ElementTree.fromstring(archive.read("content.xml"))]
        if "styles.xml" in archive.namelist():
            roots.insert(0, ElementTree.fromstring(archive.read("styles.xml")))
        self._parts = _shown_parts(roots)
        self._emphases = _emphases_by_style(roots)
        self._numbered = _numbered_list_styles(roots)

    def convert(self) -> Conversion:
        return self._document.conversion("".join(map(self._html, self._parts)))

    def _html(self, element: Element) -> str:
        name = name_of(element)
        if name in _UNSEEN:
            return ""
        if name in _SPACES:
            return _SPACES[name]
        if name == "frame":
            return self._frame(element)
        inside = self._inside(element)
        if element.tag.startswith(_DRAWING_NAMESPACE) and name != "a":
            return self._document.leave_out("drawing") + inside
        style = attribute(element, "style-name")
        if name == "list":
            return _wrapped("ol" if style in self._numbered else "ul", inside)
        if name == "table-cell":
            columns = escape(attribute(element, "number-columns-spanned", "1"))
            rows = escape(attribute(element, "number-rows-spanned", "1"))
            return f'<td colspan="{columns}" rowspan="{rows}">{inside}</td>'
        if name == "a":
            return f'<a href="{escape(attribute(element, "href"))}">{inside}</a>'
        for tag in self._emphases.get(style, []):
            inside = _wrapped(tag, inside)
        return _wrapped(_TAGS[name], inside) if name in _TAGS else inside

    def _inside(self, element: Element) -> str:
        children = (self._html(child) + escape(child.tail or "") for child in element)
        return escape(element.text or "") + "".join(children)

    def _frame(self, frame: Element) -> str:
        """The HTML of what a frame holds. Its children are versions of one thing, best first."""
        for child in frame:
            path = posixpath.normpath(attribute(child, "href"))
            if name_of(child) == "text-box":
                return self._inside(child)
            if name_of(child) == "object":
                return self._formula(path) or self._document.leave_out("embedded object")
            if name_of(child) == "image" and not path.endswith(".svg"):  # a PNG of it follows
                return self._picture(path)
        return self._document.leave_out("embedded object")

    def _picture(self, path: str) -> str:
        return self._document.picture(lambda: self._archive.read(path))

    def _formula(self, folder: str) -> str:
        """The MathML of the object in this folder; nothing if it is not a formula."""
        try:
            root = ElementTree.fromstring(self._archive.read(f"{folder}/content.xml"))
        except (KeyError, ElementTree.ParseError):
            return ""
        root.attrib.pop("display", None)  # always "block", also in the middle of a line
        return _mathml(root) if name_of(root) == "math" else ""


def _shown_parts(roots: list[Element]) -> list[Element]:
    """The headers, then the body, then the footers."""
    parts: list[Element] = []
    for path in (".//{*}master-page/{*}header", "{*}body", ".//{*}master-page/{*}footer"):
        for root in roots:
            parts += root.iterfind(path)
    return parts


def _numbered_list_styles(roots: list[Element]) -> set[str]:
    """The names of the list styles whose first level has numbers."""
    styles = (style for root in roots for style in root.iterfind(".//{*}list-style"))
    return {
        attribute(style, "name")
        for style in styles
        if len(style) and name_of(style[0]) == "list-level-style-number"
    }


def _emphases_by_style(roots: list[Element]) -> dict[str, list[str]]:
    styles = (style for root in roots for style in root.iterfind(".//{*}style"))
    return {
        attribute(style, "name"): _emphases(properties)
        for style in styles
        for properties in style.iterfind("{*}text-properties")
    }


def _emphases(properties: Element) -> list[str]:
    """The HTML tags, such as `strong`, that a style's text properties call for."""
    position = attribute(properties, "text-position")
    applies = {
        "strong": attribute(properties, "font-weight") == "bold",
        "em": attribute(properties, "font-style") == "italic",
        "s": attribute(properties, "text-line-through-style", "none") != "none",
        "sub": position.startswith(("sub", "-")),
        "sup": position.startswith(("super", *"123456789")),
    }
    return [tag for tag in applies if applies[tag]]


def _mathml(element: Element) -> str:
    name = name_of(element)
    children = list(map(_mathml, element))
    if name == "mfenced":  # browsers no longer draw its brackets
        signs = element.get("open", "("), element.get("close", ")")
        left, right = (_wrapped("mo", escape(sign)) for sign in signs)
        return _wrapped("mrow", left + "<mo>,</mo>".join(children) + right)
    attributes = "".join(
        f' {key}="{escape(value)}"' for key, value in element.items() if key.isalpha()
    )
    return f"<{name}{attributes}>{escape(element.text or '')}{''.join(children)}</{name}>"


def _wrapped(tag: str, inside: str) -> str:
    return f"<{tag}>{inside}</{tag}>"
