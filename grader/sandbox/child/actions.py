"""What a check can do with an object of the student's. Each takes that object first."""

import copy
import operator
from collections.abc import Callable
from itertools import islice
from typing import Any

from grader.values import autograd
from grader.values.remote import Action
from grader.values.type_table import VALUE_TYPES


def _read_tensor(tensor: Any) -> tuple[Any, bool]:
    return tensor, tensor.is_leaf


ACTIONS: dict[Action, Callable[..., Any]] = {
    "value": lambda value: value,
    "import": lambda module: module,
    "attribute": getattr,
    "set_attribute": setattr,
    "item": operator.getitem,
    "set_item": operator.setitem,
    "length": len,
    "iterate": iter,
    "next": lambda iterator: list(islice(iterator, 1)),
    "truth": bool,
    "text": str,
    "copy": copy.deepcopy,
    "is_instance": isinstance,
    "read_tensor": _read_tensor,
    "write_tensor": VALUE_TYPES.overwrite,
    "leaves": autograd.leaves_of,
    "gradients": autograd.gradients,
}
