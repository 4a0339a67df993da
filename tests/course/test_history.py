"""The history of marks and rubrics, and all that travels with them in the marks CSV."""

import csv
from pathlib import Path

import pytest
from msgspec.structs import replace

from grader.course.graded_class import GradedClass
from grader.course.marking.marks import ConflictError, Mark
from grader.course.marking.rubrics import Item, ItemEdit
from grader.course.review.mark_editor import MarkEditor
from grader.errors import InputError
from grader.result.store import Store
from tests.support.documents import picture_of
from tests.support.in_process import grader, import_rows, refusal
from tests.support.running import grades, table, write
from tests.support.tiny import PROOF, RIGHT, UNCLEAR

SHIFT, SCALE = "A shift does not change the spread", "Scaling scales the spread"


def desk_of(marker, folder="results"):
    grader("grade", "hw9", "class", "-o", folder)
    return MarkEditor(GradedClass.open(Store(Path(folder))), marker)


@pytest.fixture
def editor(course):
    files = {"zz1.py": RIGHT, "zz1.md": PROOF, "zz2.py": UNCLEAR, "zz2.md": PROOF}
    write(course / "class", files)
    return desk_of("Ada")


def give(editor, name, kind="written", target="2", **fields):
    [entry] = (e for e in editor.queue(kind, target)["entries"] if e["mark"].submission == name)
    editor.save([replace(entry["mark"], fingerprint=entry["seen"], **fields)])


def edit_item(editor, key, **fields):
    before = editor.graded.marks.read()[1]["2"][key]
    editor.edit_rubric([ItemEdit("2", before, replace(before, **fields))])


def add_item(editor, wording, points):
    editor.edit_rubric([ItemEdit("2", None, Item("", wording, points))])


def history(editor, *subject):
    return [(c.marker, c.before, c.after) for c in editor.graded.marks.history().get(subject, [])]


def rewrite(path, change):
    """As a spreadsheet does."""
    rows = table(Path(path))
    with open(path, "w", newline="", encoding="utf-8-sig") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(row | change(row) for row in rows)


def test_the_history_travels_and_is_never_doubled(editor):
    give(editor, "zz1", points=2)
    give(editor, "zz1", points=1, comment="=a → b:\nc")
    give(editor, "zz2", points=0)
    give(editor, "zz2", points=None)
    grader("marks", "export", "results", "-o", "ada.csv")
    rewrite("ada.csv", lambda row: {})

    second = desk_of("Bo", "second")
    give(second, "zz2", points=2)
    for _ in range(2):
        grader("marks", "import", "second", "ada.csv", "--marker", "Bo")
    assert history(second, "zz1", "written", "2") == [
        ("Ada", "unmarked", "2 points"),
        ("Ada", "2 points", "1 point, “=a -> b: c”"),
        ("Bo (import)", "unmarked", "1 point, “=a → b:\nc”"),
    ]
    # A mark that Ada took back brings its history, and does not clear Bo's.
    assert [change[0] for change in history(second, "zz2", "written", "2")] == ["Ada", "Ada", "Bo"]
    assert grades(Path("second"), "2 written") == {"zz1": "1", "zz2": "2"}


def test_a_long_history_fits_a_spreadsheets_cells(editor):
    for number in range(40):
        give(editor, "zz1", points=1, comment=f"{number} " + "word " * 400)
    grader("marks", "export", "results", "-o", "all.csv")
    assert max(len(row["history"]) for row in table(Path("all.csv"))) < 32_767
    second = desk_of("Bo", "second")
    assert "Imported 1 mark." in grader("marks", "import", "second", "all.csv")
    assert len(history(second, "zz1", "written", "2")) == 41


def test_a_damaged_history_is_refused(editor):
    give(editor, "zz1", points=2)
    grader("marks", "export", "results", "-o", "all.csv")
    rewrite("all.csv", lambda row: {"history": "by me"})
    assert "no line of a history" in refusal("marks", "import", "results", "all.csv")


def test_blank_rows_can_be_filled_in_or_left(editor):
    grader("marks", "export", "results", "-o", "todo.csv", "--blanks")
    rows = [(r["submission"], r["kind"]) for r in table(Path("todo.csv")) if r["submission"]]
    assert rows == [("zz1", "written"), ("zz2", "check"), ("zz2", "written")]
    give(editor, "zz1", points=2)
    write(Path("class"), {"zz2.md": "## 2\nHanded in again."})
    grader("grade", "hw9", "class")

    rewrite("todo.csv", lambda row: {"points": "1"} if row["submission"] == "zz2" else {})
    assert "Imported 2 marks" in grader("marks", "import", "results", "todo.csv", "--overwrite")
    assert grades(Path("results"), "total") == {"zz1": "10", "zz2": "9"}
    assert grades(Path("results"), "status") == {"zz1": "final", "zz2": "provisional"}


