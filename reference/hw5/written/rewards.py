"""The steps that earn each rubric item."""

from grader import Reaches

from .settings import PERFECT, UNCORRELATED

_COVARIANCE_MATRIX = r"\begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}"
_CONDITIONAL = Reaches(r"N(\rho y, s (1 - \rho^2))", using=r"\rho y s", when="")

CONDITIONING = {
    "Sets up the joint Gaussian, with covariance ρs": [
        Reaches(r"\rho s", using=r"\rho s", or_defines=True),
        Reaches(_COVARIANCE_MATRIX, using=r"\rho s", or_defines=True),
        Reaches(rf"N(0, {_COVARIANCE_MATRIX})"),
    ],
    "Derives the mean ρy": [Reaches(r"\rho y", using=r"\rho y", when=""), _CONDITIONAL],
    "Derives the variance s(1 − ρ²)": [
        Reaches(r"s (1 - \rho^2)", using=r"\rho s", when=""),
        _CONDITIONAL,
    ],
    "ρ = 1 gives certainty": [Reaches(value, when=PERFECT) for value in ("0", "y", "N(y, 0)")],
    "ρ → 0 gives the prior": [Reaches(value, when=UNCORRELATED) for value in ("s", "N(0, s)")],
}


def _works_out(*quantities: str) -> list[Reaches]:
    """The covariance and the variances are all equal, so their chains tell them apart."""
    return [Reaches("k(x, x) + k(-x, x)", after=quantity) for quantity in quantities]


SYMMETRY = {
    "Works out the covariance of the labels at x and −x": _works_out(
        r"\mathrm{Cov}", "k_s(x, -x)", "k_s(-x, x)"
    ),
    "Works out both variances, using the base kernel's condition": _works_out(
        r"\mathrm{Var}(Y_{-x})", "k_s(-x, -x)"
    ),
    "Concludes that the correlation is 1": [Reaches("1", using="", after=r"\mathrm{Corr}")],
    "Concludes that the predictive mean is even": [Reaches("m(x)", after="m(-x)")],
}

_LOSS = r"\sum w_i (y_i - T)^2"
_MEAN = r"\frac{\sum w_i y_i}{\sum w_i}"
_SIDES = [(r"\sum", "T"), (r"\sum_{i \in L}", "T_L"), (r"\sum_{i \in R}", "T_R")]
_SIDE_LOSSES = [f"{summed} w_i (y_i - {value})^2" for summed, value in _SIDES]
_SLOPES = [f"-2 {summed} w_i (y_i - {value})" for summed, value in _SIDES]
_WORKED_SLOPES = [Reaches(slope, using="w y T") for slope in _SLOPES]

LEAF_VALUES = {
    "Treats the two sides separately": [
        *(Reaches(loss, or_defines=True) for loss in _SIDE_LOSSES),
        *_WORKED_SLOPES,
    ],
    "Differentiates, or completes the square": [
        *_WORKED_SLOPES,
        *(Reaches(loss, when="") for loss in _SIDE_LOSSES),
    ],
    "Arrives at the weighted means": [Reaches(_MEAN, using="w y", or_defines=True)],
    "Shows that this is a minimum": [
        Reaches(r"2 \sum w_i", using="w"),
        Reaches(
            r"\begin{pmatrix} 2 \sum_L w_i & 0 \\ 0 & 2 \sum_R w_i \end{pmatrix}", or_defines=True
        ),
        Reaches(rf"(T - {_MEAN})^2 \sum w_i"),
        Reaches("0", using="", after=r"\sum", when=""),  # the cross term
    ],
}

_LEAST_LOSS = "Q - P^2 / W"

THREE_SUMS = {
    "Expands the square into W, P and Q": [
        Reaches(value, using="W P Q T", after=r"\sum")
        for value in (_LOSS, *_SIDE_LOSSES[1:], _LEAST_LOSS, "Q - T P")
    ],
    "Substitutes T = P/W": [Reaches("P / W", using="W P", or_defines=True)],
    "Reaches Q − P²/W": [Reaches(_LEAST_LOSS, using="W P Q")],
}
