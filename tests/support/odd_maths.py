"""Seeded texts that no student would write: answers cut up and spliced, and heaps of commands."""

import random
import re

from tests.support.proofs import PARTS, batches

_PIECE = re.compile(r"\\[A-Za-z]+|\s+|.", re.DOTALL)
_SPARE_PIECES = [
    *"=_^{}()[]|'$&,/-0",
    *("\x00", "\ud800", "²", "ⁿ", "ȳ", "𝔼", "٣", "½", "\n\n", "9" * 400, "1e999", "10^{99}"),
    *(r"\\", r"\sum", r"\frac", r"\int", r"\mid", r"\sim N", r"\min", r"\bar", r"\text{}", r"\det"),
    *(r"\begin{pmatrix}1\\2\end{pmatrix}", r"\begin{cases}\end{cases}", r"\newcommand{\E}{\E}"),
]

_SYMBOLS = r"""T T_L T^* w_i y_i y x z s \rho Y_x Y_z Y X g h W P L R i 0 1 2 - + / ^2 ^{-1} ' ^T
    | , \sum \sum_L \sum_y \sum_{x,y} \sum_{i,j} \sqrt \det \int dy \min_T \arg\min_h \frac{d}{dT}
    \frac{d}{dg} \bar _{12} f k k_s p D c N E \mathrm{Var} \mathrm{Corr} \Pr \ne \in \{i:y_i=1\}
    \begin{pmatrix}s&1\\1&s\end{pmatrix} N(0,s) |_{T=0} \lim_{s\to0}"""

EXTREMES = [
    "$" + "(" * 3000 + "=$",
    "$1 = " + r"\frac{1}{" * 19 + "1" + "}" * 19 + "$",
    "$1 = " + r"\sqrt" * 700 + "2$",
    "$1 = " + r"\sum_i " * 30 + "w_i$",
    "$1 = " + r"\mathrm{E}[" * 15 + "Y_x" + "]" * 15 + "$",
    "$1 = " + r"\frac{d}{dT}" * 30 + "T$",
    "$1 = 9^{9^{9^{9^9}}}$",
    "$1 = " + "/".join("abcdefg" * 40) + "$",
    "$" + "&" * 3900 + "=$",
    "$1 = " + r"\bar" * 900 + " y$",
    "$a = b + b$ $b = a + a$ $a + 1 = 0$",
    r"$\newcommand{\a}{\a\a\a}\a = 1$",
    "$x = x$ " * 20_000,
    "x = " * 50_000,
    ("$" + "=".join("abcdefghij" * 150) + "$ ") * 60,
    ("$" + r"\sum a_i b c d + " * 200 + "1 = 1$ ") * 50,
    "let " * 50_000 + "$T = 2 T$",
]


def spliced_answers(count, seed):
    """Pairs of a part and a text."""
    rng = random.Random(seed)
    examples = [example for batch in batches("tuning").values() for example in batch]
    for _ in range(count):
        example = rng.choice(examples)
        pieces = _PIECE.findall(example.answer)
        for _ in range(rng.choice([1, 3, 10, 30])):
            at = rng.randrange(len(pieces) + 1)
            source = rng.choice([pieces, _SPARE_PIECES])
            start = rng.randrange(len(source))
            pieces[at : at + rng.randrange(3)] = source[start : start + rng.randrange(4)]
        yield rng.choice([example.part, example.part, rng.choice(PARTS)]), "".join(pieces)


def heaps_of_symbols(count, seed):
    """Pairs of a part and a few short equations, of the symbols that the settings know."""
    rng = random.Random(seed)
    symbols = _SYMBOLS.split()

    def side(depth):
        items = rng.choices(symbols, k=rng.randint(1, 3))
        if depth and rng.random() < 0.6:
            items.append(f"({side(depth - 1)})")
        return " ".join(items)

    for _ in range(count):
        signs = rng.choices(["=", "=", "=", ":=", r"\sim N"], k=6)
        yield rng.choice(PARTS), " ".join(f"${side(2)} {sign} {side(2)}$," for sign in signs)
