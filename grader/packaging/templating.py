"""The text files of a kit or an autograder, with their blanks filled."""

from pathlib import Path

from jinja2 import StrictUndefined, Template


def filled(name: str, /, **values: object) -> bytes:
    """The file of that name in `templates/`, with these values in its blanks."""
    text = (Path(__file__).parent / "templates" / name).read_text(encoding="utf-8")
    template = Template(text, keep_trailing_newline=True, undefined=StrictUndefined)
    return str(template.render(values)).encode()
