"""Sums of terms, products, powers and the usual functions, of numbers and of small matrices."""

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.context import Context, Scope
from grader.proofs.reading.syntax import (
    Cases,
    Function,
    Matrix,
    Name,
    Number,
    Power,
    Product,
    Relation,
    Terms,
)

_MAX_EXPONENT = 100
_SAME = 1e-9  # numbers that differ by less are one value of a variable
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "=": lambda left, right: abs(left - right) < _SAME,
    "≠": lambda left, right: abs(left - right) >= _SAME,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
_OF_NUMBERS: dict[str, Callable[..., float]] = {
    "exp": math.exp,
    "log": math.log,
    "sqrt": math.sqrt,
    "sin": math.sin,
    "cos": math.cos,
    "abs": abs,
    "min": min,
    "max": max,
}


class Normal(NamedTuple):
    """A Gaussian distribution, as a pair of values."""

    mean: Any
    variance: Any


def operand(value: Any) -> Any:
    """A value that arithmetic applies to: a number or a matrix."""
    if not isinstance(value, float | int | np.ndarray):
        raise UnreadableError("it does arithmetic with something that is not a number")
    return value


def add_terms(context: Context, node: Terms, scope: Scope) -> Any:
    """The value of a sum of terms."""
    total: Any = None
    for sign, term in node.terms:
        value = context.value(term, scope)
        if type(value) is not float or type(total) is np.ndarray:
            value = operand(value)
            if total is not None and np.shape(total) != np.shape(value):
                raise UnreadableError("its matrices do not fit")
        total = sign * value if total is None else total + sign * value
    if type(total) is float and abs(total) < _SAME:
        context.trail.zero_terms.add(id(node))
    return total


def multiply(context: Context, node: Product, scope: Scope) -> Any:
    """The value of a product."""
    result: Any = 1.0
    for factor in node.factors:
        value = context.value(factor, scope)
        result = result * value if type(value) is float else _times(result, operand(value))
    return result


def _times(left: Any, right: Any) -> Any:
    if not (isinstance(left, np.ndarray) and isinstance(right, np.ndarray)):
        return left * right
    if left.shape[1] != right.shape[0]:
        raise UnreadableError("its matrices do not fit")
    result = left @ right
    return result.item() if result.size == 1 else result


def raise_to_power(context: Context, node: Power, scope: Scope) -> Any:
    """The value of a power, or of a matrix's inverse."""
    base = context.value(node.base, scope)
    power = node.exponent
    exponent = power.value if type(power) is Number else context.number_of(power, scope)
    if abs(exponent) > _MAX_EXPONENT:
        raise UnreadableError("an exponent is too large")
    if type(base) is float or not isinstance(operand(base), np.ndarray):
        return math.pow(base, exponent)
    if exponent != -1:
        raise UnreadableError("a matrix's power is not understood")
    return np.linalg.inv(base)


def apply_function(context: Context, node: Function, scope: Scope) -> Any:
    """The value of a function that every setting has."""
    counted = node.arguments[0]
    if node.name == "abs" and isinstance(counted, Name) and counted.key in context.model.sets:
        return float(len(context.read(context.model.sets[counted.key]).numbers))
    values = [operand(context.value(argument, scope)) for argument in node.arguments]
    first = values[0]
    is_matrix = isinstance(first, np.ndarray)
    if node.name == "normal":
        return Normal(*values)
    if node.name == "transpose":
        return first.T if is_matrix else first
    if node.name in ("det", "abs") and is_matrix:
        return float(np.linalg.det(first))
    if node.name == "entry" and is_matrix:
        return float(first[int(values[1]) - 1, int(values[2]) - 1])
    if node.name not in _OF_NUMBERS or any(isinstance(value, np.ndarray) for value in values):
        raise UnreadableError(f"`{node.name}` is not understood here")
    return float(_OF_NUMBERS[node.name](*values))


def build_matrix(context: Context, node: Matrix, scope: Scope) -> Any:
    """The value of a matrix."""
    entries = np.array([[context.number_of(entry, scope) for entry in row] for row in node.rows])
    return entries.item() if entries.size == 1 else entries


def compare(context: Context, node: Relation, scope: Scope) -> float:
    """The indicator of a comparison."""
    left = context.number_of(node.left, scope)
    if node.sign in "∈∉" and isinstance(node.right, Name) and node.right.key in context.model.sets:
        is_member = left in context.read(context.model.sets[node.right.key]).numbers
        return float(is_member == (node.sign == "∈"))
    if node.sign not in _COMPARISONS:
        raise UnreadableError(f"`{node.sign}` is not understood here")
    return float(_COMPARISONS[node.sign](left, context.number_of(node.right, scope)))


def choose_case(context: Context, node: Cases, scope: Scope) -> Any:
    """The value of the first case that applies."""
    for value, condition in node.cases:
        if context.number_of(condition, scope):
            return context.value(value, scope)
    raise ImpossibleError


def are_same(left: float, right: float) -> bool:
    """Whether two numbers are one value of a variable."""
    return abs(left - right) < _SAME
