"""What hw5 asks. Students see all of this."""

from grader import Answer, Assignment, Function, OrderAnswer, Part, Written

INTRODUCTION = r"""
    You may use numpy, scipy, matplotlib and the standard library. Arrays arrive as fresh numpy
    arrays of floats: vectors of shape `(n,)` and tables of shape `(n, d)`. Answers in problem 1
    count within $10^{-4}$, and the others within about $10^{-8}$ of their scale.

    A **kernel** is a function `kernel(x, z)` from vectors of lengths $n$ and $m$ to the `(n, m)`
    matrix of covariances $k(x_i, z_j)$. The kernels that you are given take arrays, lists or bare
    numbers. Two numbers give a 1×1 matrix, so write `kernel(a, b).item()` to get a number.

    In problems 2 and 3, weights are positive, and sum to 1 unless a part says otherwise.
"""

GAUSSIAN_PROCESSES = [
    Part(
        "1a",
        "Correlation and conditioning",
        points=8,
        text=r"""
            In a zero-mean Gaussian process the labels $Y_x$ at any inputs are jointly Gaussian,
            with $\mathrm{Cov}(Y_x, Y_z) = k(x, z)$. The correlation of two labels is their
            covariance divided by the product of their standard deviations.
        """,
        asks=[
            Function(
                "correlation(kernel, x, z)",
                """Return the `(n, m)` matrix of correlations between the labels at `x` and those
                at `z`. The variance $k(x, x)$ is positive, but may depend on $x$.""",
            ),
            Function(
                "condition(rho, s, y)",
                """Two labels of a zero-mean GP both have variance `s`, and have correlation `rho`.
                Return `(mean, variance)` of one, given that the other is `y`. All are numbers.""",
            ),
        ],
        written=Written(
            5,
            r"""Derive that conditional distribution in terms of $\rho$, and say what $\rho = 1$
            and $\rho \to 0$ mean for prediction.
            Hint: condition the two labels' joint Gaussian, and write the result in $\rho$.""",
            notation=r"""$Y_x$ and $Y_z$ have variance $s$ and correlation $\rho$, and you observe
            $Y_z = y$. Write $\mathrm{E}$, $\mathrm{Var}$, $\mathrm{Cov}$ and $\mathrm{Corr}$, with
            $\mid$ before a condition, and $N(\text{mean}, \text{variance})$ for a Gaussian.""",
        ),
    ),
    Part(
        "1b-i",
        "A periodic kernel",
        points=7,
        text=r"""
            The periodic kernel with period $p$ is
            $$k(x, z) = \exp\left(-2 \sin^2 \frac{\pi |x - z|}{p}\right).$$
        """,
        asks=[
            Function("periodic_kernel(x, z, p)", "Return this kernel's `(n, m)` matrix."),
            Answer(
                "PERIOD_CORRELATIONS",
                """Under this kernel, the three correlations of the labels at $(z, z+p)$, at
                $(z, z+2p)$ and at $(z+p, z+2p)$.""",
                count=3,
            ),
        ],
    ),
    Part(
        "1b-ii",
        "Predicting with a Gaussian process",
        points=12,
        text="The process has zero mean, and its labels are observed without noise.",
        asks=[
            Function(
                "gp_predict(kernel, x_train, y_train, x_test)",
                """Return `(mean, variance)` of the posterior at the test points, each a vector of
                shape `(m,)`. It must work for any kernel.""",
                builds_on=["correlation", "condition"],
            ),
            Answer(
                "PREDICTIONS",
                r"""Take the periodic kernel with $p = 4$, and labels 1, 2, 3, 2 at $x$ = 1, 2, 3,
                4. Give the eight posterior means at $x_5, \dots, x_{12}$ = 5, …, 12.""",
                count=8,
            ),
        ],
        written=Written(
            2,
            r"""Under the periodic kernel, what does the label at $z$ tell you about those at
            $z+p, z+2p, \dots$? Which functions does this kernel learn well?""",
        ),
    ),
    Part(
        "1c",
        "A symmetric kernel",
        points=5,
        text=r"""
            From a base kernel $k$, define $k_s(x, z) = k(x, z) + k(-x, z)$. This is a kernel only
            if $k(-x, z) = k(x, -z)$, as holds for every stationary kernel. Assume that it does.
        """,
        asks=[Function("symmetric_kernel(base, x, z)", "Return the `(n, m)` matrix of $k_s$.")],
        written=Written(
            5,
            r"""Prove that $\mathrm{Corr}(Y_x, Y_{-x}) = 1$ under $k_s$. What follows for the
            shape of the predictive mean?
            Hint: kernels are symmetric, so $k(x, z) = k(z, x)$.""",
            notation=r"""$k$ is the base kernel, and $Y_x$ is the label at $x$ under $k_s$. Write
            $\mathrm{Var}$, $\mathrm{Cov}$ and $\mathrm{Corr}$, and $m(x)$ for the predictive
            mean.""",
        ),
    ),
]

