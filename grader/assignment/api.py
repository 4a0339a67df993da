"""The names that `grader` exports."""

from grader.assignment.checks.check import Student
from grader.assignment.checks.comparisons import compare, examples
from grader.assignment.checks.gradients import expect_gradient
from grader.assignment.checks.growth.check import growth_warning, linear_growth
from grader.assignment.checks.properties import check
from grader.assignment.checks.proportions import expect_shares
from grader.assignment.checks.unit_tests import unit_test
from grader.assignment.corners import Corner, Corners
from grader.assignment.mistakes import mistake
from grader.assignment.outline import Assignment, ModelAnswer, Part, Written, WrongProof
from grader.assignment.questions.class_question import Class
from grader.assignment.questions.function import Function
from grader.assignment.questions.number_answer import Answer
from grader.assignment.questions.order_answer import OrderAnswer
from grader.assignment.questions.short_answer import short_answer
from grader.assignment.questions.variable import Variable
from grader.assignment.steps import worked_steps
from grader.plot import Plot, Series
from grader.proofs.rewards import Reaches
from grader.proofs.setting import Condition, ProofSetting, gaussians
from grader.values.expectations import expect, numbers, unpack
from grader.values.recipes import from_recipe
from grader.values.remote import Callback
from grader.values.tolerance import Tolerance
from grader.verdicts import Failure, NeedsReview, PartialCredit, require

__all__ = [
    "Answer",
    "Assignment",
    "Callback",
    "Class",
    "Condition",
    "Corner",
    "Corners",
    "Failure",
    "Function",
    "ModelAnswer",
    "NeedsReview",
    "OrderAnswer",
    "Part",
    "PartialCredit",
    "Plot",
    "ProofSetting",
    "Reaches",
    "Series",
    "Student",
    "Tolerance",
    "Variable",
    "Written",
    "WrongProof",
    "check",
    "compare",
    "examples",
    "expect",
    "expect_gradient",
    "expect_shares",
    "from_recipe",
    "gaussians",
    "growth_warning",
    "linear_growth",
    "mistake",
    "numbers",
    "require",
    "short_answer",
    "unit_test",
    "unpack",
    "worked_steps",
]
