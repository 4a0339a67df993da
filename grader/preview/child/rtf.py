"""The text of an RTF file."""

import re
from html import escape

from striprtf.striprtf import rtf_to_text

from grader.preview.child.document import Document, Places
from grader.preview.child.findings import Findings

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


def describe(content: bytes) -> Findings:
    document, places = Document(), Places()
    source = _without_objects(content.decode("latin-1"), document, places)
    # Formatting is lost, and "x2" would not say whether it was a power or an index.
    source = _SCRIPT.sub(lambda word: "^" if word[1] == "super" else "_", source)
    text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # Characters beyond the first 65,536 come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    html = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line.strip())
    return document.findings(places.put_back(html))


def _without_objects(source: str, document: Document, places: Places) -> str:
    """The source with a place held for each group that is not text."""
    kept = []
    position = depth = 0
    for token in _GROUP.finditer(source):
        if depth:
            depth += token[0].startswith("{") - (token[0] == "}")
            position = token.end()
        elif token[1]:
            kept.append(source[position : token.start()])
            depth = 1
            if token[1] != _COPY:
                kept.append(places.hold(document.leave_out(_DROPPED[token[1]])))
    return "".join(kept) + source[position:]
