"""The HTML that may be placed in the marking page. Both the child and the grader enforce it."""

import re

import nh3

# fmt: off
_TEXT_TAGS = {
    "a", "b", "blockquote", "br", "caption", "code", "data", "dd", "del", "div", "dl", "dt", "em",
    "figcaption", "figure", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "i", "img", "ins", "kbd",
    "li", "mark", "ol", "p", "pre", "s", "small", "strong", "sub", "sup", "table", "tbody", "td",
    "tfoot", "th", "thead", "tr", "u", "ul",
}
_MATH_TAGS = {
    "math", "menclose", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded", "mphantom",
    "mprescripts", "mroot", "mrow", "ms", "mspace", "msqrt", "mstyle", "msub", "msubsup", "msup",
    "mtable", "mtd", "mtext", "mtr", "munder", "munderover", "none",
}
# fmt: on
_DROPPED_WITH_CONTENT = {"script", "style", "title", "annotation", "annotation-xml"}
_ATTRIBUTES = {
    "a": {"href"},
    "data": {"value"},
    "img": {"src"},
    "ol": {"start"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
    "math": {"display"},
    "mfrac": {"linethickness"},
    "mi": {"mathvariant"},
    "mo": {"stretchy"},
    "mover": {"accent"},
}
_ADDRESSES = {
    "href": re.compile(r"https?://\S+"),
    "src": re.compile(r"data:image/(png|jpeg);base64,[A-Za-z0-9+/=]+"),
}
_PLAIN_VALUE = re.compile(r"[a-z0-9-]{1,30}")


def cleaned(html: str) -> str:
    """HTML with only the allowed tags, attributes and addresses left.

    `<data value="inline">` and `<data value="block">` pass: they hold an equation's LaTeX.
    """
    return nh3.clean(
        html,
        tags=_TEXT_TAGS | _MATH_TAGS,
        clean_content_tags=_DROPPED_WITH_CONTENT,
        attributes={**_ATTRIBUTES, "*": set()},
        attribute_filter=_vetted,
        url_schemes={"http", "https", "data"},
        link_rel="noreferrer",
        set_tag_attribute_values={"a": {"target": "_blank"}, "img": {"alt": "A picture"}},
    )


def _vetted(tag: str, name: str, value: str) -> str | None:
    """An attribute's value if it has an allowed form, or None to drop the attribute."""
    if name in ("target", "rel", "alt"):  # ours: the student's own were not on the list
        return value
    allowed = _ADDRESSES.get(name, _PLAIN_VALUE)
    return value if allowed.fullmatch(value) else None
