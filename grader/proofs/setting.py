"""A written part's setting: as its author declares it, and as the plain data that is checked."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np
from msgspec import Struct

INSTANCES = 3
_NEGLIGIBLE = 1e-9  # of a variance

Values = Mapping[str, Any]  # by each symbol's LaTeX


class Rows(Struct, frozen=True, tag=True):
    """A set of rows, which count from 1."""

    numbers: tuple[int, ...]


class Lookup(Struct, frozen=True, tag=True):
    """A function, as a table. Each entry has its arguments, and then its value."""

    entries: tuple[tuple[float, ...], ...]


class Gaussian(Struct, frozen=True, tag=True):
    """A Gaussian variable: its mean, plus these multiples of independent standard normals."""

    mean: float
    multiples: tuple[float, ...]
    value: float  # in this instance, outside any expectation


Stored = float | tuple[float, ...] | Rows | Lookup | Gaussian
Instance = dict[str, Stored]


class World(Struct, frozen=True):
    """The instances as they are drawn, or as they are under one condition."""

    when: str  # "" for the first kind
    instances: tuple[Instance, ...]
    is_usual: bool = False
    words: tuple[str, ...] = ()


class Notation(Struct, frozen=True, kw_only=True):
    """The part of a setting that is text. `ProofSetting` explains each field."""

    definitions: tuple[str, ...]
    unknowns: tuple[str, ...]
    guesses: tuple[str, ...]
    ranges: tuple[str, ...]
    random: tuple[str, ...]
    distributions: dict[str, str]
    given: str


class SettingData(Struct, frozen=True):
    """A setting without its code, so that a kit can hold it and give no formula away."""

    notation: Notation
    worlds: tuple[World, ...]  # the one without a condition first


@dataclass(frozen=True)
class Condition:
    """A case in which further steps hold, such as "at the best T".

    `change(values)` gives the values that differ in that case. One that `is_usual` is a case that
    students take for granted. Any of the `words` in an answer takes it up from there on.
    """

    when: str
    change: Callable[[Values], Values]
    is_usual: bool = False
    words: Sequence[str] = ()


@dataclass(frozen=True)
class ProofSetting:
    """The notation of a written part, and a generator of small instances of it.

    `instance(rng)` gives each symbol a value, by its LaTeX. All else is LaTeX, and is in the kit.
    """

    instance: Callable[[np.random.Generator], Values]
    definitions: Sequence[str] = ()  # of further symbols, as equations
    unknowns: Sequence[str] = ()  # the symbols that are solved for, or minimised over
    conditions: Sequence[Condition] = ()
    guesses: Sequence[str] = ()  # what a name that the student never defines may mean
    ranges: Sequence[str] = ("i",)  # what a sum with no range may run over
    random: Sequence[str] = ()  # the columns that are random variables
    distributions: Mapping[str, str] = field(default_factory=dict)  # each one's column, by name
    given: str = ""  # a condition that students leave unsaid

    def as_data(self, seed: str) -> SettingData:
        """Draw the instances, and work out each under each condition."""
        rng = np.random.default_rng(list(hashlib.sha256(seed.encode()).digest()))
        drawn = [self.instance(rng) for _ in range(INSTANCES)]
        worlds = [World("", tuple(map(_stored_instance, drawn)))]
        for condition in self.conditions:
            changed = ({**values, **condition.change(values)} for values in drawn)
            instances = tuple(map(_stored_instance, changed))
            words = tuple(map(str.lower, condition.words))
            worlds.append(World(condition.when, instances, condition.is_usual, words))
        notation = Notation(
            definitions=tuple(self.definitions),
            unknowns=tuple(self.unknowns),
            guesses=tuple(self.guesses),
            ranges=tuple(self.ranges),
            random=tuple(self.random),
            distributions=dict(self.distributions),
            given=self.given,
        )
        return SettingData(notation, tuple(worlds))


def gaussians(values: Mapping[str, float], covariance: Any, means: Any = 0) -> dict[str, Gaussian]:
    """Jointly Gaussian variables for an instance, with the value that each has in it."""
    variances, directions = np.linalg.eigh(np.asarray(covariance, float))
    kept = variances > _NEGLIGIBLE
    multiples = directions[:, kept] * np.sqrt(variances[kept])
    rows = zip(values.items(), np.broadcast_to(means, len(values)), multiples, strict=True)
    return {
        name: Gaussian(float(mean), tuple(row.tolist()), float(value))
        for (name, value), mean, row in rows
    }


def _stored_instance(values: Values) -> Instance:
    instance = {}
    for symbol, value in values.items():
        try:
            instance[symbol] = _stored(value)
        except (TypeError, ValueError) as error:
            raise ValueError(
                f"the value of {symbol} must be a number, or a list, set or dict of them ({error})"
            ) from None
    return instance


def _stored(value: Any) -> Stored:
    """An author's number, list, set or dict, as plain numbers."""
    if isinstance(value, Gaussian):
        return value
    if isinstance(value, Real):
        return _finite(value)
    if isinstance(value, set | frozenset):
        return Rows(tuple(sorted(map(int, value))))
    if isinstance(value, Mapping):
        entries = ((*np.atleast_1d(key), result) for key, result in value.items())
        return Lookup(tuple(tuple(map(_finite, entry)) for entry in entries))
    return tuple(map(_finite, value))


def _finite(number: Any) -> float:
    if not np.isfinite(number):
        raise ValueError(f"{number} is not finite")
    return float(number)
