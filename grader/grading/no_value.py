"""Says what it means when a student's code gives no value, and whose fault that is."""

import difflib
import sys
from dataclasses import dataclass

from grader.assignment.outline import Function
from grader.assignment.suite import Suite
from grader.grading import root_causes
from grader.grading.student_code.loaded import FailedStatement, LoadedCode
from grader.result.record import Location, RootCause, Status
from grader.sandbox.conversation import Raised, Reply
from grader.sandbox.process import StoppedError, out_of_memory

_ALLOWED_LIBRARIES = {"numpy", "scipy", "matplotlib", "pylab"}


@dataclass(eq=False)
class NoValueError(BaseException):
    """Ends a check. It is no Exception, so that a check's own `except` cannot swallow it."""

    status: Status
    message: str
    traceback: str = ""
    location: Location | None = None
    cause: RootCause | None = None
    is_of_one_call: bool = False  # the function may still be right on other inputs


def absent(name: str, suite: Suite, code: LoadedCode) -> NoValueError:
    """The fault of a graded name that is undefined, or blank."""
    # A star import that failed may be any library's, and is no sign that this was written.
    failed = _failed_definition(name, code) if code.is_written(name) else None
    if failed:
        return _from_failed_statement(name, "could not be defined", failed, suite, code)
    if name in code.names:
        return _blank(root_causes.replaced_work([name], code))
    others = {other.lower(): other for other in sorted(code.names - set(suite.asks))}
    for near in difflib.get_close_matches(name.lower(), others, n=1, cutoff=0.82):
        return NoValueError(
            "missing", f"`{name}` is not defined, but `{others[near]}` is. Rename it."
        )
    cause = root_causes.no_work(list(suite.asks), code)
    return NoValueError("missing", f"Not attempted: `{name}` is not defined.", cause=cause)


def _blank(cause: RootCause | None) -> NoValueError:
    return NoValueError("missing", cause.message if cause else "Not attempted.", cause=cause)


def from_reply(name: str, reply: Reply, suite: Suite, code: LoadedCode) -> NoValueError:
    problem = reply.problem
    if isinstance(problem, StoppedError):
        return NoValueError("timeout" if problem.timed_out else "error", f"`{name}` {problem}.")
    if not isinstance(problem, Raised):
        message = f"What `{name}` gave cannot be the answer: {problem}."
        return NoValueError("failed", message, is_of_one_call=True)
    fault = _from_exception(name, problem, suite, code)
    places = [(code.source_line(file, line), inside) for file, line, inside in problem.frames]
    frames = [(*place, inside) for place, inside in places if place]
    if frames and fault.status != "missing":
        lines = [f"{location}, in {inside}\n    {text}" for location, text, inside in frames]
        fault.traceback = "\n".join([*lines, str(problem)])
        fault.location = fault.location or frames[-1][0]
    return fault


def _from_exception(name: str, raised: Raised, suite: Suite, code: LoadedCode) -> NoValueError:
    if raised.kind == "NotImplementedError":
        return _not_implemented(name, raised, suite, code)
    if raised.kind == "MemoryError":
        return NoValueError("error", f"`{name}` {out_of_memory(code.limits.memory_mb)}.")
    if library := _missing_library(raised):
        return _needs_library(name, library)
    if raised.kind == "NameError" and (failed := _failed_definition(raised.name, code)):
        consequence = f"needs `{raised.name}`, which could not be defined"
        return _from_failed_statement(name, consequence, failed, suite, code)
    ask = suite.asks.get(name)
    if raised.kind == "TypeError" and not raised.entered and isinstance(ask, Function):
        if "not callable" in raised.message:
            return NoValueError(
                "error",
                f"`{name}` is not a function by the end of your code. Is the name reused for "
                "a value?",
                cause=root_causes.reused_name(name, code),
            )
        return NoValueError(
            "error", f"The expected signature is `{ask.signature}`: {raised.message}."
        )
    message = f"`{name}` raised {raised.kind}: {raised.message[:300]}".rstrip(": ")
    cause = None if raised.name in suite.asks else root_causes.behind_exception(raised, code)
    return NoValueError("error", message, cause=cause, is_of_one_call=cause is None)


