"""Word's equations reach the page with every symbol in them."""

import html
import re
from xml.etree import ElementTree

import pytest

from grader.latex.mathml import mathml
from grader.preview.child.word_equations import latex_of


def run(text, settings=""):
    return f"<r><rPr>{settings}</rPr><t>{html.escape(text)}</t></r>"


def made(name, settings="", **parts):
    inside = "".join(f"<{part}>{run(text)}</{part}>" for part, text in parts.items())
    return f"<{name}><{name}Pr>{settings}</{name}Pr>{inside}</{name}>"


def entries(*texts):
    return "".join(f"<e>{run(text)}</e>" for text in texts)


@pytest.mark.parametrize(
    ("omml", "tag", "symbols"),
    [
        (made("f", num="a", den="b"), "mfrac", "ab"),
        (made("f", '<type val="noBar"/>', num="n", den="k"), 'mfrac linethickness="0', "nk"),
        (made("sSub", e="x", sub="i"), "msub", "xi"),
        (made("sSubSup", e="x", sub="i", sup="2"), "msubsup", "xi2"),
        (made("sPre", sub="a", sup="b", e="X"), "msubsup", "abX"),
        (made("rad", "<degHide/>", deg="2", e="x"), "msqrt", "x"),
        (made("rad", deg="3", e="x"), "mroot", "x3"),
        (made("nary", '<chr val="∑"/>', sub="i", sup="n", e="x"), "mo", "∑inx"),
        (made("nary", '<supHide val="1"/>', sub="A", sup="n", e="f"), "msub", "∫Af"),
        (f"<d>{entries('a', 'b')}</d>", "mo", "(a|b)"),
        (made("d", '<begChr val="{"/><endChr val=""/>', e="x"), "mo", "{x"),
        (made("d", '<begChr val="‖"/><endChr val="‖"/>', e="w"), "mo", "‖w‖"),
        (made("acc", e="y"), "mover", "y^"),
        (made("bar", '<pos val="top"/>', e="x"), "mover", "x―"),
        (made("groupChr", e="x"), "munder", "x⏟"),
        (made("func", fName="log", e="p"), "mi", "logp"),
        (made("limLow", e="min", lim="w"), "munder", "minw"),
        (f"<m><mr>{entries('1', '2')}</mr><mr>{entries('[3]', '4')}</mr></m>", "mtable", "12[3]4"),
        (f"<eqArr>{entries('a&=b', '[c]&=d')}</eqArr>", "mtable", "a=b[c]=d"),
        (run("R", '<scr val="double-struck"/>'), "mi", "ℝ"),
        (run("if x_1 is 5%", "<nor/>"), "mtext", "ifx_1is5％"),
        (run("α≤{50%}#_&$<b^2"), "mo", "α≤{50%}#_&$<b^2"),
        (made("novel", part="x") + f"<del>{run('y')}</del>", "mi", "x"),
    ],
    ids=range(23),
)
def test_equation(omml, tag, symbols):
    typeset = mathml(latex_of(ElementTree.fromstring(f"<oMath>{omml}</oMath>")), False)
    assert f"<{tag}" in typeset
    assert "".join(html.unescape(re.sub("<[^>]*>", "", typeset)).split()) == symbols
