"""Finding an answer's equalities, however it is laid out."""

import pytest

from grader.proofs.reading.equalities import find_equalities
from tests.support.proofs import checked, verdicts


def sides(text):
    return [(each.left.text, each.right.text) for each in find_equalities(text)]


@pytest.mark.parametrize(
    "text",
    [
        "$a = b = c$",
        r"\(a = b\) \[= c.\]",
        "$$a = b$$\n\n$$= c$$",
        r"\begin{align*} a &= b && \text{by } d \\[4pt] &= c \tag{1} \end{align*}",
        r"$$\begin{aligned} a &= b \qquad (1) \\ &\overset{(2)}{=} c \end{aligned}$$",
        r"\begin{eqnarray} a & = & b \nonumber \\ & = & c \end{eqnarray}",
        r"$$\boxed{a = b = c}$$",
        r"$a = b \Rightarrow b = c \ge 0$",
        r"$a = b \quad\text{and}\quad b = c$",
        "$a$ = $b$ = $c$",
        "So a = b = c, as claimed.",
        "> $$a = b\n> = c$$",
    ],
)
def test_a_chain_is_found_in_any_layout(text):
    assert sides(text) == [("a", "b"), ("b", "c")]


@pytest.mark.parametrize(
    "text",
    [
        r"$\sum_{i=1}^n a_i$",
        r"$P(y = 1 \mid x) \le 1$",
        "`a = b`",
        "```\na = b\n```",
        "$(x, y) \\sim D$",
    ],
)
def test_other_signs_are_no_steps(text):
    assert sides(text) == []


def test_a_side_is_kept_as_typed_and_its_sign_is_placed():
    text = r"Then $\left( y_i - T \right)^2 = \mathrm{E}[\, Y \,]$."
    [step] = checked("hw5 2a", text).steps
    assert (step.left, step.right) == (r"\left( y_i - T \right)^2", r"\mathrm{E}[\, Y \,]")
    assert text[slice(*step.span)] == "="


@pytest.mark.parametrize(
    "left",
    [
        r"\sum_{i \in L} w_i (y_i - T)^2",
        r"\sum\limits_{i=1}^{n} w_{i} \cdot \Bigl[ y_i - T \Bigr]^{2}",
        r"\sum_{(x_i, y_i) \in R} w_i \{ T - y_i \} \{ T - y_i \}",
        r"\underbrace{\sum_j w_j y_j^2}_{Q} - 2T \Sigma_j w_j y_j + {T^2 W \over 1}",
        r"\sum w^{(i)} * (y^{(i)} - T)^2",
        r"\sum w_i y^2_i - 2 w_i y_i T + w_i T^2",
        "Σ\N{NO-BREAK SPACE}wᵢ(yᵢ − T)²",
        r"\newcommand{\sq}[1]{\left(#1\right)^2} \sum w \sq{y - T}",
        r"W \, \mathbb{E}[(Y - T)^2]",
    ],
)
def test_one_sum_in_many_spellings(left):
    assert verdicts("hw5 2c", f"${left} = Q - 2TP + T^2 W$") == "holds"
    assert verdicts("hw5 2c", f"${left} = Q - 2TP - T^2 W$") == "false"


@pytest.mark.parametrize(
    "text",
    [
        r"$$Q - 2TP + T^2 W = Q$$ $$+ T(TW - 2P)$$",
        r"$\sum w_i (y_i - T)^2 = Q - 2TP$ + $T^2 W$",
        "$T, W = P / W, \\sum w_i$",
        "$$P = \\sum w_i y_i\nW = \\sum w_i$$",
        r"$P/10 = 0,1 P$",
        r"$$2 P = P + P \; (2)$$",
        "$W = \\sum w_i$, and the loss is then\n$$= Q - P^2/W$$",
        r"$Q = \sum w_i (y_i^2$",
    ],
)
def test_a_side_that_may_be_cut_wrongly_is_never_false(text):
    assert "false" not in verdicts("hw5 2c", text)