SPLITS = [
    Part(
        "2a",
        "The loss of a split",
        points=6,
        text=r"""
            Point $i$ has a feature $x_i$, a label $y_i$ and a weight $w_i$. A cut sends the points
            with $x_i < \text{cut}$ left, and the others right. Each side predicts one value,
            $T_L$ or $T_R$, and the loss is
            $$\sum_{i \in L} w_i (y_i - T_L)^2 + \sum_{i \in R} w_i (y_i - T_R)^2.$$
        """,
        asks=[
            Function(
                "leaf_value(y, w)",
                "Return the value with the least loss on one side. These weights need not "
                "sum to 1.",
            ),
            Function(
                "split_loss(x, y, w, cut)",
                """Return the loss when each side predicts its leaf value. `x` is unsorted, both
                sides have points, and no `x` equals the cut.""",
                builds_on=["leaf_value", "loss_from_sums"],
            ),
        ],
        written=Written(
            5,
            "Find the $T_L$ and $T_R$ with the least loss, and prove that they have it.",
            notation="""$L$ and $R$ are the sets of points on each side. Where you treat one side
            alone, you may write $T$ for its value, and sums with no range.""",
        ),
    ),
    Part(
        "2b",
        "Trying every cut",
        points=5,
        asks=[
            Function(
                "candidate_cuts(x)",
                """Return the midpoints between neighbouring distinct values, ascending. `x` is
                unsorted, may repeat values, and has at least two distinct ones.""",
            ),
            OrderAnswer(
                "NAIVE_COMPLEXITY",
                """The cost, for $n$ points, of working out every cut's loss from scratch. Give a
                tight bound as text, in the style of `"O(n^4 log n)"`.""",
            ),
        ],
    ),
    Part(
        "2c",
        "The loss from three sums",
        points=4,
        text=r"""
            Summarise each side by $W = \sum w_i$, $P = \sum w_i y_i$ and $Q = \sum w_i y_i^2$.
            Here and in 2d, no side is ever empty.
        """,
        asks=[
            Function(
                "loss_from_sums(left, right)",
                "Each side is a tuple `(W, P, Q)`. Return the loss of the split.",
            )
        ],
        written=Written(
            4,
            "Derive the loss of a side in terms of its $W$, $P$ and $Q$.",
            notation="As in 2a. Write $W_L$, $W_R$ and so on where you need both sides.",
        ),
    ),
    Part(
        "2d",
        "Moving the cut",
        points=5,
        asks=[
            Function(
                "move_point(left, right, w, y)",
                """The cut advances past a point with weight `w` and label `y`. Return the new sums
                `(left, right)`.""",
            ),
            Answer(
                "POINTS_MOVED",
                """With distinct feature values, the cut advances to the next candidate. How many
                points move right to left, and how many left to right? Give the pair.""",
                count=2,
            ),
        ],
    ),
    Part(
        "2e",
        "Finding the best split quickly",
        points=13,
        asks=[
            Function(
                "split_losses(y, w)",
                r"""The $n \ge 2$ points are already in feature order. Return the $n - 1$ losses
                of cutting after $1, 2, \dots, n-1$ points. Use running sums: 4 points are for how
                its cost grows with $n$, and need right values.""",
                builds_on=["split_loss", "candidate_cuts", "loss_from_sums", "move_point"],
            ),
            Function(
                "best_split(X, y, w)",
                """Return `(feature, cut, loss)` of a split with the least loss. Features count
                from 0. Values may tie, and columns may be constant, though never all of them.""",
                builds_on=["split_losses"],
            ),
            OrderAnswer(
                "FAST_COMPLEXITY",
                "The cost of the scan with running sums, given $n$ sorted points, as text.",
            ),
        ],
    ),
]

MISSING_DATA = [
    Part(
        "3a",
        "Trees with missing values",
        points=6,
        text="""
            NaN in `X` means that a value is missing. Choose any sound way to cope, and any
            representation of a tree. On complete data, it must learn a step-shaped target. With
            holes in the training or test data, even an empty column or an empty test row, it must
            predict finite numbers within the labels' range. Where nearly every training row has a
            hole, it must still learn from the values that are there.
        """,
        asks=[
            Function(
                "fit_tree(X, y, max_depth)",
                "Return a regression tree with at most `max_depth` splits on any path.",
                builds_on=["best_split", "route"],
                opaque=True,
            ),
            Function(
                "predict_tree(tree, X)",
                "Return a prediction for each row of `X`, from a tree that `fit_tree` returned.",
                builds_on=["route", "leaf_value"],
            ),
        ],
        written=Written(
            4, "Describe your changes for missing values, and how the tree could be kept binary."
        ),
    ),
    Part(
        "3b",
        "Passing weights on",
        points=4,
        asks=[
            Function(
                "route(x, w, cut)",
                """Return `(w_left, w_right)`, each of shape `(n,)`: the weights that a node passes
                to its two children. A known value goes wholly to its side (left is `x < cut`; none
                equals the cut, and each side has one). What a NaN does is your choice, but no
                weight may be negative, and `w_left + w_right` must be `w`.""",
            )
        ],
    ),
]

HW5 = Assignment(
    "hw5",
    "Kernels, regression trees and missing data",
    [*GAUSSIAN_PROCESSES, *SPLITS, *MISSING_DATA],
    INTRODUCTION,
    group_size=5,
)
