"""The example classes, from a wheel installed elsewhere."""

import sys
import zipfile

import pytest

from tests.support.environments import environment_with
from tests.support.results import EXAMPLE_SCORES
from tests.support.running import ROOT, grader, grades, result_of, run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_installs_one_package(wheel):
    tops = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"grader"}


@pytest.mark.parametrize("homework", EXAMPLE_SCORES)
def test_a_wheel_and_the_other_launcher_give_the_same_results(tmp_path, wheel, homework):
    arguments = ["grade", homework, ROOT / "submissions" / homework, "-o"]
    command = environment_with(wheel, tmp_path / "venv") / "grader"
    output = run(command, *arguments, "wheel", cwd=tmp_path, env={"GRADER_LAUNCHER": "spawn"})
    assert "bundled" in output
    assert grades(tmp_path / "wheel") == EXAMPLE_SCORES[homework]


def test_a_result_has_the_stated_fields(tmp_path):
    grader("grade", "hw1", ROOT / "submissions" / "hw1", "--only", "zz101", "-o", tmp_path / "r")
    result = result_of(tmp_path / "r", "zz101")
    expected = {"format": 1, "assignment": "hw1", "submission": "zz101", "members": ["zz101"]}
    expected |= {"score": 75, "max_score": 75, "provisional": False, "attention": []}
    assert expected.items() <= result.items()
    assert {"engine", "assignment_hash", "submission_hash"} <= set(result["graded_with"])
    check = {"hidden": False, "status": "passed", "score": 1, "max_score": 1, "mistake": None}
    assert check.items() <= result["parts"][0]["checks"][0].items()
