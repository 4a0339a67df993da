"""The many ways to type each sign, in LaTeX or in Unicode, and the one that the parser knows."""

import unicodedata
from typing import Literal

Kind = Literal[
    "letter",
    "word",  # several letters that are set as one name
    "number",
    "operator",  # it joins two operands
    "relation",
    "separator",  # it ends a statement
    "gap",  # wide space, a column or a row, which may end a statement
    "remark",  # prose inside a formula
    "accent",
    "group",
    "other",
]

# Under each kind, the sign that the parser knows, and then its other spellings.
_SIGNS: dict[Kind, list[str]] = {
    "operator": [
        "+",
        r"- − –",
        r"* \cdot \times \ast \cdotp \bullet · × ⋅ ∗",
        r"/ \div ÷ ∕",
        r"± \pm \mp",
    ],
    "relation": [
        "= ==",
        r":= \coloneqq \triangleq \equiv \doteq \defeq ≔ ≜ ≡",
        r"=: \eqqcolon",
        r"~ \sim ∼",
        r"≠ \ne \neq \not= !=",
        r"< \lt",
        r"> \gt",
        r"≤ \le \leq \leqslant <=",
        r"≥ \ge \geq \geqslant >=",
        r"∈ \in",
        r"∉ \notin",
        r"≈ \approx \simeq \propto ∝ \cong \ll \gg \succ \succeq \subset \subseteq \perp",
        r"→ \to \rightarrow \longrightarrow \mapsto \downarrow \uparrow -> ⟶",
    ],
    "separator": [
        ",",
        r"; .",
        r": \colon",
        r"⇒ \Rightarrow \Longrightarrow \implies \iff \Leftrightarrow \Longleftrightarrow => <=> ⇔",
        r"⇒ \therefore \because \Leftarrow \impliedby \leftrightarrow \leadsto ∴ ⟹ ⟺",
        r"∀ \forall \exists",
        r"∧ \land \wedge \cap",
        r"∎ \blacksquare \square \Box \qed \checkmark ✓ □ ■",
    ],
    "gap": [r"\\ \newline \cr", "&", r"\quad \qquad \hfill \enspace"],
    "accent": [
        "bar \\bar \\overline \N{COMBINING MACRON} \N{COMBINING OVERLINE}",
        "hat \\hat \\widehat \N{COMBINING CIRCUMFLEX ACCENT}",
        "tilde \\tilde \\widetilde \N{COMBINING TILDE}",
        r"check \check",
        r"vector \vec \mathbf \boldsymbol \bm \pmb",
    ],
    "other": [
        r"| \vert \lvert \rvert",
        "^ **",
        "_",
        r"\mid ∣",
        r"' \prime ′ ’",
        r"\frac \dfrac \tfrac \cfrac",
        r"\sum ∑",
        r"\int \iint ∫",
        r"\sqrt √",
        r"\partial ∂",
        r"\nabla ∇",
        r"\star ⋆",
        r"\top \intercal ⊤",
        r"\infty ∞",
        r"\overset \stackrel \underset",
        r"\underbrace \overbrace",
        r"\boxed \fbox \underline \cancel \bcancel \xcancel \substack",
    ],
    "letter": [r"ℓ \ell", r"ε \varepsilon ϵ", r"φ \varphi ϕ", r"ρ \varrho", r"θ \vartheta", "μ µ"],
}
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega"
)
# Commands that change only how the maths looks.
_STYLES = (
    "left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr bigm Bigm "
    "displaystyle textstyle scriptstyle limits nolimits nonumber notag qedhere rm bf it cal sf "
    "small large Large mathstrut mathop mathrel"
)


def _greek_letters() -> dict[str, str]:
    letters = {}
    for name in _GREEK.split():
        official = name.upper().replace("LAMBDA", "LAMDA")
        letters[name] = unicodedata.lookup(f"GREEK SMALL LETTER {official}")
        letters[name.title()] = letters[name].upper()
    return letters


def _spellings() -> dict[str, tuple[Kind, str]]:
    known: dict[str, tuple[Kind, str]] = {
        f"\\{name}": ("letter", letter) for name, letter in GREEK_LETTERS.items()
    }
    for kind, lines in _SIGNS.items():
        for line in lines:
            sign, *others = line.split()
            known |= dict.fromkeys([sign, *others], (kind, sign))
    return known


GREEK_LETTERS = _greek_letters()  # by name
SPELLINGS = _spellings()
STYLES = frozenset(f"\\{name}" for name in _STYLES.split())
