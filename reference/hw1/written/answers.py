"""Model answers and rubrics."""

from grader import ModelAnswer

from . import rewards, settings, wrong_proofs

# Lines of earlier starters. In work that began from one, they are not the student's writing.
FORMER_TEXT = r"""
The distribution $D'$ is $D'(x, y) = D(x, y) \, c(y) / W$, where the constant $W$ makes
its probabilities sum to 1.
"""

ANSWERS = [
    ModelAnswer(
        "1d",
        r"""
        Turn the sample from $D$ into one from $D'$, for instance by keeping each example with
        probability $c(y)$, and give that to the black box. Then $D'(x, y) = D(x, y) \, c(y) / W$,
        and for any classifier $h$,
        $$\mathrm{err}_{D'}(h) = \sum_{x, y} \frac{D(x, y) \, c(y)}{W} 1(h(x) \ne y)
        = \frac{\rho(h)}{W}.$$
        $W$ is positive and does not depend on $h$, so
        $\arg\min_h \mathrm{err}_{D'}(h) = \arg\min_h \rho(h)$: the classifier with the least error
        under $D'$ has the least $\rho$ under $D$. Any scheme that aims at $D'$ earns full marks.
        """,
        {
            "Gives the black box a sample that aims at D′": 2,
            "Writes the error under D′ as a sum over D": 2,
            "Shows that it equals ρ/W": 2,
            "Concludes, as W does not depend on the classifier": 2,
        },
        settings.REWEIGHTING,
        rewards.REWEIGHTING,
        wrong_proofs.REWEIGHTING,
    ),
    ModelAnswer(
        "2c",
        r"""
        Given any set of bits that leaves out one of the last two, the label is still a fair coin.
        So until one of those two has been tested, every bit has zero gain in expectation, and
        the learner picks by sampling noise or by chance. Each path tests a constant fraction of
        the $n$ bits, on average, before it meets one that matters. The tree therefore has
        exponentially many leaves, and needs examples in each of them to be right there: of the
        order of $2^n$ in all, or $n 2^n$ to see every row.

        Pruning only replaces subtrees by leaves. The useless tests sit at the top and the useful
        ones at the bottom, so it removes the useful ones first, and cannot supply missing data.
        """,
        {
            "Every gain is zero in expectation until one of the two bits is tested": 3,
            "So the learner tests many irrelevant bits first": 2,
            "Exponentially many leaves each need examples": 2,
            "Pruning cannot remove the tests at the top": 2,
        },
    ),
    ModelAnswer(
        "3",
        r"""
        Let $\mu = \mathrm{E}[Y \mid x]$. For any guess $g$,
        $$\mathrm{E}[(Y - g)^2 \mid x] = \mathrm{E}[(Y - \mu)^2 \mid x]
        + 2 (\mu - g) \, \mathrm{E}[Y - \mu \mid x] + (\mu - g)^2.$$
        The middle term vanishes, since $\mathrm{E}[Y - \mu \mid x] = 0$, and the first does not
        depend on $g$. The last is never negative, and is zero only at $g = \mu$. So the conditional
        mean is the one best guess at each $x$, and therefore also on average over $x$.
        """,
        {
            "Conditions on x": 2,
            "Expands around the mean, or differentiates": 2,
            "Arrives at the conditional mean": 2,
            "Shows that this is a minimum": 2,
        },
        settings.SQUARED_LOSS,
        rewards.SQUARED_LOSS,
        wrong_proofs.SQUARED_LOSS,
    ),
]
