"""A .docx file. Mammoth converts it, once all that it would drop unseen has been replaced."""

import io
import re
import zipfile
from html import escape
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import mammoth

from grader.preview.child.conversion import Conversion
from grader.preview.child.document import Document, Placeholders, attribute, equation, name_of
from grader.preview.child.word_equations import latex_of

_BODY = re.compile(r"word/(document\d*|footnotes|endnotes|comments)\.xml")
_MARGIN = re.compile(r"word/(header|footer)\d*\.xml")
_STYLES = "u => u\ncomment-reference => sup\np[style-name='Title'] => h1:fresh"
_OBJECTS = {"object": "embedded object", "altChunk": "embedded object", "contentPart": "drawing"}
# Mammoth drops these, a caption's number for one, but knows others that do as well.
_RENAMED = {"cr": "br", "fldSimple": "smartTag", "dir": "smartTag", "bdo": "smartTag"}
_SHAPES = {"shape", "rect", "roundrect", "line", "oval", "arc", "curve", "polyline"}
_SHAPES_WITH_CONTENT = {"shape", "rect", "roundrect"}  # those that Mammoth looks into
# Mammoth's other warnings are about styles and layout.
_WARNINGS = {"w:sym element": "symbol", "Could not find image": "picture", "imagedata": "picture"}


def describe(content: bytes) -> Conversion:
    """Convert a Word document to HTML."""
    return _Converter().convert(content)


class _Converter:
    def __init__(self) -> None:
        self._document = Document()
        self._placeholders = Placeholders()
        self._namespace = ""

    def convert(self, content: bytes) -> Conversion:
        prepared, margins = self._prepared_archive(content)
        result = mammoth.convert_to_html(
            prepared,
            style_map=_STYLES,
            convert_image=self._picture,
            include_embedded_style_map=False,
            external_file_access=False,
        )
        body = result.value + self._notes_of_dropped(result.messages)
        headers = dict.fromkeys(margins["header"])  # each only once
        footers = dict.fromkeys(margins["footer"])
        html = "".join([*headers, body, *footers])
        return self._document.conversion(self._placeholders.put_back(html))

    def _prepared_archive(self, content: bytes) -> tuple[io.BytesIO, dict[str, list[str]]]:
        """A copy of the file for Mammoth to convert, and the HTML of its headers and footers."""
        prepared = io.BytesIO()
        margins: dict[str, list[str]] = {"header": [], "footer": []}
        with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(prepared, "w") as copy:
            for name in dict.fromkeys(source.namelist()):
                part = source.read(name)
                if _BODY.fullmatch(name):
                    part = ElementTree.tostring(self._prepared(part), "utf-8")
                elif margin := _MARGIN.fullmatch(name):
                    margins[margin[1]].append(self._margin(part))
                copy.writestr(name, part)
        return prepared, margins

    def _notes_of_dropped(self, warnings: list[Any]) -> str:
        """A note for each thing that Mammoth warns it has dropped."""
        notes = []
        for warning in warnings:
            for words, thing in _WARNINGS.items():
                if words in warning.message:
                    notes.append(self._document.leave_out(thing))
        return "".join(notes)

    def _prepared(self, part: bytes) -> Element:
        """One XML part of the file, with all that Mammoth cannot convert replaced."""
        root = ElementTree.fromstring(part)
        self._namespace = root.tag.removesuffix(name_of(root))
        self._replace_within(root)
        return root

    def _margin(self, part: bytes) -> str:
        """The text of a header or a footer, which Mammoth does not read."""
        root = self._prepared(part)
        lines = (
            "".join(text.text or "" for text in paragraph.iterfind(".//{*}t"))
            for paragraph in root.iterfind(".//{*}p")
        )
        pictures = root.findall(".//{*}blip") + root.findall(".//{*}imagedata")
        notes = "".join(self._document.leave_out("picture") for _ in pictures)
        return "".join(f"<p><small>{escape(line)}</small></p>" for line in lines if line) + notes

    def _replace_within(self, parent: Element) -> None:
        for index, child in enumerate(parent):
            name = name_of(child)
            if name in ("del", "moveFrom", "Choice"):  # not part of the text that is shown
                continue
            if html := self._replacement(child):
                parent[index] = self._run(html)
            else:
                self._replace_within(child)

    def _replacement(self, element: Element) -> str:
        """The HTML for an element that Mammoth cannot convert, or nothing."""
        name = name_of(element)
        if name == "oMathPara":
            lines = element.iterfind(".//{*}oMath")
            return "".join(equation(latex_of(line), is_block=True) for line in lines)
        if name == "oMath":
            return equation(latex_of(element), is_block=False)
        if name in _RENAMED:
            element.tag = self._namespace + _RENAMED[name]
        thing = _unshown(element)
        return self._document.leave_out(thing) if thing else ""

    def _run(self, html: str) -> Element:
        """A run, which is Word's element for a stretch of text, with a placeholder for HTML."""
        run = Element(f"{self._namespace}r")
        SubElement(run, f"{self._namespace}t").text = self._placeholders.hold(html)
        return run

    def _picture(self, image: Any) -> list[Any]:
        def read() -> bytes:
            with image.open() as file:
                return bytes(file.read())

        placeholder = self._placeholders.hold(self._document.picture(read))
        return [mammoth.html.text(placeholder)]


def _unshown(element: Element) -> str:
    """What to call an element that is neither text nor a picture."""
    name = name_of(element)
    if name == "drawing" and element.find("*/*/{*}graphicData/{*}pic/*/{*}blip") is None:
        return "chart" if element.find(".//{*}chart") is not None else "drawing"
    if name == "AlternateContent" and element.find("{*}Fallback/*") is None:
        return "drawing"
    if name in _SHAPES and "vml" in element.tag and not attribute(element, "hr"):
        has_content = any(name_of(child) in ("imagedata", "textbox") for child in element)
        return "" if has_content and name in _SHAPES_WITH_CONTENT else "drawing"
    return _OBJECTS.get(name, "")
