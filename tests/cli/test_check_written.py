"""`grader check` says what the marker will not see, and passes all the same."""

import pytest

from tests.support.documents import pdf_of, picture_of
from tests.support.running import grader, write
from tests.support.tiny import PROOF, RIGHT, new_assignment


@pytest.fixture
def check(tmp_path):
    assignment = new_assignment(tmp_path)

    def on_writing(files, *options, given="hw9.py"):
        folder = write(tmp_path / "zz1", {"hw9.py": RIGHT} | files)
        output = grader("check", assignment, folder / given, *options)
        return " ".join(output.partition("which were not run.")[2].split())

    return on_writing


def test_an_answer_that_will_be_seen_needs_no_word(check):
    files = {"hw9.py": f"import helper\n{RIGHT}", "helper.py": "", "hw9.pdf": pdf_of("Proof")}
    assert check(files | {"hw9.md": PROOF}) == ""


def test_pictures_that_are_missing_damaged_or_linked(check):
    pictures = "![](tree.png) ![](gone.png) ![](data:image/png;base64,iVBORw0KGgoAAAAA)"
    said = check({"hw9.md": f"{PROOF}\n{pictures}", "tree.png": picture_of()})
    missing, damaged, linked = said.split("Warning: ")[1:]
    assert missing.startswith("hw9.md shows the picture gone.png, which was not handed in.")
    assert damaged.startswith("The marker will not see a picture in hw9.md: ")
    assert linked.startswith("Hand in tree.png too")


def test_where_the_marker_will_look_and_what_will_not_open(check):
    files = {"long.pdf": pdf_of(*"x" * 101), "cut.pdf": b"%PDF-1.4", "a.txt": "So.", "b.xlsx": "x"}
    said = check(files, given="")
    assert "Written parts 2 will be looked for in cut.pdf, long.pdf, a.txt." in said
    assert "will not see cut.pdf: " in said
    assert "will not see all of long.pdf: " in said
    assert "can only download b.xlsx." in said
    assert check(files, "--part", "1", given="") == ""


def test_a_comment_is_not_taken_for_the_whole_answer(check):
    said = check({"hw9.py": f"{RIGHT}\n# 2: Scaling divides the spread by itself.\n"})
    assert said.startswith("For 2 the marker will see a title, comments or stored output")


def test_nothing_written(check):
    assert check({}).startswith("No written answer was found for 2.")
