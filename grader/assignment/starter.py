"""The starter files, generated from the outline so that they cannot drift from it."""

import inspect
import textwrap

from grader.assignment.outline import Ask, Assignment, Function, Part

PLACEHOLDER = "*Write your argument here.*"
PREAMBLE = """\
import numpy as np

# NetIDs and names, such as {"zz999": "Full Name"}
TEAM = {}"""


def stub(ask: Ask) -> str:
    description = " ".join(ask.description.split())
    if not isinstance(ask, Function):
        comment = textwrap.fill(description, 88, initial_indent="# ", subsequent_indent="# ")
        return f"{comment}\n{ask.name} = None"
    text = textwrap.fill(description.replace('"""', "'''"), 84, subsequent_indent="    ")
    raw = "r" if "\\" in text else ""
    return f'def {ask.signature}:\n    {raw}"""{text}\n    """\n    raise NotImplementedError'


def starter_script(assignment: Assignment) -> str:
    blocks = [f"# {assignment.name}: {assignment.title}\n\n{PREAMBLE}"]
    for part in assignment.parts:
        if part.asks:
            blocks += [f"# {part.id}: {part.title}", *map(stub, part.asks)]
    return "\n\n\n".join(blocks) + "\n"


def title(assignment: Assignment) -> str:
    return f"# {assignment.name}: {assignment.title}\n\n{inspect.cleandoc(assignment.introduction)}"


def statement(part: Part) -> str:
    return f"## {part.id}: {part.title}\n\n{inspect.cleandoc(part.text)}".strip()


def written_stub(part: Part) -> str:
    assert part.written
    return f"## {part.id}: written\n\n{inspect.cleandoc(part.written.prompt)}\n\n{PLACEHOLDER}"


def starter_markdown(assignment: Assignment) -> str:
    return "\n\n".join(written_stub(part) for part in assignment.parts if part.written) + "\n"


def starter_lines(assignment: Assignment, former_text: str) -> frozenset[str]:
    """The starters' own prose. Short lines, such as `$$`, could be a student's too."""
    statements = map(statement, assignment.parts)
    text = "\n".join([title(assignment), starter_markdown(assignment), *statements, former_text])
    return frozenset(line for line in map(str.strip, text.split("\n")) if len(line) > 3)


def starter_comments(assignment: Assignment, former_text: str) -> frozenset[str]:
    lines = f"{starter_script(assignment)}\n{former_text}".split("\n")
    return frozenset(line for line in lines if line[:1] == "#")
