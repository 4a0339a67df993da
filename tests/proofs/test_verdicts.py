"""Which steps hold, which are false, and which are left unread."""

import pytest

from tests.support.proofs import batches, checked, verdicts

LOSS = r"Let $f(T) = \sum w_i (y_i - T)^2$. "
MEAN = r"Let $m = \sum w_i y_i / \sum w_i$. "
SLOPE = r"-2 \sum_{i \in L} w_i (y_i - T_L) = -2 \sum_{i \in L} w_i y_i + 2 T_L"


@pytest.mark.parametrize(
    ("part", "text", "expected"),
    [
        # A sum with no range takes whichever makes the step true.
        ("hw5 2a", rf"${SLOPE} \sum_i w_i$", "holds"),
        ("hw5 2a", rf"${SLOPE} \sum_{{i \in R}} w_i$", "false"),
        ("hw5 2a", r"$\sum_L w_i + \sum_R w_i = \sum w_i$", "holds"),
        # Equations being solved.
        (
            "hw5 2a",
            LOSS + r"$f'(T) = 0 \Rightarrow T \sum w_i = \sum w_i y_i$",
            "holds holds holds",
        ),
        ("hw5 2a", r"$\frac{\partial L}{\partial T_R} = 2 \sum_R w_i (T_R - y_i)$", "holds"),
        ("hw5 2a", r"$T_L^* = \arg\min_T \sum_L w_i (y_i - T)^2$", "holds"),
        ("hw5 2a", r"$T_L = \frac{1}{|L|} \sum_L y_i$", "false"),
        ("hw5 2a", r"$T_L = \sum_L w_i y_i$", "false"),
        ("hw5 2c", "$Q - 2TP + T^2 W = Q - TP = Q - P^2/W$", "holds holds"),
        ("hw5 2a", r"$\sum w_i (y_i - c) = 0$, so $c = \sum w_i y_i / \sum y_i$.", "holds false"),
        # The best value hides no slip in a term that vanishes there.
        ("hw5 2a", LOSS + r"$f'(T) = 2 \sum w_i (y_i - T) = 0$", "holds false holds"),
        ("hw5 2a", LOSS + MEAN + r"$f(T) = f(m) + (m - T) \sum w_i$", "holds holds false"),
        # Special cases, which hide no lost square.
        ("hw5 1a", r"With perfect correlation, $s (1 - \rho^2) = 0$.", "holds"),
        ("hw5 1a", r"$s - \rho^2 s = s (1 - \rho)$", "false"),
        ("hw5 1c", "$k(x, x) = k(z, z)$", "holds"),
        # Gaussians.
        ("hw5 1a", r"$Y_z \mid Y_x = y \sim \mathcal{N}(\rho y, s - \rho^2 s)$", "holds"),
        ("hw5 1a", r"$Y_x | y \sim N(\rho y, \sqrt{s - \rho^2 s})$", "false"),
        ("hw5 1a", r"$\mathrm{E}[Y_x^4] = 3 s^2$", "unread"),
        ("hw5 1a", r"$Y_x = \rho Y_z + R$, so $Cov(R, Y_z) = 0$.", "holds holds"),
        (
            "hw5 1a",
            r"$\det \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} = s^2 - \rho^2$",
            "false",
        ),
        ("hw5 1c", "$m(-x) = -m(x)$", "false"),
        # Tables.
        ("hw1 1d", r"$\Pr_{D'}(h(X) \ne Y) = \frac{1}{W} E_D[c(y) 1_{h(x) \ne y}]$", "holds"),
        ("hw1 1d", r"$\rho(h) = 0.1 \, \mathrm{FN} + \mathrm{FP}$", "false"),
        ("hw1 1d", r"$\rho(h) = \sum_{i \notin FN} p_i \, c(y_i)$", "false"),
        ("hw1 1d", "For positives $p'_i = p_i / W$.", "unread"),
        ("hw1 3", r"$E[(Y - g)^2] = Var(Y) + (E[Y] - g)^2$", "holds"),
        ("hw1 3", r"$\int y \, p(x, y) \, dy = E[Y \mid X = x]$", "false"),
        # The student's own names.
        (
            "hw5 2a",
            r"$\sum w_i (y_i - T) = b - a T$, where $a = \sum w_i$ and $b = \sum w_i$.",
            "false holds holds",
        ),
        (
            "hw5 2c",
            r"$\ell = Q - P^2/W$. In all, $\ell = Q_L + Q_R - P_L^2/W_L - P_R^2/W_R$.",
            "holds holds",
        ),
        ("hw5 2c", r"$\ell = \sum w_i (y_i - T)^2$, so $\ell = Q - P/W$.", "holds false"),
        ("hw5 1a", r"$(u - \rho y)^2 = u^2 + \rho^2 y^2$", "false"),
        (
            "hw5 2a",
            MEAN + r"$J(m + d) = \sum w_i (y_i - m - d)^2 = J(m) + d \sum w_i$",
            "holds holds false",
        ),
        # Layouts.
        ("hw5 2c", "```math\nW (T - P/W)^2 = W T^2 - 2 P T\n```", "false"),
        ("hw5 2c", "```\nW*(P/W)**2 = P**2/W\n  = P/W  # cancel\n```", "holds false"),
        ("hw5 2c", "```\nQ = Q + 1\n```", ""),
        ("hw5 2c", "$Q$<br>\n$= P$", "false"),
        ("hw5 1c", r"$k(x, z) = k(z, z) \quad \text{(symmetry of } k)$", "false"),
        # Words that only look like hedges.
        ("hw1 3", r"The chances add up to one, so $\sum_y p(y \mid x) \, g = 2 g$.", "false"),
        ("hw5 2c", "It is a rescaled variance: $W (Q/W - P^2/W) = Q - P^2/W$.", "false"),
        # What we do not know.
        ("hw5 2a", r"$\zeta(T) + 1 = 3$", "unread"),
        ("hw5 2a", r"$\|y\| \oplus 1 = T$", "unread"),
        ("hw5 2a", "asdf", ""),
        ("hw5 2c", "$5/7 = 0.71$, and $2 + 2 = 5$.", "holds false"),
    ],
)
def test_verdicts(part, text, expected):
    assert verdicts(part, text) == expected


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("hw1 3", r"It is not true that $E[Y^2] = E[Y]^2$."),
        ("hw5 2a", r"If the weights are equal, $T = \frac{1}{n} \sum y_i$."),
        ("hw5 2a", "Scale so that the weights add up to one.\n\nThen $T = \\sum w_i y_i$."),
        ("hw5 1a", "Take $s = 1$.\n\nThen $\\mathrm{Var}(Y_x \\mid y) = 1 - \\rho^2$."),
        ("hw5 1a", "WLOG the variances are one.\n\nThen $\\mathrm{Cov}(Y_x, Y_z) = \\rho$."),
        ("hw5 2a", "$r_i = y_i - T_L$ on the left, $r_i = y_i - T_R$ on the right"),
        ("hw5 1c", r"I tried $k(x, z) = xz + 1$. It has $k_s(x, z) = 2$."),
        ("hw5 2c", r"Check with one point: $P = w y$, so $Q = P^2 / W$."),
        ("hw1 1d", r"I use $c(1) = 10$ and $c(0) = 1$. Then $\rho(h) = 10 FN + FP$."),
        ("hw5 2a", r"$\frac{\partial L}{\partial T_L} = \frac{\partial L}{\partial T_R} = 0$"),
    ],
)
def test_what_a_student_supposes_is_never_false(part, text):
    assert "false" not in verdicts(part, text)


