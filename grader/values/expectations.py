"""What a check calls to validate and compare the value that a student returned."""

from collections.abc import Sequence
from typing import Any

from grader.values.comparing import require_items, require_numbers
from grader.values.floats import Array, Shape
from grader.values.tolerance import DEFAULT_TOLERANCE, Tolerance
from grader.values.type_table import VALUE_TYPES
from grader.values.value_type import Expectation, Ordered, TableRules


def numbers(value: Any, shape: Shape, what: str = "the result", *, broke: str = "") -> Array:
    """`value` as finite floats of that shape, or a Failure. None stands for any length.

    A one-element array counts as a number, and a row or a column as a vector. `broke` names
    the property that a NaN or an infinity breaks.
    """
    return require_numbers(VALUE_TYPES, value, shape, what, broke)


def unpack(value: Any, names: Sequence[str], what: str = "the result") -> list[Any]:
    """The items of a returned tuple, one for each name, or a Failure."""
    return require_items(VALUE_TYPES, value, names, what)


def expect(
    value: Any,
    expected: Any,
    what: str = "the result",
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    names: Sequence[str] = (),
    *,
    ordered: Ordered = False,
    row_labels: bool = True,
) -> None:
    """Fail unless `value` is the expected one, whose type decides what that means.

    Tables are compared by label. `ordered` says whether their order counts too, and without
    `row_labels` rows are matched by what they hold.
    """
    rules = TableRules(ordered, row_labels)
    VALUE_TYPES.compare(value, Expectation(expected, what, tolerance, names, rules))
