"""Finds the comments that are prose: an export's cells of Markdown, and arguments in code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.intake.expected_contents import ExpectedContents
from grader.intake.notebook_cells import TextBlock
from grader.intake.writing.prose_signs import is_argument, is_labelled, is_sentence

_COMMENT_SIGN = re.compile(r"\A[ \t]*# ?")
# Jupyter, jupytext, Spyder and VS Code mark where each cell of a script begins.
_CELL_MARKER = re.compile(r"# ?(?:%%.*|In\[[\d ]*\]:|<\w+cell>)")
_LIGHT_MARKER = re.compile(r"# (?:-|\+(?: \w+=.*| \[.*)?)")  # inside Markdown, these are text
_MARKDOWN_MARKER = re.compile(r"\[(?:markdown|md|raw)\]|<(?:markdown|raw)cell>")
# Jupyter's export and jupytext's light format leave their cells of Markdown unmarked.
_UNMARKED_EXPORT = re.compile(r"(?m)^# (?:In\[[\d ]*\]:|jupyter:)$")
_COMMENTED_HEADING = re.compile(r"# #{2,6} [^#\s]")
_FILE_HEADER = re.compile(r"!|.{0,20}coding[:=]")  # a shebang or an encoding line, after its `#`
_JUPYTEXT_HEADER = re.compile(r"---\njupyter:")
_EQUATION = re.compile(r" = [^=\n,]+ = |^ *= ", re.MULTILINE)  # `a = b = c`, or a line `= c`


class _Comment(NamedTuple):
    """Comment lines that follow each other."""

    line: int
    lines: list[str]
    stands_apart: bool  # it is not indented, and no code follows it at once
    marker: str  # that of its cell
    opens_cell: bool

    @property
    def text(self) -> str:
        """Its lines, without their `#`."""
        return "\n".join(map(_uncommented, self.lines))


def prose_in_comments(
    source: str, cell: int | None, expected: ExpectedContents
) -> Iterator[TextBlock]:
    """The comments that are an export's cells of Markdown, or that may be an answer.

    `cell` is the number of a notebook's cell, and None for a script.
    """
    is_unmarked_export = "\n# %%" not in source and bool(_UNMARKED_EXPORT.search(source))
    for comment in _comments(source):
        if _JUPYTEXT_HEADER.match(comment.text):
            continue
        own = "\n".join(
            _uncommented(line) for line in comment.lines if not _is_given(line, expected)
        )
        if cell is None and _is_markdown(comment, is_unmarked_export):
            yield TextBlock("markdown", comment.text, comment.line)
        elif _may_answer(own, comment.stands_apart, expected):
            yield TextBlock("remark", comment.text, cell or comment.line)


def _comments(source: str) -> Iterator[_Comment]:
    """Each run of comment lines, with the cell marker that it stands under."""
    lines: list[str] = []
    marker = ""
    opens_cell = False
    for number, line in enumerate((*source.split("\n"), ""), 1):
        is_light_marker = not lines and _LIGHT_MARKER.fullmatch(line)
        is_marker = bool(is_light_marker or _CELL_MARKER.fullmatch(line))
        if line.lstrip().startswith("#") and not is_marker:
            lines.append(line)
            continue
        is_code = bool(line.strip()) and not is_marker
        if lines:
            stands_apart = lines[0].startswith("#") and not is_code
            yield _Comment(number - len(lines), lines, stands_apart, marker, opens_cell)
        if is_marker:
            marker = line
            opens_cell = line != "# -"  # which closes one
        elif lines or is_code:
            opens_cell = False
        lines = []


def _is_markdown(comment: _Comment, is_unmarked_export: bool) -> bool:
    """Whether a script's comment was a cell of Markdown before the export."""
    if _MARKDOWN_MARKER.search(comment.marker):
        return True
    if not comment.stands_apart or comment.opens_cell or _FILE_HEADER.match(comment.text):
        return False
    return is_unmarked_export or bool(_COMMENTED_HEADING.match(comment.lines[0]))


def _may_answer(text: str, stands_apart: bool, expected: ExpectedContents) -> bool:
    if is_argument(text) or is_labelled(text, expected):
        return True
    return stands_apart and (is_sentence(text) or bool(_EQUATION.search(text)))


def _is_given(line: str, expected: ExpectedContents) -> bool:
    """Whether a comment line came with the starter."""
    text = _uncommented(line).strip()
    return line.strip() in expected.starter_comments or text in expected.starter_lines


def _uncommented(line: str) -> str:
    return _COMMENT_SIGN.sub("", line)
