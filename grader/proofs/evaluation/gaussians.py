"""Outcomes of jointly Gaussian variables, at which the mean of any cubic is exact."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.context import IN_EXPECTATION, Context, Scope
from grader.proofs.reading.syntax import Name, Node, Relation, likeliest
from grader.proofs.setting import Gaussian

Vector = tuple[float, ...]
Axes = tuple[Vector, ...]
Outcomes = list[tuple[float, Scope]]  # each with its probability

_NORMALS = "#normals"  # in a scope: the values of the independent standard normals
_NEGLIGIBLE = 1e-7
_KEPT = 256  # a class conditions on the same few things
_TURN = 0.6  # radians


def value_of_gaussian(context: Context, symbol: str, variable: Gaussian, scope: Scope) -> float:
    """A Gaussian variable's value in the outcome at hand, or else in the instance."""
    if context.trail.shown is not None:  # the numbers that its distribution is made from
        numbers = {key: value for key, value in context.instance.items() if type(value) is float}
        context.trail.shown |= numbers | ({} if _NORMALS in scope else {symbol: variable.value})
    if _NORMALS not in scope:
        context.trail.unbound.add(_NORMALS)
        return variable.value
    return variable.mean + sum(map(mul, variable.multiples, scope[_NORMALS]))


def gaussian_outcomes(context: Context, conditions: Sequence[Node], scope: Scope) -> list[Outcomes]:
    """Outcomes, given the conditions. The first instance has a second set, to test them against.

    The two agree on whatever either gets right.
    """
    first = context.instance[min(context.model.gaussians)]
    assert isinstance(first, Gaussian)
    size = len(first.multiples)
    context.work_left -= 4 * size * size
    centre: Vector = (0.0,) * size
    axes = _unit_axes(size)
    for condition in conditions:
        centre, axes = _restricted(context, likeliest(condition), centre, axes, scope)
    rules = _rules(centre, axes)[: 2 if context.number == 0 else 1]
    return [
        [(weight, {**scope, _NORMALS: point, IN_EXPECTATION: True}) for weight, point in rule]
        for rule in rules
    ]


@cache
def _unit_axes(size: int) -> Axes:
    return tuple(tuple(float(row == column) for column in range(size)) for row in range(size))


@lru_cache(maxsize=_KEPT)
def _rules(centre: Vector, axes: Axes) -> list[list[tuple[float, Vector]]]:
    return [_points(centre, axes, 1), _points(centre, _turned(axes), 2)]


def _restricted(
    context: Context, condition: Node, centre: Vector, axes: Axes, scope: Scope
) -> tuple[Vector, Axes]:
    """The centre and the axes of those outcomes in which a linear condition holds."""
    observed, value = _observation(context, condition)

    def observed_at(point: Vector) -> float:
        return context.number_of(observed, {**scope, _NORMALS: point, IN_EXPECTATION: True})

    at_centre = observed_at(centre)
    slopes = [observed_at(_moved(centre, 1, axis)) - at_centre for axis in axes]
    steepness = math.hypot(*slopes)
    if steepness < _NEGLIGIBLE:
        raise UnreadableError("a condition is not understood")
    direction: Vector = (0.0,) * len(centre)
    for slope, axis in zip(slopes, axes, strict=True):
        direction = _moved(direction, slope / steepness, axis)
    wanted = context.number_of(value, scope)
    centre = _moved(centre, (wanted - at_centre) / steepness, direction)
    if abs(observed_at(centre) - wanted) > _NEGLIGIBLE:
        raise ImpossibleError
    return centre, _orthonormal((direction, *axes))[1:]


def _observation(context: Context, condition: Node) -> tuple[Node, Node]:
    """What a condition observes, and its value. A bare `y` is the setting's usual condition."""
    for given in context.model.given:
        if isinstance(given, Relation) and isinstance(condition, Name) and condition == given.right:
            return given.left, given.right
    if isinstance(condition, Relation) and condition.sign == "=":
        return condition.left, condition.right
    return condition, condition


@lru_cache(maxsize=_KEPT)
def _orthonormal(vectors: Axes) -> Axes:
    basis: list[Vector] = []
    for vector in vectors:
        for axis in basis:
            vector = _moved(vector, -sum(map(mul, vector, axis)), axis)
        if (length := math.hypot(*vector)) > _NEGLIGIBLE:
            basis.append(tuple(entry / length for entry in vector))
    return tuple(basis)


def _turned(axes: Axes) -> Axes:
    if len(axes) < 2:
        return axes
    return _orthonormal((_moved(axes[0], math.tan(_TURN), axes[1]), *axes[1:]))


def _points(centre: Vector, axes: Axes, stretch: int) -> list[tuple[float, Vector]]:
    """Weighted points on each axis, with the mean and variance of a standard normal."""
    count = stretch * len(axes)
    if not count:
        return [(1.0, centre)]
    steps = (math.sqrt(count), -math.sqrt(count))
    points = [(0.5 / count, _moved(centre, step, axis)) for axis in axes for step in steps]
    return points + [(1 - 1 / stretch, centre)] * (stretch > 1)


def _moved(point: Vector, distance: float, direction: Vector) -> Vector:
    return tuple(start + distance * step for start, step in zip(point, direction, strict=True))