def test_a_false_step_has_numbers_that_a_student_can_check():
    [step] = checked("hw5 1a", r"$s - \rho^2 s = s (1 - \rho)$").steps
    values = dict(number.split(" = ") for number in step.counterexample.numbers)
    s, rho = float(values["s"]), float(values[r"\rho"])
    assert float(step.counterexample.left) == pytest.approx(s - rho**2 * s, rel=0.01)
    assert float(step.counterexample.right) == pytest.approx(s * (1 - rho), rel=0.01)


@pytest.mark.parametrize(
    ("text", "items"),
    [
        (r"$\text{loss} = Q - P^2/W$", []),  # stated, and not derived
        ("$T = P / W$", ["Substitutes T = P/W"]),
        (r"$T = \sum w_i y_i / \sum w_i$", []),  # the value, in other symbols
        (r"$\sum w_i (y_i - T)^2 = Q - 2TP + T^2 W$", ["Expands the square into W, P and Q"]),
        ("$Q - 2TP + T^2 W = Q - P^2/W$", ["Reaches Q − P²/W"]),
        ("$Q - 2TP - T^2 W = Q - P^2/W$", []),
    ],
)
def test_only_a_true_step_in_the_allowed_symbols_earns_an_item(text, items):
    assert checked("hw5 2c", text).suggested == items


@pytest.mark.parametrize("folder", ["tuning", "held_out"])
def test_no_step_of_a_right_answer_is_false(folder):
    examples = [example for batch in batches(folder).values() for example in batch]
    steps = [step for each in examples for step in checked(each.part, each.answer).steps]
    assert [step for step in steps if step.verdict == "false"] == []
    assert sum(step.verdict == "holds" for step in steps) >= 0.8 * len(steps) > 0


def test_most_slips_of_an_ordinary_class_are_caught():
    tuning = batches("tuning")
    examples = [*tuning["cross_section"], *tuning["second_cross_section"], *tuning["careful"]]
    assert sum(example.is_caught() for example in examples) >= 0.8 * len(examples)
