"""The names that `grader` exports."""

from grader.assignment.answers import short_answer
from grader.assignment.checks import Student
from grader.assignment.comparisons import compare, examples
from grader.assignment.corners import Corner, Corners
from grader.assignment.growth import growth_warning, linear_growth
from grader.assignment.mistakes import mistake
from grader.assignment.outline import (
    Answer,
    Assignment,
    Function,
    ModelAnswer,
    OrderAnswer,
    Part,
    Written,
)
from grader.assignment.properties import check
from grader.assignment.recipes import from_recipe
from grader.assignment.statistics import expect_shares
from grader.assignment.steps import worked_steps
from grader.assignment.values import Tolerance, expect, numbers, unpack
from grader.assignment.verdicts import Failure, NeedsReview, require
from grader.plot import Plot, Series
from grader.sandbox.callback import Callback

__all__ = [
    "Answer",
    "Assignment",
    "Callback",
    "Corner",
    "Corners",
    "Failure",
    "Function",
    "ModelAnswer",
    "NeedsReview",
    "OrderAnswer",
    "Part",
    "Plot",
    "Series",
    "Student",
    "Tolerance",
    "Written",
    "check",
    "compare",
    "examples",
    "expect",
    "expect_shares",
    "from_recipe",
    "growth_warning",
    "linear_growth",
    "mistake",
    "numbers",
    "require",
    "short_answer",
    "unpack",
    "worked_steps",
]
