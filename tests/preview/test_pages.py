"""PDFs and pictures."""

import io
import random
import struct
import zlib

import pillow_heif
import pytest
from PIL import Image, features

from grader.preview.reader import Preview
from tests.support.documents import pdf_of, picture_of

RED, WHITE = (255, 0, 0), (255, 255, 255)


def drawn(reader, content, page=0):
    picture = reader.picture(content, page)
    image = Image.open(io.BytesIO(picture.content))
    assert Image.MIME[image.format] == picture.media_type
    assert image.size == reader.preview(content).pages[page]
    return image


def colour_of(image):
    return pytest.approx(image.convert("RGB").getpixel((5, 5)), abs=10)


def has_ink(image):
    return image.convert("L").getextrema()[0] < 100


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def test_each_page_of_a_pdf_is_drawn(reader):
    pdf = pdf_of("A proof", "")
    assert reader.preview(pdf, "wrong.docx") == Preview(pages=((1400, 1812), (1400, 1812)))
    assert has_ink(drawn(reader, pdf, 0))
    assert not has_ink(drawn(reader, pdf, 1))
    assert reader.picture(pdf, 2) is reader.picture(pdf, -1) is None


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"size": (100, 14000)}, (65, 9000)),
        ({"size": (14000, 3)}, (1400, 1)),
        ({"on_page": "/Rotate 90"}, (1400, 1082)),
    ],
)
def test_odd_pages_are_bounded(reader, options, size):
    assert drawn(reader, pdf_of("x", **options)).size == size


@pytest.mark.parametrize(
    "annotation",
    [
        "/Subtype /Ink /InkList [[100 100 300 300]] /C [0 0 0] /BS << /W 5 >>",
        "/Subtype /Widget /FT /Tx /T (answer) /V (42) /DA (/Helv 40 Tf 0 g)",
    ],
)
def test_ink_and_filled_forms_are_drawn(reader, annotation):
    pdf = pdf_of(
        "",
        on_page=f"/Annots [<< /Type /Annot /Rect [100 100 300 300] /F 4 {annotation} >>]",
        in_catalogue="/AcroForm << /Fields [] /NeedAppearances true >>",
    )
    assert has_ink(drawn(reader, pdf))


def test_a_sticky_note_is_reported(reader):
    pdf = pdf_of("", on_page="/Annots [<< /Subtype /Text /Rect [9 9 29 29] /Contents (QED) >>]")
    assert reader.preview(pdf).problem == "the text of its pop-up notes is left out"


def test_a_long_pdf_is_cut(reader):
    pdf = pdf_of(*["x"] * 101)
    preview = reader.preview(pdf)
    assert (len(preview.pages), preview.problem) == (100, "only its first 100 pages are drawn")
    assert reader.picture(pdf, 99)
    assert reader.picture(pdf, 100) is None


LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >>"


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        pytest.param(pdf_of("x", in_trailer=LOCK), "it needs a password", id="locked"),
        pytest.param(pdf_of("x")[:60], "it is damaged", id="cut"),
        pytest.param(pdf_of(), "it has no pages", id="no pages"),
        pytest.param(picture_of()[:20], "it is damaged", id="cut picture"),
        pytest.param(picture_of(format="EPS"), "this kind of file cannot be opened here", id="eps"),
    ],
)
def test_what_cannot_be_drawn_says_why(reader, content, problem):
    assert reader.preview(content) == Preview(problem=problem)
    assert reader.picture(content) is None


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "HEIF", "AVIF"])
def test_a_picture_is_known_by_its_content(reader, format):
    if format == "AVIF" and "avif" not in features.get_supported():
        pytest.skip("this Pillow has no AVIF")
    pillow_heif.register_heif_opener()
    picture = picture_of(format=format)
    assert reader.preview(picture) == Preview(pages=((60, 40),))
    assert colour_of(drawn(reader, picture)) == RED
    assert reader.picture(picture, 1) is None


@pytest.mark.parametrize(
    ("mode", "colour", "format", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", WHITE),
        ("LA", (0, 0), "PNG", WHITE),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("1", 1, "TIFF", WHITE),
    ],
)
def test_colours_are_those_on_paper(reader, mode, colour, format, expected):
    assert colour_of(drawn(reader, picture_of((60, 40), colour, format, mode))) == expected


def test_sixteen_bits_are_scaled(reader):
    image = Image.new("I;16", (60, 40), 32768)
    image.putpixel((59, 39), 65535)
    assert colour_of(drawn(reader, saved(image, "PNG"))) == (128, 128, 128)


def test_a_large_photo_is_upright_smaller_and_without_metadata(reader):
    exif = Image.Exif()
    exif[0x0112] = 6  # lying on its side
    photo = picture_of((8192, 6144), 90, "JPEG", "L", exif=exif, comment="Jo's phone")
    image = drawn(reader, photo)
    assert image.size == (1500, 2000)
    assert not image.getexif()
    assert "comment" not in image.info


def test_a_long_strip_stays_readable(reader):
    assert reader.preview(picture_of((800, 5000), 0, mode="L")).pages == ((800, 5000),)


def test_a_tiff_has_pages_and_a_film_says_that_it_moves(reader):
    more = {"save_all": True, "append_images": [Image.new("RGB", (30, 20), "white")]}
    scan = picture_of(format="TIFF", **more)
    assert reader.preview(scan) == Preview(pages=((60, 40), (30, 20)))
    assert colour_of(drawn(reader, scan, 1)) == WHITE
    film = reader.preview(picture_of((30, 20), format="GIF", **more))
    assert film == Preview(pages=((30, 20),), problem="only its first frame is drawn")


def test_half_a_photo_is_shown_as_damaged(reader):
    photo = saved(Image.frombytes("L", (200, 200), random.Random(0).randbytes(40_000)), "JPEG")
    preview = reader.preview(photo[: len(photo) // 2])
    assert preview == Preview(pages=((200, 200),), problem="it is damaged")


@pytest.mark.parametrize("side", [12_000, 100_000])
def test_a_bomb_is_refused(reader, side):
    png = picture_of()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    bomb = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    assert reader.preview(bomb) == Preview(problem="it is too large to open here")


@pytest.mark.parametrize(
    ("attributes", "size"),
    [('width="72pt" height="1in"', (96, 96)), ('viewBox="0 0 30 20"', (30, 20)), ("", (800, 600))],
)
def test_svg_is_passed_on_unchanged(reader, attributes, size):
    svg = f'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" {attributes}/>'.encode()
    assert reader.preview(svg) == Preview(pages=(size,))
    assert reader.picture(svg) == (svg, "image/svg+xml")
    assert reader.picture(svg, 1) is None
