"""What the converters to HTML share: pictures, equations, and notes of what is left out."""

import base64
import re
from collections import Counter
from collections.abc import Callable
from html import escape
from xml.etree.ElementTree import Element

from grader.preview.child.cleaning import cleaned
from grader.preview.child.conversion import MAX_HTML, TOO_LARGE, Conversion, UnreadableError, joined
from grader.preview.child.pictures import redrawn

_MAX_PICTURE_BYTES = 15_000_000  # in all; they grow by a third as text
# Unicode keeps these two characters for a program's internal use.
_PLACEHOLDER = re.compile(r"\ufdd0(\d+)\ufdd1")


class Document:
    """Gives pieces of HTML, and keeps count of all that a reader will not see."""

    def __init__(self) -> None:
        self._left_out: Counter[str] = Counter()
        self._picture_bytes = 0
        self._has_damaged_picture = False

    def leave_out(self, thing: str) -> str:
        """Count something that cannot be shown, and give the note that stands in its place.

        `thing` is a noun whose plural ends in "s".
        """
        self._left_out[thing] += 1
        return f"<mark>[{thing} left out]</mark>"

    def picture(self, read: Callable[[], bytes]) -> str:
        """The `img` element for the picture that `read` gives, or a note that it is left out."""
        if self._picture_bytes > _MAX_PICTURE_BYTES:
            return self.leave_out("picture")
        try:
            drawn = redrawn(read(), 0)
        except Exception:  # missing, damaged, or of a kind such as EMF
            return self.leave_out("picture")
        self._picture_bytes += len(drawn.content)
        self._has_damaged_picture |= drawn.is_damaged
        data = base64.b64encode(drawn.content).decode()
        return f'<img src="data:{drawn.media_type};base64,{data}">'

    def conversion(self, html: str) -> Conversion:
        """The finished document: its HTML, cleaned, and what is missing from it."""
        # Markup that would take the grader long to clean runs out of time here first.
        html = cleaned(html)
        if len(html) > MAX_HTML:
            raise UnreadableError(TOO_LARGE)
        if _is_empty(html):
            raise UnreadableError("it is empty")
        damage = "a picture in it is damaged" if self._has_damaged_picture else ""
        return Conversion(html=html, problem=joined(self._omissions(), damage))

    def _omissions(self) -> str:
        """What is left out, as in "2 charts and 1 drawing in it are left out"; or nothing."""
        things = [
            f"{count} {thing}s" if count > 1 else f"{count} {thing}"
            for thing, count in self._left_out.items()
        ]
        if not things:
            return ""
        *others, last = things
        listed = f"{', '.join(others)} and {last}" if others else last
        verb = "is" if self._left_out.total() == 1 else "are"
        return f"{listed} in it {verb} left out"


def _is_empty(html: str) -> bool:
    """Whether it has neither a picture nor any text."""
    return "<img" not in html and not re.sub(r"<[^>]*>", "", html).strip()


class Placeholders:
    """Carries our own pieces of HTML through a library's converter, as numbers in the text."""

    def __init__(self) -> None:
        self._pieces: list[str] = []

    def hold(self, html: str) -> str:
        """Keep a piece of HTML, and give the text that stands in its place."""
        self._pieces.append(html)
        return f"\ufdd0{len(self._pieces) - 1}\ufdd1"

    def put_back(self, converted: str) -> str:
        """The converter's output, with each piece of HTML in its place."""
        return _PLACEHOLDER.sub(lambda found: self._pieces[int(found[1])], converted)


def equation(latex: str, is_block: bool) -> str:
    """The element that carries LaTeX. The grader makes MathML of it after cleaning the rest."""
    display = "block" if is_block else "inline"
    return f'<data value="{display}">{escape(latex)}</data>'


def name_of(element: Element) -> str:
    """An element's tag without the namespace, which differs between versions of a format."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element, name: str, default: str = "") -> str:
    """The attribute of this name, in any namespace."""
    for key, value in element.items():
        if key.rpartition("}")[2] == name:
            return value
    return default
