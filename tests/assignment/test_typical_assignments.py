"""Four typical assignments, through the audit, `grade`, the kit and the Gradescope zip."""

import shutil
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import nbformat
import pytest

from tests.support.environments import environment_with
from tests.support.gradescope import on_gradescope, unpack_autograder
from tests.support.in_process import grader as run_here
from tests.support.running import ROOT, contents, grader, grades, run, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")


@dataclass
class Typical:
    """`slip` turns the reference into a wrong student, who gets `score` of 10 and this `hint`."""

    slip: tuple[str, str]
    score: int
    hint: str
    library: str = ""
    held_out: str = ""


TYPICAL = {
    "classifier": Typical(
        ("        return self\n", "        X -= self.mean\n        return self\n"),
        9,
        "changes the caller",
        held_out="seeds_test.csv",
    ),
    "pandas": Typical(('[rides["minutes"] > 0]', ".dropna()"), 4, "impossible ones", "pandas"),
    "cart": Typical(
        ("y, self.depth)", "y, self.depth + 1)"), 9, "too deep", held_out="data/test.csv"
    ),
    "network": Typical(("    optimiser.zero_grad()\n", ""), 8, "Gradients add up", "torch"),
}


@pytest.fixture(scope="module", params=TYPICAL)
def course(request):
    """A folder that another user can enter, with the assignment as `hw` and a class of two."""
    name, typical = request.param, TYPICAL[request.param]
    if name == "network" and not find_spec("torch"):
        pytest.skip("torch is not installed")
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        if name in ("cart", "network"):
            shutil.copytree(ROOT / "tests" / "assignments" / name, root / name)
        else:
            run_here("new", root / f"{name}_lab", "--template", name)
        [folder] = root.iterdir()
        right = (folder / "solution.py").read_text("utf-8")
        assert right.count(typical.slip[0]) == 1
        write(root, {"class/right.py": right, "class/wrong.py": right.replace(*typical.slip)})
        yield folder, typical


def test_it_passes_its_audit(course):
    folder, _ = course
    output = grader("audit", folder, "-j", 1)
    assert " is sound" in output
    assert "requires" not in output


def test_grade(course):
    folder, typical = course
    grader("grade", folder, "class", "-j", 1, cwd=folder.parent)
    results = folder.parent / "results"
    assert grades(results) == {"right": "10", "wrong": str(typical.score)}
    assert set(grades(results, "status").values()) == {"final"}
    assert typical.hint in (results / "wrong" / "feedback.html").read_text("utf-8")


def test_the_kit(course, tmp_path):
    folder, typical = course
    name, kit = folder.name, tmp_path / "kit"
    grader("release", folder, "-o", kit)
    [wheel] = kit.glob("*.whl")
    with zipfile.ZipFile(wheel) as packed:
        everything = [*contents(kit).values(), *map(packed.read, packed.namelist())]
    if typical.held_out:
        assert (folder / typical.held_out).read_bytes() not in everything
    if typical.library:
        assert typical.library in (kit / "requirements.txt").read_text().split()
        assert f"Requires-Dist: {typical.library}\n".encode() in b"".join(everything)

    programs = environment_with(wheel, tmp_path / "venv")
    shutil.copy(folder.parent / "class" / "wrong.py", kit / f"{name}.py")
    assert typical.hint in run(programs / "grader", "check", name, f"{name}.py", cwd=kit, status=1)

    # A live notebook that has only the wheel, as on Colab: the starter's cells, then the work.
    cells = [
        cell.source for cell in nbformat.read(kit / f"{name}.ipynb", 4).cells if "outputs" in cell
    ]
    cells.insert(-1, (folder.parent / "class" / "right.py").read_text("utf-8"))
    colab = write(tmp_path / "colab", {"cells.py": "\n".join(cells)})
    output = run(programs / "python", "cells.py", cwd=colab)
    assert " passed " in output
    assert not {"failed", "error", "not", "Warning:"} & {
        line.split()[0] for line in output.splitlines() if line.strip()
    }


def test_the_gradescope_zip(course):
    folder, typical = course
    root = folder.parent
    unpack_autograder(folder, root)
    assert typical.library in (root / "source" / "setup.sh").read_text().splitlines()[-1]
    for student, score in (("right", 10), ("wrong", typical.score)):
        shown = on_gradescope(root, root / "class" / f"{student}.py")
        assert (shown["score"], shown["extra_data"]["provisional"]) == (score, False)


def test_scikit_learns_tree_is_put_to_a_ta(tmp_path):
    borrowed = """
from sklearn.tree import DecisionTreeClassifier
class Tree(DecisionTreeClassifier):
    def __init__(self, depth):
        super().__init__(max_depth=depth)
        self.depth = depth
"""
    write(tmp_path, {"class/zz1.py": borrowed})
    grader("grade", ROOT / "tests" / "assignments" / "cart", "class", "-j", 1, cwd=tmp_path)
    assert grades(tmp_path / "results", "status") == {"zz1": "provisional"}
    assert grades(tmp_path / "results") == {"zz1": "0"}
    assert "uses <code>sklearn</code>" in (tmp_path / "results/index.html").read_text("utf-8")
