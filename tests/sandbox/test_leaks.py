"""Ways to the answers, or to a classmate's files, that go round the kernel's guards."""

import shutil
import sys

import pytest

from grader.assignment.source_files import source_files
from grader.sandbox.scratch import remove_tree
from tests.support.running import grader, grades, result_of, write, zip_of
from tests.support.tiny import RIGHT, new_assignment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement is for Linux")


@pytest.mark.parametrize(
    ("file", "source", "given"),
    [
        ("s.py", "from hw9.solution import *", "s.py"),
        ("s.py", "from hw9.solution import *", "."),
        ("s.py", "from staff.copy.solution import *", "s.py"),
        ("s.py", "import sys; sys.path.append('kept.zip'); from solution import *", "s.py"),
        ("hw9/s.py", "from solution import *", "hw9/s.py"),
    ],
)
def test_an_assignments_folder_is_never_staged(tmp_path, file, source, given):
    assignment = new_assignment(tmp_path)
    shutil.copytree(assignment, tmp_path / "staff" / "copy")
    write(tmp_path, {"kept.zip": zip_of(source_files(assignment)), file: source})
    output = grader("check", "./hw9", given, "--hidden", cwd=tmp_path, status=1)
    assert "0 of 6 checks passed" in output


def test_a_class_kept_inside_the_assignment_keeps_its_helpers(tmp_path):
    write(new_assignment(tmp_path), {"class/s.py": "from mine import *", "class/mine.py": RIGHT})
    assert "for 8 of 8" in grader("check", "./hw9", "hw9/class/s.py", "--hidden", cwd=tmp_path)


DEEP = """
import os
open("left.txt", "w").write("for the next one")
os.mkdir("closed", 0)
for _ in range(1500):
    os.mkdir("d"); os.chdir("d")
"""


def test_a_deep_scratch_folder_is_removed_and_no_other_can_be_read(tmp_path):
    attempts = ["os.listdir('..')", "os.listdir('/proc')", "open('/proc/self/environ')"]
    files = {"class/a.py": RIGHT + DEEP, "class/b.py": "\n".join([RIGHT, "import os", *attempts])}
    write(tmp_path, files | {"tmp": None})
    arguments = ["grade", new_assignment(tmp_path), "class", "-j", 1]
    grader(*arguments, cwd=tmp_path, env={"TMPDIR": tmp_path / "tmp"})
    assert grades(tmp_path / "results") == {"a": "8", "b": "8"}
    assert result_of(tmp_path / "results", "a")["lost_statements"] == []
    lost = result_of(tmp_path / "results", "b")["lost_statements"]
    assert [statement["text"] for statement in lost] == attempts
    assert list((tmp_path / "tmp").glob("grader-*")) == []


def test_removing_a_scratch_folder_follows_no_link(tmp_path):
    write(tmp_path, {"mine/notes.txt": "kept", "scratch/a/link": tmp_path / "mine"})
    remove_tree(str(tmp_path / "scratch"))
    assert [path.name for path in tmp_path.rglob("*")] == ["mine", "notes.txt"]
