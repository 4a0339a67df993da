"""An assignment's data files, and the libraries that it requires or forbids."""

import sys

import pytest

from grader.assignment.loading import load_for_self_check
from grader.errors import InputError
from tests.support.in_process import grader as run_here
from tests.support.running import grader, grades, refusal, result_of, write
from tests.support.tiny import RIGHT, edit, new_assignment

F = "Function('f(x)', 'Write it.')"
COMPARES = "@compare('f', points=1)\ndef values(rng, size):\n    'It'\n    return (size,)"
READS = "def f(x):\n    return x * np.loadtxt({!r})".format
DATA = {"data/k.csv": "3\n", "data/secret.csv": "5\n"}


@pytest.fixture
def with_data(lab):
    options = "data=['data'], held_out=['data/secret.csv']"
    return lab(F, COMPARES, READS("data/k.csv"), options=options, files=DATA)


def test_the_courses_copy_lies_beside_the_code_and_wins(with_data):
    assert with_data.result().score == 1
    assert with_data.result(name="src/lab.py").score == 1
    for path in ("data/k.csv", "mine/k.csv"):
        result = with_data.result(READS(path), {path: "4\n"})
        assert result.score == 1
        assert [note.kind for note in result.attention] == ["data_replaced"]
    assert with_data.result(files={"data/k.csv": "3\r\n"}).attention == []


def test_a_data_file_under_another_path_is_a_doubt(with_data):
    doubt = with_data.result(READS("/content/drive/k.csv")).doubts[0]
    assert "although data/k.csv lies beside the code" in doubt.message


@pytest.mark.skipif(sys.platform != "linux", reason="confinement is for Linux")
def test_a_child_can_neither_change_the_data_nor_read_what_is_held_out(with_data):
    attempts = [
        "open('data/k.csv', 'w').write('9')",
        "os.truncate('data/k.csv', 0)",
        "os.remove(os.path.realpath('data/k.csv'))",
        "open('data/secret.csv')",
        f"open('{with_data.folder}/data/secret.csv')",
    ]
    shared = "assert os.path.islink('data/k.csv')"
    result = with_data.result("\n".join(["import os", shared, *attempts, with_data.solution]))
    assert [lost.text for lost in result.lost_statements] == attempts
    assert (result.score, with_data.result().score) == (1, 1)


def test_a_self_check_from_the_staffs_folder_holds_the_file_out_too(with_data):
    assert list(load_for_self_check(with_data.folder).data) == ["data/k.csv"]


def test_a_given_module_can_be_imported_by_its_name(lab):
    files = {"course_tools.py": "def triple(x):\n    return 3 * x"}
    solution = "from course_tools import triple\ndef f(x):\n    return triple(x)"
    made = lab(F, COMPARES, solution, options="data=['course_tools.py']", files=files)
    assert made.result(files={"course_tools.py": "triple = abs"}).score == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("data=['gone.csv']", "data has gone.csv, but there is no such file"),
        ("data='data/k.csv'", "data must be a list"),
        ("data=['../k.csv']", "give a path inside"),
        ("data=['solution.py']", "cannot go to students"),
        ("data=['data/k.csv'], held_out=['data/k.csv']", "both in data and in held_out"),
        ("held_out=['gone.csv']", "held_out has gone.csv"),
        (
            "requires=['no-such-library', 'numpy', 'numpy<1']",
            "pip install no-such-library 'numpy<1'",
        ),
        ("requires=['numpy and scipy']", 'write "pandas" or'),
        ("requires=['json']", "comes with Python"),
        ("forbids=['sklearn, torch']", "not a name such as"),
        ("forbids=['np.linalg']", "not an alias"),
        ("given='def f(:'", "the given code is not Python"),
    ],
)
def test_a_wrong_declaration_is_refused(lab, options, cause):
    with pytest.raises(InputError, match=cause):
        lab(F, COMPARES, "f = abs", options=options, files=DATA)


def test_the_audit_finds_a_file_or_a_library_that_is_not_declared(tmp_path):
    folder = write(new_assignment(tmp_path), {"k.csv": "1"})
    reads = "import numpy as np, sortedcontainers\nK = np.loadtxt(__file__[:-11] + 'k.csv')"
    edit(folder / "solution.py", "import numpy as np", reads)
    output = grader("audit", folder, "-j", 1, status=1)
    assert "k.csv not found" in output
    assert "imports sortedcontainers, which is not in `requires`" in output
    edit(folder / "assignment.py", "    ],\n)", "    ],\n    data=['k.csv'],\n)")
    assert "is sound" in grader("audit", folder, "-j", 1)


def requiring(tmp_path, library):
    folder = new_assignment(tmp_path)
    edit(folder / "assignment.py", "    ],\n)", f"    ],\n    requires=[{library!r}],\n)")
    return folder


