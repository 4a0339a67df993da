"""Finds where a student's text uses certain libraries, or certain parts of them."""

import ast
import posixpath
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from grader.intake.code.documents import read_text
from grader.intake.code.program import Program
from grader.intake.code.statements import Statement
from grader.result.record import Location

_STAR = "*"
_METHOD = re.compile(r"\.[A-Z]\w*\.\w+\Z")  # as in `pandas.Series.corr`
_IN_PYLAB = ("numpy", "numpy.linalg", "numpy.random", "numpy.fft", "matplotlib.pyplot")
Aliases = dict[str, set[str]]  # by each name that an import binds, what it may stand for


class LibraryUses:
    """The uses of the `wanted` names, such as `sklearn` or `numpy.linalg.solve`, in a program."""

    def __init__(self, program: Program, wanted: Sequence[str]) -> None:
        self._program = program
        self._wanted = wanted
        # The text does not say what class an object has, so any attribute of that name counts.
        self._methods = {name.rpartition(".")[2]: name for name in wanted if _METHOD.search(name)}

    @cached_property
    def may_be_any(self) -> bool:
        """Whether the text has the last word of one. That is far quicker than finding it."""
        text = self._program.all_source()
        return "pylab" in text or any(name.rpartition(".")[2] in text for name in self._wanted)

    def within(self, statements: Sequence[Statement]) -> Iterator[tuple[str, Location]]:
        """Each use by these statements, and by the student's own modules that they import."""
        aliases = _aliases(tree for statement in statements for tree in statement.trees)
        waiting = []
        for statement in statements:
            for tree in statement.trees:
                for name, line in self._uses(tree, aliases):
                    yield name, self._program.location(statement.file, statement.cell, line)
                waiting += self._modules_imported_by(tree)
        graded = {self._program.layout.paths[source.file] for source in self._program.sources}
        seen = set(graded)  # their statements are among those given, if the work needs them
        while waiting:
            path = waiting.pop()
            if path not in seen and (module := self._parsed(path)):
                seen.add(path)
                for name, line in self._uses(module, _aliases([module])):
                    yield name, Location(path, line)
                waiting += self._modules_imported_by(module)

    def _uses(self, tree: ast.AST, aliases: Aliases) -> Iterator[tuple[str, int]]:
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and node.attr in self._methods:
                yield self._methods[node.attr], node.lineno
            for meaning in _meanings(node, aliases):
                for name in self._wanted:
                    if f"{meaning}.".startswith(f"{name}."):
                        yield name, getattr(node, "lineno", 1)

    def _modules_imported_by(self, tree: ast.AST) -> list[str]:
        """The paths of the submission's scripts that some code may import."""
        imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
        endings = set()
        for _, meaning in (pair for node in imports for pair in _bound_by(node)):
            parts = meaning.strip(".").split(".")
            for length in range(1, len(parts) + 1):
                stem = posixpath.join(*parts[:length])
                endings |= {f"/{stem}.py", f"/{stem}/__init__.py"}
        return [path for path in self._program.layout.tree if f"/{path}".endswith(tuple(endings))]

    def _parsed(self, path: str) -> ast.AST | None:
        # One that does not parse cannot have been imported.
        with suppress(SyntaxError, ValueError, RecursionError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(read_text(self._program.layout.tree[path] or b""))
        return None


def _bound_by(node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, str]]:
    """Each name that an import binds, with the full name of what it imports."""
    for alias in node.names:
        if isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield alias.asname or alias.name, f"{module}.{alias.name}".removesuffix(".*")
        else:
            yield alias.asname or alias.name, alias.name


def _aliases(trees: Iterable[ast.AST]) -> Aliases:
    aliases: Aliases = {}
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name, meaning in _bound_by(node):
                top = name.partition(".")[0]  # `import a.b` binds `a`
                aliases.setdefault(top, set()).add(meaning if name == top else top)
    return aliases


def _meanings(node: ast.AST, aliases: Aliases) -> set[str]:
    """The full names that an expression such as `np.linalg.solve` may have."""
    attributes = ""
    while isinstance(node, ast.Attribute):
        attributes = f".{node.attr}{attributes}"
        node = node.value
    if not isinstance(node, ast.Name):
        return set()
    starred = {f"{module}.{node.id}" for module in aliases.get(_STAR, ())}
    meanings = {meaning + attributes for meaning in aliases.get(node.id, starred)}
    through_pylab = [each.removeprefix("pylab") for each in meanings if each.startswith("pylab.")]
    return meanings.union(module + rest for module in _IN_PYLAB for rest in through_pylab)
