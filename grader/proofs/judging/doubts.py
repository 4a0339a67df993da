"""The last reasons not to call a failing step false."""

from grader.proofs.evaluation.glossary import BARE
from grader.proofs.judging.definitions import may_be_defined
from grader.proofs.judging.failing_step import FailingStep
from grader.proofs.judging.samples import distance
from grader.proofs.judging.suppositions import Suppositions, is_numeric
from grader.proofs.reading.names import PRIME
from grader.proofs.reading.syntax import Call, Derivative, Node, likeliest
from grader.proofs.reading.tokens import spelled

_ROUNDED = 0.01  # how far a decimal may be from the value that it stands for


def is_rounding(step: FailingStep) -> bool:
    """Whether a step is arithmetic with a rounded decimal, as in `5/7 = 0.71`."""
    sides = (step.equality.left, step.equality.right)
    failure = step.comparison.likeliest
    if failure is None or not all(map(is_numeric, sides)):
        return False
    left, right = failure.pairs[0]
    has_decimals = any("." in spelled(side.tokens) for side in sides)
    return has_decimals and distance(left.value, right.value) < _ROUNDED


def doubt_about(step: FailingStep, supposed: Suppositions) -> str:
    """Why a step cannot be called false, or "" if it can."""
    equality = step.equality
    comparison = step.comparison
    if comparison.doubt or comparison.likeliest is None:
        return comparison.doubt
    if equality.has_unclear_left:
        return "it is unclear what it goes on from"
    if equality.left.may_be_cut or equality.right.may_be_cut:
        return "it is unclear where a side begins or ends"
    if comparison.only_as_zeros and _may_be_divided_through(step):
        return "it may be an equation that was divided through"
    if _may_be_another_function(step) or _may_be_rescaled(step):
        return "a name may have another meaning here"
    return supposed.doubt_about(step, comparison.likeliest)


def _may_be_divided_through(step: FailingStep) -> bool:
    """Whether the chain is set to zero, as in `2 a = a = 0`, and works out no derivative."""
    is_set_to_zero = any(spelled(side.tokens) == "0" for side in step.equality.right.chain)
    return is_set_to_zero and _is_derivative(step.left) == _is_derivative(step.right)


def _is_derivative(node: Node) -> bool:
    node = likeliest(node)
    return isinstance(node, Derivative) or (isinstance(node, Call) and PRIME in node.name.marks)


def _may_be_another_function(step: FailingStep) -> bool:
    """Whether one letter may name several functions, as in `p(x) = …` and `p(y) = …`."""
    if step.restated is None or not step.earlier_meanings:
        return False
    parameters = step.restated.head.parameters
    is_new = all(each.head.parameters != parameters for each in step.earlier_meanings)
    glossary = step.glossary
    is_at_a_value = any(
        glossary.unknown_behind(each) or glossary.own_meanings(each.key) for each in parameters
    )
    return is_new and not is_at_a_value


def _may_be_rescaled(step: FailingStep) -> bool:
    """Whether a constant of the setting's is defined as a multiple of ours."""
    if step.restated is None or step.earlier_meanings:
        return False
    head = step.restated.head
    is_constant = head.shape == BARE and not step.glossary.unknown_behind(head.name)
    is_multiple = (step.comparison.ratio or 0) > 0
    return is_constant and is_multiple and may_be_defined(head, step.glossary)
