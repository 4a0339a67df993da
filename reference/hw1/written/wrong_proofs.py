"""Slips that the step checker must catch, on each usual route."""

from grader import WrongProof

REWEIGHTING = [
    WrongProof(
        "multiplies_by_the_constant",
        r"""
        $$\mathrm{err}_{D'}(h) = \sum_i p'_i \, 1(h(x_i) \ne y_i)
        = \frac{1}{W} \sum_i p_i \, c(y_i) \, 1(h(x_i) \ne y_i) = W \rho(h)$$
        """,
        slip=r"W \rho(h)",
    ),
    WrongProof(
        "weights_twice",
        r"""
        $$\mathrm{err}_{D'}(h) = \mathrm{E}_{D'}[1(h(x) \ne y)]
        = \frac{1}{W} \mathrm{E}_{D'}[c(y) \, 1(h(x) \ne y)]$$
        """,
        slip=r"\mathrm{E}_{D'}[c(y)",
    ),
]

SQUARED_LOSS = [
    WrongProof(
        "square_of_the_mean",
        r"""
        $$\mathrm{E}[(Y - g)^2 \mid x]
        = \mathrm{E}[Y \mid x]^2 - 2 g \, \mathrm{E}[Y \mid x] + g^2$$
        """,
        slip=r"\mathrm{E}[Y \mid x]^2",
    ),
    WrongProof(
        "subtracts_the_bias",
        r"""
        Let $\mu = \mathrm{E}[Y \mid x]$. Then
        $\mathrm{E}[(Y - g)^2 \mid x] = \mathrm{Var}(Y \mid x) - (\mu - g)^2$.
        """,
        slip=r"- (\mu - g)^2",
    ),
    WrongProof(
        "joint_for_conditional",
        r"""
        $$\frac{d}{dg} \sum_y p(y \mid x) (y - g)^2 = -2 \sum_y p(y \mid x) (y - g) = 0
        \Rightarrow g = \sum_y y \, p(x, y)$$
        """,
        slip=r"y \, p(x, y)",
    ),
]
