"""What is asked. Students see this file."""

from grader import Assignment, Function, OrderAnswer, Part, Written

NOTATION = r"The $x_i$ have mean $\bar x$ and spread $s$. Call your results $z_i$."

ASSIGNMENT = Assignment(
    "NEW_NAME",
    "Standardising a feature",
    [
        Part(
            "1",
            "Spread",
            points=5,
            text=r"The spread of $n$ values is $\sqrt{\frac{1}{n} \sum (x_i - \bar x)^2}$.",
            asks=[
                Function("spread(x)", "Return the spread of the vector `x`."),
                OrderAnswer("SPREAD_COST", "The cost of that, as an order in $n$."),
            ],
        ),
        Part(
            "2",
            "Standardising",
            points=3,
            asks=[
                Function(
                    "standardise(x)",
                    "Shift and scale `x`, which is not constant, to mean 0 and spread 1.",
                    builds_on=["spread"],
                )
            ],
            written=Written(2, "Prove that your result has spread 1.", notation=NOTATION),
        ),
    ],
)
