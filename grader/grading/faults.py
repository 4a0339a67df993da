"""Says what it means when a student's code gives no value, and whose fault that is."""

import difflib
import re
import sys
from dataclasses import dataclass, field

from grader.assignment.outline import Function
from grader.assignment.suite import Suite
from grader.grading.host import Host, Loss
from grader.result.record import Location, Status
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
    notes: list[str] = field(default_factory=list)


def absent(name: str, suite: Suite, host: Host) -> Fault:
    """The fault of a graded name that is undefined, or blank."""
    if loss := _loss_of(name, host):
        return _from_loss(f"`{name}` could not be defined", loss, host)
    if name in host.names:
        return Fault("missing", "Not attempted.")
    others = {other.lower(): other for other in sorted(host.names - set(suite.asks))}
    for near in difflib.get_close_matches(name.lower(), others, n=1, cutoff=0.82):
        return Fault("missing", f"`{name}` is not defined, but `{others[near]}` is. Rename it.")
    return Fault("missing", f"Not attempted: `{name}` is not defined.")


def from_reply(name: str, reply: Reply, suite: Suite, host: Host) -> Fault:
    problem = reply.problem
    if isinstance(problem, StoppedError):
        return Fault("timeout" if problem.timed_out else "error", f"`{name}` {problem}.")
    if not isinstance(problem, Raised):
        return Fault("failed", f"What `{name}` gave cannot be the answer: {problem}.")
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
        innermost = raised.frames[-1][2] if raised.frames else name
        if innermost != name and innermost in suite.functions:
            return Fault("missing", f"It calls `{innermost}`, which is not attempted yet.")
        return (
            absent(name, suite, host)
            if _redefinition_lost(name, host)
            else Fault("missing", "Not attempted.")
        )
    if raised.kind == "MemoryError":
        return Fault("error", f"`{name}` {out_of_memory(host.limits.memory_mb)}.")
    if library := _missing_library(raised):
        return _needs_library(f"`{name}`", library)
    if raised.kind == "NameError" and (loss := _loss_of(raised.name, host)):
        return _from_loss(f"`{name}` needs `{raised.name}`, which could not be defined", loss, host)
    ask = suite.asks.get(name)
    if raised.kind == "TypeError" and not raised.entered and isinstance(ask, Function):
        if "not callable" in raised.message:
            return Fault(
                "error",
                f"`{name}` is not a function by the end of your code. Is the name reused for "
                "a value?",
            )
        return Fault("error", f"The expected signature is `{ask.signature}`: {raised.message}.")
    return Fault("error", f"`{name}` raised {raised.kind}: {raised.message[:300]}".rstrip(": "))


def _redefinition_lost(name: str, host: Host) -> bool:
    return any(name in loss.statement.binds for loss in host.losses)


def _loss_of(name: str, host: Host) -> Loss | None:
    """The last lost statement that would have defined a name."""
    for loss in reversed(host.losses):
        if name in loss.statement.binds:
            return loss
    stars = (loss for loss in host.losses if "*" in loss.statement.binds)
    return None if name in host.names else next(stars, None)


def _from_loss(consequence: str, loss: Loss, host: Host) -> Fault:
    root, seen = loss, [loss]
    while root.raised and root.raised.kind == "NameError":
        earlier = _loss_of(root.raised.name, host)
        if earlier is None or earlier in seen:
            break
        seen.append(root := earlier)
    if root.raised and (library := _missing_library(root.raised)):
        return _needs_library(re.split(r" needs | could ", consequence)[0], library)
    if root.raised and root.raised.kind == "NotImplementedError":
        return Fault("missing", f"{consequence}: it uses a function that is not attempted yet.")
    report = root.report
    return Fault(
        "error",
        f"{consequence}, because of {report.location}. {report.reason[:300]}",
        f"{report.location}\n    {report.text}\n{report.reason}",
        report.location,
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


def _needs_library(who: str, library: str) -> Fault:
    message = f"{who} needs `{library}`, which is neither installed here nor beside your code."
    return Fault("needs_review", message)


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
