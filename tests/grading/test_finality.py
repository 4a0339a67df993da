"""Lost points are final only if the work was read, and ran as it would have for the student."""

import html
import re
import sys
from types import SimpleNamespace

import pytest

from grader.reports.gradescope_results import gradescope_results
from grader.result.store import Store
from tests.support.running import grader, grades, write
from tests.support.students import markdown_cell
from tests.support.tiny import PROOF, RIGHT, edit, new_assignment
from tests.support.unusual import FINAL, FULL_MARKS, IN_DOUBT, inside_spread, nb, py

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="some rest on confinement")

CLASS = (
    FULL_MARKS
    | {name: case.files for name, case in IN_DOUBT.items()}
    | {name: files for name, (files, _) in FINAL.items()}
    | {"prose": py(RIGHT) | nb("import hw9\nTEAM = {'zz1': '', 'zz2': ''}", markdown_cell(PROOF))}
)


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unusual")
    write(folder / "class", {f"{i}/{n}": data for i in CLASS for n, data in CLASS[i].items()})
    output = grader("grade", new_assignment(folder), "class", "--time-limit", 3, cwd=folder)
    return SimpleNamespace(output=output, store=Store(folder / "results"))


def text_of(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page.read_text(encoding="utf-8")))


@pytest.mark.parametrize("identifier", FULL_MARKS)
def test_right_work_gets_full_marks(batch, identifier):
    result = batch.store.result(identifier)
    problems = [*result.lost_statements, *(check.message for check in result.checks())]
    assert (result.score, result.provisional) == (8, False), problems


@pytest.mark.parametrize("identifier", IN_DOUBT)
def test_a_doubt_is_named_to_student_and_ta(batch, identifier):
    case, result = IN_DOUBT[identifier], batch.store.result(identifier)
    assert result.provisional
    assert grades(batch.store.folder, "status")[identifier] == "provisional"
    [doubt] = result.doubts
    assert (doubt.kind, case.says in doubt.message) == (case.kind, True), doubt
    for page in (f"{identifier}/feedback.html", "index.html"):
        assert doubt.message.replace("`", "") in text_of(batch.store.folder / page).replace("`", "")


@pytest.mark.parametrize("identifier", FINAL)
def test_doubt_stays_rare(batch, identifier):
    result = batch.store.result(identifier)
    assert (result.score, result.doubts, result.provisional) == (FINAL[identifier][1], [], False)


def test_a_notebook_that_only_uses_the_work_still_gives_its_prose_and_team(batch):
    result = batch.store.result("prose")
    assert (result.file, list(result.written), result.members) == ("hw9.py", ["2"], ["zz1", "zz2"])


def test_a_doubt_cannot_carry_a_hidden_input_to_a_public_page(tmp_path):
    marker = "731942"
    hidden = new_assignment(tmp_path) / "hidden.py"
    edit(hidden, "rng.uniform(-5, 5, size).round(1)", f"np.append(rng.random(size), {marker})")
    spy = inside_spread("if x.max() > 1000: open(f'../../{x.max()}', 'w')")
    write(tmp_path / "class" / "zz1", spy)
    grader("grade", "hw9", "class", "--feedback", "public", cwd=tmp_path)
    result = Store(tmp_path / "results").result("zz1")
    assert marker in result.doubts[0].message
    page = text_of(tmp_path / "results" / "zz1" / "feedback.html")
    assert marker not in page + gradescope_results(result)["output"]
    assert "provisional" not in page


def test_the_self_check_names_the_doubt(tmp_path):
    write(tmp_path / "work", IN_DOUBT["guarded_import"].files)
    output = grader("check", new_assignment(tmp_path), "work/hw9.py", cwd=tmp_path, status=1)
    assert "In doubt: The code at hw9.py, line 1 needs `absent_library`" in output
