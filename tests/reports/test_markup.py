import html
import re

import pytest

from grader.latex.finding import find_formulas
from grader.latex.mathml import mathml
from grader.reports.markup import markdown, plain_with_maths, student_markdown

DIGEST = "ab" * 32
PICTURE = f"![](picture:{DIGEST})"


def formulas(text):
    return [(formula.latex, formula.is_block) for formula in find_formulas(text)]


def visible(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", str(markup))).replace("\xa0", " ").strip()


def with_pictures(text):
    return student_markdown(text, lambda digest: f"/copies/{digest}?a&b")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("$a*b$ and $c*d$", [("a*b", False), ("c*d", False)]),
        ("$a$$b$", [("a", False), ("b", False)]),
        ("so $$a\n+ b\n=\nc$$ holds", [("a\n+ b\n=\nc", True)]),
        (r"\(a\) \\(b\\) \[c\] \\[d\\]", [("a", False), ("b", False), ("c", True), ("d", True)]),
        (
            r"so \begin{gather}a\\[2pt]b\end{gather}",
            [(r"\begin{gather}a\\[2pt]b\end{gather}", True)],
        ),
        (r"\begin{proof}Take $x$.\end{proof}", [("x", False)]),
        (r"$\text{if $x$}$", [(r"\text{if $x$}", False)]),
        ("$a^{2$ and $b$", [("a^{2", False), ("b", False)]),
        ("> $$\n> a\n> $$", [("\na\n", True)]),
        ("$$a\n> b$$", [("a\n> b", True)]),
        ("it's `odd, $x$", [("x", False)]),
        ("```\n$a$\n\n$b$\n```\n$c$", [("c", False)]),
        ("```math\na\n\nb\n```\n$c$", [("a\n\nb", True), ("c", False)]),
        ("$5\n\nand $6", []),
        (r"\$5 and \$6", []),
        ("`$a` and ``b$ ` $``", []),
    ],
)
def test_maths_is_found_where_jupyter_finds_it(text, found):
    assert formulas(text) == found


def test_markdown_does_not_see_the_maths():
    page = markdown("Then $$a\n+ b\n- c_1 * d_2 * e\n=\nf$$ **as $x$**.\n\n|p|\n|-|\n|$|y|$|")
    assert re.findall(r"<(?:li|h\d|em|strong|td)>", page) == ["<strong>", "<td>"]
    assert "a+b−c1*d2*e=f" in visible(page)
    assert "|y|" in visible(page)


@pytest.mark.parametrize(
    ("latex", "rows", "text"),
    [
        (r"\begin{aligned}a&=b\\[2pt]&\le c\end{aligned}", 2, "a=b≤c"),
        (r"\begin{cases}1&\text{if $x<0$}\\2&\text{else}\end{cases}", 2, "{1if x<02else"),
        (r"\begin{bmatrix}1&2\\3&4\end{bmatrix}", 2, "[1234]"),
        (r"\begin{array}{c|c}1&2\end{array}", 1, "12"),
        (r"\begin{gather*}a\\b\end{gather*}", 2, "ab"),
        (r"\begin{eqnarray}a&=&b\nonumber\\c&=&d\end{eqnarray}", 2, "a=bc=d"),
        (r"a=b\\c=d", 2, "a=bc=d"),
        (r"\begin{equation}a\label{first}\tag{1}\end{equation}", 0, "a(1)"),
        (r"\operatorname{Var}\mathbb E\mathbb{R}\mathbb{1}", 0, "Var𝔼ℝ𝟙"),
        (r"\newcommand{\norm}[1]{\|#1\|}\norm{x}", 0, "‖x‖"),
        (r"50% + n", 0, "50%+n"),
        (r"\unheard{x}", 0, r"\unheardx"),
    ],
)
def test_common_latex_is_drawn_whole(latex, rows, text):
    drawn = mathml(latex, True)
    assert drawn.startswith("<math")
    assert (drawn.count("<mtr>"), visible(drawn)) == (rows, text)


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}",
        r"\cancel{x} y",
        r"\href{lost}{x}",
        r"\def\a{\a\a}\a",
        r"\def\a#1{#1#1#1#1#1#1#1#1}\a{\a{\a{\a{\a{\a{\a{\a{x}}}}}}}}",
        "{" * 2000 + "x" + "}" * 2000,
    ],
    ids=lambda latex: latex[:20],
)
def test_what_cannot_be_drawn_whole_is_shown_as_its_source(latex):
    assert mathml(latex, False) == f"<code>{latex}</code>"


def test_a_definition_holds_for_the_rest_of_its_text_only():
    assert visible(markdown("$\\newcommand{\\half}{0.5}$\n\nTake $\\half$")).endswith("Take 0.5")
    assert visible(markdown(r"Take $\half$")) == r"Take \half"


def test_maths_stays_source_in_attributes_and_indented_code():
    page = markdown('[see](https://example.org/$a$ "$"b"$")\n\n    cost = $c$')
    assert "<math" not in page
    assert 'href="https://example.org/$a$" title="$&#34;b&#34;$"' in page
    assert 'target="_blank" rel="noreferrer"' in page
    assert "cost = $c$" in page


def test_raw_html_stays_text_but_for_line_breaks():
    expected = "<p>&lt;b&gt;a<br>b <code>&lt;br&gt;</code></p>\n"
    assert markdown("<b>a<br/>b `<br>`") == expected


@pytest.mark.parametrize(
    "text", ["{}", "Look:\n\n      {}", "<center>\n{}\n</center>", "$1 {} $2", "- a\n  - {}"]
)
def test_a_copied_picture_is_shown_wherever_it_stands(text):
    tag = f'<img src="/copies/{DIGEST}?a&amp;b" alt="A picture of the student\'s">'
    assert tag in with_pictures(text.format(PICTURE))


def test_no_other_picture_is_loaded():
    page = with_pictures(f'![x](https://example.org/x.png) ![](picture:../x) [a](b "{PICTURE}")')
    assert "<img" not in page + markdown(PICTURE)
    assert "![x](https://example.org/x.png)" in page


def test_plain_text_keeps_all_but_its_maths():
    page = plain_with_maths("# a *b* <i>\n  $x$ & y")
    assert page == f"# a *b* &lt;i&gt;\n  {mathml('x', False)} &amp; y"


@pytest.mark.parametrize("opener", [r"\(", r"\begin{align}", r"\[{", " ", "`a``\\"])
def test_a_flood_of_openers_holds_no_maths(opener):
    assert formulas(opener * 30_000) == []
