"""Made-up students' work, written from an assignment's valid solutions and named mistakes."""

import ast
import inspect
import json
from functools import cache

from grader.assignment.loading import load_suite
from grader.assignment.locating import locate

STYLES = ("vectorised", "loops", "with_scipy")


@cache
def suite_of(homework):
    return load_suite(locate(homework))


class _AsAStudent(ast.NodeTransformer):
    """Drops annotations and decorators, and renames."""

    def __init__(self, renames=None):
        self.renames = renames or {}

    def visit_FunctionDef(self, node):
        node.returns, node.decorator_list = None, []
        node.name = self.renames.get(node.name, node.name)
        return self.generic_visit(node)

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_Name(self, node):
        node.id = self.renames.get(node.id, node.id)
        return node

    def visit_ImportFrom(self, node):
        return None if node.module == "typing" else node


def _rewritten(source, renames=None):
    return ast.unparse(_AsAStudent(renames).visit(ast.parse(source)))


@cache
def _blocks(homework, style):
    source = (suite_of(homework).folder / "alternatives" / f"{style}.py").read_text("utf-8")
    blocks = {}
    for node in ast.parse(_rewritten(source)).body[1:]:
        name = node.targets[0].id if isinstance(node, ast.Assign) else getattr(node, "name", None)
        blocks[name or ast.unparse(node)] = ast.unparse(node)
    return {"import numpy as np": "import numpy as np", **blocks}


def _with_helpers(function, graded, renames):
    """A function's source, after that of the ungraded helpers that it calls."""
    sources, waiting = {}, [function]
    while waiting:
        current = waiting.pop()
        source = sources[current.__name__] = _rewritten(inspect.getsource(current), renames)
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Name) and node.id not in {*graded, *sources}:
                value = current.__globals__.get(node.id)
                if inspect.isfunction(value):
                    waiting.append(value)
                elif inspect.isclass(value):
                    sources[node.id] = f"from {value.__module__} import {node.id}"
    return "\n\n\n".join(reversed(sources.values()))


def blocks(homework, style="vectorised", mistakes=(), **replacements):
    """The top-level statements of a solution, by name. A replacement of None leaves one out."""
    suite, result = suite_of(homework), dict(_blocks(homework, style))
    for mistake in (m for m in suite.mistakes if m.name in mistakes):
        name, inner = mistake.subject, f"basic_{mistake.subject}"
        wrong = _with_helpers(mistake.function, suite.asks, {name: inner, mistake.name: name})
        kept = [_rewritten(result[name], {name: inner})] if inner in wrong else []
        result[name] = "\n\n\n".join([*kept, wrong])
    return {name: text for name, text in (result | replacements).items() if text is not None}


def script(homework, style="vectorised", mistakes=(), before="", after="", **replacements):
    body = blocks(homework, style, mistakes, **replacements).values()
    return "\n\n\n".join(filter(None, [before, *body, after])) + "\n"


def code_cell(source):
    fields = {"metadata": {}, "execution_count": None, "outputs": []}
    return {"cell_type": "code", "source": source, **fields}


def markdown_cell(source):
    return {"cell_type": "markdown", "source": source, "metadata": {}}


def notebook(*cells, minor=4, **metadata):
    """A cell given as text is code."""
    cells = [code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    return json.dumps(
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": minor}
    )
