"""Any text gives verdicts, within a bounded amount of work, and never an exception."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.proofs.evaluation.context import Context
from grader.proofs.judging.checker import MAX_STEPS
from tests.support.odd_maths import EXTREMES, heaps_of_symbols, spliced_answers
from tests.support.proofs import PARTS, checked

MOST_WORK = 250_000  # expressions: the limit, and a few that are refused past it


@pytest.fixture(scope="module")
def check():
    """Checks a text, and that this stays within the limits."""
    work = []
    work_out = Context.value

    def counted(context, node, scope):
        work.append(None)
        return work_out(context, node, scope)

    def within_limits(part, text):
        work.clear()
        steps = checked(part, text).steps
        assert len(work) <= MOST_WORK
        assert len(steps) <= MAX_STEPS + 1
        for step in steps:
            assert (step.verdict == "false") == (step.counterexample is not None)
            assert step.verdict != "unread" or step.note
        return steps

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Context, "value", counted)
        yield within_limits


@given(st.sampled_from(PARTS), st.text(), st.text())
def test_any_characters(check, part, left, right):
    msgspec.json.encode(check(part, f"${left} = {right}$ {left} = {right}"))


def test_spliced_answers_and_heaps_of_symbols(check):
    texts = [*spliced_answers(300, seed=1), *heaps_of_symbols(1000, seed=1)]
    seen = {step.verdict for part, text in texts for step in check(part, text)}
    assert seen == {"holds", "false", "unread"}


@pytest.mark.parametrize("text", EXTREMES, ids=range(len(EXTREMES)))
def test_extreme_lengths_and_depths(check, text):
    for part in ("hw5 1a", "hw5 2a", "hw1 1d"):
        check(part, text)


def test_an_answer_that_is_too_long_says_so(check):
    steps = check("hw5 2c", "$W = W$, " * 500)
    assert steps[-1].note == "the answer is too long to check from here on"
