"""From the names in a download to the students whose grades they are. Nothing is graded here."""

import zipfile

import pytest

from grader.course.people.groups import assign_students, form_group
from grader.course.people.roster import Roster
from grader.course.people.roster_sheet import read_roster
from grader.errors import InputError
from grader.intake.downloads.finding import find_submissions
from grader.result.classroom import ListedSubmission
from tests.support.running import write, zip_of

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Group
"Abara, Ada",1001,9001,zz1,A,Team_101
"Birch, Bo",1002,9002,zz2,A,Team_101
"Cole, Cy",1003,9003,zz3,A,
"""
MOODLE = """Identifier,Full name,Email address,Group
Participant 11,Zoë O'Abara-Nuñez,zz1@example.edu,Red_Pandas!
Participant 12,Bo Birch,zz2@example.edu,Red_Pandas!
Participant 13,Cy Cole,zz2@elsewhere.example,Default group
"""
LOGINS = "NetID\njo_doe\nal\ns_123\ns_456\ns_789\n"
A_TA = None  # in place of a submission: the student's grade waits for a TA


def found(folder, files, layout=None):
    files = files if isinstance(files, dict) else dict.fromkeys(files, "x = 1")
    return find_submissions(write(folder / "class", files), "hw9", folder, (), layout)


def owners(folder, files, sheet="", team=None):
    """The submission that counts for each student who has one, or is in doubt."""
    roster = Roster(read_roster(write(folder, {"r.csv": sheet}) / "r.csv") if sheet else ())
    submissions = [
        ListedSubmission(entry.id, entry.origin) for entry in found(folder, files).entries
    ]
    groups = {item.id: form_group(item, team or {}, (), roster, 3) for item in submissions}
    rows = (row for row in assign_students(groups, roster) if row.submission or row.doubt)
    return {row.person.netid: A_TA if row.doubt else row.submission for row in rows}


def moodle(*names):
    return [f"{name}_assignsubmission_file/hw9.py" for name in names]


def blackboard(*names):
    return [f"{name}_attempt_2026-10-09-10-00-00_hw9.py" for name in names]


def gradescope(*people):
    fields = '  :submitters: [{{":name": "{}", ":sid": "{}", ":email": "{}"}}]'
    records = [f"submission_{n}:\n{fields.format(*person)}" for n, person in enumerate(people)]
    files = {f"submission_{n}/hw9.py": "" for n in range(len(people))}
    return files | {"submission_metadata.yml": "\n".join(records)}


CASES = {
    "a Canvas group's name ends in a number": (
        ["team_101_1002_50002_hw9.py"],
        CANVAS.replace("Team_101", ""),
        {"zz2": "team_101"},
    ),
    "and only a roster could tell": (["team_101_1002_50002_hw9.py"], "", {"team_101?": A_TA}),
    "or the other files do": (
        ["team_101_1002_50002_hw9.py", "colecy_1003_50007_9003_hw9.py", "x_1004_50001_hw9.py"],
        CANVAS + "Di,1004,9004,zz4,A,",
        {"zz1": "team_101_1002", "zz2": "team_101_1002", "zz3": "colecy_1003", "zz4": "x_1004"},
    ),
    "one LMS's number is not another's": (
        ["abaraada_11_50001_hw9.py"],
        MOODLE,
        {"abaraada_11": A_TA},
    ),
    "Moodle drops signs and accents": (
        moodle("Zoe OAbara-Nunez_11"),
        MOODLE,
        {"zz1": "Zoe OAbara-Nunez_11"},
    ),
    "a Moodle group's number is a participant's too": (
        moodle("Red Pandas_13", "Default group"),
        MOODLE,
        {
            "zz1": "Red Pandas_13",
            "zz2@example.edu": "Red Pandas_13",
            "zz2@elsewhere.example": "Default group",
        },
    ),
    "groups whose names differ in a sign": (
        moodle("Group 1-1_7", "C_8"),
        "NetID,Group\nzz1,Group 1-1\nzz2,Group 11\nzz3,C++\nzz4,C#",
        {"zz1": "Group 1-1_7", "c_8?": A_TA},
    ),
    "names that differ in a vowel sign": (
        ["1-9 - कमल - Oct 9, 2026 915 AM/hw9.py"],
        "NetID,Name\nzz1,कोमल",
        {"कमल_1": A_TA},
    ),
    "and the sheet has no such group": (moodle("Blue Owls_11"), MOODLE, {"blue owls_11?": A_TA}),
    "another assignment's worksheet": (moodle("Bo Birch_11"), MOODLE, {"bo birch_11?": A_TA}),
    "blind marking": (
        moodle("Teilnehmer_11", "Teilnehmer_12"),
        MOODLE,
        {"zz1": "Teilnehmer_11", "zz2@example.edu": "Teilnehmer_12"},
    ),
    "logins with underscores in a CMSX group": (
        ["Submissions/group_of_jo_doe_al/hw9.py"],
        LOGINS,
        {"jo_doe": "group_of_jo_doe_al", "al": "group_of_jo_doe_al"},
    ),
    "and no roster": (["Submissions/group_of_jo_doe_al/hw9.py"], "", {"group_of_jo_doe_al?": A_TA}),
    "Blackboard logins that begin alike": (
        blackboard("HW 9_s_123", "HW 9_s_456"),
        LOGINS,
        {"s_123": "123", "s_456": "456"},
    ),
    "without a roster": (blackboard("HW 9_jo_doe"), "", {"doe?": A_TA}),
    "but with a receipt": (
        {"HW 9_jo_doe_attempt_2026-10-09-10-00-00.txt": "Name: Jo Doe (jo_doe)\r\n"},
        "",
        {"jo_doe": "jo_doe"},
    ),
    "a student id outranks an address": (
        gradescope(("Cy Cole", "09003", "zz2@x.example")),
        CANVAS,
        {"zz3": "zz2"},
    ),
    "an id and a name disagree": (
        gradescope(("Bo Birch", "9003", "bo@x.example")),
        CANVAS,
        {"bo?": A_TA},
    ),
    "an id and a whole address disagree": (
        gradescope(("", "9001", "zz2@x.example")),
        "NetID,SID,Email\nzz1,9001,\nzz2,9002,zz2@x.example",
        {"zz2?": A_TA},
    ),
    "an address alone, under another name": (
        gradescope(("Cy Cole", "", "zz2@x.example")),
        CANVAS,
        {"zz2?": A_TA},
    ),
    "an address at another domain": (
        gradescope(("Ada", "", "zz1@x.example"), ("Cy", "", "zz2@gmail.com")),
        "",
        {"zz1": "zz1", "zz2?": A_TA},
    ),
    "two addresses that begin alike": (
        gradescope(("Bo Birch", "", "zz2@x.example"), ("Cy Cole", "9003", "zz2@y.example")),
        CANVAS,
        {"zz2": "zz2@x.example", "zz3": "zz2@y.example"},
    ),
    "Brightspace, by a unique name": (
        [
            "1-9 - Ada Abara - Oct 9, 2026 915 AM - hw9.py",
            "2-9 - Bo Birch - Oct 9, 2026 915 AM - hw9.py",
        ],
        "OrgDefinedId,Username,Last Name,First Name\n"
        "#1,#zz1,Abara,Ada\n#2,#zz2,Birch,Bo\n#3,#zz3,Birch,Bo",
        {"zz1": "Ada Abara_1", "bo birch_2": A_TA},
    ),
    "folders named by student ids": (
        ["0009001/hw9.py", "9002.py"],
        CANVAS,
        {"zz1": "0009001", "zz2": "9002"},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_whose_it_is(tmp_path, case):
    files, sheet, expected = CASES[case]
    assert owners(tmp_path, files, sheet) == expected


@pytest.mark.parametrize(
    ("file", "team", "expected"),
    [
        ("abaraada_1001", {"zz1": "Ada Abara"}, {"zz1": "abaraada_1001"}),
        ("abaraada_1001", {"zz2": "Bo Birch"}, {"abaraada_1001": "abaraada_1001", "zz2": A_TA}),
        ("team4_1001", {"zz1": "", "zz2": ""}, {"zz1": "team4_1001", "zz2": "team4_1001"}),
    ],
)
def test_team_without_a_roster(tmp_path, file, team, expected):
    assert owners(tmp_path, [f"{file}_50001_hw9.py"], team=team) == expected


def test_a_slip_in_a_partners_netid_gives_no_classmate_the_grade(tmp_path):
    team = {"zz1": "Ada Abara", "zz3": "Bo Birch"}
    assert owners(tmp_path, ["zz1.py"], CANVAS, team) == {"zz1": "zz1", "zz3": A_TA}


@pytest.mark.parametrize(
    "names",
    [
        ["zz1_2026_10_hw9.py", "zz2_2026_10_hw9.py", "zz3_2026_11_hw9.py"],
        ["zz1_20261009_1015_hw9.py", "zz2_20261010_2230_hw9.py"],
        ["zz1_10_14_hw9.py", "zz2_11_15_hw9.py"],
        ["cs_4780_101_zz1.py", "cs_4780_101_zz2.py"],
        ["zz1_1001_50001_hw9.py", "zz2.py", "zz3.py"],
    ],
    ids=lambda names: names[0],
)
def test_a_plain_folder_that_looks_like_a_download(tmp_path, names):
    download = found(tmp_path, names)
    assert (download.layout, len(download.entries)) == ("plain folder", len(names))


def test_a_download_that_mostly_fits_waits_for_layout(tmp_path):
    names = ["a_1001_50001_hw9.py", "a_1001_50002_helpers.py", "zz3.py", "notes.txt"]
    with pytest.raises(InputError, match=r"zz3.py does not fit. Give --layout canvas"):
        found(tmp_path, names)
    assert [entry.id for entry in found(tmp_path, names, "canvas").entries] == ["a_1001", "zz3"]
    assert len(found(tmp_path, names, "plain").entries) == 3
    with pytest.raises(InputError, match="has the layout moodle"):
        found(tmp_path, names, "moodle")


@pytest.mark.parametrize(
    ("code", "uploaded", "named"),
    [
        ("open('k.csv')", "k-2.csv", "k.csv"),
        ("name = 'k'", "k-1.tar.gz", "k.tar.gz"),
        ("open('k-2.csv')", "k-2.csv", "k-2.csv"),
        ("open(f'fold-{n}.csv')", "fold-2.csv", "fold-2.csv"),
        ("open('fold-1.csv')", "fold-1-1.csv", "fold-1.csv"),
    ],
)
def test_canvas_numbers_a_file_that_it_has_seen(tmp_path, code, uploaded, named):
    files = {"a_1001_50001_hw9-1.py": code, f"a_1001_50002_{uploaded}": ""}
    [entry] = found(tmp_path, files).entries
    assert set(entry.sources) == {"hw9.py", named}


def test_brightspace_takes_the_newer_attempt_whole(tmp_path):
    times = ["Oct 9, 2026 1015 PM", "Oct 10, 2026 1201 AM", "Sep 30, 2026 915 AM"]
    names = [f"1-9 - Ada Abara - {time}/{n}.py" for n, time in enumerate(times)]
    download = found(tmp_path, [*names, "index.html"])
    [entry] = download.entries
    assert (list(entry.read().contents), download.notices) == (["1.py"], [])
    assert str(entry.origin.submitted) == "2026-10-10 00:01:00"
    with pytest.raises(InputError, match="not clear which attempt is newest"):
        found(tmp_path, ["1-9 - Ada Abara - 11 Okt 2026 1015/hw9.py"])


def test_accents_in_a_zip_without_the_utf8_flag(tmp_path):
    packed = zip_of({"Zo__/hw9.py": "", "Bo/hw9.py": ""}).replace(b"Zo__", "Zoë".encode())
    write(tmp_path, {"class.zip": packed})
    assert zipfile.ZipFile(tmp_path / "class.zip").infolist()[0].flag_bits == 0
    download = find_submissions(tmp_path / "class.zip", "hw9", tmp_path, ())
    assert [entry.id for entry in download.entries] == ["Bo", "Zoë"]