def test_a_library_that_students_code_lacks_is_reported_before_anyone_is_graded(tmp_path):
    write(tmp_path, {"class/zz1.py": RIGHT, "elsewhere/homemade.py": ""})
    arguments = "grade", requiring(tmp_path, "homemade"), "class"
    assert "Run: pip install homemade" in refusal(*arguments, cwd=tmp_path)
    elsewhere = {"PYTHONPATH": tmp_path / "elsewhere"}
    assert "No module named 'homemade'" in refusal(*arguments, cwd=tmp_path, env=elsewhere)
    assert list(tmp_path.glob("results/*/result.json")) == []


def test_only_what_staff_declare_is_imported_before_confinement(tmp_path, monkeypatch):
    sees = "import sys\nassert 'sortedcontainers' in sys.modules and 'pandas' not in sys.modules\n"
    monkeypatch.chdir(write(tmp_path, {"class/zz1.py": f"{sees}# import pandas, torch\n{RIGHT}"}))
    run_here("grade", requiring(tmp_path, "sortedcontainers"), "class")
    assert grades(tmp_path / "results") == {"zz1": "8"}
    assert result_of(tmp_path / "results", "zz1")["lost_statements"] == []


def test_an_assignment_without_them_imports_neither_pandas_nor_torch(tmp_path):
    series = "import pandas\nstandardise = lambda x: pandas.Series((x - x.mean()) / x.std())"
    write(tmp_path, {"work.py": RIGHT + series})
    arguments = "check", new_assignment(tmp_path), tmp_path / "work.py", "--hidden"
    output = grader(*arguments, env={"PYTHONPROFILEIMPORTTIME": 1})
    assert "for 8 of 8" in output
    assert not {"pandas", "torch", "pytest"} & set(output.split())


SOLVES = "def f(x):\n    return {}\n".format
FORBIDDEN = ["statistics", "numpy.linalg.norm", "numpy.random.Generator.permuted"]
USES = {
    "import": {"lab.py": "import statistics\n" + SOLVES("statistics.mean([x])")},
    "from": {"lab.py": "from statistics import mean as m\n" + SOLVES("m([x])")},
    "inside": {"lab.py": "def f(x):\n    import statistics as s\n    return s.mean([x])"},
    "part": {"lab.py": "from numpy import linalg as la\n" + SOLVES("la.norm([x])")},
    "attribute": {"lab.py": "g = np.linalg.norm\n" + SOLVES("g([x])")},
    "star": {"lab.py": "from numpy.linalg import *\n" + SOLVES("norm([x])")},
    "pylab": {"lab.py": "from pylab import *\n" + SOLVES("norm([x])")},
    "method": {"lab.py": SOLVES("np.random.default_rng().permuted([x])[0]")},
    "spelt out": {"lab.py": SOLVES("__import__('stati' + 'stics').mean([x])")},
    "importlib": {
        "lab.py": "import importlib\ns = importlib.import_module('statistics')\n"
        + SOLVES("s.mean([x])")
    },
    "helper": {
        "lab.py": "from tools import g\n" + SOLVES("g([x])"),
        "tools.py": "import numpy\ng = numpy.linalg.norm",
    },
}
NO_USES = {
    "scratch code": {"lab.py": SOLVES("x") + "import statistics\nprint(statistics.mean([f(1)]))"},
    "another part": {"lab.py": SOLVES("np.linalg.det([[x]])  # not norm or statistics")},
    "own name": {
        "lab.py": "def norm(x): return x\n" + SOLVES("norm(x) + 0 * np.linalg.det([[1]])")
    },
}


@pytest.fixture
def forbidding(lab):
    return lab(F, COMPARES, SOLVES("x"), options=f"forbids={FORBIDDEN}")


@pytest.mark.parametrize("use", USES)
def test_work_that_uses_a_forbidden_library_is_put_to_a_ta(forbidding, use):
    files = dict(USES[use])
    result = forbidding.result(files.pop("lab.py"), files)
    [checked] = result.checks()
    assert (checked.status, checked.score, result.provisional) == ("needs_review", None, True)
    assert "This assignment forbids that" in checked.message


@pytest.mark.parametrize("use", NO_USES)
def test_other_code_may_use_it(forbidding, use):
    result = forbidding.result(NO_USES[use]["lab.py"])
    assert (result.score, result.provisional) == (1, False)


def test_a_variable_owes_nothing_to_later_code(lab):
    source = "x = 1\ny = 2 * x\nimport statistics\nx = statistics.mean([x])"
    checks, options = "Y = short_answer('y', points=1)", f"forbids={FORBIDDEN}"
    made = lab("Variable('y', '')", checks, "y = 2", options=options)
    assert made.check(source).status == "passed"
    assert made.check(f"{source}\ny = 2 * x").status == "needs_review"


def test_a_wrong_answer_is_final_with_a_forbidden_library_too(forbidding):
    result = forbidding.result(SOLVES("np.linalg.norm([x, 1])"))
    assert (result.score, result.provisional) == (0, False)
