"""Photos, scans and screenshots, decoded and then encoded afresh as JPEG or PNG."""

import io
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFile, ImageOps

from grader.preview.child.conversion import (
    DAMAGED,
    FIRST_PAGES_ONLY,
    MAX_PAGES,
    MAX_SIDE,
    TOO_LARGE,
    UNKNOWN_KIND,
    Conversion,
    UnreadableError,
    joined,
)

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")  # Pillow hands EPS to Ghostscript
_FORMATS_WITH_PAGES = ("TIFF", "HEIF")
_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "AVIF")
_MAX_PIXELS = 120_000_000
_MAX_PNG_PIXELS = 1_500_000
_LONG_SIDE = 2000
_SHORT_SIDE = 1000  # keeps a long strip readable

# Pillow refuses twice this. A JPEG above our own bound is decoded at a fraction of its size.
Image.MAX_IMAGE_PIXELS = _MAX_PIXELS


class Drawn(NamedTuple):
    """A picture that was encoded afresh. `is_damaged` if only a part of it could be decoded."""

    content: bytes
    media_type: str
    size: tuple[int, int]
    is_damaged: bool


def describe(content: bytes) -> Conversion:
    """The size of each page of a picture file, as it will be drawn."""
    image = _opened(content)
    count = _count_pages(image)
    pages = [redrawn(content, page) for page in range(min(count, MAX_PAGES))]
    is_film = count == 1 and image.format != "MPO" and getattr(image, "is_animated", False)
    problem = joined(
        DAMAGED if any(page.is_damaged for page in pages) else "",
        FIRST_PAGES_ONLY if count > MAX_PAGES else "",
        "only its first frame is drawn" if is_film else "",
    )
    return Conversion(pages=[page.size for page in pages], problem=problem)


def draw(content: bytes, page: int) -> tuple[bytes, str]:
    """One page as JPEG or PNG, and its media type. IndexError if there is no such page."""
    if page >= min(_count_pages(_opened(content)), MAX_PAGES):
        raise IndexError(page)
    drawn = redrawn(content, page)
    return drawn.content, drawn.media_type


@lru_cache(maxsize=MAX_PAGES)
def redrawn(content: bytes, page: int) -> Drawn:
    """One page encoded afresh: upright, on white, and no larger than a screen needs."""
    is_damaged = False
    try:
        image = _decoded(content, page, may_be_cut_short=False)
    except OSError:  # an upload that broke off still has its upper part
        image = _decoded(content, page, may_be_cut_short=True)
        is_damaged = True
    is_photo = image.format in _PHOTO_FORMATS
    ImageOps.exif_transpose(image, in_place=True)
    image = _on_white(image).resize(_fitted(image.size), Image.Resampling.LANCZOS, reducing_gap=2)
    image.info.clear()  # or the student's metadata would be written out again
    file = io.BytesIO()
    if is_photo or image.width * image.height > _MAX_PNG_PIXELS:
        image.save(file, "JPEG", quality=85, subsampling=0)
        return Drawn(file.getvalue(), "image/jpeg", image.size, is_damaged)
    image.save(file, "PNG")
    return Drawn(file.getvalue(), "image/png", image.size, is_damaged)


def _opened(content: bytes) -> Image.Image:
    formats = _phone_formats(content) if content[4:8] == b"ftyp" else _FORMATS
    try:
        return Image.open(io.BytesIO(content), formats=formats)
    except Image.DecompressionBombError:
        raise UnreadableError(TOO_LARGE) from None


def _phone_formats(content: bytes) -> tuple[str, ...]:
    """The format to open a phone's photo as: AVIF, or else HEIF."""
    if b"avif" in content[8:32]:
        Image.init()
        if "AVIF" not in Image.OPEN:
            raise UnreadableError(UNKNOWN_KIND)
        return ("AVIF",)
    import pillow_heif  # a large library, which no other format needs

    pillow_heif.register_heif_opener()
    return ("HEIF",)


def _count_pages(image: Image.Image) -> int:
    return getattr(image, "n_frames", 1) if image.format in _FORMATS_WITH_PAGES else 1


def _decoded(content: bytes, page: int, may_be_cut_short: bool) -> Image.Image:
    ImageFile.LOAD_TRUNCATED_IMAGES = may_be_cut_short
    image = _opened(content)
    image.seek(page)
    if image.format in ("JPEG", "MPO"):
        image.draft(None, _fitted(image.size))
    if image.width * image.height > _MAX_PIXELS:
        raise UnreadableError(TOO_LARGE)
    image.load()
    return image


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """The size at which a picture is drawn. It is never enlarged."""
    readable = max(_LONG_SIDE / max(size), _SHORT_SIDE / min(size))
    scale = min(1, readable, MAX_SIDE / max(size))
    width, height = size
    return max(1, round(width * scale)), max(1, round(height * scale))


def _on_white(image: Image.Image) -> Image.Image:
    """A picture in plain grey or RGB, with white behind whatever was transparent."""
    if image.mode.startswith(("I", "F")):  # `convert` would clip these to white, and not scale
        values = np.nan_to_num(np.asarray(image, np.float32)).clip(0)
        scale = 255 / (values.max() or 1)
        return Image.fromarray((values * scale).astype(np.uint8))
    if image.has_transparency_data:
        coloured = image.convert("RGBA")
        white = Image.new("RGB", image.size, "white")
        white.paste(coloured, mask=coloured)
        return white
    if image.mode in ("RGB", "L"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")
