"""The settings in which proofs are checked. Their LaTeX is in the kit, and their code is not."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from grader import Condition, ProofSetting

Values = Mapping[str, Any]

BEST = "at the best guess"


def _probabilities(rng: np.random.Generator) -> Any:
    return rng.permutation([0.03, 0.07, 0.12, 0.17, 0.26, 0.35])


def _costed_table(rng: np.random.Generator) -> Values:
    p = _probabilities(rng)
    y = np.array([0, 1, 0, 1, 0, 1])
    costs = {0: 0.1, 1: 1}
    weighted = p * np.where(y, costs[1], costs[0])
    # Each has false positives and false negatives.
    predictions = rng.permutation([0, 1, int(rng.integers(2))])
    return {
        "x_i": [1, 1, 2, 2, 3, 3],
        "y_i": y,
        "p_i": p,
        "p'_i": weighted / weighted.sum(),
        "W": weighted.sum(),
        "c(y)": costs,
        "h(x)": dict(enumerate(predictions, 1)),
    }


REWEIGHTING = ProofSetting(
    _costed_table,
    definitions=[
        r"\rho(h) = \mathrm{E}_D[c(y) \, 1(h(x) \ne y)]",
        r"\mathrm{err}_D(h) = \Pr_D(h(x) \ne y)",
        r"\mathrm{err}_{D'}(h) = \Pr_{D'}(h(x) \ne y)",
    ],
    unknowns=["h(x)"],
    guesses=[
        "c_i = c(y_i)",
        r"\text{pred}_i = h(x_i)",
        r"\hat y_i = h(x_i)",
        r"\mathrm{FN} = \Pr_D(h(x) < y)",
        r"\mathrm{FP} = \Pr_D(h(x) > y)",
        r"\mathrm{FN} = \Pr_{D'}(h(x) < y)",
        r"\mathrm{FP} = \Pr_{D'}(h(x) > y)",
        r"\mathrm{FN} = \{i : h(x_i) < y_i\}",
        r"\mathrm{FP} = \{i : h(x_i) > y_i\}",
        "D = D(x, y)",
        "c(y)",  # the chance that a sampler keeps an example
        r"\mathrm{err}_{D'}(h)",
        r"\rho(h)",
        "W",
        r"\Pr_D(h(x) = 0, y = 1)",
        r"\Pr_D(h(x) = 1, y = 0)",
    ],
    ranges=["i", r"h(x) \ne y", "h(x) < y", "h(x) > y", "y = 1", "y = 0"],
    random=["x_i", "y_i"],
    distributions={"D": "p_i", "D'": "p'_i"},
)


def _joint_table(rng: np.random.Generator) -> Values:
    return {
        "x_i": np.array([1, 1, 1, 2, 2, 2]),
        "y_i": np.tile(np.sort(rng.choice([-1, 2, 3, 4, 6, 7], 3, replace=False)), 2),
        "p_i": _probabilities(rng),
        "g(x)": dict(enumerate(rng.choice([0.4, 1.3, 2.5, 4.2], 2, replace=False), 1)),
    }


def _best_guesses(values: Values) -> Values:
    x, y, p = values["x_i"], values["y_i"], values["p_i"]
    return {"g(x)": {at: np.average(y[x == at], weights=p[x == at]) for at in values["g(x)"]}}


SQUARED_LOSS = ProofSetting(
    _joint_table,
    definitions=[r"p_i = p(y_i \mid x)"],
    unknowns=["g(x)"],
    conditions=[Condition(BEST, _best_guesses)],
    guesses=[
        "p_y = p(y)",
        r"\mathrm{E}[(Y - g)^2 \mid x]",
        r"\mathrm{E}[(Y - g)^2]",
        r"\mathrm{Var}(Y \mid x)",
        r"\sqrt{\mathrm{Var}(Y \mid x)}",
    ],
    ranges=["y", "x, y", "x", "i : x_i = x", "i"],
    random=["x_i", "y_i"],
    distributions={"p": "p_i"},
    given="X = x",
)
