"""What hw1 asks. Students see all of this."""

from grader import Answer, Assignment, Function, OrderAnswer, Part, Written

INTRODUCTION = r"""
    You may use numpy, scipy, matplotlib and the standard library. Arrays arrive as fresh numpy
    arrays: vectors of shape `(n,)` and tables of shape `(n, d)`. Bits and 0/1 labels are integers,
    and all else is float. `rng` is a `numpy.random.Generator`. Answers count within about
    $10^{-8}$ of their scale.
"""

ASYMMETRIC_LOSS = [
    Part(
        "1a",
        "An asymmetric loss",
        points=10,
        text=r"""
            Labels are 0 or 1. A false negative costs 1, and a false positive costs 0.1: getting an
            example with label $y$ wrong costs $c(y)$. A classifier $h$ has the loss
            $$\rho = \mathrm{E}_{(x, y) \sim D}\left[ c(y) \, 1(h(x) \ne y) \right].$$
            In 1a and 1b, $D$ is a table: row $i$ has probability `p[i]` and label `y[i]`, and the
            classifier predicts `pred[i]` there.
        """,
        asks=[
            Function("cost(y)", "Return $c(y)$ for each label in the vector `y`."),
            Function("asymmetric_loss(p, y, pred)", r"Return $\rho$.", builds_on=["cost"]),
        ],
    ),
    Part(
        "1b",
        "Reweighting the distribution",
        points=15,
        text=r"""
            Let $D'$ be the distribution on the same rows under which every classifier's plain
            error rate is $\rho / W$, for one constant $W$. Find it.
        """,
        asks=[
            Function(
                "reweight(p, y)",
                "Return `(p_new, W)`: each row's probability under $D'$, and the constant.",
                builds_on=["cost"],
            ),
            Function(
                "reweighted_error(p, y, pred)",
                "Return the classifier's plain error rate under $D'$.",
                builds_on=["reweight", "asymmetric_loss"],
            ),
        ],
    ),
    Part(
        "1c",
        "Sampling from the new distribution",
        points=10,
        asks=[
            Function(
                "resample(X, y, rng)",
                """The input is a shuffled sample from $D$. Return `(X_new, y_new)`, a sample from
                $D'$. It must consist of input rows, each with its own label, in any order, and be
                between a twentieth and twenty times the input's size.""",
                builds_on=["reweight"],
            )
        ],
    ),
    Part(
        "1d",
        "Learning with a black box",
        points=10,
        text="""
            A classifier is a function from a table to a vector of labels. The black box
            `learn(X, y)` returns one with the least plain error on the sample that it is given.
            You cannot change it. It and its classifiers take any container.
        """,
        asks=[
            Function(
                "train_cost_sensitive(learn, X, y, rng)",
                r"""Given a large sample from $D$, with few distinct rows, return a classifier with
                the least $\rho$. You may call `learn` up to 200 times. Your answer must come from
                its classifiers, combined in any way.""",
                builds_on=["resample"],
            )
        ],
        written=Written(
            8,
            r"Describe your scheme, and prove that it minimises $\rho$.",
            notation=r"""$D(x, y)$ and $D'(x, y)$ are the probabilities of an example; or by rows,
            $p_i$ and $p'_i$ are those of $(x_i, y_i)$. Write $\rho(h)$ for the loss of $h$,
            $\mathrm{err}_{D'}(h)$ for its plain error rate under $D'$, and $1(\dots)$ for an
            indicator.""",
        ),
    ),
]

PARITY = [
    Part(
        "2a",
        "Parity, entropy and gain",
        points=10,
        text=r"""
            In the parity distribution, $x$ is $n \ge 2$ independent uniform bits, and the label is
            the sum mod 2 of the **last** two. Labels in which value $v$ has the share $q_v$ have
            the entropy $H = -\sum_v q_v \log_2 q_v$, with $0 \log 0 = 0$. The gain of testing a
            bit is the entropy of the labels, less the mean entropy of the two branches, each
            weighted by its share of the rows.
        """,
        asks=[
            Function(
                "parity_sample(n, N, rng)",
                "Return `(X, y)`: `N` independent examples from the parity distribution on "
                "`n` bits.",
            ),
            Function("entropy(y)", "Return the entropy, in bits, of a non-empty 0/1 vector."),
            Function(
                "information_gain(x, y)",
                "Return the gain, in bits, of testing the bit vector `x`. It may be constant.",
                builds_on=["entropy"],
            ),
        ],
    ),
    Part(
        "2b",
        "Greedy trees",
        points=10,
        text="""
            A leaf is 0 or 1. A node is `(i, tree_if_0, tree_if_1)`, and tests bit `i`, counting
            from 0.
        """,
        asks=[
            Function(
                "grow_tree(X, y, rng)",
                """Return a tree with no training error; equal rows have equal labels. Each test
                must have the greatest gain at its node, with no look-ahead and no pruning. Break
                ties at random, at every node. A branch that no row reaches may hold either
                label.""",
                builds_on=["information_gain"],
            ),
            Function(
                "true_error(tree, n)",
                r"""Return a tree's exact error on the parity distribution, for $2 \le n \le 10$.
                No path tests a bit twice.""",
            ),
        ],
    ),
    Part(
        "2c",
        "How many examples?",
        points=4,
        asks=[
            OrderAnswer(
                "SAMPLES_NEEDED",
                """The order, in $n$, of the examples that `grow_tree` needs to reach zero true
                error on parity. Give it as text, in the style of `"O(n^4 log n)"`.""",
            ),
            Answer(
                "LABEL_ENTROPY", "The expected entropy of a sample's labels for large $N$, in bits."
            ),
        ],
        written=Written(
            9, "Explain why the learner needs that many examples. Would pruning afterwards help?"
        ),
    ),
]

SQUARED_LOSS = Part(
    "3",
    "Squared loss",
    points=6,
    text=r"Guessing $g$ for a label $Y$ has the expected squared loss $\mathrm{E}[(Y - g)^2]$.",
    asks=[
        Function(
            "expected_squared_loss(values, probs, guess)",
            "Return that loss, if $Y$ is `values[i]` with probability `probs[i]`.",
        ),
        Function(
            "best_guess(x, y, p, at)",
            """The pair `(x[i], y[i])` has probability `p[i]`. Return the guess with the least
            expected squared loss given that $x$ is `at`, which has positive probability.""",
            builds_on=["expected_squared_loss"],
        ),
    ],
    written=Written(
        8,
        "Find the best guess given $x$, and prove that no other has less loss.",
        notation=r"""The feature $X$ and the label $Y$ have the joint probabilities $p(x, y)$, and
        the conditional ones $p(y \mid x)$. Write $g$, or $g(x)$, for a guess, and
        $\mathrm{E}[\dots \mid x]$ for an expectation given $X = x$.""",
    ),
)

HW1 = Assignment(
    "hw1",
    "Asymmetric loss, parity and squared loss",
    [*ASYMMETRIC_LOSS, *PARITY, SQUARED_LOSS],
    INTRODUCTION,
)
