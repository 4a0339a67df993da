"""Splits code into top-level statements, so that one which is broken costs only itself."""

import __future__

import ast
import marshal
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.intake import magics
from grader.intake.documents import Cell, Document

MAX_SYNTAX_ERRORS = 500  # in one cell; what follows them is lost as one statement
CODE_PLACE = re.compile(r"(<student \d+>):(\d{1,9})")  # a `code_name` and a line, in a warning
_COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError)

_TOKEN = re.compile(
    r'''"""|\'\'\'|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*|[()\[\]{}]|\\$|\\.''', re.DOTALL
)
_STRING_END = {quote: re.compile(rf"(?:\\.|[^\\])*?{quote}") for quote in ('"""', "'''")}
_CONTINUES = re.compile(r"[\s#)\]}]|$|(else|elif|except|finally)\b")
_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+)")
_SURE_START = re.compile(r"@\w|(def|class|import|from|if|for|with) |try:|\w[\w, ]*(:[^=]*)?=")
_ASSIGNED = re.compile(r"(\w+)\s*(?::[^=]*)?=")


@dataclass(eq=False)
class Statement:
    """`code` is compiled and marshalled; without it, `problem` says what is wrong."""

    cell: int | None
    line: int
    text: str
    node: ast.stmt | None = None
    code: bytes = b""
    problem: str = ""
    problem_line: int = 0

    @cached_property
    def binds(self) -> set[str]:
        """The names that it defines, as far as can be seen; "*" for a star import."""
        if self.node is not None:
            return set(_bound_names(self.node))
        found = re.search(rf"(?m)^{_DEFINITION.pattern}", self.text) or _ASSIGNED.match(self.text)
        return {found[1]} if found else set()

    @cached_property
    def mentions(self) -> set[str]:
        nodes = ast.walk(self.node) if self.node else ()
        return {node.id for node in nodes if isinstance(node, ast.Name)}

    @property
    def is_definition(self) -> bool:
        """It calls nothing, so it is cheap, or it is an import."""
        kinds = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
        if isinstance(self.node, ast.Assign | ast.AnnAssign):
            return not any(isinstance(node, ast.Call) for node in ast.walk(self.node))
        return isinstance(self.node, kinds)

    @property
    def is_empty(self) -> bool:
        """A blank answer, or a function that never looks at what it is given."""
        if isinstance(self.node, ast.Assign | ast.AnnAssign):
            value = self.node.value
            if isinstance(value, ast.Lambda):
                return _ignores_arguments(value)
            return isinstance(value, ast.Constant) and value.value in (None, ...)
        return isinstance(self.node, ast.FunctionDef) and _ignores_arguments(self.node)


def code_name(cell: int | None) -> str:
    """The file name that a cell's code has in a traceback."""
    return f"<student {cell or 0}>"


def split_document(document: Document) -> list[Statement]:
    splitter = _Splitter()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # such as "\m" in a string of LaTeX
        return [
            statement
            for cell in document.cells
            for statement in splitter.split(
                Cell(cell.number, magics.unwrap_cell(cell.source)) if document.is_notebook else cell
            )
        ]


