"""Large inputs that are made by a few lines of code, which feedback shows in their place."""

import inspect
import weakref
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Recipe:
    """How an array is made: after `code` has run, `variable` holds it."""

    code: str
    variable: str


# By the array's id, for as long as it lives. An array cannot carry an attribute.
_RECIPES: dict[int, Recipe] = {}


def from_recipe(rng: np.random.Generator, variables: str, code: str) -> list[NDArray[Any]]:
    """Run `code`, which may use `np` and `rng`, and give the arrays that `variables` names.

    A failing call with these arrays is shown with that code, so that it can be pasted. They are
    read-only, since the code would not make a changed one.
    """
    code = f"rng = np.random.default_rng({rng.integers(10**6)})\n{inspect.cleandoc(code)}"
    namespace: dict[str, Any] = {"np": np}
    exec(code, namespace)
    arrays = []
    for variable in variables.replace(",", " ").split():
        array = np.array(namespace[variable])
        array.flags.writeable = False
        _RECIPES[id(array)] = Recipe(code, variable)
        weakref.finalize(array, _RECIPES.pop, id(array))
        arrays.append(array)
    return arrays


def recipe_of(value: object) -> Recipe | None:
    """How a value was made, if `from_recipe` made it."""
    return _RECIPES.get(id(value))
