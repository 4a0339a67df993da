"""The named mistakes' hints, as a student's kit carries them.

A hint can give an answer away, so each is encrypted under what its mistake does on the public
checks: its outputs, or the property that it breaks. A student who makes the mistake thereby has
the key. This keeps hints from a reader of the kit, not from someone who sets out to guess keys.
"""

import hashlib
import math
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.assignment.checks.check import Outcome
from grader.assignment.checks.comparisons import Comparison
from grader.grading.check_run import CheckRun
from grader.sandbox.conversation import Raised
from grader.values.floats import as_floats

_STEP = 1e-3  # outputs this close are the same, whatever the solver or the jitter
_OFFSET = 1 / math.pi  # so that round numbers lie far from the edge of a step
_TELLING_NUMBERS = 4  # so many distinct ones are no coincidence, and later calls are not read


def property_key(subject: str, broken_property: str) -> str:
    return f"{subject} breaks {broken_property}"


def outputs_key(name: str, runs: Sequence[CheckRun]) -> str:
    """What a function gave on the public examples, or nothing if it passed them."""
    compared = (run for run in runs if isinstance(run.check, Comparison))
    outcomes = [outcome for run in compared if run.is_wrong for outcome in run.outcomes]
    readings: list[list[str]] = []
    telling = set[str]()
    for outcome in outcomes:
        readings.append(_reading(outcome))
        telling.update(readings[-1] if outcome.error else ())
        if len(telling) >= _TELLING_NUMBERS:
            break
    return f"{name} gives {readings}" if telling else ""


def _reading(outcome: Outcome) -> list[str]:
    problem = outcome.call.reply.problem if outcome.call else None
    if isinstance(problem, Raised):
        return [str(problem)]
    return list(_steps(outcome.value))


def _steps(value: Any) -> Iterator[str]:
    if (array := as_floats(value)) is not None:
        for number in array.ravel()[:1000].tolist():
            steps = number / _STEP + _OFFSET
            yield str(math.floor(steps) if math.isfinite(steps) else number)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _steps(item)
    else:
        yield type(value).__name__


def seal(key: str, hint: str) -> tuple[str, str]:
    """The entry for a kit: a label by which the key finds it, and the encrypted hint."""
    return _label(key), b64encode(_mixed(key, hint.encode())).decode()


def unseal_hint(name: str, runs: Sequence[CheckRun], sealed: Mapping[str, str]) -> str:
    """The hint that these failures are the key to, if there is one."""
    if not sealed:
        return ""
    keys = [outputs_key(name, runs)]
    for run in (run for run in runs if run.is_wrong):
        broken = run.result.evidence.broken_property if run.result.evidence else ""
        keys += [property_key(subject, broken) for subject in run.check.subjects]
    for key in keys:
        if entry := sealed.get(_label(key)):
            return _mixed(key, b64decode(entry)).decode()
    return ""


def _label(key: str) -> str:
    return hashlib.sha256(ascii(("label", key)).encode()).hexdigest()[:32]


def _mixed(key: str, data: bytes) -> bytes:
    """Encrypts, and decrypts."""
    stream = hashlib.shake_256(ascii(("stream", key)).encode()).digest(len(data))
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=True))
