"""Takes memory addresses out of text that feedback shows, since they differ from run to run."""

import re

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def without_addresses(text: str) -> str:
    """The text with `<Node object at 0x7f…>` as `<Node object>`."""
    return _ADDRESS.sub("", text)
