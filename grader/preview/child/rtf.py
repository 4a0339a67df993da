"""The text of an RTF file."""

import re
from html import escape

from striprtf.striprtf import rtf_to_text

from grader.preview.child.conversion import Conversion
from grader.preview.child.document import Document, Placeholders

_DROPPED = {
    "pict": "picture",
    "shppict": "picture",
    "NeXTGraphic": "picture",
    "object": "embedded object",
    "mmath": "equation",
    "shp": "drawing",
    "footnote": "footnote",
}
# Word writes a second copy of each picture, for older programs.
_COPY = "nonshppict"
_GROUP = re.compile(rf"\{{\s*(?:\\\*)?\\({'|'.join(_DROPPED)}|{_COPY})(?![A-Za-z])|\\.|[{{}}]")
_SCRIPT = re.compile(r"(?<!\\)\\(super|sub)(?![A-Za-z0-9]) ?")


def describe(content: bytes) -> Conversion:
    """Convert an RTF file to paragraphs of HTML, with a note for each thing that is not text."""
    document = Document()
    placeholders = Placeholders()
    source = _without_objects(content.decode("latin-1"), document, placeholders)
    # Formatting is lost, and "x2" would not say whether it was a power or an index.
    source = _SCRIPT.sub(lambda word: "^" if word[1] == "super" else "_", source)
    text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # Characters beyond the first 65,536 come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    html = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line.strip())
    return document.conversion(placeholders.put_back(html))


def _without_objects(source: str, document: Document, placeholders: Placeholders) -> str:
    """The source with a placeholder for each group that is not text."""
    kept = []
    position = 0
    depth = 0  # of the braces, within a group that is dropped
    for token in _GROUP.finditer(source):
        if depth:
            if token[0].startswith("{"):
                depth += 1
            elif token[0] == "}":
                depth -= 1
            position = token.end()
        elif group := token[1]:
            kept.append(source[position : token.start()])
            depth = 1
            if group != _COPY:
                kept.append(placeholders.hold(document.leave_out(_DROPPED[group])))
    return "".join(kept) + source[position:]
