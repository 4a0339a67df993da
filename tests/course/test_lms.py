"""From each LMS's download, through marking, to its import file."""

import zipfile

import pytest

from tests.support.in_process import grader, refusal
from tests.support.running import grades, table, write, zip_of
from tests.support.tiny import FIVE_POINTS, PROOF, RIGHT, UNCLEAR

LATE = ["--deadline", "2026-10-09 23:59 America/New_York", "--late-penalty", 10]
CANVAS = {
    "abaraada_1001_50001_hw9-1.py": RIGHT,
    "abaraada_1001_50002_hw9.md": PROOF,
    "birchbo_LATE_1002_50003_my_hw9.py": FIVE_POINTS,
}
CANVAS_SHEET = """\
Student,ID,SIS User ID,SIS Login ID,Section,HW 8 (71),Homework 9 (72),Current Score
    Points Possible,,,,,50,10,(read only)
"Abara, Ada",1001,007,zz1,A,41,,82
"Birch, Bo",1002,008,zz2,A,-,,0
"Cole, Cy",1003,009,zz3,A,EX,,0
"Student, Test",1999,,f00d,A,,,
"""
MOODLE = {
    "Ada Abara_31_assignsubmission_file/hw9.py": RIGHT,
    "Bo Birch_32_assignsubmission_file_hw9.py": FIVE_POINTS,
}
MOODLE_SHEET = """\
Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 31,Ada Abara,zz1@example.edu,,10.00,-,
Participant 32,Bo Birch,zz2@example.edu,,10.00,-,
Participant 33,Cy Cole,zz3@example.edu,,10.00,-,
"""
GRADESCOPE = """
submission_11:
  :submitters:
  - {":name": Ada Abara, ":sid": 007, ":email": zz1@example.edu}
  - {":name": Cy Cole, ":sid": 009, ":email": zz3@example.edu}
  :created_at: 2026-10-10 03:59:30.000000000 Z
submission_12:
  :submitters:
  - {":name": Bo Birch, ":email": zz2@example.edu}
  :created_at: 2026-10-11 00:30:00.000000000 -04:00
"""


def graded(course, files, *options, zipped=True):
    write(course, {"download": zip_of(files)}) if zipped else write(course / "download", files)
    return grader("grade", "hw9", "download", *options)


def mark(course, **points):
    """Gives the written part these points, by the start of a submission's id."""
    identifiers = {row["submission"] for row in table(course / "results" / "grades.csv")} - {""}
    rows = [
        f"{i},written,2,,{value},"
        for i in identifiers
        for start, value in points.items()
        if i.startswith(start)
    ]
    write(course, {"marks.csv": "\n".join(["submission,kind,target,items,points,comment", *rows])})
    grader("marks", "import", "results", "marks.csv")


def exported(course, lms, *options):
    grader("export", "results", "--to", lms, "-o", "out.csv", *options)
    return table(course / "out.csv")


@pytest.mark.parametrize("zipped", [True, False])
def test_canvas(course, zipped):
    output = graded(course, CANVAS, *LATE, zipped=zipped)
    assert "layout: Canvas" in output
    assert "marks this late, but gives no time" in output
    assert "2 with unmarked written parts" in refusal(
        "export", "results", "--to", "canvas", "-o", "x"
    )
    mark(course, abara=2, birch=0.5)
    rows = exported(course, "canvas")
    assert [(row["ID"], row["hw9"]) for row in rows] == [
        ("", "10"),
        ("1001", "10"),
        ("1002", "5.5"),
    ]

    write(course, {"sheet.csv": CANVAS_SHEET})
    rows = exported(course, "canvas", "--template", "sheet.csv", "--column", "Homework 9")
    assert [row["Homework 9 (72)"] for row in rows] == ["10", "10", "5.5", "", ""]
    assert [row["HW 8 (71)"] for row in rows] == ["50", "41", "-", "EX", ""]
    assert rows[1]["SIS User ID"] == "007"


