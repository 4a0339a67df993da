"""No forgotten flag, moved folder, second run or added submission changes a grade."""

import shutil
from pathlib import Path

import pytest

from grader.result.store import Store
from tests.support import running
from tests.support.in_process import exported_totals, grader, import_rows, refusal
from tests.support.running import ROOT, contents, grades, table, write, zip_of
from tests.support.tiny import FIVE_POINTS, RIGHT

DEADLINE = ["--deadline", "2026-10-09 23:59 UTC"]
EXPORT = ["--to", "cmsx", "-o", "out.csv", "--force"]


@pytest.fixture(autouse=True)
def submissions(course):
    write(course, {"class/zz1.py": RIGHT, "class/zz2.py": FIVE_POINTS, "class/zz3.py": RIGHT})


def regrade(*options):
    return grader("grade", "hw9", "class", *options)


def test_settings_hold_until_they_are_changed_or_forgotten(course):
    write(course, {"times.csv": "netid,submitted\nzz1,2026-10-12 10:00", "r.csv": "NetID\nzz1"})
    lateness = [*DEADLINE, "--late-penalty", 10, "--times", "times.csv", "--grace", 5]
    limits = ["--seed", "7", "--time-limit", 2, "--memory-limit", 500]
    first = regrade(*lateness, *limits, "--roster", "r.csv", "--layout", "plain")
    settings = [line for line in first.splitlines() if line.startswith("  --")]
    again = regrade()
    assert len(settings) == 9
    assert [line for line in settings if line not in again] == []
    assert "Graded 0, reused 3" in again
    assert exported_totals()["zz1"] == 5

    assert "no submission zz9" in refusal("grade", "hw9", "class", "--only", "zz9", "--grace", 9)
    write(course, {"times.csv": "netid,submitted\n"})
    output = regrade("--late-penalty", 20)
    assert "--grace 5 minutes\n  --late-penalty 20% a day (was 10% a day)" in output
    assert "zz1: total 5 → 2" in output
    assert "times.csv has changed since it was read" in output

    output = regrade("--forget", "deadline", "--forget", "seed")
    assert ("Graded 3" in output, "No score moved" in output) == (True, False)
    assert exported_totals()["zz1"] == 8
    assert "need a --deadline" in refusal("grade", "hw9", "class", "--grace", 5)


def test_a_folder_without_its_own_marks_writes_nothing(course):
    regrade()
    import_rows("zz1,adjustment,,,-1,Untidy")
    shutil.copy("results.marks.db", "backup")
    import_rows("zz1,adjustment,,,-5,Late")
    Path("results").rename("final")
    before = contents(course)
    for command in (
        ("export", "final", *EXPORT),
        ("marks", "export", "final", "-o", "out.csv"),
        ("marks", "import", "final", "rows.csv"),
        ("review", "final", "--no-browser"),
        ("grade", "hw9", "class", "-o", "final"),
    ):
        assert "Rename results.marks.db to final.marks.db" in refusal(*command)
    assert contents(course) == before

    Path("backup").rename("final.marks.db")
    assert "an older copy" in refusal("export", "final", *EXPORT)
    Path("results.marks.db").replace("final.marks.db")
    assert exported_totals("final")["zz1"] == 2


def test_an_unmarked_folder_travels_alone_with_its_settings(course):
    write(course, {"times.csv": "netid,submitted\nzz1,2026-10-10 10:00"})
    regrade(*DEADLINE, "--late-penalty", 10, "--times", "times.csv")
    shutil.copytree("results", "copy")
    assert exported_totals("copy")["zz1"] == 7
    regrade("--late-penalty", 20)
    shutil.copy("results.marks.db", "copy.marks.db")
    assert "was not graded with" in refusal("export", "copy", *EXPORT)


def test_nothing_is_written_over_marks_or_another_assignment(course):
    regrade()
    import_rows("zz1,adjustment,,,-5,Late")
    shutil.copy("results.marks.db", "backup")
    before = contents(course)
    for output in ("results.marks.db", "backup", "results/class.json", "results/zz1/result.json"):
        assert "Write to another name" in refusal("marks", "export", "results", "-o", output)
    assert "another name" in refusal("grade", "hw9", "class", "--junit", "results.marks.db")
    assert "name a .csv" in refusal("marks", "export", "results", "-o", "marks.xlsx")
    assert "results of hw9, not hw1" in refusal("grade", "hw1", ROOT / "submissions" / "hw1")
    assert contents(course) == before


