"""What the first release stored opens, whole."""

import json
import shutil
from pathlib import Path

import pytest

from grader.result.store import Store
from tests.support import running
from tests.support.in_process import exported_totals, grader, import_rows, refusal
from tests.support.running import grades, table, write
from tests.support.tiny import RIGHT, edit

FIXTURE = Path(__file__).parent / "first_release"
TOTALS = {row["NetID"]: float(row["Grade"]) for row in table(FIXTURE / "cmsx.csv")}


@pytest.fixture(autouse=True)
def stored(course):
    shutil.copytree(FIXTURE, course, dirs_exist_ok=True)


def assert_exports_as_then():
    for lms in ("cmsx", "canvas"):
        grader("export", "results", "--to", lms, "-o", "now.csv")
        assert table(Path("now.csv")) == table(FIXTURE / f"{lms}.csv")


def test_it_exports_the_same_before_and_after_a_regrade_without_flags():
    assert_exports_as_then()
    shutil.rmtree("results")
    assert "--late-penalty 10% a day" in grader("grade", "hw9", "download.zip")
    assert_exports_as_then()


def test_its_marks_file_is_known_again_and_fills_a_new_database():
    assert "Imported 0 marks" in grader("marks", "import", "results", "marks.csv")
    edit(Path("marks.csv"), "Shared the answers", "Reworded")
    assert "Nothing was imported" in refusal("marks", "import", "results", "marks.csv")

    grader("grade", "hw9", "download.zip", "-o", "other")
    grader("marks", "import", "other", "marks.csv")
    assert exported_totals("other") == TOTALS | {"zz3": 8.5, "zz4": 8.5}
    assert set(grades(Path("other"), "status").values()) == {"final"}


def test_moved_without_its_marks_it_is_refused():
    Path("results").rename("final")
    assert "has been marked" in refusal("export", "final", "--to", "cmsx", "-o", "now.csv")
    assert "has been marked" in refusal("grade", "hw9", "download.zip", "-o", "final")
    assert not Path("final.marks.db").exists()


def test_work_and_adjustments_can_be_added_to_it(course):
    write(course, {"late/zz5.py": RIGHT})
    grader("grade", "hw9", "late", "--only", "zz5")
    import_rows("zz1,adjustment,,,1,Owned up")
    assert exported_totals() == TOTALS | {"zz1": 4.75, "zz5": 8}


def test_its_results_still_tell_a_blank_check_from_a_misspelt_one():
    path = Path("results/zz3/result.json")
    record = json.loads(path.read_bytes())
    blank, misspelt, *_ = record["parts"][0]["checks"]
    blank |= {"status": "missing", "message": "Not attempted."}
    misspelt |= {"status": "missing", "message": "`spread` is not defined, but `sprad` is."}
    path.write_text(json.dumps(record), encoding="utf-8")
    first, *others = Store(Path("results")).require_result("zz3").checks()
    assert first.is_blank is True
    assert {check.is_blank for check in others} == {False}


def test_its_marks_notice_a_change_of_points():
    edit(Path("hw9/assignment.py"), "Written(2,", "Written(4,")
    running.grader("grade", "hw9", "download.zip", "-j", 1)
    assert grades(Path("results"), "status")["zz2"] == "provisional"
