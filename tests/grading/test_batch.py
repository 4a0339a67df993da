"""Reuse, regrading and interruption."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.support.interrupting import assert_whole, finish, interrupt
from tests.support.running import contents, grader, grades, refusal, result_of, run, write
from tests.support.tiny import FIVE_POINTS, RIGHT, edit, new_assignment


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_assignment(tmp_path)
    return write(tmp_path, {"class/zz1.py": RIGHT, "class/zz2.py": FIVE_POINTS})


def regrade(*options, **keywords):
    return grader("grade", "hw9", "class", "-j", 1, *options, **keywords)


def test_unchanged_work_is_reused_and_nothing_stale_stays(course):
    results = course / "results"
    assert "Graded 2, reused 0" in regrade()
    assert "Graded 0, reused 2" in regrade()
    assert "Graded 1, reused 1" in regrade("--force", "--only", "zz1")

    write(course, {"class/zz2.py": RIGHT})
    output = regrade()
    assert "Graded 1, reused 1" in output
    assert "zz2: 5 → 8 (2 0 → 3)" in output
    assert "Every check passed" in (results / "zz2" / "feedback.html").read_text(encoding="utf-8")

    edit(course / "hw9" / "solution.py", '"O(n)"', '"O(1)"')
    assert "zz1: 8 → 7 (1 5 → 4)" in regrade()
    assert "Graded 2" in regrade("--seed", "other")
    assert "Graded 2" in regrade("--seed", "other", "--time-limit", 3)

    (course / "class" / "zz1.py").unlink()
    regrade()
    assert grades(results) == {"zz2": "7"}
    assert not (results / "zz1").exists()


def test_a_time_out_is_reused_unless_a_busy_machine_could_explain_it(course):
    spins = RIGHT + "def standardise(x):\n    while len(x): pass"
    sleeps = RIGHT + "def standardise(x):\n    __import__('time').sleep(60 * len(x))"
    write(course, {"class/zz2.py": spins, "class/zz3.py": sleeps})
    regrade("--time-limit", 0.2)
    assert "Graded 1, reused 2" in regrade("--time-limit", 0.2)
    assert "Graded 3, reused 0" in regrade("--time-limit", 0.2, "--force")


BREAKS_ON_ZZ2 = {
    "reading": """
import errno, pathlib
read = pathlib.Path.read_bytes
def read_bytes(path):
    if path.name == "zz2.py": raise OSError(errno.EIO, "Input/output error")
    return read(path)
pathlib.Path.read_bytes = read_bytes
""",
    "loading": """
from grader.intake import submission
split = submission.split_document
submission.split_document = lambda text: 1 / 0 if text.file == "zz2.py" else split(text)
""",
    "hanging": """
from grader.grading import time_limits
from grader.intake import submission
time_limits.MAX_READING_SECONDS, split = 1, submission.split_document
def split_document(text):
    while text.file == "zz2.py": pass
    return split(text)
submission.split_document = split_document
""",
    "starting": """
from grader.sandbox.sandbox import Sandbox
start = Sandbox.start
def start_without_template(self, files, *rest):
    if "zz2.py" in files: self._templates[""].close()
    return start(self, files, *rest)
Sandbox.start = start_without_template
""",
}


@pytest.mark.parametrize("step", BREAKS_ON_ZZ2)
def test_a_fault_of_ours_on_one_submission_is_no_score_and_costs_no_other(course, step):
    write(course, {"class/zz3.py": RIGHT})
    program = BREAKS_ON_ZZ2[step] + "from grader.cli.main import main; main()"
    output = run(sys.executable, "-c", program, "grade", "hw9", "class", "-j", 1, status=1)
    assert "zz2: The grader failed on this submission" in output
    statuses = {"zz1": "unmarked", "zz2": "provisional", "zz3": "unmarked"}
    assert grades(course / "results", "status") == statuses
    parts = result_of(course / "results", "zz2")["parts"]
    assert {check["score"] for part in parts for check in part["checks"]} == {None}
    assert "Graded 1, reused 2" in regrade()
    assert grades(course / "results") == {"zz1": "8", "zz2": "5", "zz3": "8"}


def test_our_own_fault_is_never_a_zero(course):
    edit(course / "hw9" / "solution.py", "return (x -", "return 1 / 0 + (x -")
    for _ in range(2):
        output = regrade(status=1)
        assert "ZeroDivisionError" in output
        assert "Graded 2" in output
    result = result_of(course / "results", "zz1")
    [check] = [check for check in result["parts"][1]["checks"] if check["hidden"]]
    assert (check["status"], check["score"], result["provisional"]) == ("ungraded", None, True)
    pages = contents(course / "results")
    assert b"ZeroDivisionError" in pages["index.html"]
    assert b"1 / 0" not in pages["zz1/feedback.html"]


@pytest.mark.parametrize("name", ["ZZ1.py", "zz1.ipynb", "zz1/hw9.py", "index.html/hw9.py"])
def test_ids_that_collide_overwrite_nothing(course, name):
    write(course, {f"class/{name}": RIGHT})
    assert "collide" in refusal("grade", "hw9", "class")
    assert not (course / "results").exists()


def test_one_students_folder_is_not_a_class(course):
    write(course, {"zz3/hw9.py": RIGHT, "zz3/helpers.py": ""})
    assert "one student's submission" in refusal("grade", "hw9", "zz3")


@pytest.fixture
def large(course):
    write(course, {f"class/zz{n}.py": (RIGHT, FIVE_POINTS)[n % 2] for n in range(60)})
    return ["grade", course / "hw9", course / "class", "-j", 2]


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_is_finished_by_the_same_command(course, large, signal_number):
    results = course / "cut" / "results"
    results.parent.mkdir()
    write(course, {"class/zz5.py": RIGHT + "import time; time.sleep(1)"})

    def first_result():
        deadline = time.monotonic() + 60
        while not any(results.glob("*/result.json")) and time.monotonic() < deadline:
            time.sleep(0.005)

    assert interrupt(large, results, first_result, signal_number)
    assert "has not finished" in refusal("export", results, "--to", "cmsx", "-o", "grades.csv")
    assert finish(large, results) == finish([*large[:-1], 1], course / "clean")


KILLED_WHILE_A_TEMPLATE_STARTS = """
import os, signal
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox

sandbox = Sandbox(Limits())
assert sandbox.layers
sandbox._template(set(), ["sklearn"])
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has templates")
def test_a_kill_while_a_second_template_starts_leaves_no_traceback_or_folder(tmp_path):
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_WHILE_A_TEMPLATE_STARTS],
        env={**os.environ, "TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert killed.returncode == -signal.SIGKILL
    assert killed.stderr == ""
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_leaves_no_half_written_file(course, large):
    resource = pytest.importorskip("resource")

    def cap_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    output = grader(*large, status=1, preexec_fn=cap_files)
    assert "run the same command again" in output
    assert "Traceback" not in output
    assert_whole(course / "results")
    assert finish(large, course / "results") == finish(large, course / "clean")
