"""Marks are human work."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from grader.course.graded_class import GradedClass
from grader.course.marking.marks import ConflictError, Mark
from grader.course.marking.rules import fingerprint_of
from grader.course.review.mark_editor import MarkEditor
from grader.errors import InputError
from grader.result.store import Store
from tests.support import running
from tests.support.in_process import grader, import_rows, refusal
from tests.support.running import grades, table, write
from tests.support.tiny import FIVE_POINTS, PROOF, RIGHT, UNCLEAR, edit

ITEM = "Scaling scales the spread"


@pytest.fixture
def editor(course):
    write(
        course / "class",
        {f"zz{n}.{end}": text for n in (1, 2) for end, text in (("py", RIGHT), ("md", PROOF))},
    )
    grader("grade", "hw9", "class")
    return MarkEditor(GradedClass.open(Store(course / "results")))


def written(editor, identifier, **fields):
    seen = fingerprint_of(editor.graded.summaries[identifier], editor.assignment, "written", "2")
    return Mark(identifier, "written", "2", fingerprint=seen, **fields)


def test_a_mark_outlives_the_results_and_is_flagged_if_the_answer_changed(course, editor):
    editor.save(
        [written(editor, name, items=(ITEM,), comment="Nearly.") for name in ("zz1", "zz2")]
    )
    shutil.rmtree("results")
    write(course, {"class/zz1.py": RIGHT + "# tidied", "class/zz2.md": "## 2\nObviously."})
    edit(course / "hw9" / "written.py", ITEM, "Reworded")
    assert "zz2: The work changed after 2 was marked" in running.grader("grade", "hw9", "class")
    assert grades(course / "results", "total") == {"zz1": "9", "zz2": "9"}
    assert grades(course / "results", "status") == {"zz1": "final", "zz2": "provisional"}
    assert "Nearly." in (course / "results" / "zz1" / "feedback.html").read_text(encoding="utf-8")


def test_a_second_tab_cannot_overwrite_unseen(editor):
    editor.save([written(editor, "zz1", points=2)])
    with pytest.raises(ConflictError):
        editor.save([written(editor, "zz2", points=1), written(editor, "zz1", points=0)])
    assert [mark.points for mark in editor.graded.marks.read()[0].values()] == [2]


def test_an_override_needs_a_reason_and_must_fit(editor):
    with pytest.raises(InputError, match="needs a reason"):
        editor.save([Mark("zz1", "part", "1", points=2)])
    with pytest.raises(InputError, match="between 0 and 5"):
        editor.save([Mark("zz1", "part", "1", points=6, comment="Why not")])


def test_tas_can_split_a_class(course, editor):
    comment = '=1+1; "quoted",\nand é'
    editor.save([written(editor, "zz1", items=(ITEM,), comment=comment)])
    editor.set_item_value("2", ITEM, 1.5)
    grader("marks", "export", "results", "-o", "first.csv")

    grader("grade", "hw9", "class", "-o", "second")
    second = MarkEditor(GradedClass.open(Store(course / "second")))
    second.save([written(second, "zz2", points=2)])
    assert "Imported 1 mark." in grader("marks", "import", "second", "first.csv")
    assert grades(course / "second", "total") == {"zz1": "9.5", "zz2": "10"}
    assert second.graded.marks.read()[0]["zz1", "written", "2"].comment == comment

    edit(course / "first.csv", "zz1", "zz2")
    assert "Nothing was imported" in refusal("marks", "import", "second", "first.csv")
    grader("marks", "import", "second", "first.csv", "--overwrite")
    assert grades(course / "second", "total")["zz2"] == "9.5"


def test_an_adjustment_that_was_reworded_on_the_page_is_not_imported_again(editor):
    [saved] = editor.save([Mark("zz1", "adjustment", points=-1, comment="Late")])
    grader("marks", "export", "results", "-o", "all.csv")
    editor.save([replace(saved, comment="A day late", fingerprint="")])
    assert "Nothing was imported" in refusal("marks", "import", "results", "all.csv")


def imported(*rows):
    return import_rows(*rows, options=["--overwrite"])


def test_one_row_accepts_a_provisional_result_until_it_changes(course):
    needs_library = RIGHT + "def standardise(x):\n    import absent\n    return x"
    write(course, {"class/zz1.py": needs_library})
    grader("grade", "hw9", "class")
    imported("zz1,written,2,,2,")
    assert "provisional total" in refusal("export", "results", "--to", "cmsx", "-o", "out.csv")
    with pytest.raises(InputError, match="needs yes or no"):
        imported("zz1,accept,,,,")

    imported("zz1,accept,,Yes,,Not allowed here")
    grader("grade", "hw9", "class", "--force")
    grader("export", "results", "--to", "cmsx", "-o", "out.csv")
    assert grades(course / "results", "total") == {"zz1": "7"}
    page = (course / "results" / "zz1" / "feedback.html").read_text(encoding="utf-8")
    assert ("Not allowed here" in page, "provisional" in page) == (True, False)
    grader("marks", "export", "results", "-o", "all.csv")
    assert "Imported 0 marks" in grader("marks", "import", "results", "all.csv")

    write(course, {"class/zz1.py": needs_library.replace("absent", "another")})
    assert "Accept it again" in grader("grade", "hw9", "class")
    write(course, {"class/zz1.py": RIGHT})
    grader("grade", "hw9", "class")
    assert grades(course / "results", "status") == {"zz1": "final"}


def test_scoring_what_a_doubt_could_explain_ends_it(course):
    write(course, {"class/zz1/hw9.py": FIVE_POINTS, "class/zz1/final.py": RIGHT})
    grader("grade", "hw9", "class")
    imported("zz1,part,1,,5,Unrelated")
    assert grades(course / "results", "status") == {"zz1": "provisional"}
    imported("zz1,part,2,,3,From final.py")
    assert grades(course / "results", "status") == {"zz1": "unmarked"}


def test_marks_of_a_newer_grader_are_left_alone(course, editor):
    editor.save([written(editor, "zz1", points=2)])
    with closing(sqlite3.connect("results.marks.db")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer grader" in refusal("marks", "export", "results", "-o", "marks.csv")


def test_a_mark_goes_back_to_a_ta_when_its_check_changes(course):
    def regraded():
        running.grader("grade", "hw9", "class", "-j", 1)
        [row] = table(course / "results" / "grades.csv")
        return row["total"], row["status"], row["notes"]

    write(course, {"class/zz1.py": UNCLEAR})
    grader("grade", "hw9", "class")
    imported("zz1,written,2,,2,", "zz1,check,spread_cost_value,,1,")
    hidden = course / "hw9" / "hidden.py"
    edit(hidden, '"SPREAD_COST", points=1', '"SPREAD_COST", points=0.5')
    edit(hidden, '"spread", points=3', '"spread", points=3.5')
    total, status, notes = regraded()
    assert (total, status) == ("10", "provisional")
    assert "The points for spread_cost_value became 0.5" in notes

    grader("marks", "export", "results", "-o", "all.csv")
    assert "Imported 0 marks" in grader("marks", "import", "results", "all.csv", "--overwrite")
    imported("zz1,check,spread_cost_value,,0.25,", "zz1,check,spread_values,,3,")
    assert grades(course / "results", "status") == {"zz1": "final"}

    edit(hidden, "def spread_values", "def spread_of_others")
    total, status, notes = regraded()
    assert (total, status) == ("9.75", "provisional")
    assert "check spread_values, which is no longer in the assignment" in notes
    editor = MarkEditor(GradedClass.open(Store(course / "results")))
    assert list(editor.queues())[-1][:2] == ("check", "spread_values")
    [entry] = editor.queue("check", "spread_values")["entries"]
    editor.save([replace(entry["mark"], points=None)])
    assert not editor.graded.gradebook().submission_grades["zz1"].provisional


def test_a_mark_that_is_still_possible_is_confirmed_after_its_part_grows(course, editor):
    imported("zz1,written,2,,2,")
    edit(course / "hw9" / "assignment.py", "Written(2,", "Written(4,")
    assert "The points for 2 became 4" in running.grader("grade", "hw9", "class", "-j", 1)
    imported("zz1,written,2,,2,")
    assert grades(course / "results", "status")["zz1"] == "final"


def test_a_reworded_item_does_not_mix_with_new_values(course, editor):
    other = "A shift does not change the spread"
    imported(f"zz1,written,2,{other} | {ITEM},,", f"zz2,written,2,{other},,")
    edit(course / "hw9" / "written.py", f'{other}": 1', f'{other}": 0.5')
    edit(course / "hw9" / "written.py", f'{ITEM}": 1', 'Reworded": 1.5')
    edit(course / "hw9" / "written.py", f'{ITEM}": [', 'Reworded": [')  # its key in earned_by
    assert "zz2: total 9 → 8.5" in running.grader("grade", "hw9", "class", "-j", 1)
    assert grades(course / "results", "status") == {"zz1": "provisional", "zz2": "final"}
