"""Tells what kind of file this is from its content, since endings are often wrong."""

import io
import re
import zipfile

from grader.preview.child.conversion import DAMAGED, LOCKED, UNKNOWN_KIND, UnreadableError
from grader.preview.child.text import decoded

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II[*+]\0|MM\0[*+]"
    rb"|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])",
    re.DOTALL,
)
_PROLOGUE = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^>\[]*(?:\[.*?\]\s*)?>)*", re.DOTALL
)
_WEB_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.text"
_PDF_HEADER_WITHIN = 1024  # bytes: other things may come before it
_MAX_PROLOGUE = 20_000  # characters in which the first element is looked for
_TEXT_ENDINGS = ("txt", "md", "tex", "html", "htm")
# fmt: off
_BINARY_ENDINGS = (
    "pdf", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "heic", "heif", "avif",
    "docx", "odt",
)
# fmt: on


def kind_of(content: bytes, ending: str) -> str:
    """The name of the module that converts a file. UnreadableError if there is none."""
    if _PICTURE.match(content):
        return "pictures"
    if content.startswith(b"PK\3\4"):
        return _kind_of_archive(content)
    if _is_pdf(content):
        return "pdf"
    if content.startswith(rb"{\rtf"):
        return "rtf"
    if content.startswith(_OLD_OFFICE):  # also the wrapping of a .docx that has a password
        is_locked = "EncryptedPackage".encode("utf-16-le") in content
        raise UnreadableError(LOCKED if is_locked else UNKNOWN_KIND)
    if content.startswith(b"%!PS"):  # text, but not of a kind that anyone can mark
        raise UnreadableError(UNKNOWN_KIND)
    text = decoded(content, is_surely_text=ending in _TEXT_ENDINGS)
    if text is None:
        raise UnreadableError(DAMAGED if ending in _BINARY_ENDINGS else UNKNOWN_KIND)
    return _kind_of_text(text, ending)


def _is_pdf(content: bytes) -> bool:
    if content.startswith(b"%PDF-"):
        return True
    return b"%PDF-" in content[:_PDF_HEADER_WITHIN] and b"endobj" in content


def _kind_of_archive(content: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = archive.namelist()
        if any(re.fullmatch(r"word/document\d*\.xml", name) for name in names):
            return "word"
        if "mimetype" in names and archive.read("mimetype").startswith(_OPEN_DOCUMENT):
            return "open_document"
    raise UnreadableError(UNKNOWN_KIND)


def _kind_of_text(text: str, ending: str) -> str:
    start = _PROLOGUE.sub("", text[:_MAX_PROLOGUE], count=1)
    if re.match(r"<svg[\s>]", start):
        return "svg"
    if _WEB_PAGE.match(start):
        return "web_page"
    if ending in ("html", "htm") and re.search(r"</\w+>", text):  # a fragment of a page
        return "web_page"
    return "text"
