"""Names a function of Python's that an import such as `from pylab import *` has replaced."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.grading.check_run import CheckRun
from grader.grading.student_code.loaded import LoadedCode
from grader.intake.code.dependencies import names_read
from grader.intake.code.program import Program
from grader.result.record import Location

_LAZY = ("map", "filter", "zip")
_PYTHONS_KEYWORDS = ("key", "default", "start")


@dataclass(frozen=True)
class _Use:
    """One call, in the student's code, of a builtin that an import has replaced."""

    name: str
    location: Location
    is_pythons_way: bool  # it is called as only Python's own function can be
    replacement: str  # a sentence that says what replaced it


def hint_on_builtin(runs: Sequence[CheckRun], code: LoadedCode) -> str:
    """The hint that blames a replaced builtin.

    One is blamed if it is on the line that raised, or is called as only Python's own can be.
    """
    wrong_runs = [run for run in runs if run.is_wrong]
    for run in wrong_runs:
        blamed = run.result.evidence and run.result.evidence.location
        for use in _uses(run.check.subjects, code):
            if use.is_pythons_way or use.location == blamed:
                return (
                    f"{use.replacement} That one reads its arguments differently, and you call it "
                    f"on line {use.location.line}. Import only the names that you need."
                )
    return ""


def notes_on_builtins(run: CheckRun, code: LoadedCode) -> list[str]:
    """A sentence for each replaced function that the code calls, where no hint blames one."""
    if hint_on_builtin([run], code):
        return []
    return list(dict.fromkeys(use.replacement for use in _uses(run.check.subjects, code)))


def _uses(names: Sequence[str], code: LoadedCode) -> Iterator[_Use]:
    """The calls of replaced builtins in these functions, and in all that they reach."""
    program = code.program
    # What a statement binds by name, the student has replaced on purpose.
    replaced = {name for name in code.replaced_builtins if not code.is_written(name)}
    if not replaced or program is None:
        return
    reached = set(names).union(*map(code.reaches, names))
    in_use = [last for name in sorted(reached) for last in code.definitions(name)[-1:]]
    for statement in in_use:
        read = replaced & names_read(statement)
        for node in ast.walk(statement.trees[0]):
            match node:
                case ast.Call(func=ast.Name(id=name)) if name in read:
                    location, _ = program.line_of(statement, node.lineno)
                    replacement = _replacement(name, code.replaced_builtins[name], program)
                    yield _Use(name, location, _is_pythons_way(name, node), replacement)


def _is_pythons_way(name: str, call: ast.Call) -> bool:
    match call.args:
        case [ast.GeneratorExp(), *_]:
            return True
        case [ast.Call(func=ast.Name(id=maker)), *_] if maker in _LAZY:
            return True
        case [_, _, *_] if name in ("max", "min"):  # the second would be taken for an axis
            return True
    return any(keyword.arg in _PYTHONS_KEYWORDS for keyword in call.keywords)


def _replacement(name: str, library: str, program: Program) -> str:
    culprit = _import_of_all(library, program)
    return f"{culprit} replaced Python's own `{name}` with the `{name}` of `{library}`."


def _import_of_all(library: str, program: Program) -> str:
    """Words for the statement that brought in all of a library's names."""
    star_imports = [
        statement.text
        for statement in program.statements
        if "*" in statement.binds or "%pylab" in statement.text
    ]
    # pylab hands on numpy's functions.
    sources = ("pylab", library) if library == "numpy" else (library,)
    named = (source for source in sources if any(source in text for text in star_imports))
    source = next(named, None)
    if source == "pylab" and any("%pylab" in text for text in star_imports):
        return "`%pylab`"
    return f"`from {source} import *`" if source else "An import"
