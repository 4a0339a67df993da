import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.intake.code.documents import Cell, Document
from grader.intake.code.statements import split_document
from tests.support.running import run

BROKEN = [
    "def broken(x:\n    return x",
    "def broken(x):\n  y = 1\n    return y",
    'def broken():\n    """never closed\n    return 1',
    "values = [1, 2,",
    "print 'old'",
    "text = 'open",
    "for x in y",
    "@decorator\ndef broken(:\n    pass",
    "return 3",
    "“curly”",
    "x = 1)",
]
PIECES = [*BROKEN, "def f():", "    pass", "%time x", "%%time", "!ls '", "f?", *"\"'\\([\n\t\0\f#@"]


def split(source, is_notebook=False):
    return split_document(Document([Cell(1, source)], [], is_notebook))


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("\n".join), st.booleans())
def test_any_text_gives_statements_that_run_or_say_why_not(source, is_notebook):
    for statement in split(source, is_notebook):
        assert bool(statement.code) != bool(statement.problem)
        assert statement.line >= 1


@pytest.mark.parametrize("broken", BROKEN)
def test_a_broken_statement_costs_only_itself(broken):
    before, after = "def before():\n    return '''\n%s\n'''", "def after():\n    return 2\nLAST = 3"
    statements = split(f"{before}\n{broken}\n\n{after}\n")
    assert {name for s in statements if s.code for name in s.binds} == {"before", "after", "LAST"}
    assert {s.problem_line >= 5 for s in statements if s.problem} == {True}


def test_ipython_is_loaded_only_for_magics():
    probe = (
        "import sys\nfrom grader.intake.code.statements import *\n"
        "for source in ('x = 5 % 2', 'def f(:', '%time x = 1'):\n"
        "    split_document(Document([Cell(1, source)], [], True))\n"
        "    print('IPython' in sys.modules)"
    )
    assert run(sys.executable, "-c", probe).split() == ["False", "False", "True"]
