"""What the converters to HTML share: pictures, equations, and notes of what is left out."""

import base64
import re
from collections import Counter
from collections.abc import Callable
from html import escape
from xml.etree.ElementTree import Element

from grader.preview.child.cleaning import cleaned
from grader.preview.child.findings import MAX_HTML, TOO_LARGE, Findings, UnreadableError, joined
from grader.preview.child.pictures import redrawn

_MAX_PICTURE_BYTES = 15_000_000  # in all; they grow by a third as text
# Unicode keeps these two characters for a program's internal use.
_PLACE = re.compile(r"\ufdd0(\d+)\ufdd1")


class Document:
    """Gives pieces of HTML, and keeps count of all that a reader will not see."""

    def __init__(self) -> None:
        self._left_out: Counter[str] = Counter()
        self._picture_bytes = 0
        self._has_damaged_picture = False

    def leave_out(self, thing: str) -> str:
        """The note that stands in its place. `thing` is a noun whose plural ends in "s"."""
        self._left_out[thing] += 1
        return f"<mark>[{thing} left out]</mark>"

    def picture(self, read: Callable[[], bytes]) -> str:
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

    def findings(self, html: str) -> Findings:
        # Markup that would take the grader long to clean runs out of time here first.
        html = cleaned(html)
        if len(html) > MAX_HTML:
            raise UnreadableError(TOO_LARGE)
        if "<img" not in html and not re.sub(r"<[^>]*>", "", html).strip():
            raise UnreadableError("it is empty")
        damage = "a picture in it is damaged" if self._has_damaged_picture else ""
        return Findings(html=html, problem=joined(self._omissions(), damage))

    def _omissions(self) -> str:
        things = [f"{count} {thing}{'s' * (count > 1)}" for thing, count in self._left_out.items()]
        if not things:
            return ""
        listed = " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))
        return f"{listed} in it {'is' if self._left_out.total() == 1 else 'are'} left out"


class Places:
    """Carries our own pieces of HTML through a library's converter, as numbers in the text."""

    def __init__(self) -> None:
        self._pieces: list[str] = []

    def hold(self, html: str) -> str:
        """The text that stands in its place."""
        self._pieces.append(html)
        return f"\ufdd0{len(self._pieces) - 1}\ufdd1"

    def put_back(self, converted: str) -> str:
        return _PLACE.sub(lambda place: self._pieces[int(place[1])], converted)


def equation(latex: str, is_block: bool) -> str:
    """The grader turns this into MathML, once it has cleaned the rest."""
    return f'<data value="{"block" if is_block else "inline"}">{escape(latex)}</data>'


def name_of(element: Element) -> str:
    """Its tag without the namespace, which differs between versions of a format."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element, name: str, default: str = "") -> str:
    """The attribute of this name, in any namespace."""
    return next((v for key, v in element.items() if key.rpartition("}")[2] == name), default)
