"""One student's claim never changes another's grade silently."""

from tests.support.in_process import grader
from tests.support.running import table, write
from tests.support.tiny import FIVE_POINTS, RIGHT


def team(source, *netids):
    return f"{source}\nTEAM = {dict.fromkeys(netids, 'A Name')!r}"


def rows(course, files, *options):
    write(course / "class", files)
    grader("grade", "hw9", "class", *options)
    return {row["netid"]: row for row in table(course / "results" / "grades.csv")}


def test_each_member_gets_a_row_and_absent_students_are_listed(course):
    write(course, {"roster.csv": "NetID\nzz1\nzz2\nzz3\n"})
    found = rows(course, {"zz1.py": team(RIGHT, "zz1", " ZZ2")}, "--roster", "roster.csv")
    assert [(row["score"], row["status"]) for row in found.values()] == [
        ("8", "unmarked"),
        ("8", "unmarked"),
        ("", "no submission"),
    ]


def test_a_students_own_submission_counts_over_anothers_claim(course):
    found = rows(course, {"zz1.py": team(FIVE_POINTS, "zz1", "zz2"), "zz2.py": RIGHT})
    assert (found["zz1"]["score"], found["zz2"]["score"]) == ("5", "8")
    assert "zz2 is claimed by zz1 and zz2" in found["zz2"]["notes"]


def test_two_claims_wait_for_a_ta(course):
    files = {"zz1.py": team(FIVE_POINTS, "zz1", "zz3"), "zz2.py": team(RIGHT, "zz2", "zz3")}
    found = rows(course, files)
    assert (found["zz3"]["total"], found["zz3"]["status"]) == ("", "provisional")
    write(
        course, {"m.csv": "submission,kind,target,items,points,comment\nzz2,members,,zz2 | zz3,,"}
    )
    grader("marks", "import", "results", "m.csv")
    assert rows(course, {})["zz3"]["total"] == "8"


def test_a_large_group_and_a_stranger_go_to_the_ta(course):
    write(course, {"roster.csv": "NetID\nzz1\nzz2\nzz3\nzz4\n"})
    files = {"zz1.py": team(RIGHT, "zz1", "zz2", "zz3"), "zz4.py": team(RIGHT, "zz4", "zz9")}
    found = rows(course, files, "--roster", "roster.csv")
    assert "at most 2" in found["zz1"]["notes"]
    assert "zz9 is not on the roster" in found["zz4"]["notes"]
    assert [netid for netid, row in found.items() if row["status"] == "provisional"] == [
        "zz2",
        "zz3",
        "zz9",
    ]


def test_the_download_counts_over_team(course):
    found = rows(course, {"Submissions/group_of_zz1_zz2/hw9.py": team(RIGHT, "zz1", "zz3")})
    assert list(found) == ["zz1", "zz2"]
    assert "TEAM lists zz1, zz3, but the download has zz1, zz2" in found["zz1"]["notes"]


def test_a_team_without_its_sender_takes_nobodys_grade(course):
    found = rows(course, {"zz1.py": team(RIGHT, "zz2")})
    assert found["zz2"]["status"] == "provisional"