def test_moodle(course):
    assert "layout: Moodle" in graded(course, MOODLE)
    mark(course, Ada=1, Bo=2)
    expected = [("Participant 31", "9"), ("Participant 32", "7")]
    assert [(row["Identifier"], row["Grade"]) for row in exported(course, "moodle")] == expected

    write(course, {"sheet.csv": MOODLE_SHEET, "other.csv": MOODLE_SHEET.replace("10.00", "100")})
    rows = exported(course, "moodle", "--template", "sheet.csv")
    assert [(row["Identifier"], row["Grade"]) for row in rows] == [
        *expected,
        ("Participant 33", ""),
    ]
    assert rows[0]["Last modified (grade)"] == "-"
    assert "out of 100" in refusal(
        "export", "results", "--to", "moodle", "-o", "x", "--template", "other.csv"
    )

    grader("export", "results", "--to", "feedback", "-o", "pages.zip")
    assert (
        zipfile.ZipFile("pages.zip").namelist()[0].startswith("Ada Abara_31_assignsubmission_file")
    )


def test_cmsx(course):
    files = {"Submissions/group_of_zz1_zz3/hw9.py": RIGHT, "Submissions/zz2/hw9.py": UNCLEAR}
    assert "layout: CMSX" in graded(course, files)
    mark(course, group=2, zz2=1)
    assert "1 with a provisional total (zz2)" in refusal(
        "export", "results", "--to", "cmsx", "-o", "x"
    )
    rows = exported(course, "cmsx", "--force")
    assert {row["NetID"]: row["Grade"] for row in rows} == {"zz1": "10", "zz2": "8", "zz3": "10"}

    write(course, {"sheet.csv": "NetID,1,2,Adjustment,Total,Add Comments\nzz3\nzz2\nzz1\n"})
    rows = exported(course, "cmsx", "--force", "--template", "sheet.csv")
    assert list(rows[1].values())[:5] == ["zz2", "4", "4", "0", "8"]


def test_blackboard_takes_the_newer_attempt_whole(course):
    def attempt(user, time, name):
        return f"Home_work 9_{user}_attempt_2026-10-{time}-00{name}"

    files = {
        attempt("zz1", "08-10-00", "_hw9.py"): RIGHT,
        attempt("zz1", "08-10-00", ".txt"): "receipt",
        attempt("zz2", "09-23-00", "_helpers.py"): RIGHT,
        attempt("zz2", "10-00-20", "_hw9.py"): FIVE_POINTS + "from helpers import standardise",
        attempt("zz3", "12-09-00", "_hw9.py"): RIGHT,
    }
    write(course, {"more.csv": "NetID,days\nZZ3,2\n"})
    output = graded(course, files, *LATE, "--extensions", "more.csv")
    assert "layout: Blackboard" in output
    assert "zz2: There are several attempts" in output
    mark(course, zz=2)
    assert grades(course / "results", "total") == {"zz1": "10", "zz2": "6", "zz3": "9"}

    output = grader("grade", "hw9", "download", "--grace", 30, "--forget", "extensions")
    assert "reused 3" in output
    assert "--extensions is forgotten (was more.csv, 1 row)" in output
    assert "zz3: total 9 → 7" in output
    assert grades(course / "results", "total") == {"zz1": "10", "zz2": "7", "zz3": "7"}
    assert "Late penalty for zz3: 3 days" in (course / "results/zz3/feedback.html").read_text(
        "utf-8"
    )


def test_gradescope(course):
    files = {
        "submission_11/hw9.py": RIGHT,
        "submission_12/hw9.py": RIGHT,
        "submission_metadata.yml": GRADESCOPE,
    }
    wrapped = {f"assignment_9_export/{name}": text for name, text in files.items()}
    assert "layout: Gradescope" in graded(course, wrapped, *LATE)
    mark(course, zz=2)
    rows = exported(course, "canvas")[1:]
    assert [(row["SIS User ID"], row["SIS Login ID"], row["hw9"]) for row in rows] == [
        ("007", "zz1", "10"),
        ("", "zz2", "8"),
        ("009", "zz3", "10"),
    ]
    grader("export", "results", "--to", "feedback", "-o", "pages.zip")
    assert sorted(zipfile.ZipFile("pages.zip").namelist()) == ["zz1.html", "zz2.html", "zz3.html"]
