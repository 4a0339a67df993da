"""Adjustments add up, and importing a file twice never counts one twice."""

import pytest

from grader.errors import InputError
from tests.support.in_process import exported_totals, grader, import_rows, refusal
from tests.support.running import grades, write
from tests.support.tiny import RIGHT, edit


@pytest.fixture(autouse=True)
def graded(course):
    write(
        course / "class", {"zz1.py": RIGHT + "TEAM = {'zz1': 'Ada', 'zz2': 'Bo'}", "007.py": RIGHT}
    )
    grader("grade", "hw9", "class")


def test_they_stack_each_with_its_reason(course):
    rows = ["zz1,adjustment,,,-1,Late", "zz1,adjustment,ZZ2,,0.5,Found a misprint"]
    import_rows(*rows, "7,adjustment,,,-1,Late")
    assert "zz1 now has 3 adjustments" in import_rows("zz1,adjustment,,,-2,Untidy")
    assert "Imported 0 marks" in import_rows(*rows)
    assert exported_totals() == {"007": 7, "zz1": 5, "zz2": 5.5}
    page = (course / "results/zz1/feedback.html").read_text(encoding="utf-8")
    assert "Adjustment for zz2: Found a misprint" in page

    with pytest.raises(InputError, match="Nothing was imported"):
        import_rows("zz1,adjustment,,,-3,late")
    import_rows("zz1,adjustment,,,,Late", "007,adjustment,,,1,Bonus", options=["--overwrite"])
    assert exported_totals() == {"007": 9, "zz1": 6, "zz2": 6.5}


def test_an_exported_one_is_known_again_after_an_edit(course):
    import_rows("zz1,adjustment,,,-1,Late", "zz1,adjustment,zz2,,-2,Untidy")
    grader("marks", "export", "results", "-o", "all.csv")
    edit(course / "all.csv", "-2,Untidy", "-3,Very untidy")
    assert "Nothing was imported" in refusal("marks", "import", "results", "all.csv")
    grader("marks", "import", "results", "all.csv", "--overwrite")
    edit(course / "all.csv", "-3,Very untidy", "-4,Unreadable")
    grader("marks", "import", "results", "all.csv", "--overwrite")
    assert exported_totals() == {"007": 8, "zz1": 7, "zz2": 3}


def test_a_row_that_could_mean_two_things_is_refused():
    with pytest.raises(InputError, match="two different marks"):
        import_rows("zz1,adjustment,,,-1,Late", "zz1,adjustment,,,-2,late")
    import_rows("zz1,adjustment,,,-1,Late", "zz1,adjustment,,,-2,Untidy")
    with pytest.raises(InputError, match="give its reason"):
        import_rows("zz1,adjustment,,,,", options=["--overwrite"])


def test_one_that_is_left_under_an_old_id_goes_to_a_ta(course):
    import_rows("zz1,adjustment,,,-1,Late")
    (course / "class" / "zz1.py").rename(course / "class" / "pair.py")
    assert "zz1 is no longer in the download" in grader("grade", "hw9", "class")
    assert grades(course / "results", "status")["zz1"] == "provisional"
    import_rows("zz1,adjustment,,,,", "pair,adjustment,,,-1,Late", options=["--overwrite"])
    assert grades(course / "results", "status")["zz1"] == "unmarked"


def test_added_work_without_a_team_keeps_the_partner(course):
    write(course, {"late/zz1.py": RIGHT})
    grader("grade", "hw9", "late", "--add")
    grader("grade", "hw9", "class")
    assert exported_totals()["zz2"] == 8


def test_one_for_somebody_outside_the_group_is_never_dropped_silently(course):
    with pytest.raises(InputError, match="zz1 does not count for zz9"):
        import_rows("zz1,adjustment,zz9,,-1,Late")
    import_rows("zz1,adjustment,zz2,,-1,Late")
    import_rows("zz1,members,,zz1,,")
    assert grades(course / "results", "status")["zz1"] == "provisional"
    import_rows("zz1,adjustment,zz2,,,", options=["--overwrite"])
    assert grades(course / "results", "status")["zz1"] == "unmarked"
