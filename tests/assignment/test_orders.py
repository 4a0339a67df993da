import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.assignment.questions.big_o_parsing import Order, UnreadableOrderError, read_order

SPELLINGS = {
    Order(): ["O(1)", "constant time"],
    Order(power=1): ["O(n)", "linear", "O(N)", "2n + 5", "O(n - 1)", "(n+1)^2 - n^2", "Θ(n)."],
    Order(power=1, logs=1): ["O(n log n)", "O(nlogn)", r"n \log_2(n)", "O(n·lg n)", "log(n!)"],
    Order(power=1.5): [r"O(n \sqrt{n})", "n^(3/2)"],
    Order(power=2): [
        *("O(n^2)", "n**2", "Θ(n²)", r"$\mathcal{O}(N^{2})$", "O(n*(n-1))", "quadratic"),
        *("\frac{n(n-1)}{2}", "big-O(n squared)", "O(n^2 + n log n)", "\theta(n*n)"),
        *("T(n) = O(n^2)", r"$T(n) \in O(n^2)$", "O(n x n)", "O(nxn)", "O(pow(n, 2))"),
    ],
    Order(log_base=round(math.log(2), 6)): ["O(2^n)", "O(2ⁿ)", "2**(n-2)", r"\Omega(2^{n})"],
}
PIECES = ["n", "2", "0", "9" * 30, "log", "sqrt", "frac", "exp", "e", *"^*/+-()! ", "O("]


@pytest.mark.parametrize(
    ("text", "order"), [(text, order) for order, texts in SPELLINGS.items() for text in texts]
)
def test_spellings_of_one_order(text, order):
    assert read_order(text) == order


@pytest.mark.parametrize(
    "text",
    [
        "",
        "exponential",
        "O(n2)",
        "O(nd)",
        "O(n x d)",
        "O(x)",
        "O(n) or O(n^2)",
        "9^9^9^9",
        "n - n",
        "print(1)",
        "(" * 199,
    ],
)
def test_other_text_is_not_guessed_at(text):
    with pytest.raises(UnreadableOrderError):
        read_order(text)


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_an_order_or_a_clean_error(text):
    try:
        order = read_order(text)
    except UnreadableOrderError:
        return
    assert all(map(math.isfinite, order))


@given(st.lists(st.tuples(st.integers(1, 99), st.integers(0, 6)), min_size=1, max_size=6))
def test_a_polynomial_has_the_order_of_its_degree(terms):
    text = " + ".join(f"{factor} n^{power}" for factor, power in terms)
    assert read_order(f"O({text})") == Order(power=max(power for _, power in terms))
