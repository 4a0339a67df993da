"""`grader check` in a terminal, and under GitHub Actions."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from tests.support.running import ROOT, grader, run, write
from tests.support.students import script

WRONG = "def cost(y):\n    return 10 ** (y - 1)\n"


def test_check_says_what_it_did_not_look_at(tmp_path):
    write(
        tmp_path,
        {"hw1.py": script("hw1", LABEL_ENTROPY="LABEL_ENTROPY = 7"), "hw1.md": "## 3\nSo."},
    )
    output = grader("check", "hw1", "hw1.py", cwd=tmp_path)
    assert "Another 56 points rest on hidden checks" in output
    assert "No written answer was found for 1d, 2c." in output
    output = grader("check", "hw1", "hw1.py", "--hidden", "--part", "2c", cwd=tmp_path, status=1)
    assert "for 2 of 4 points" in output


def test_annotations_summary_junit_and_html(tmp_path):
    write(tmp_path, {"work/hw1.py": WRONG})
    actions = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": tmp_path,
        "GITHUB_STEP_SUMMARY": "sum.md",
    }
    options = ["--part", "1a", "--junit", "out/checks.xml", "--html", "out/page.html"]
    output = grader("check", "hw1", "work/hw1.py", *options, cwd=tmp_path, env=actions, status=1)
    [annotation] = [line for line in output.splitlines() if line.startswith("::")]
    assert annotation.startswith("::error file=work/hw1.py,line=2,title=1a cost::`cost` raised")
    assert "0 of 2 checks passed" in (tmp_path / "sum.md").read_text(encoding="utf-8")
    [suite] = ElementTree.parse(tmp_path / "out" / "checks.xml").getroot()
    assert [suite.get(count) for count in ("tests", "errors", "failures")] == ["2", "1", "1"]
    assert "Fix first" in (tmp_path / "out" / "page.html").read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflows_pass_actionlint(tmp_path):
    grader("release", "hw1", "-o", tmp_path)
    [course] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "ci.md").read_text("utf-8"), re.S)
    write(tmp_path, {"course.yml": course})
    workflows = [*tmp_path.rglob("*.yml"), *(ROOT / ".github" / "workflows").iterdir()]
    assert len(workflows) == 3
    assert run("actionlint", *workflows) == ""
