"""Slips that the step checker must catch, on each usual route."""

from grader import WrongProof

CONDITIONING = [
    WrongProof(
        "loses_the_square",
        r"""
        By the conditioning formula,
        $$\mathrm{Var}(Y_x \mid Y_z = y) = s - \frac{(\rho s)^2}{s} = s (1 - \rho).$$
        """,
        slip=r"s (1 - \rho)",
    ),
    WrongProof(
        "residual_without_cross_term",
        r"Let $R = Y_x - \rho Y_z$. Then $\mathrm{Var}(R) = s + \rho^2 s$.",
        slip=r"s + \rho^2 s",
    ),
    WrongProof(
        "mean_scaled_by_variance",
        r"$$Y_x \mid Y_z = y \sim N(\rho s y, s (1 - \rho^2))$$",
        slip=r"\rho s y",
    ),
]

SYMMETRY = [
    WrongProof(
        "keeps_the_sign",
        r"The covariance is $k_s(x, -x) = k(x, -x) + k(-x, x)$.",
        slip="k(x, -x) + k(-x, x)",
    ),
    WrongProof(
        "no_square_root",
        r"$$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{k_s(x, -x)}{k_s(x, x) \, k_s(-x, -x)} = 1$$",
        slip=r"k_s(x, x) \, k_s(-x, -x)",
    ),
]

LEAF_VALUES = [
    WrongProof(
        "derivative_sign",
        r"""
        Let $f(T) = \sum w_i (y_i - T)^2$. Then $f'(T) = 2 \sum w_i (y_i - T) = 0$.
        """,
        slip=r"2 \sum w_i (y_i - T)",
    ),
    WrongProof(
        "divides_by_all_weights",
        r"""
        $$\sum_{i \in L} w_i (y_i - T_L) = 0 \Rightarrow
        T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i + \sum_{i \in R} w_i}$$
        """,
        slip=r"+ \sum_{i \in R} w_i",
    ),
    WrongProof(
        "square_loses_its_weight",
        r"""
        Let $m = \sum w_i y_i / \sum w_i$. Then
        $$\sum w_i (y_i - T)^2 = \sum w_i (y_i - m)^2 + (m - T)^2.$$
        """,
        slip="(m - T)^2",
    ),
]

THREE_SUMS = [
    WrongProof(
        "loses_the_two",
        r"$\sum w_i (y_i - T)^2 = Q - T P + T^2 W = Q$",
        slip="Q - T P + T^2 W",
    ),
    WrongProof(
        "squares_the_weight",
        r"With $T = P / W$, we get $Q - 2 T P + T^2 W = Q - P^2 / W^2$.",
        slip="P^2 / W^2",
    ),
]