def _not_implemented(name: str, raised: Raised, suite: Suite, code: LoadedCode) -> NoValueError:
    innermost = raised.frames[-1][2] if raised.frames else name
    cause = root_causes.leftover_raise(raised, code) or root_causes.replaced_work([innermost], code)
    if innermost != name and innermost in suite.functions:
        state = "gives no value" if cause else "is not attempted"
        return NoValueError("missing", f"It calls `{innermost}`, which {state} yet.", cause=cause)
    return absent(name, suite, code) if _redefinition_lost(name, code) else _blank(cause)


def _redefinition_lost(name: str, code: LoadedCode) -> bool:
    return any(name in failed.statement.binds for failed in code.failed_statements)


def _failed_definition(name: str, code: LoadedCode) -> FailedStatement | None:
    """The last lost statement that would have defined a name."""
    for failed in reversed(code.failed_statements):
        if name in failed.statement.binds:
            return failed
    stars = (failed for failed in code.failed_statements if "*" in failed.statement.binds)
    return None if name in code.names else next(stars, None)


def _from_failed_statement(
    name: str, consequence: str, failed: FailedStatement, suite: Suite, code: LoadedCode
) -> NoValueError:
    root, seen = failed, [failed]
    while root.raised and root.raised.kind == "NameError":
        earlier = _failed_definition(root.raised.name, code)
        if earlier is None or earlier in seen:
            break
        seen.append(root := earlier)
    # Where a graded function raised under that statement, the function is what needs mending.
    frames = root.raised.frames if root.raised else []
    is_functions_fault = any(inside in suite.functions for _, _, inside in frames)
    cause = None if is_functions_fault else root_causes.lost_statement(root)
    if root.raised and (library := _missing_library(root.raised)):
        return _needs_library(name, library, cause)
    if root.raised and root.raised.kind == "NotImplementedError":
        message = f"`{name}` {consequence}: it uses a function that is not attempted yet."
        return NoValueError("missing", message, cause=root_causes.leftover_raise(root.raised, code))
    report = root.report
    return NoValueError(
        "error",
        f"`{name}` {consequence}, because of {report.location}. {report.reason[:300]}",
        f"{report.location}\n    {report.text}\n{report.reason}",
        report.location,
        cause,
    )


def _missing_library(raised: Raised) -> str:
    return library_behind(raised.name) if raised.kind == "ModuleNotFoundError" else ""


def library_behind(module: str) -> str:
    """The library that this machine lacks, if that is why a module was not found.

    `scipy.linalgg` is a slip of the student's; `torch` or `tkinter` may be a gap in this machine.
    """
    top, _, inner = module.partition(".")
    is_slip = bool(inner) and (top in _ALLOWED_LIBRARIES or top in sys.stdlib_module_names)
    return top if top.isidentifier() and not is_slip else ""


def _needs_library(name: str, library: str, cause: RootCause | None = None) -> NoValueError:
    message = f"`{name}` needs `{library}`, which is neither installed here nor beside your code."
    return NoValueError("needs_review", message, cause=cause)


def context_notes(name: str, code: LoadedCode) -> list[str]:
    """What else in the student's file may explain a failure of this name."""
    notes = []
    definitions = [statement for statement in code.definitions(name) if not statement.is_empty]
    last = code.definitions(name)[-1:]
    if last and any(statement is not last[0] for statement in definitions):
        place = f"{f'cell {last[0].cell}, ' if last[0].cell else ''}line {last[0].line}"
        notes.append(f"`{name}` is defined more than once. The last definition counts: {place}.")
    for failed in code.failed_statements:
        if name in failed.statement.binds and last and failed.statement is not last[0]:
            report = failed.report
            notes.append(f"Another definition, at {report.location}, was lost. {report.reason}")
    for star in code.definitions("*")[-1:]:
        if last and (star.cell or 0, star.line) > (last[0].cell or 0, last[0].line):
            notes.append(f"A later `{star.text.strip()[:80]}` may replace your `{name}`.")
    return notes[:3]
