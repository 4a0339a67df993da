"""An export changes only what it must, and never gives a grade to a guess."""

import zipfile
from pathlib import Path

import pytest

from grader.course.people.person_names import could_be_groups
from tests.support.in_process import grader, import_rows, refusal
from tests.support.running import table, write
from tests.support.tiny import FIVE_POINTS, RIGHT

CANVAS = {
    "abaraada_1001_50001_hw9.py": RIGHT,
    "birchbo_LATE_1002_50002_hw9.py": FIVE_POINTS,
    "studenttest_1099_50003_hw9.py": RIGHT,
}
CANVAS_SHEET = """\
LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,hw9 survey (70),HW 9 (71)\r
    Points Possible,,,,,,10.00,10.00\r
Abara,Ada,1001,007,zz1,=A,7.00,{}\r
Birch,Bo,1002,008,zz2,A,-,EX\r
Student,Test,1099,,f00d,A,,\r
"""
MOODLE_SHEET = """\
Identifier,Full name,Email address,Group,Grade,Maximum Grade,Feedback comments\r
Participant 11,Ada Abara,zz1@example.edu,Team A,{},10.00,"See me\r\non Friday"\r
Participant 12,Bo Birch,zz2@example.edu,Team A,{},10.00,"{}"\r
Participant 13,Cy Cole,zz3@example.edu,Team B,,10.00,- a first point\r
"""


def graded(files):
    write(Path("class"), files)
    grader("grade", "hw9", "class")


def export(lms, *options):
    return ["export", "results", "--to", lms, "-o", "out", *options]


def filled_in(lms, sheet, *options):
    write(Path(), {"sheet.csv": sheet})
    output = grader(*export(lms, "--template", "sheet.csv", *options))
    return Path("out").read_bytes().decode(), output


def test_canvas_keeps_all_but_the_grades(course):
    graded(CANVAS)
    import_rows("abaraada_1001,written,2,,2,", "birchbo_1002,written,2,,2,")
    content, output = filled_in("canvas", CANVAS_SHEET.format("3.00"))
    assert content == CANVAS_SHEET.format("10")
    assert "Column: HW 9 (71)" in output
    assert "Left as EX, though they sent work: zz2." in output
    assert "Replaces the grade that the sheet had for: zz1." in output
    assert filled_in("canvas", CANVAS_SHEET.format("10.00"))[0] == CANVAS_SHEET.format("10.00")

    renamed = CANVAS_SHEET.replace("HW 9", "Set 1")
    write(course, {"other.csv": renamed.format("")})
    for options in ([], ["--column", "SIS User ID"]):
        message = refusal(*export("canvas", "--template", "other.csv", *options))
        assert "--column: hw9 survey (70), Set 1 (71)." in message
    assert filled_in("canvas", renamed.format(""), "--column", "Set 1")[0] == renamed.format("10")


def test_canvas_can_take_the_pages_back(course):
    graded(CANVAS | {"team_7_1003_50004_hw9.py": RIGHT, "dunndi_1004_text.html": ""})
    output = grader(*export("feedback", "--force"))
    assert "cannot take back 1 page, for lack of its ids (dunndi_1004)" in output
    assert sorted(zipfile.ZipFile("out").namelist()) == [
        "abaraada_1001_50001_feedback.html",
        "birchbo_1002_50002_feedback.html",
        "dunndi_1004.html",
        "team7_1003_50004_feedback.html",
    ]


def test_a_canvas_group_with_one_known_member_is_pointed_out(course):
    graded({"team4_1001_50001_hw9.py": RIGHT})
    assert "team4 looks like a group's name" in grader(*export("canvas", "--force"))


@pytest.mark.parametrize("name", ["Bo Birch", "Ada Abara"])
def test_a_canvas_row_never_holds_two_people(course, name):
    graded({"abaraada_1001_50001_hw9.py": RIGHT + f"TEAM = {{'zz2': {name!r}}}"})
    grader(*export("canvas", "--force"))
    rows = [(row["ID"], row["SIS Login ID"]) for row in table(course / "out")]
    assert ("1001", "") in rows
    assert ("1001", "zz2") not in rows


def test_moodle_groups_need_the_worksheet_whose_comments_stay(course):
    graded({"Team A_13_assignsubmission_file/hw9.py": RIGHT})
    import_rows("Team A_13,written,2,,2,")
    assert "may be groups'" in refusal(*export("moodle", "--force"))
    content, _ = filled_in("moodle", MOODLE_SHEET.format("", "", "Automatic 5/8, written 0."))
    assert content == MOODLE_SHEET.format(10, 10, "Automatic 8/8, written 2.")


@pytest.mark.parametrize(
    ("names", "could_be"),
    [
        (["Ada Abara", "Bo J Birch Jones", "王伟"], False),
        (["Ada Abara", "Gruppe Süd"], True),
        (["Red Pandas", "Blue Owls"], True),
        (["Ada and Bo"], True),
        (["Alpha"], True),
        (["Studio B"], True),
    ],
)
def test_names_that_may_be_groups(names, could_be):
    assert could_be_groups(names) == could_be


def test_force_gives_nobody_a_grade_whose_owner_is_unknown(course):
    graded({"Submissions/group_of_jo_doe_al/hw9.py": RIGHT, "Submissions/zz1/hw9.py": RIGHT})
    assert "can be read in several ways" in grader(*export("cmsx", "--force"))
    assert [row["NetID"] for row in table(course / "out")] == ["zz1"]
    import_rows("group_of_jo_doe_al,members,,jo_doe | al,,")
    grader(*export("cmsx", "--force"))
    assert [row["NetID"] for row in table(course / "out")] == ["al", "jo_doe", "zz1"]
