"""SVG, which the browser draws itself: inside an <img> it runs and loads nothing."""

import re
from xml.etree import ElementTree

from grader.preview.child.findings import DAMAGED, MAX_SIDE, SVG, Findings, UnreadableError

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_LENGTH = re.compile(r"(\d*\.?\d+)\s*(px|pt|mm|cm|in|)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_USUAL_SIZE = (800, 600)


def describe(content: bytes) -> Findings:
    root = ElementTree.fromstring(content)
    if root.tag != f"{_NAMESPACE}svg":  # no browser draws it without the namespace
        raise UnreadableError(DAMAGED)
    has_links = any(
        name.endswith("href") and not address.strip().startswith("data:")
        for image in root.iter(f"{_NAMESPACE}image")
        for name, address in image.items()
    )
    problem = "the pictures that it links to are left out" if has_links else ""
    return Findings(pages=[_size(root)], problem=problem)


def draw(content: bytes, page: int) -> tuple[bytes, str]:
    if page >= len(describe(content).pages):
        raise IndexError(page)
    return content, SVG


def _size(root: ElementTree.Element) -> tuple[int, int]:
    stated = [root.get("width", ""), root.get("height", "")]
    box = root.get("viewBox", "").replace(",", " ").split()[2:]
    for lengths in (stated, box):
        sides = [float(m[1]) * _PIXELS[m[2]] for m in map(_LENGTH.fullmatch, lengths) if m]
        if len(sides) == 2 and all(1 <= side <= MAX_SIDE for side in sides):
            return round(sides[0]), round(sides[1])
    return _USUAL_SIZE