class _Splitter:
    def __init__(self) -> None:
        self._future_flags = 0

    def split(self, cell: Cell) -> Iterator[Statement]:
        lines = cell.source.split("\n")
        try:
            nodes = ast.parse(cell.source).body
        except _COMPILE_ERRORS:
            yield from self._recover(cell.number, lines)
        else:
            yield from self._compile(cell.number, nodes, lines)

    def _recover(self, cell: int | None, lines: list[str]) -> Iterator[Statement]:
        start = errors = 0
        while start < len(lines):
            end = _statement_end(lines, start) if errors < MAX_SYNTAX_ERRORS else len(lines)
            try:
                nodes = _parse(lines, start, end)
            except _COMPILE_ERRORS as error:
                errors += 1
                if errors <= MAX_SYNTAX_ERRORS:
                    end = _next_sure_start(lines, start, end)
                text = "\n".join(lines[start:end]).rstrip()
                line = min(start + (getattr(error, "lineno", 0) or 1), start + 1 + text.count("\n"))
                yield Statement(cell, start + 1, text, problem=_explain(error), problem_line=line)
            else:
                yield from self._compile(cell, nodes, lines)
            start = end

    def _compile(
        self, cell: int | None, nodes: list[ast.stmt], lines: list[str]
    ) -> Iterator[Statement]:
        for node in _separate_imports(nodes):
            first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
            statement = Statement(cell, first, "\n".join(lines[first - 1 : node.end_lineno]), node)
            try:
                module = ast.Module([node], [])
                code = compile(module, code_name(cell), "exec", self._future_flags, True)
                statement.code = marshal.dumps(code)
                self._future_flags |= code.co_flags & __future__.annotations.compiler_flag
            except _COMPILE_ERRORS as error:
                statement.problem = _explain(error)
                statement.problem_line = getattr(error, "lineno", 0) or first
            yield statement


def _parse(lines: list[str], start: int, end: int) -> list[ast.stmt]:
    source = "\n".join(lines[start:end]) + "\n"
    try:
        module = ast.parse(source)
    except SyntaxError:
        python = magics.to_python(source)
        if python is None:
            raise
        module = ast.parse("\n" * (len(source) - len(source.lstrip("\n"))) + python.lstrip("\n"))
    return ast.increment_lineno(module, start).body


def _statement_end(lines: list[str], start: int) -> int:
    """The next line that starts at the margin, outside any string or bracket."""
    quote, depth, joined = "", 0, False
    for at in range(start, len(lines)):
        line = lines[at]
        if at > start and not quote and not _CONTINUES.match(line):
            if not joined and (depth <= 0 or _DEFINITION.match(line)):
                return at
        elif not quote and (not line.strip() or line.lstrip().startswith("#")):
            continue
        if not quote and depth <= 0 and not joined and line.lstrip().startswith(("!", "%")):
            joined = line.endswith("\\")  # a shell line's quotes and brackets are not Python's
            continue
        joined = line.startswith("@") or (joined and depth > 0)
        position = 0
        while token := (_STRING_END[quote].match if quote else _TOKEN.search)(line, position):
            position = token.end()
            if quote or token[0] in _STRING_END:
                quote = "" if quote else token[0]
            elif token[0] == "\\":
                joined = True
            else:
                depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
    return len(lines)


def _next_sure_start(lines: list[str], start: int, end: int) -> int:
    """An unclosed string or bracket swallows what follows; find where that begins."""
    decorated = lines[start].startswith("@")
    for at in range(start + 1, end):
        if _SURE_START.match(lines[at]):
            if not decorated:
                return at
            decorated = lines[at].startswith("@")
    return end


def _separate_imports(nodes: list[ast.stmt]) -> Iterator[ast.stmt]:
    """`import torch, numpy` still gives numpy on a machine without torch."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield ast.copy_location(ast.ImportFrom(node.module, [alias], node.level), node)
        else:
            yield node


def _explain(error: Exception) -> str:
    if isinstance(error, SyntaxError):
        # Its own line numbers count from the statement's start, and would mislead.
        reason = re.sub(r" [(]detected at line.*| on line .*", "", error.msg)
        return f"{type(error).__name__}: {reason}"
    return "SyntaxError: Python cannot compile this; it may be nested too deeply"


def _bound_names(statement: ast.stmt) -> Iterator[str]:
    pending: list[ast.AST] = [statement]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        else:
            pending.extend(ast.iter_child_nodes(node))


def _ignores_arguments(function: ast.FunctionDef | ast.Lambda) -> bool:
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    names = (node.id for node in ast.walk(function) if isinstance(node, ast.Name))
    return bool(parameters) and parameters.isdisjoint(names)
