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
_MAX_NUMBERS = 1000  # that are read of one array


def property_key(subject: str, broken_property: str) -> str:
    """The key that a student holds whose function breaks this property."""
    return f"{subject} breaks {broken_property}"


def outputs_key(name: str, runs: Sequence[CheckRun]) -> str:
    """The key made of what a function gave on the public examples. Empty if it passed them."""
    failed_comparisons = (run for run in runs if isinstance(run.check, Comparison) and run.is_wrong)
    outcomes = [outcome for run in failed_comparisons for outcome in run.outcomes]
    readings: list[list[str]] = []
    telling = set[str]()
    for outcome in outcomes:
        reading = _reading(outcome)
        readings.append(reading)
        if outcome.error:
            telling.update(reading)
        if len(telling) >= _TELLING_NUMBERS:
            break
    return f"{name} gives {readings}" if telling else ""


def _reading(outcome: Outcome) -> list[str]:
    """What one case adds to a key: the error that it raised, or else its numbers."""
    problem = outcome.call.reply.problem if outcome.call else None
    if isinstance(problem, Raised):
        return [str(problem)]
    return list(_steps(outcome.value))


def _steps(value: Any) -> Iterator[str]:
    """Each number in a value as a count of `_STEP`s, and anything else as its type's name."""
    if (array := as_floats(value)) is not None:
        for number in array.ravel()[:_MAX_NUMBERS].tolist():
            steps = number / _STEP + _OFFSET
            yield str(math.floor(steps) if math.isfinite(steps) else number)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _steps(item)
    else:
        yield type(value).__name__


def seal(key: str, hint: str) -> tuple[str, str]:
    """The entry for a kit: a label by which the key finds it, and the encrypted hint."""
    return _label(key), b64encode(_xor_cipher(key, hint.encode())).decode()


def unseal_hint(name: str, runs: Sequence[CheckRun], sealed: Mapping[str, str]) -> str:
    """The hint that these failures are the key to, if there is one."""
    if not sealed:
        return ""
    keys = [outputs_key(name, runs)]
    wrong_runs = [run for run in runs if run.is_wrong]
    for run in wrong_runs:
        broken = run.result.evidence.broken_property if run.result.evidence else ""
        keys += [property_key(subject, broken) for subject in run.check.subjects]
    for key in keys:
        if entry := sealed.get(_label(key)):
            return _xor_cipher(key, b64decode(entry)).decode()
    return ""


def _label(key: str) -> str:
    return hashlib.sha256(ascii(("label", key)).encode()).hexdigest()[:32]


def _xor_cipher(key: str, data: bytes) -> bytes:
    """Encrypt data under a key. Doing so again decrypts it."""
    stream = hashlib.shake_256(ascii(("stream", key)).encode()).digest(len(data))
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=True))
