"""The named mistakes' hints, as a student's kit carries them.

A hint can give an answer away, so each is encrypted under what its mistake does on the public
checks: its outputs, or the property that it breaks. A student who makes the mistake thereby has
the key. This keeps hints from a reader of the kit, not from someone who sets out to guess keys.
"""

import hashlib
import math
from base64 import b64decode, b64encode
from collections.abc import Sequence
from itertools import islice
from typing import Any

from grader.assignment.checks.comparisons import Comparison
from grader.assignment.suite import Suite
from grader.grading.check_run import Call, CheckRun
from grader.grading.diagnosis.transcripts import needs_transcripts
from grader.sandbox.conversation import Raised
from grader.values.floats import as_floats
from grader.values.remote import Handle
from grader.values.type_table import VALUE_TYPES, show

_STEP = 1e-3  # outputs this close are the same, whatever the solver or the jitter
_OFFSET = 1 / math.pi  # so that round numbers lie far from the edge of a step
_TELLING_NUMBERS = 4  # so many distinct ones are no coincidence, and later calls are not read
_MAX_NUMBERS = 1000  # that are read of one value


def property_key(subject: str, broken_property: str) -> str:
    """The key that a student holds whose function breaks this property."""
    return f"{subject} breaks {broken_property}"


def outputs_key(name: str, runs: Sequence[CheckRun], suite: Suite) -> str:
    """The key made of what a graded name gave on the public checks. Empty if it passed them."""
    wrong = [run for run in runs if run.is_wrong]
    if needs_transcripts(name, runs, suite):
        failures = [_transcript(run) for run in wrong if run.failing]
        return f"{name} fails {failures}" if failures else ""
    outcomes = [each for run in wrong if isinstance(run.check, Comparison) for each in run.outcomes]
    readings: list[list[str]] = []
    telling = set[str]()
    for outcome in outcomes:
        reading = _reading(outcome.call)
        readings.append(reading)
        if outcome.error:
            telling.update(reading)
        if len(telling) >= _TELLING_NUMBERS:
            break
    return f"{name} gives {readings}" if telling else ""


def _transcript(run: CheckRun) -> list[object]:
    """What a failed run adds to a key: the assertion that failed, if any, and each call."""
    statement = run.result.message if run.is_unconfirmed else ""
    return [run.check.name, statement, *map(_reading, run.calls)]


def _reading(call: Call | None) -> list[str]:
    """What one call adds to a key: the error that it raised, or else its numbers and texts."""
    if call and isinstance(call.reply.problem, Raised):
        return [str(call.reply.problem)]
    scalars = VALUE_TYPES.scalars(call.reply.value if call else None)
    return list(map(_as_steps, islice(scalars, _MAX_NUMBERS)))


def _as_steps(scalar: Any) -> str:
    """A number as a count of `_STEP`s, and anything else as feedback shows it."""
    if isinstance(scalar, Handle):  # `fit` may return `self`, or not
        scalar = None
    number = as_floats(scalar)
    if number is None:
        return show(scalar)
    steps = float(number) / _STEP + _OFFSET
    return str(math.floor(steps) if math.isfinite(steps) else number)


def seal(key: str, hint: str) -> tuple[str, str]:
    """The entry for a kit: a label by which the key finds it, and the encrypted hint."""
    return _label(key), b64encode(_xor_cipher(key, hint.encode())).decode()


def unseal_hint(name: str, runs: Sequence[CheckRun], suite: Suite) -> str:
    """The hint that these failures are the key to, if there is one."""
    sealed = suite.sealed_hints
    if not sealed:
        return ""
    keys = [outputs_key(name, runs, suite)]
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
