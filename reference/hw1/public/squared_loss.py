"""Public checks of problem 3."""

import numpy as np

from grader import examples

from .asymmetric import Examples


@examples("expected_squared_loss", points=1)
def expected_squared_loss_examples() -> Examples:
    """expected_squared_loss gives the worked example"""
    yield (np.array([0.0, 1, 5]), np.array([0.5, 0.3, 0.2]), 2.0), 4.1


@examples("best_guess", points=1)
def best_guess_examples() -> Examples:
    """best_guess gives the worked examples"""
    table = np.array([0.0, 1, 0, 1]), np.array([2.0, 0, 7, 5]), np.array([0.4, 0.2, 0.1, 0.3])
    yield (*table, 0.0), 3
    yield (table[0], np.array([2.0, -1, 7, 9]), table[2], 1.0), 5
