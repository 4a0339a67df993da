from datetime import date, datetime

import pytest

from grader.course.late_sheets import parse_deadline, read_extensions, read_times
from grader.course.lateness import days_late
from grader.errors import InputError
from tests.support.in_process import grader, import_rows
from tests.support.running import grades, workbook_of, write
from tests.support.tiny import RIGHT

TYPED = "2026-10-31 23:59 America/New_York"  # the clocks go back on the next day
DEADLINE = parse_deadline(TYPED)


@pytest.mark.parametrize(
    ("submitted", "grace", "days"),
    [
        ("2026-10-31 23:59:59", 0, 0),
        ("2026-11-01 03:59:59+00:00", 0, 0),
        ("2026-11-01 00:00:00", 0, 1),
        ("2026-11-01 00:14:00", 15, 0),
        ("2026-11-01 00:16:00", 15, 1),
        ("2026-11-01 23:30:00-05:00", 0, 1),
        ("2026-11-02 00:00:00-05:00", 0, 2),
    ],
)
def test_days_begun(submitted, grace, days):
    assert days_late(DEADLINE, [], grace, datetime.fromisoformat(submitted)) == days


@pytest.mark.parametrize(
    ("deadline", "cause"),
    [
        ("2026-10-31 23:59", "needs a time zone"),
        ("2026-10-31 23:59 EST", "by its city or offset"),
        ("2026-10-31 23:59 America/Ithaca", "no time zone America/Ithaca"),
        ("10/11/2026 23:59 UTC", "not a date and time"),
    ],
)
def test_an_unclear_deadline_is_refused(deadline, cause):
    with pytest.raises(InputError, match=cause):
        parse_deadline(deadline)


def test_an_extension_is_days_or_a_deadline(tmp_path):
    write(tmp_path, {"more.csv": "netid;days;deadline\nzz1;1,5;\nzz2;;2026-11-05 12:00\n"})
    extensions = read_extensions(tmp_path / "more.csv", DEADLINE)
    assert [days_late(DEADLINE, [own], 0, datetime(2026, 11, 3, 9)) for own in extensions] == [1, 0]


def sheet(folder, heading, *cells):
    rows = [["netid", heading], *([f"zz{n}", cell] for n, cell in enumerate(cells))]
    if all(isinstance(cell, str) for cell in cells):
        return write(folder, {"s.csv": "\n".join(map(";".join, rows))}) / "s.csv"
    return write(folder, {"s.xlsx": workbook_of(Sheet=rows)}) / "s.xlsx"


@pytest.mark.parametrize(
    "cells",
    [
        ["2026-11-05 23:59"],
        ["11/5/2026 23:59", "11/14/2026 9:00"],
        ["05/11/2026 23:59", "14/11/2026 09:00"],
        ["11/5/26 11:59:00 PM", "11/14/26 9:00:00 AM"],
        ["05.11.2026 23:59"],
        ["2026/11/5 23:59"],
        ["5-Nov-26 23:59"],
        ["Thursday, 5 November 2026, 11:59\u202fPM"],
        [datetime(2026, 11, 5, 23, 59)],
    ],
    ids=str,
)
def test_dates_as_spreadsheets_save_them(tmp_path, cells):
    extension = read_extensions(sheet(tmp_path, "deadline", *cells), DEADLINE)[0]
    assert extension.deadline == datetime(2026, 11, 5, 23, 59, 59)


@pytest.mark.parametrize("zone", ["Z", " UTC", "+00:00", " +0000", " GMT+0"])
def test_a_time_keeps_its_zone(tmp_path, zone):
    [time] = read_times(sheet(tmp_path, "submitted", f"2026-11-01T03:59:30.5{zone}"), DEADLINE)
    assert (time.submitted.hour, time.submitted.utcoffset().seconds) == (3, 0)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["11/5/2026 23:59"], "line 2: .* which is the day and which the month"),
        (["11/5/2026 23:59", "14/11/2026 9:00", "11/14/2026 9:00"], "which is the day"),
        (["2026-11-05"], "not a date and time"),
        ([date(2026, 11, 5)], "not a date and time"),
        (["Nov 5 23:59"], "not a date and time"),
        (["46331.5"], "not a date and time"),
        (["26/10/14 9:05"], "reads as 2014-10-26, far from the deadline"),
        (["-"], "no time for anyone"),
    ],
    ids=str,
)
def test_a_time_that_needs_a_guess_is_refused(tmp_path, cells, cause):
    with pytest.raises(InputError, match=cause):
        read_times(sheet(tmp_path, "submitted", *cells), DEADLINE)


def test_moodles_worksheet_gives_the_times(course):
    files = {
        "class/Ada Abara_31_assignsubmission_file/hw9.py": RIGHT,
        "class/Bo Birch_32_assignsubmission_file/hw9.py": RIGHT,
        "sheet.csv": "Identifier,Full name,ID number,Last modified (submission)\n"
        'Participant 31,Ada Abara,007,"Monday, 2 November 2026, 9:00 AM"\n'
        'Participant 32,Bo Birch,008,"Monday, 2 November 2026, 9:00 AM"\n'
        "Participant 33,Cy Cole,009,-\n",
        "more.csv": "Student ID,days\n8,1\n99,1",
    }
    write(course, files)
    late = ["--deadline", TYPED, "--late-penalty", 10, "--times", "sheet.csv"]
    grader("grade", "hw9", "class", *late)
    assert list(grades(course / "results", "total").values()) == ["6", "6"]
    output = grader("grade", "hw9", "class", "--roster", "sheet.csv", "--extensions", "more.csv")
    assert "These extensions match no student, or several: 99." in output
    assert grades(course / "results", "total") == {"007": "6", "008": "7", "009": "0"}


def test_a_time_an_extension_or_a_penalty_ends_the_reminder(course):
    files = {f"class/{name}_LATE_100{n}_5000{n}_hw9.py": RIGHT for n, name in enumerate("abcd")}
    sheets = {"times.csv": "ID,time\n1000,2026-11-01 9:00", "more.csv": "submission,days\nb_1001,1"}
    write(course, files | sheets)
    late = ["--deadline", TYPED, "--times", "times.csv", "--extensions", "more.csv"]
    grader("grade", "hw9", "class", *late)
    import_rows("c_1002,adjustment,,,-1,Late")
    notes = grades(course / "results", "notes")
    assert [netid for netid in notes if "marks this late" in notes[netid]] == ["d_1003"]
