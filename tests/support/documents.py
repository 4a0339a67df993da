"""Made-up files of the kinds in which students hand in written work."""

import io
import zipfile
from html import escape

from PIL import Image

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_WORD_NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": f"{_OFFICE}/math",
    "r": f"{_OFFICE}/relationships",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "v": "urn:schemas-microsoft-com:vml",
}
_OPEN_NAMESPACES = {
    "office": "urn:oasis:names:tc:opendocument:xmlns:office:1.0",
    "text": "urn:oasis:names:tc:opendocument:xmlns:text:1.0",
    "table": "urn:oasis:names:tc:opendocument:xmlns:table:1.0",
    "draw": "urn:oasis:names:tc:opendocument:xmlns:drawing:1.0",
    "style": "urn:oasis:names:tc:opendocument:xmlns:style:1.0",
    "xlink": "http://www.w3.org/1999/xlink",
}


def pdf_of(*page_texts, size=(612, 792), on_page="", in_catalogue="", in_trailer=""):
    """A page for each text. The last three are entries to add to those dictionaries."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(page_texts)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {in_catalogue} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(page_texts)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for text in page_texts:
        stream = f"BT /F1 24 Tf 72 {size[1] - 96} Td <{text.encode('cp1252').hex()}> Tj ET"
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] {on_page} "
            f"/Resources << /Font << /F1 3 0 R >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream")
    body = "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {in_trailer} >>\n"
    return f"{body}{table}{trailer}startxref\n{len(body)}\n%%EOF\n".encode("latin-1")


def picture_of(size=(60, 40), colour="red", format="PNG", mode="RGB", **options):
    """A picture of one colour. `options` are those of Pillow's `save`."""
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, format, **options)
    return file.getvalue()


def archive_of(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def word_file_of(*paragraphs, pictures=None, parts=None):
    """A .docx. A paragraph is text, or XML if it starts with "<".

    `pictures` maps the names given to `word_picture` to content, or to an outside address.
    """
    pictures = pictures or {}
    links = "".join(
        f'<Relationship Id="{name}" Type="{_OFFICE}/relationships/image" '
        + (f'Target="media/{name}"/>' if isinstance(target, bytes) else f'Target="{target}"/>')
        for name, target in pictures.items()
    )
    package = "http://schemas.openxmlformats.org/package/2006"
    body = "".join(map(_word_paragraph, paragraphs))
    return archive_of(
        {
            "[Content_Types].xml": f'<Types xmlns="{package}/content-types"/>',
            "word/document.xml": word_part("document", f"<w:body>{body}</w:body>"),
            "word/_rels/document.xml.rels": (
                f'<Relationships xmlns="{package}/relationships">{links}</Relationships>'
            ),
            **{f"word/media/{name}": content for name, content in pictures.items()},
            **(parts or {}),
        }
    )


def word_part(root, inside):
    return f"<w:{root} {_declared(_WORD_NAMESPACES)}>{inside}</w:{root}>"


def word_picture(name, how="embed"):
    return (
        "<w:r><w:drawing><wp:inline><a:graphic><a:graphicData><pic:pic><pic:blipFill>"
        f'<a:blip r:{how}="{name}"/>'
        "</pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )


def open_document_of(body, styles="", parts=None):
    """An .odt, from the XML of its text."""
    content = (
        f"<office:document-content {_declared(_OPEN_NAMESPACES)}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.text"
    return archive_of({"mimetype": kind, "content.xml": content, **(parts or {})})


def _word_paragraph(content):
    if content.startswith("<w:tbl>"):
        return content
    if content.startswith("<"):
        return f"<w:p>{content}</w:p>"
    return f"<w:p><w:r><w:t>{escape(content)}</w:t></w:r></w:p>"


def _declared(namespaces):
    return " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in namespaces.items())
