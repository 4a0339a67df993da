"""The Jinja environment of every page."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grader.reports import charts, markup
from grader.reports.text import STATUS_WORDS, points

TEMPLATES = Path(__file__).parent / "templates"


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        points=points,
        markdown=markup.markdown,
        code_spans=markup.code_spans,
        highlighted=markup.highlighted,
        status_word=STATUS_WORDS.__getitem__,
    )
    jinja.globals.update(charts=charts)
    return jinja
