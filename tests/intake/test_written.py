import pytest

from grader.intake.writing.headings import find_answers

PARTS = ("1a", "1b-i", "1b-ii", "2c", "3")


@pytest.mark.parametrize(
    "heading", ["## 1b-ii", "# Part 1(b)(ii)", "###1B.ii: periods", "## **Problem 1b (ii)**"]
)
def test_headings_as_students_type_them(heading):
    assert find_answers([f"{heading}\nBecause."], PARTS, ()) == {"1b-ii": "Because."}


def test_an_answer_runs_through_cells_and_subheadings_to_the_next_part():
    cells = ["## 2c\nFirst.", "### 3. Conclusion\n```\n# 1a\n```", "## 3\nLast."]
    answers = find_answers(cells, PARTS, ())
    assert answers == {"2c": "First.\n\n### 3. Conclusion\n```\n# 1a\n```", "3": "Last."}


def test_the_starters_own_text_is_no_answer():
    assert find_answers(["## 1a\nProve it."], PARTS, {"Prove it."}) == {}
