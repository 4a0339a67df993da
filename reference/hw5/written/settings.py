"""The settings in which proofs are checked. Their LaTeX is in the kit, and their code is not."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from grader import Condition, ProofSetting, gaussians

Values = Mapping[str, Any]

PERFECT = "when ρ = 1"
UNCORRELATED = "when ρ = 0"
BEST = "at the best T"


def _two_labels(rho: float, s: float, y: float) -> Values:
    covariance = s * np.array([[1, rho], [rho, 1]])
    other = round(rho * y + 0.7 * np.sqrt(s * (1 - rho**2)), 2)
    points = (1, 2)
    return {
        r"\rho": rho,
        "s": s,
        "y": y,
        "x": points[0],
        "z": points[1],
        "k(x, z)": {(a, b): covariance[a - 1, b - 1] for a in points for b in points},
        **gaussians({"Y_x": other, "Y_z": y}, covariance),
    }


def _correlated_labels(rng: np.random.Generator) -> Values:
    rho = rng.choice([0.3, 0.35, 0.6, 0.65, 0.8])
    return _two_labels(rho, rng.choice([1.5, 2.5, 3, 5]), rng.choice([1.3, 1.7, 2.2, 2.9]))


def _swapped(values: Values) -> Values:
    return {"Y_x": values["Y_z"], "Y_z": values["Y_x"]}


def _with_correlation(when: str, rho: float) -> Condition:
    return Condition(when, lambda values: _two_labels(rho, values["s"], values["y"]))


_POSTERIOR_MEAN = r"\mathrm{E}[Y_x \mid y]"
_POSTERIOR_VARIANCE = r"\mathrm{Var}(Y_x \mid y)"
_VARIANCES = [r"\Sigma_{11}", r"\Sigma_{22}", r"\Sigma_{xx}", r"\Sigma_{zz}", "K", "K_{**}"]
_COVARIANCES = [r"\Sigma_{12}", r"\Sigma_{21}", r"\Sigma_{xz}", r"\Sigma_{zx}", "K_*", "k_*"]

CONDITIONING = ProofSetting(
    _correlated_labels,
    definitions=[rf"\pi = {np.pi}"],
    conditions=[
        _with_correlation(PERFECT, 1),
        _with_correlation(UNCORRELATED, 0),
        _with_correlation("when ρ = −1", -1),
        Condition("with the labels' roles swapped", _swapped, is_usual=True),
    ],
    guesses=[
        *(f"{name} = s" for name in _VARIANCES),
        *(rf"{name} = \mathrm{{Cov}}(Y_x, Y_z)" for name in _COVARIANCES),
        *(rf"\mu_{label} = 0" for label in "12xz"),
        *(rf"\sigma_{label} = \sqrt{{s}}" for label in "12xz"),
        *(rf"\mu_{label} = {_POSTERIOR_MEAN}" for label in "12xz"),
        *(rf"\sigma_{label} = \sqrt{{{_POSTERIOR_VARIANCE}}}" for label in "12xz"),
        r"\mu = 0",
        rf"\mu = {_POSTERIOR_MEAN}",
        *(f"{name} = {label}" for name in ("Y_1", "U", "A", "X") for label in ("Y_x", "Y_z")),
        *(f"{name} = {label}" for name in ("Y_2", "V", "B", "Y") for label in ("Y_z", "Y_x")),
        *("y", r"\rho", "s", r"\sqrt{s}", "Y_x", "Y_z", r"\mathrm{Cov}(Y_x, Y_z)"),
        _POSTERIOR_MEAN,
        _POSTERIOR_VARIANCE,
    ],
    given="Y_z = y",
)


def _base_kernel(a: Any, b: Any, tilt: float) -> Any:
    """The `k` of the definitions below. It is stationary only if `tilt` is 0."""
    return 1.3 * np.exp(-((a - b) ** 2) / 3) + tilt * (a * b + 0.4 * a**2 * b**2)


def _labels_under(covariance: Any) -> Values:
    drawn = covariance @ np.array([0.3, -0.2, 0.4, 0.1])
    return gaussians(dict(zip(["Y_x", "Y_{-x}", "Y_z", "Y_{-z}"], drawn, strict=True)), covariance)


def _points_of(values: Values) -> Any:
    return np.array([[values["x"]], [-values["x"]], [values["z"]], [-values["z"]]])


def _mirrored_labels(rng: np.random.Generator) -> Values:
    values = {
        "x": rng.choice([0.5, 0.6, 0.7, 0.8]),
        "z": rng.choice([1.1, 1.2, 1.4, 1.5]),
        r"\text{tilt}": rng.choice([0.2, 0.3, 0.5]),
    }
    return _under_symmetric_kernel(values)


def _under_symmetric_kernel(values: Values) -> Values:
    def symmetric(a: Any, b: Any) -> Any:
        return _base_kernel(a, b, values[r"\text{tilt}"]) + _base_kernel(
            -a, b, values[r"\text{tilt}"]
        )

    points = _points_of(values)
    labels = _labels_under(symmetric(points, points.T))
    z = values["z"]  # the one training point
    weight = labels["Y_z"].value / symmetric(z, z)
    means = {point: weight * symmetric(point, z) for point in points.ravel()}
    return {**values, **labels, "x_i": [z], r"\alpha_i": [weight], "m(x)": means}


def _under_base_kernel(values: Values) -> Values:
    points = _points_of(values)
    return _labels_under(_base_kernel(points, points.T, values[r"\text{tilt}"]))


_KERNELS = ("K", r"\kappa", r"\kappa_s", r"\tilde k", r"\tilde K", "k'")

SYMMETRY = ProofSetting(
    _mirrored_labels,
    definitions=[
        r"k(x, z) = 1.3 \exp(-(x - z)^2 / 3) + \text{tilt} \cdot (x z + 0.4 x^2 z^2)",
        "k_s(x, z) = k(x, z) + k(-x, z)",
    ],
    conditions=[
        Condition(
            "for a stationary kernel",
            lambda values: _under_symmetric_kernel({**values, r"\text{tilt}": 0}),
            is_usual=True,
        ),
        Condition(
            "when z = −x",
            lambda values: _under_symmetric_kernel({**values, "z": -values["x"]}),
            words=["reflection of", "mirror image of"],
        ),
        Condition("for labels under the base kernel", _under_base_kernel),
    ],
    guesses=[
        r"\mu(x) = m(x)",
        *(f"{data} = Y_z" for data in (r"\text{data}", "D", "F", "y")),
        *(f"{vector} = k_s(x, z)" for vector in ("k_*", "k_x", "K_*")),
        "k_{-x} = k_s(-x, z)",
        "K = k_s(z, z)",
        *(f"{name}(x, z) = {kernel}(x, z)" for name in _KERNELS for kernel in ("k_s", "k")),
        r"\rho = \mathrm{Corr}(Y_x, Y_{-x})",
        *(r"\mathrm{Var}(Y_x)", r"\sqrt{\mathrm{Var}(Y_x)}", "k(x, x)", "k(-x, x)", "Y_x"),
    ],
)


def _weighted_points(rng: np.random.Generator) -> Values:
    guesses = rng.permutation([0.3, 0.8, 1.7, 2.6, 3.4])
    # No set of them sums to 1, or a lost factor of their sum would pass.
    w = rng.permutation([0.15, 0.2, 0.35, 0.4, 0.7])
    return {
        "w_i": w,
        r"\text{left}_i": w * [1, 1, 0, 0, 0],
        r"\text{right}_i": w * [0, 0, 1, 1, 1],
        "y_i": rng.choice([-1.5, 2, 3.5, 4, 5.5, 7], 5, replace=False),
        "x_i": [1, 2, 3, 4, 5],
        "L": {1, 2},
        "R": {3, 4, 5},
        "T": guesses[0],
        "T_L": guesses[1],
        "T_R": guesses[2],
    }


def _best_values(values: Values, side: set[int]) -> Values:
    def mean(rows: set[int]) -> Any:
        chosen = [row - 1 for row in rows]
        return np.average(values["y_i"][chosen], weights=values["w_i"][chosen])

    return {"T": mean(side), "T_L": mean(values["L"]), "T_R": mean(values["R"])}


def _normalised(values: Values) -> Values:
    return {"w_i": values["w_i"] / values["w_i"].sum()}


_SUM_TO_ONE = ["weights sum to", "weights add up to", "weights add to", "total weight is"]


def _split_setting(definitions: list[str]) -> ProofSetting:
    def at_best(values: Values, sides: str) -> Values:
        return _best_values(values, {row for side in sides for row in values[side]})

    return ProofSetting(
        _weighted_points,
        definitions=[r"n = \sum 1", *definitions],
        unknowns=["T", "T_L", "T_R"],
        conditions=[
            Condition(BEST, lambda values: at_best(values, "L")),
            Condition(BEST, lambda values: at_best(values, "R")),
            Condition(BEST, lambda values: at_best(values, "LR")),
            Condition("when the weights sum to 1", _normalised, words=_SUM_TO_ONE),
            Condition(
                f"when the weights sum to 1, {BEST}",
                lambda values: {**_normalised(values), **at_best(values, "LR")},
            ),
        ],
        guesses=[
            *(f"{name} = 2.5" for name in (r"\text{cut}", "c", "s")),
            "Z = Y",
            "U = Y",
            r"\sum w_i (y_i - T)^2",
            r"\sum_{i \in L} w_i (y_i - T_L)^2 + \sum_{i \in R} w_i (y_i - T_R)^2",
            r"\sum_{i \in L} w_i (y_i - T_L)^2",
            r"\sum_{i \in R} w_i (y_i - T_R)^2",
            *(r"\sum w_i", r"\sum w_i y_i", r"\sum w_i y_i^2"),
        ],
        ranges=[r"i \in L", r"i \in R", "i"],
        # Some take a side's weights as probabilities, and its loss as a variance.
        random=["y_i"],
        distributions={r"\text{left}": r"\text{left}_i", r"\text{right}": r"\text{right}_i"},
    )


LEAF_VALUES = _split_setting([])
THREE_SUMS = _split_setting(
    [
        rf"{name}{subscript} = \sum{summed} {term}"
        for name, term in (("W", "w_i"), ("P", "w_i y_i"), ("Q", "w_i y_i^2"))
        for subscript, summed in (("", ""), ("_L", r"_{i \in L}"), ("_R", r"_{i \in R}"))
    ]
)
