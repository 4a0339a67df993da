"""Says what it means when a student's code gives no value, and whose fault that is."""

import difflib
import sys
from dataclasses import dataclass

from grader.assignment.outline import Function
from grader.assignment.suite import Suite
from grader.grading import root_causes
from grader.grading.host import Host, Loss
from grader.result.record import Location, RootCause, Status
from grader.sandbox.conversation import Raised, Reply
from grader.sandbox.process import StoppedError, out_of_memory

_ALLOWED_LIBRARIES = {"numpy", "scipy", "matplotlib", "pylab"}


@dataclass(eq=False)
class Fault(BaseException):
    """Ends a check. It is no Exception, so that a check's own `except` cannot swallow it."""

    status: Status
    message: str
    traceback: str = ""
    location: Location | None = None
    cause: RootCause | None = None
    is_of_one_call: bool = False  # the function may still be right on other inputs


def absent(name: str, suite: Suite, host: Host) -> Fault:
    """The fault of a graded name that is undefined, or blank."""
    # A star import that failed may be any library's, and is no sign that this was written.
    loss = _loss_of(name, host) if host.is_written(name) else None
    if loss:
        return _from_loss(name, "could not be defined", loss, suite, host)
    if name in host.names:
        return _blank(root_causes.replaced_work([name], host))
    others = {other.lower(): other for other in sorted(host.names - set(suite.asks))}
    for near in difflib.get_close_matches(name.lower(), others, n=1, cutoff=0.82):
        return Fault("missing", f"`{name}` is not defined, but `{others[near]}` is. Rename it.")
    cause = root_causes.no_work(list(suite.asks), host)
    return Fault("missing", f"Not attempted: `{name}` is not defined.", cause=cause)


def _blank(cause: RootCause | None) -> Fault:
    return Fault("missing", cause.message if cause else "Not attempted.", cause=cause)


def from_reply(name: str, reply: Reply, suite: Suite, host: Host) -> Fault:
    problem = reply.problem
    if isinstance(problem, StoppedError):
        return Fault("timeout" if problem.timed_out else "error", f"`{name}` {problem}.")
    if not isinstance(problem, Raised):
        message = f"What `{name}` gave cannot be the answer: {problem}."
        return Fault("failed", message, is_of_one_call=True)
    fault = _from_exception(name, problem, suite, host)
    places = [(host.source_line(file, line), inside) for file, line, inside in problem.frames]
    frames = [(*place, inside) for place, inside in places if place]
    if frames and fault.status != "missing":
        lines = [f"{location}, in {inside}\n    {text}" for location, text, inside in frames]
        fault.traceback = "\n".join([*lines, str(problem)])
        fault.location = fault.location or frames[-1][0]
    return fault


def _from_exception(name: str, raised: Raised, suite: Suite, host: Host) -> Fault:
    if raised.kind == "NotImplementedError":
        return _not_implemented(name, raised, suite, host)
    if raised.kind == "MemoryError":
        return Fault("error", f"`{name}` {out_of_memory(host.limits.memory_mb)}.")
    if library := _missing_library(raised):
        return _needs_library(name, library)
    if raised.kind == "NameError" and (loss := _loss_of(raised.name, host)):
        consequence = f"needs `{raised.name}`, which could not be defined"
        return _from_loss(name, consequence, loss, suite, host)
    ask = suite.asks.get(name)
    if raised.kind == "TypeError" and not raised.entered and isinstance(ask, Function):
        if "not callable" in raised.message:
            return Fault(
                "error",
                f"`{name}` is not a function by the end of your code. Is the name reused for "
                "a value?",
                cause=root_causes.reused_name(name, host),
            )
        return Fault("error", f"The expected signature is `{ask.signature}`: {raised.message}.")
    message = f"`{name}` raised {raised.kind}: {raised.message[:300]}".rstrip(": ")
    cause = None if raised.name in suite.asks else root_causes.behind_exception(raised, host)
    return Fault("error", message, cause=cause, is_of_one_call=cause is None)


def _not_implemented(name: str, raised: Raised, suite: Suite, host: Host) -> Fault:
    innermost = raised.frames[-1][2] if raised.frames else name
    cause = root_causes.leftover_raise(raised, host) or root_causes.replaced_work([innermost], host)
    if innermost != name and innermost in suite.functions:
        state = "gives no value" if cause else "is not attempted"
        return Fault("missing", f"It calls `{innermost}`, which {state} yet.", cause=cause)
    return absent(name, suite, host) if _redefinition_lost(name, host) else _blank(cause)


def _redefinition_lost(name: str, host: Host) -> bool:
    return any(name in loss.statement.binds for loss in host.losses)


def _loss_of(name: str, host: Host) -> Loss | None:
    """The last lost statement that would have defined a name."""
    for loss in reversed(host.losses):
        if name in loss.statement.binds:
            return loss
    stars = (loss for loss in host.losses if "*" in loss.statement.binds)
    return None if name in host.names else next(stars, None)


def _from_loss(name: str, consequence: str, loss: Loss, suite: Suite, host: Host) -> Fault:
    root, seen = loss, [loss]
    while root.raised and root.raised.kind == "NameError":
        earlier = _loss_of(root.raised.name, host)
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
        return Fault("missing", message, cause=root_causes.leftover_raise(root.raised, host))
    report = root.report
    return Fault(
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


def _needs_library(name: str, library: str, cause: RootCause | None = None) -> Fault:
    message = f"`{name}` needs `{library}`, which is neither installed here nor beside your code."
    return Fault("needs_review", message, cause=cause)


def context_notes(name: str, host: Host) -> list[str]:
    """What else in the student's file may explain a failure of this name."""
    notes = []
    definitions = [statement for statement in host.definitions(name) if not statement.is_empty]
    last = host.definitions(name)[-1:]
    if last and any(statement is not last[0] for statement in definitions):
        place = f"{f'cell {last[0].cell}, ' if last[0].cell else ''}line {last[0].line}"
        notes.append(f"`{name}` is defined more than once. The last definition counts: {place}.")
    for loss in host.losses:
        if name in loss.statement.binds and last and loss.statement is not last[0]:
            report = loss.report
            notes.append(f"Another definition, at {report.location}, was lost. {report.reason}")
    for star in host.definitions("*")[-1:]:
        if last and (star.cell or 0, star.line) > (last[0].cell or 0, last[0].line):
            notes.append(f"A later `{star.text.strip()[:80]}` may replace your `{name}`.")
    return notes[:3]
