"""SVG, which the browser draws itself: inside an <img> it runs and loads nothing."""

import re
from xml.etree import ElementTree

from grader.preview.child.conversion import DAMAGED, MAX_SIDE, SVG, Conversion, UnreadableError

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_LENGTH = re.compile(r"(?P<number>\d*\.?\d+)\s*(?P<unit>px|pt|mm|cm|in|)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_USUAL_SIZE = (800, 600)


def describe(content: bytes) -> Conversion:
    """The size of an SVG file's one page, and whether it links to pictures that will not load."""
    root = ElementTree.fromstring(content)
    if root.tag != f"{_NAMESPACE}svg":  # no browser draws it without the namespace
        raise UnreadableError(DAMAGED)
    has_links = any(
        name.endswith("href") and not address.strip().startswith("data:")
        for image in root.iter(f"{_NAMESPACE}image")
        for name, address in image.items()
    )
    problem = "the pictures that it links to are left out" if has_links else ""
    return Conversion(pages=[_size(root)], problem=problem)


def draw(content: bytes, page: int) -> tuple[bytes, str]:
    """The file unchanged, and its media type. IndexError for a page after the first."""
    if page >= len(describe(content).pages):
        raise IndexError(page)
    return content, SVG


def _size(root: ElementTree.Element) -> tuple[int, int]:
    """The size in pixels: as stated, or else that of the view box, or else a usual one."""
    stated = [root.get("width", ""), root.get("height", "")]
    box = root.get("viewBox", "").replace(",", " ").split()[2:]
    for lengths in (stated, box):
        matches = filter(None, map(_LENGTH.fullmatch, lengths))
        sides = [float(match["number"]) * _PIXELS[match["unit"]] for match in matches]
        if len(sides) == 2 and all(1 <= side <= MAX_SIDE for side in sides):
            return round(sides[0]), round(sides[1])
    return _USUAL_SIZE
