"""What a converter hands back to the grader."""

from typing import Annotated

import msgspec

MAX_PAGES = 100
MAX_SIDE = 10_000
MAX_TEXT = 200_000
MAX_HTML = 30_000_000

DAMAGED = "it is damaged"
LOCKED = "it needs a password"
TOO_LARGE = "it is too large to open here"
UNKNOWN_KIND = "this kind of file cannot be opened here"
FIRST_PAGES_ONLY = f"only its first {MAX_PAGES} pages are drawn"

SVG = "image/svg+xml"

Side = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]


class Conversion(msgspec.Struct):
    """What a converter made of a file: the sizes of its pages, or HTML, or text.

    The bounds are checked when the grader decodes it.
    """

    pages: Annotated[list[tuple[Side, Side]], msgspec.Meta(max_length=MAX_PAGES)] = []
    html: Annotated[str, msgspec.Meta(max_length=MAX_HTML)] = ""
    text: Annotated[str, msgspec.Meta(max_length=MAX_TEXT)] = ""
    problem: Annotated[str, msgspec.Meta(max_length=1000)] = ""


class UnreadableError(Exception):
    """Nothing of a file can be shown. The message is the `problem`."""


def joined(*problems: str) -> str:
    """Several problems as one clause, without the empty ones and without repeats."""
    return ", and ".join(filter(None, dict.fromkeys(problems)))
