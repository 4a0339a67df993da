"""Rosters and templates, as spreadsheets save them."""

import pytest

from grader.course.exports.lms_template import fill_in_template
from grader.course.graded_class import GradedClass
from grader.course.people.roster import Roster
from grader.course.people.roster_sheet import read_roster
from grader.course.sheets import read_sheet
from grader.errors import InputError
from grader.result.classroom import Person
from grader.result.store import Store
from tests.support.in_process import grader
from tests.support.running import workbook_of, write, zip_of
from tests.support.tiny import RIGHT

ROSTER = "NetID,Name,Student ID\nzz1,Zoë Abara,007\nzz2,Bo Birch,008\n"
TEMPLATE = "Student,ID,SIS User ID,SIS Login ID,Section,hw9 (72)\nZoë Abara,1001,007,zz1,A,\n"
SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "letter case": lambda text: text.replace("ID", "id").replace("zz1", "ZZ1"),
    "blank rows": lambda text: text.replace("\n", "\n\n,,\n"),
    "title": lambda text: "Machine learning, autumn\n\n" + text,
    "empty columns": lambda text: text.replace("\n", ",,\n"),
    "workbook": lambda text: workbook_of(Sheet=[line.split(",") for line in text.splitlines()]),
}
ways = pytest.mark.parametrize("way", SAVED)


@ways
def test_a_roster_reads_the_same(tmp_path, way):
    write(tmp_path, {"roster.csv": SAVED[way](ROSTER)})
    assert read_roster(tmp_path / "roster.csv") == [
        Person("zz1", "Zoë Abara", student_id="007"),
        Person("zz2", "Bo Birch", student_id="008"),
    ]


def test_a_template_is_filled_the_same(course):
    write(course, {"class/abarazoe_1001_50001_hw9.py": RIGHT})
    grader("grade", "hw9", "class")
    graded = GradedClass.open(Store(course / "results"))
    for way, save in SAVED.items():
        write(course, {"sheet.csv": save(TEMPLATE)})
        filled = fill_in_template(graded, "canvas", course / "sheet.csv", None).content
        assert filled.lower().splitlines() == (TEMPLATE.strip() + "8").lower().splitlines(), way


def test_numbers_as_spreadsheets_write_them(tmp_path):
    sheet = read_sheet(write(tmp_path, {"roster.csv": ROSTER}) / "roster.csv", ["NetID"])
    assert [sheet.number(text, 2) for text in ("1,5", "1.5E+00", "−.5")] == [1.5, 1.5, -0.5]
    with pytest.raises(InputError, match="line 2: '1,500' is not a plain number"):
        sheet.number("1,500", 2)


def test_an_id_matches_with_its_leading_zeros_lost():
    listed = Person("zz1", student_id="7")
    assert Roster([listed]).match(Person(student_id="007")).person == listed


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ROSTER.encode("cp1252"), "not UTF-8"),
        (ROSTER.encode("utf-16"), "not UTF-8"),
        ("zz1\nzz2\n", "no header row"),
        (b"\xd0\xcf\x11\xe0", "is an .xls file"),
        (zip_of({"content.xml": ""}), "cannot be read as a workbook"),
        (workbook_of(A=[["NetID"], ["zz1"]], B=[["NetID"], ["zz2"]]), "several worksheets"),
        ("NetID,Name\n", "lists no students"),
        ("NetID,Name\nzz1,Abara, Zoë\n", "line 2: this row has more cells"),
        ('NetID,Name\nzz1,"Zoë\nzz2,Bo\n', "never closed"),
        ('NetID,Name\nzz0,"Al" \nzz1,"Zoë\nzz2,Bo', "never closed"),
        ("NetID,Name\nzz1,Zoë\nZZ1,Bo\n", "line 3: zz1 stands twice"),
        ("NetID,Name\n,Zoë\n", "line 2: this row has no NetID"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_an_unusable_roster_names_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read_roster(write(tmp_path, {"roster.csv": content}) / "roster.csv")
