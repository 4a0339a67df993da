"""Model answers and rubrics."""

from grader import ModelAnswer

from . import rewards, settings, wrong_proofs

# Lines of earlier starters. In work that began from one, they are not the student's writing.
FORMER_TEXT = """
# 3b: Keeping the tree binary
## 3b: Keeping the tree binary
"""

ANSWERS = [
    ModelAnswer(
        "1a",
        r"""
        The pair $(Y_x, Y_z)$ is Gaussian with mean zero, variances $s$ and covariance
        $\mathrm{Cov}(Y_x, Y_z) = \rho s$.
        Let $R = Y_x - \rho Y_z$. Then $\mathrm{Cov}(R, Y_z) = \rho s - \rho s = 0$, and jointly
        Gaussian variables that are uncorrelated are independent. $R$ has mean 0 and variance
        $s - 2\rho^2 s + \rho^2 s = s(1 - \rho^2)$. As $Y_x = \rho Y_z + R$,
        $$Y_x \mid Y_z = y \;\sim\; N(\rho y,\; s(1 - \rho^2)).$$
        At $\rho = 1$, $N(\rho y, s(1 - \rho^2)) = N(y, 0)$: the label is $y$, with certainty. At
        $\rho = 0$, $N(\rho y, s(1 - \rho^2)) = N(0, s)$, the prior: the observation says nothing.
        """,
        {
            "Sets up the joint Gaussian, with covariance ρs": 1,
            "Derives the mean ρy": 1,
            "Derives the variance s(1 − ρ²)": 1,
            "ρ = 1 gives certainty": 1,
            "ρ → 0 gives the prior": 1,
        },
        settings.CONDITIONING,
        rewards.CONDITIONING,
        wrong_proofs.CONDITIONING,
    ),
    ModelAnswer(
        "1b-ii",
        r"""
        For whole $j$, $\sin(\pi j) = 0$, so $k(z, z + jp) = 1 = k(z, z)$: correlation 1.
        By 1a, the labels at $z + p, z + 2p, \dots$ equal the label at $z$, with variance 0. The
        kernel learns smooth functions of period $p$ well, from one period's data. It cannot
        represent a trend, or anything else that does not repeat.
        """,
        {"The labels equal the one at z, with certainty": 1, "It learns functions of period p": 1},
    ),
    ModelAnswer(
        "1c",
        r"""
        The condition gives $k(-x, -x) = k(x, x)$ and $k(x, -x) = k(-x, x)$. Let
        $v = k_s(x, x) = k(x, x) + k(-x, x)$, the variance at $x$. The other variance is
        $k_s(-x, -x) = k(-x, -x) + k(x, -x) = v$, and the covariance is
        $k_s(x, -x) = k(x, -x) + k(-x, -x) = v$. Where $v > 0$,
        $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{v}{\sqrt{v} \sqrt{v}} = 1.$$

        With equal means and variances, $Y_x - Y_{-x}$ has variance $2v - 2v = 0$, so
        $Y_x = Y_{-x}$ whatever is observed. So $m(x) = m(-x)$: the predictive mean is even.
        """,
        {
            "Works out the covariance of the labels at x and −x": 1,
            "Works out both variances, using the base kernel's condition": 2,
            "Concludes that the correlation is 1": 1,
            "Concludes that the predictive mean is even": 1,
        },
        settings.SYMMETRY,
        rewards.SYMMETRY,
        wrong_proofs.SYMMETRY,
    ),
    ModelAnswer(
        "2a",
        r"""
        $T_L$ and $T_R$ appear in separate sums, so each side is minimised alone. For one side,
        $f(T) = \sum w_i (y_i - T)^2$ has $f'(T) = -2 \sum w_i (y_i - T)$, which is zero only at
        $$T = \frac{\sum w_i y_i}{\sum w_i}.$$
        Since $f''(T) = 2 \sum w_i > 0$, $f$ is strictly convex, and this is its only minimum.
        """,
        {
            "Treats the two sides separately": 1,
            "Differentiates, or completes the square": 2,
            "Arrives at the weighted means": 1,
            "Shows that this is a minimum": 1,
        },
        settings.LEAF_VALUES,
        rewards.LEAF_VALUES,
        wrong_proofs.LEAF_VALUES,
    ),
    ModelAnswer(
        "2c",
        r"""
        Expanding the square, $\sum w_i (y_i - T)^2 = Q - 2TP + T^2 W$. By 2a, $T = P / W$, so
        the side's loss is
        $$Q - \frac{2P^2}{W} + \frac{P^2}{W} = Q - \frac{P^2}{W}.$$
        The split's loss is the sum of this over both sides.
        """,
        {"Expands the square into W, P and Q": 2, "Substitutes T = P/W": 1, "Reaches Q − P²/W": 1},
        settings.THREE_SUMS,
        rewards.THREE_SUMS,
        wrong_proofs.THREE_SUMS,
    ),
    ModelAnswer(
        "3a",
        """
        One sound answer: before training, replace each hole by its column's median, and keep the
        medians with the tree to fill test rows. The tree itself is unchanged, and so is binary.

        Another: choose each cut from the known values, and give a point that lacks the feature a
        third branch. To stay binary, send it down both branches with half its weight, and at
        prediction average the two results in the same shares. Proportional shares, or a fixed or
        learnt default side, are as good. Dropping incomplete rows or columns is not: it may leave
        nothing to learn from.
        """,
        {
            "A sound treatment of holes in training": 2,
            "A matching treatment at prediction": 1,
            "Explains how the tree stays binary": 1,
        },
    ),
]
