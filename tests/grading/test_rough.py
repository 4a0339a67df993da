"""One batch with every kind of rough submission in it."""

import csv
import html
import re
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from grader.result.store import Store
from tests.support.results import about, losers
from tests.support.rough import CASES, RIGHT, SUBJECT
from tests.support.running import grader, processes_left, write

resource = pytest.importorskip("resource")


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rough")
    files = {
        f"class/{i}/{name}": data for i, case in CASES.items() for name, data in case.files.items()
    }
    files |= {"elsewhere.py": RIGHT, "class/linked/hw5.py": folder / "elsewhere.py", "tmp": None}
    files |= {"class/helpers.py": RIGHT, "class/loose.py": CASES["right_helper"].files["hw5.py"]}
    write(folder, files)
    environment = {
        "LC_ALL": "C",
        "PYTHONUTF8": 0,
        "PYTHONCOERCECLOCALE": 0,
        "TMPDIR": folder / "tmp",
    }
    environment |= {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": folder / "summary.md"}
    options = ["--time-limit", 1.5, "--memory-limit", 400, "--junit", "all.xml", "-j", 2]
    output = grader(
        "grade", "hw5", "class", *options, cwd=folder, env=environment, preexec_fn=cap_memory
    )
    return SimpleNamespace(folder=folder, output=output, store=Store(folder / "results"))


@pytest.mark.parametrize("identifier", CASES)
def test_each_gets_its_right_result(batch, identifier):
    case, result = CASES[identifier], batch.store.result(identifier)
    assert result.score == case.score, [c.message for c in result.checks() if c.message]
    assert {check.status for check in about(result, SUBJECT)} == {case.status} - {""}
    assert {note.kind for note in result.attention} - {"needs_review"} == {case.attention} - {""}
    page = (batch.store.folder / identifier / "feedback.html").read_text(encoding="utf-8")
    text = html.unescape(re.sub(r"<[^>]*>", "", page))
    assert [words for words in case.says if words not in text] == []
    assert "grader/" not in text
    assert len(page) < 200_000


def test_a_loose_file_is_staged_alone(batch):
    assert losers(batch.store.result("loose")) == {SUBJECT}


def test_a_link_is_not_followed(batch):
    assert "symbolic link" in batch.store.result("linked").unreadable


def test_nothing_is_left_behind(batch):
    assert processes_left(batch.folder) == []
    assert list((batch.folder / "tmp").glob("grader-*")) == []
    assert list(batch.folder.parent.rglob("escaped.py")) == []


def test_students_text_stays_text(batch):
    results = batch.store.folder
    for page in (results / "index.html", results / "=SUM(A1)<script>" / "feedback.html"):
        assert page.read_text(encoding="utf-8").count("<script") == (page.name == "index.html")
    for delimiter in ",;":
        with (results / "grades.csv").open(encoding="utf-8") as file:
            cells = [cell for row in csv.reader(file, delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.startswith(("=", "@", "+"))] == []
    assert "\x1b" not in batch.output
    assert "##[" not in batch.output
    commands = [line for line in batch.output.splitlines() if line.lstrip().startswith("::")]
    assert {command.partition("=")[0] for command in commands} == {"::error file"}
    assert "<script" not in (batch.folder / "summary.md").read_text(encoding="utf-8")
    assert len(ElementTree.parse(batch.folder / "all.xml").getroot()) == len(CASES) + 3
