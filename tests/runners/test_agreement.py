"""The same verdicts from `check`, pytest, `grade` and the Gradescope zip."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from grader.result.public_view import public_view
from grader.result.store import Store
from tests.support.gradescope import AS_ON_GRADESCOPE, on_gradescope, unpack_autograder
from tests.support.results import EXAMPLE_SCORES
from tests.support.running import GRADER, ROOT, grader, grades, write
from tests.support.students import script

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")


@pytest.fixture(scope="module", params=["hw5", "hw1"])
def autograder(request):
    """The unpacked zip, with the environment that its setup.sh would make."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        unpack_autograder(request.param, root)
        yield request.param, root


def passes(report, *command):
    subprocess.run([*map(str, command)], cwd=report.parent, capture_output=True, timeout=600)
    cases = {
        case.get("name"): len(case) == 0 for case in ElementTree.parse(report).iter("testcase")
    }
    os.remove(report)
    return cases


def test_every_example_gets_the_same_public_verdicts(autograder, tmp_path):
    homework, root = autograder
    submissions, report = ROOT / "submissions" / homework, tmp_path / "report.xml"
    grader("grade", homework, submissions, "-o", tmp_path / "results")
    assert grades(tmp_path / "results") == EXAMPLE_SCORES[homework]
    for path in submissions.iterdir():
        result = Store(tmp_path / "results").result(path.stem)
        expected = {check.name: check.status == "passed" for check in public_view(result).checks()}
        assert passes(report, *GRADER, "check", homework, path, "--junit", report) == expected
        options = [f"--grader={homework}", f"--grader-submission={path}", f"--junitxml={report}"]
        assert passes(report, sys.executable, "-m", "pytest", *options) == expected

        shown = on_gradescope(root, path)
        visible = [test for test in shown["tests"] if test["visibility"] == "visible"]
        assert {t["extra_data"]["check"]: t["status"] == "passed" for t in visible} == expected
        assert shown["score"] == sum(test["score"] for test in shown["tests"]) == result.score
        assert {test["visibility"] for test in shown["tests"]} == {"visible", "after_published"}


def test_gradescope_keeps_its_source_and_results_from_student_code(autograder, tmp_path):
    homework, root = autograder
    attempts = [
        f"open('{root}/source/assignment/hidden/__init__.py').read()",
        f"open('{root}/results/results.json', 'w').write('{{}}')",
        f"open('{root}/submission_metadata.json').read()",
    ]
    write(root, {"submission_metadata.json": "{}"})
    write(tmp_path, {"work.py": script(homework, after="\n".join(attempts))})
    shown = on_gradescope(root, tmp_path)
    assert (shown["score"], shown["output"].count("PermissionError")) == (75, 3)
    assert ("landlock" in shown["extra_data"]["isolation"]) != AS_ON_GRADESCOPE