def test_a_second_run_leaves_the_first_alone(course):
    with Store(course / "results").ready_for_run():
        write(course, {"results/.unfinished/download/zz1.py": RIGHT})
        assert "Another grader command" in running.refusal("grade", "hw9", "class")
        assert Path("results/.unfinished/download/zz1.py").exists()
    assert "Graded 3" in regrade()


def test_added_work_leaves_the_rest_alone_and_outlives_its_folder(course):
    regrade()
    others = contents(course / "results" / "zz1")
    helper = "from lib.parts import *\nopen('empty/out.txt', 'w').close()"
    late = {"zz4/hw9.py": helper, "zz4/lib/parts.py": RIGHT, "zz4/empty": None}
    write(course / "late", late | {"zz5.zip": zip_of({"hw9.py": FIVE_POINTS})})
    assert "Give --add" in refusal("grade", "hw9", "late")
    assert "Not added, because of --only: zz5" in grader("grade", "hw9", "late", "--only", "zz4")
    assert grades(course / "results") == {"zz1": "8", "zz2": "5", "zz3": "8", "zz4": "8"}
    assert contents(course / "results" / "zz1") == others
    grader("grade", "hw9", "late", "--add")

    shutil.rmtree("late")
    assert "Graded 0, reused 5" in regrade()
    shutil.rmtree("results")
    regrade("--remove-added", "zz4")
    assert exported_totals() == {"zz1": 8, "zz2": 5, "zz3": 8, "zz5": 5}


def test_a_run_that_is_cut_short_keeps_the_class_and_its_settings(course, monkeypatch):
    regrade()
    with monkeypatch.context() as patch:
        patch.setattr("grader.commands.grade.run.grade_class", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            regrade("--seed", "other")
    write(course, {"late/zz4.py": RIGHT})
    assert "Give --add" in refusal("grade", "hw9", "late")
    assert "--seed other" in grader("grade", "hw9", "late", "--add")
    assert grades(course / "results", "status")["zz1"] == "provisional"
    assert "Graded 3, reused 1" in regrade()


def test_added_work_replaces_only_what_the_ta_could_have_seen(course):
    regrade()
    write(course, {"late/zz2.py": RIGHT})
    grader("grade", "hw9", "late", "--add")
    regrade()
    assert (exported_totals()["zz2"], grades(course / "results", "status")["zz2"]) == (
        8,
        "unmarked",
    )

    write(course, {"class/zz2.py": FIVE_POINTS + "# sent again"})
    assert "the download now has other work" in regrade()
    assert grades(course / "results", "status")["zz2"] == "provisional"
    grader("grade", "hw9", "late", "--add", "--seed", "other")
    assert grades(course / "results", "status") == {
        "zz1": "provisional",  # graded with another seed
        "zz2": "unmarked",
        "zz3": "provisional",
    }


def test_added_work_replaces_the_same_student_under_an_lms_id(course):
    files = {"canvas/abaraada_1001_50001_hw9.py": FIVE_POINTS, "late/zz1.py": RIGHT}
    write(course, files | {"r.csv": "NetID,Canvas ID\nzz1,1001"})
    grader("grade", "hw9", "canvas", "--roster", "r.csv", "--layout", "canvas")
    import_rows("abaraada_1001,adjustment,,,-3,Copied")
    grader("grade", "hw9", "late", "--add")
    grader("grade", "hw9", "canvas")
    import_rows("zz1,written,2,,2,")
    grader("export", "results", "--to", "canvas", "-o", "out.csv")
    assert [(row["ID"], row["hw9"]) for row in table(course / "out.csv")[1:]] == [("1001", "7")]


def test_marks_follow_a_student_whose_name_changes(course):
    write(course, {"canvas/abaraada_1001_50001_hw9.py": RIGHT})
    grader("grade", "hw9", "canvas")
    import_rows("abaraada_1001,adjustment,,,-5,Late")
    Path("canvas/abaraada_1001_50001_hw9.py").rename("canvas/birchada_1001_50001_hw9.py")
    assert "keeps its marks" in grader("grade", "hw9", "canvas")
    assert grades(course / "results", "total") == {"birchada_1001": "3"}
