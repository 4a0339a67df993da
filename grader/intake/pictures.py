"""Finds the pictures that Markdown shows: attached to its cell, pasted into it, or linked."""

import base64
import hashlib
import html
import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote, unquote_to_bytes

from grader.result.written_work import PICTURE_SCHEME, Copies

MAX_PICTURES = 200
IMAGE_TAG = re.compile(r"<img\s(?P<attributes>[^<>]*)>", re.IGNORECASE)

_MAX_QUOTED = 200  # characters of an address, in a message
# Markdown shows a picture as `![alt](address)`, or as `![alt][label]` with `[label]: address`.
_ALT = r"!\[(?P<alt>(?:[^][\n]|\[[^][\n]{0,50}\]){0,500})\]"
_INLINE = re.compile(_ALT + r"\((?P<address>[^()]*(?:\([^()\n]*\)[^()]*){0,5})\)")
_BY_LABEL = re.compile(_ALT + r"(?:\[(?P<label>[^][\n]{0,500})\])?(?!\()")
_LABEL_DEFINITION = re.compile(r"(?m)^ {0,3}\[(?P<label>[^\]\n]{1,500})\]:[ \t]*(?P<address>\S.*)")
_SRC_ATTRIBUTE = re.compile(r"""(?<![\w-])src\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_TITLE = re.compile(r""" (?:"[^"]*"|'[^']*'|=\d*x\d*)\Z""")  # or a size, as in `a.png =300x200`
_REMOTE = re.compile(r"(?:https?:|ftp:|blob:)?//|blob:", re.IGNORECASE)
_PICTURE_ENDING = re.compile(r"\.(png|jpe?g|gif|webp|svg|bmp|tiff?|hei[cf]|avif)\Z", re.IGNORECASE)
# What tells a picture from maths such as `k![x^k](1+x)`.
_ADDRESS_SIGN = re.compile(r":|\.[A-Za-z]\w{1,4}\Z")


def digest_of(content: bytes) -> str:
    """The SHA-256 of a file or a picture, which names its copy in the results."""
    return hashlib.sha256(content).hexdigest()


def linked_paths(text: str) -> list[str]:
    """The addresses of the pictures that Markdown shows, each read as a path."""
    inline = (_bare(found["address"]) for found in _INLINE.finditer(_with_labels_inline(text)))
    in_tags = map(_source_of, IMAGE_TAG.finditer(text))
    return [_as_path(address) for address in (*inline, *in_tags)]


class _NotShownError(Exception):
    """A picture cannot be shown. The message says which, and why."""


class Pictures:
    """Collects copies of the pictures that one submission shows. `contents` are its files."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._contents = contents
        self._namesakes: dict[str, list[str]] = {}
        for name in contents:
            self._namesakes.setdefault(posixpath.basename(name).casefold(), []).append(name)
        self._digests: dict[bytes, str] = {}  # a text may show one large file many times
        self.copies: Copies = {}
        self.linked_files: set[str] = set()  # those that a text shows in full
        self.unseen: list[str] = []  # a note on each picture that cannot be shown

    def resolve(self, text: str, file: str, attachments: Mapping[str, str]) -> str:
        """The text, with each picture's address replaced by that of its copy.

        `attachments` are its cell's, each as a `data:` address.
        """
        if "![" not in text and "<img" not in text.lower():
            return text

        def shown(address: str) -> str:
            try:
                return f"![]({PICTURE_SCHEME}{self._keep(address, file, attachments)})"
            except _NotShownError as reason:
                self.unseen.append(f"{file} shows {reason}.")
                return "**[A picture that cannot be shown]**"

        def from_markdown(picture: re.Match[str]) -> str:
            address = _bare(picture["address"])
            return shown(address) if _ADDRESS_SIGN.search(address) else picture[0]

        def from_tag(tag: re.Match[str]) -> str:
            address = _source_of(tag)
            return shown(address) if address else tag[0]

        text = _INLINE.sub(from_markdown, _with_labels_inline(text))
        return IMAGE_TAG.sub(from_tag, text)

    def _keep(self, address: str, file: str, attachments: Mapping[str, str]) -> str:
        """Keep a copy of the picture at an address, and give its digest."""
        linked = ""
        if address.startswith("attachment:"):
            name = address.removeprefix("attachment:")
            content = _decoded(_attached(name, attachments))
        elif address.startswith("data:"):
            content = _decoded(address)
        elif _REMOTE.match(address):
            raise _NotShownError(f"a picture from {address[:_MAX_QUOTED]}, and nothing is fetched")
        else:
            linked = self._find_file(address, file)
            content = self._contents[linked]
        if content not in self._digests:
            if len(self.copies) >= MAX_PICTURES:
                raise _NotShownError(f"more than {MAX_PICTURES} pictures")
            digest = self._digests[content] = digest_of(content)
            self.copies[digest] = content
        if _PICTURE_ENDING.search(linked):  # of a PDF, a text would show the first page only
            self.linked_files.add(linked)
        return self._digests[content]

    def _find_file(self, address: str, file: str) -> str:
        """The file at that path, or else the only one of that name: uploads lose their folders."""
        path = _as_path(address)
        exact = posixpath.normpath(posixpath.join(posixpath.dirname(file), path))
        if exact in self._contents:
            return exact
        namesakes = self._namesakes.get(posixpath.basename(path).casefold(), [])
        if len(namesakes) != 1:
            reason = "could be one of several files" if namesakes else "was not handed in"
            raise _NotShownError(f"the picture {address[:_MAX_QUOTED]}, which {reason}")
        return namesakes[0]


def _with_labels_inline(text: str) -> str:
    """The text, with each `![][label]` given its address, as exports from Google Docs need."""
    definitions = _LABEL_DEFINITION.finditer(text)
    addresses = {found["label"].lower(): found["address"] for found in definitions}
    used = set()

    def inline(picture: re.Match[str]) -> str:
        label = (picture["label"] or picture["alt"]).lower()
        if label not in addresses or label in used:  # a repeat could multiply a pasted picture
            return picture[0]
        used.add(label)
        return f"![]({addresses[label]})"

    def drop_if_used(definition: re.Match[str]) -> str:
        return "" if definition["label"].lower() in used else definition[0]

    text = _BY_LABEL.sub(inline, text)
    return _LABEL_DEFINITION.sub(drop_if_used, text)


def _bare(address: str) -> str:
    """An address without the title and the angle brackets that Markdown allows."""
    return _TITLE.sub("", address.strip()).strip().removeprefix("<").removesuffix(">")


def _source_of(tag: re.Match[str]) -> str:
    source = _SRC_ATTRIBUTE.search(tag["attributes"])
    return html.unescape("".join(source.groups(""))) if source else ""


def _as_path(address: str) -> str:
    return unquote(address).replace("\\", "/")


def _attached(name: str, attachments: Mapping[str, str]) -> str:
    """The `data:` address of one of a cell's attachments."""
    address = attachments.get(name) or attachments.get(unquote(name))
    if not address:
        raise _NotShownError(f"the attachment {name[:_MAX_QUOTED]}, which is not in its cell")
    return address


def _decoded(address: str) -> bytes:
    """The bytes that a `data:` address holds."""
    header, _, data = address.partition(",")
    try:
        content = unquote_to_bytes(data)
        return base64.b64decode(content + b"==") if header.endswith(";base64") else content
    except ValueError:
        raise _NotShownError("a pasted picture that is damaged") from None
