"""Checks that only staff run, on inputs that derive from the seed."""

from typing import Any

import numpy as np
import pandas as pd

from grader import compare, short_answer

SEED = "NEW_SEED"
ANSWERS = [short_answer("by_year", points=2), short_answer("busiest", points=3, ordered=True)]


@compare("clean", points=3)
def clean_values(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    """clean is right for other tables"""
    minutes = rng.choice([np.nan, -1, 0, 0.5, 8, 21.5], size)
    stations = rng.choice(["Bridge", "Park"], size)
    return (pd.DataFrame({"station": stations, "minutes": minutes}, rng.permutation(size)),)
