"""The Jinja environment of every page."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from grader.reports import charts, copy_button, markup, steps_markup, steps_text
from grader.reports.text import points, verdict_word
from grader.version import VERSION

TEMPLATES = Path(__file__).parent / "templates"
_MAX_LISTED_STEPS = 60  # of an answer, among which a page lists the unread and later false ones


class _BytecodeCache(FileSystemBytecodeCache):
    """Keeps compiled templates, since compiling takes longer than rendering a small class."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # a full disk is reported where it matters
            super().dump_bytecode(bucket)


@cache
def environment() -> Environment:
    """The environment that loads the templates, with HTML escaping and our filters."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_BytecodeCache(pattern=f"grader-{VERSION}-%s.cache"),
    )
    jinja.filters.update(
        points=points,
        markdown=markup.markdown,
        code_spans=markup.code_spans,
        highlighted=markup.highlighted,
        inline_maths=steps_markup.inline_maths,
        side_latex=steps_text.side_latex,
        tally=steps_text.tally,
        verdict_word=verdict_word,
    )
    jinja.globals.update(charts=charts, copy_button=copy_button, max_listed_steps=_MAX_LISTED_STEPS)
    return jinja