def test_rubric_edits_outlive_a_regrade_and_travel(editor):
    add_item(editor, "Says why", 0.5)
    give(editor, "zz1", items=(SHIFT, SCALE, "Says why"))
    edit_item(editor, SCALE, wording="Scales")
    edit_item(editor, SHIFT, removed=True)
    with pytest.raises(InputError, match="has been removed"):
        give(editor, "zz2", items=(SHIFT,))
    grader("grade", "hw9", "class", "--force")
    grader("marks", "export", "results", "-o", "all.csv")

    second = desk_of("Bo", "second")
    assert f"“{SHIFT}” is removed" in grader("marks", "import", "second", "all.csv")
    assert second.graded.marks.read()[1] == editor.graded.marks.read()[1]
    assert grades(Path("second"), "2 written")["zz1"] == "1.5"
    assert history(second, "Says why", "rubric", "2")[0][0] == "Ada"

    import_rows("zz2,written,2,Scales,,")
    edit_item(editor, SHIFT, removed=False)
    grader("grade", "hw9", "class")
    assert grades(Path("results"), "2 written") == {"zz1": "2", "zz2": "1"}


def test_an_import_does_not_quietly_take_back_a_rubric_edit(editor):
    grader("marks", "export", "results", "-o", "untouched.csv")
    edit_item(editor, SHIFT, points=0.5)
    grader("marks", "export", "results", "-o", "older.csv")
    edit_item(editor, SHIFT, removed=True)
    grader("marks", "import", "results", "untouched.csv", "--overwrite")
    assert "the rubric item" in refusal("marks", "import", "results", "older.csv")
    assert editor.graded.marks.read()[1]["2"][SHIFT].removed


@pytest.mark.parametrize(("kind", "target"), [("written", "2"), ("adjustment", "")])
def test_taking_a_mark_back_travels_too(editor, kind, target):
    give(editor, "zz1", kind, target, points=1, comment="Good")
    grader("marks", "export", "results", "-o", "ada.csv")
    desk_of("Bo", "second")
    grader("marks", "import", "second", "ada.csv")
    grader("marks", "export", "second", "-o", "bo.csv")
    give(editor, "zz1", kind, target, points=None, comment="")
    assert "Nothing was imported" in refusal("marks", "import", "results", "bo.csv")

    grader("marks", "export", "results", "-o", "ada.csv")
    assert "Nothing was imported" in refusal("marks", "import", "second", "ada.csv")
    grader("marks", "import", "second", "ada.csv", "--overwrite")
    assert grades(Path("second"), "total")["zz1"] == "8"


@pytest.mark.parametrize(
    ("wording", "points", "problem"),
    [(" ", 1, "needs a wording"), ("a | b", 1, "separates"), (SCALE, 1, "already"), ("a", 3, "-2")],
)
def test_an_item_that_could_not_be_used_is_refused(editor, wording, points, problem):
    with pytest.raises(InputError, match=problem):
        add_item(editor, wording, points)


def test_an_edit_of_an_item_that_has_changed_is_a_conflict(editor):
    seen = editor.graded.marks.read()[1]["2"][SCALE]
    edit_item(editor, SCALE, points=0.5)
    with pytest.raises(ConflictError):
        editor.edit_rubric([ItemEdit("2", seen, replace(seen, wording="Scales"))])


def test_typed_points_and_full_marks_name_no_missed_item(editor):
    def missed(**fields):
        give(editor, "zz1", **fields)
        return list(editor.graded.gradebook().submission_grades["zz1"].written["2"].missed)

    assert missed(points=1) == missed(points=2) == []
    assert missed(points=0) == [SHIFT, SCALE]
    assert missed(points=None, items=(SHIFT,)) == [SCALE]
    assert missed(points=0) == []


def test_a_new_photo_sends_a_mark_back(editor):
    give(editor, "zz1", points=1)
    write(Path("class"), {"zz1.jpg": picture_of(format="JPEG")})
    assert "zz1: The work changed after 2 was marked" in grader("grade", "hw9", "class")


def test_a_low_mark_from_before_photos_were_shown_must_be_confirmed(course):
    photo = picture_of(format="JPEG")
    files = {"zz1.py": RIGHT, "zz1.jpg": photo, "zz2.py": RIGHT, "zz2.jpg": photo, "zz3.py": RIGHT}
    write(course / "class", files)
    editor = desk_of("Ada")
    for entry, points in zip(editor.queue("written", "2")["entries"], (0, 2, 0), strict=True):
        first_releases = entry["seen"].partition("+")[0]
        editor.save([replace(entry["mark"], points=points, fingerprint=first_releases)])
    assert "zz1: Some of the work was not shown" in grader("grade", "hw9", "class")
    statuses = grades(course / "results", "status")
    assert statuses == {"zz1": "provisional", "zz2": "final", "zz3": "final"}


def test_members_are_netids_or_nobody(editor):
    with pytest.raises(InputError, match="is no NetID"):
        import_rows("zz1,members,,zz1 and Jo Smith,,")
    with pytest.raises(InputError, match="not both"):
        editor.save([Mark("zz1", "members", items=("nobody", "zz1"))])
    import_rows("zz1,members,,Nobody,,")
    exported = grader("export", "results", "--to", "cmsx", "-o", "upload.csv", "--force")
    assert "That leaves zz1 without a grade" in exported
    assert [row["NetID"] for row in table(Path("upload.csv"))] == ["zz2"]
