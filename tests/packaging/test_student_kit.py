"""The kit, as a student who has nothing else uses it."""

import io
import json
import re
import sys
import zipfile
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from grader.assignment.source_files import source_files
from tests.support import tiny
from tests.support.environments import environment_with
from tests.support.running import contents, grader, refusal, run, write
from tests.support.scans import QUADRATIC
from tests.support.students import blocks, markdown_cell, notebook, script, suite_of
from tests.support.tiny import edit, new_assignment

RIGHT, WRONG = script("hw5"), script("hw5", mistakes=["unweighted_leaf_mean"])
USEFUL = "leaf_value(np.array([2.0, 6.0]), np.array([3.0, 1.0]))"
CHECKS = len(suite_of("hw5").public)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    grader("release", "hw5", "-o", folder / "kit")
    return environment_with(next(folder.glob("kit/*.whl")), folder / "venv")


@pytest.fixture
def kit(programs, tmp_path):
    return write(tmp_path, contents(programs.parents[1] / "kit"))


def test_grader_check(programs, kit):
    def check(file, *options, status):
        return run(programs / "grader", "check", "hw5", file, *options, cwd=kit, status=status)

    for starter in ("hw5.py", "hw5.ipynb"):
        output = check(starter, status=1)
        assert output.count("  not attempted  ") == CHECKS
        assert "No written answer was found for 1a, 1b-ii, 1c, 2a, 2c, 3a." in output
        assert "skipped" not in output
    write(kit, {"hw5.py": RIGHT, "wrong.py": WRONG})
    assert f"{CHECKS} of {CHECKS} checks passed" in check("hw5.py", status=0)
    assert USEFUL in check("wrong.py", status=1)
    assert "only its public checks" in check("hw5.py", "--hidden", status=2)


def test_the_kit_does_without_the_staffs_libraries(programs, kit, tmp_path_factory):
    with zipfile.ZipFile(next(kit.glob("*.whl"))) as wheel:
        [metadata] = [wheel.read(name) for name in wheel.namelist() if name.endswith("/METADATA")]
    required = set(re.findall(r"Requires-Dist: ([\w-]+)", metadata.decode()))
    assert {"numpy", "markupsafe"} <= required
    assert required.isdisjoint({"flask", "werkzeug", "pyyaml"})

    absent = "import sys; sys.modules.update(flask=None, werkzeug=None, yaml=None)"
    laptop = write(tmp_path_factory.mktemp("laptop"), {"sitecustomize.py": absent})
    options = {"cwd": write(kit, {"hw5.py": RIGHT}), "env": {"PYTHONPATH": laptop}}
    run(programs / "grader", "check", "hw5", "hw5.py", "--html", "a.html", **options)
    run(
        programs / "python",
        "-c",
        f"{RIGHT}\nimport grader.notebook as n; n.check('hw5')",
        **options,
    )
    refused = run(programs / "grader", "review", ".", status=2, **options)
    assert "which a student's kit does not install" in refused


def test_the_kit_helps_before_the_deadline(programs, kit):
    mistake = next(m for m in suite_of("hw5").mistakes if m.name == "unweighted_leaf_mean")
    quadratic = QUADRATIC["plain loops"]
    write(kit, {"hw5.py": script("hw5", mistakes=[mistake.name], split_losses=quadratic)})
    output = run(programs / "grader", "check", "hw5", "hw5.py", cwd=kit, status=1)
    assert mistake.hint in output
    assert "Warning: `split_losses` would lose the points for how its cost grows." in output
    assert "Warning: `TEAM` is empty" in output
    with zipfile.ZipFile(next(kit.glob("*.whl"))) as wheel:
        packed = b"".join(map(wheel.read, wheel.namelist()))
    assert [text for text in (mistake.hint, mistake.name) if text.encode() in packed] == []


def test_a_part_with_no_public_check_counts_among_the_hidden_points(tmp_path):
    folder = new_assignment(tmp_path)
    public = folder / "public.py"
    public.write_text(public.read_text("utf-8").partition('@check("standardise"')[0], "utf-8")
    edit(folder / "hidden.py", '"standardise", points=2', '"standardise", points=3')
    write(tmp_path, {"work.py": tiny.RIGHT})
    assert "Another 7 points" in grader("check", folder, tmp_path / "work.py")


def test_plain_pytest(programs, kit):
    def tests(*options, status):
        return run(programs / "python", "-m", "pytest", *options, cwd=kit, status=status)

    output = tests("--junitxml", "out.xml", status=1)
    failures = list(ElementTree.parse(kit / "out.xml").iter("failure"))
    assert [failure.text.startswith("not attempted") for failure in failures] == [True] * CHECKS
    write(kit, {"hw5.py": WRONG})
    output = tests(status=1)
    assert USEFUL in output
    assert f"2 failed, {CHECKS - 2} passed" in output
    write(kit, {"hw5.py": RIGHT})
    assert " 2 passed" in tests("--lf", status=0)
    assert " 2 passed" in tests("-k", "gp_predict", status=0)
    assert f" {CHECKS} passed" in tests(status=0)


def test_the_plugin_stays_out_of_other_projects(tmp_path):
    write(
        tmp_path,
        {"test_own.py": "import sys\ndef test_own(): assert 'grader.errors' not in sys.modules"},
    )
    assert " 1 passed" in run(sys.executable, "-m", "pytest", cwd=tmp_path)


def test_staff_can_run_every_check_with_pytest(tmp_path):
    write(tmp_path, {"zz1.py": script("hw1", LABEL_ENTROPY="LABEL_ENTROPY = 2")})
    options = ["--grader=hw1", "--grader-submission=zz1.py", "--grader-hidden"]
    output = run(sys.executable, "-m", "pytest", *options, cwd=tmp_path, status=1)
    assert re.findall(r"FAILED (\S+)", output) == ["hw1::label_entropy_value"]


def test_a_live_kernel(programs, kit, tmp_path_factory, monkeypatch):
    kernel = {
        "argv": [str(programs / "python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    }
    jupyter = write(
        tmp_path_factory.mktemp("jupyter"), {"kernels/kit/kernel.json": json.dumps(kernel)}
    )
    monkeypatch.setenv("JUPYTER_PATH", str(jupyter))
    notebook = nbformat.read(kit / "hw5.ipynb", 4)
    nbformat.validate(notebook)
    call = notebook.cells[-1].source
    wrong = blocks("hw5", mistakes=["unweighted_leaf_mean"])["leaf_value"]
    notebook.cells += map(nbformat.v4.new_code_cell, [f"{RIGHT}\n{call}", f"{wrong}\n{call}"])
    NotebookClient(notebook, kernel_name="kit", resources={"metadata": {"path": jupyter}}).execute()

    starter, right, mistaken = (cell.outputs[0].data for cell in notebook.cells[-3:])
    assert starter["text/html"].count("not attempted") == CHECKS
    assert f"{CHECKS} of {CHECKS} checks passed" in right["text/html"]
    assert USEFUL in mistaken["text/html"]

    del notebook.cells[-1]
    nbformat.write(notebook, kit / "hw5.ipynb")
    output = grader("check", "hw5", "hw5.ipynb", "--hidden", cwd=kit)
    assert "for 75 of 75 points" in output
    assert "skipped" not in output


def every_text(files):
    for name, content in files.items():
        yield name
        if zipfile.is_zipfile(io.BytesIO(content)):
            archive = zipfile.ZipFile(io.BytesIO(content))
            yield from every_text({inner: archive.read(inner) for inner in archive.namelist()})
        else:
            yield content.decode()


@pytest.mark.parametrize("homework", ["hw5", "hw1"])
def test_the_kit_holds_no_staff_material(tmp_path, homework):
    grader("release", homework, "-o", tmp_path)
    texts = list(every_text(contents(tmp_path)))
    everything = "\n".join(texts)
    assert "def gp_mean_examples" in everything or "def cost_examples" in everything
    secrets = []
    for suite in map(suite_of, ("hw5", "hw1")):
        secrets += [suite.seed, *(f"def {check.name}(" for check in suite.hidden)]
        secrets += [text for mistake in suite.mistakes for text in (mistake.name, mistake.hint)]
        secrets += [text for a in suite.model_answers.values() for text in (a.text, *a.rubric)]
        secrets += [f"{name} = {suite.reference(name)!r}" for name in suite.asks]
        for name, source in source_files(suite.folder).items():
            if name.startswith(("solution/", "alternatives/")):
                secrets += re.findall(r"(?m)^ +return (.{25,})", source.decode())
    secrets += ["1, 2, 3, 2, 1, 2, 3, 2", "O(2^n)", "O(2ⁿ)", "1/11"]
    assert [secret for secret in secrets if secret in everything] == []
    assert not any(re.match(r"[\w/]*/(bundled|hidden|solution)\b", text) for text in texts)


def test_public_checks_that_need_the_solution_are_refused(tmp_path):
    folder = new_assignment(tmp_path)
    edit(folder / "public.py", "import numpy as np", "import numpy as np\nfrom . import solution")
    assert "students do not get" in refusal("release", folder, "-o", tmp_path / "kit")
    assert not (tmp_path / "kit").exists()


FALSE_STEP = r"$\sum w_i (y_i - T)^2 = Q - TP + T^2 W$"


def test_every_self_check_names_a_false_step_and_fails_nothing_for_it(programs, kit):
    write(
        kit, {"hw5.py": RIGHT, "hw5.md": f"## 2c\n\n$T = P/W$, and {FALSE_STEP}.\n\n## 2a\n\nasdf"}
    )
    output = run(programs / "grader", "check", "hw5", "hw5.py", cwd=kit)
    assert "Your argument has no equation to check" in output
    for text in (output, run(programs / "python", "-m", "pytest", "-k", "2c", cwd=kit)):
        assert re.search(r"Step 2 is false:\s+\\sum w_i \(y_i - T\)\^2\s+= Q - TP", text)
        assert re.search(r"The left side is [\d.]+ and the right is [\d.]+", text)
    assert "Step 2" not in run(programs / "python", "-m", "pytest", "-k", "1a", cwd=kit)


def test_the_notebook_check_reads_the_saved_notebook(programs, kit):
    def checked(**environment):
        code = "from grader.notebook import check; check('hw5', '2c')"
        return run(programs / "python", "-c", code, cwd=kit, env=environment)

    (kit / "hw5.ipynb").unlink()
    write(kit, {"mine.ipynb": notebook(RIGHT, markdown_cell(f"## 2c\n\n{FALSE_STEP}"))})
    assert "since this notebook's file was not found" in checked()
    output = checked(JPY_SESSION_NAME="course/mine.ipynb")
    assert "Step 1 is false" in output
    assert "read from mine.ipynb, as it was last saved" in output


@pytest.mark.parametrize("homework", ["hw5", "hw1"])
def test_a_kit_gives_away_no_proof(homework, tmp_path):
    grader("release", homework, "-o", tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {name: wheel.read(name).decode() for name in wheel.namelist()}
    [settings] = [json.loads(text) for name, text in packed.items() if "proof_settings" in name]
    notations = json.dumps([each["notation"] for each in settings.values()], ensure_ascii=False)
    assert not any("written" in name for name in packed if name.startswith("grader_kit"))

    def squeezed(text):
        return re.sub(r"[\s\\{}]", "", text)

    texts = [notations, *packed.values(), (tmp_path / f"{homework}.ipynb").read_text("utf-8")]
    everything = squeezed("".join(texts))
    answers = suite_of(homework).model_answers.values()
    secrets = [item for answer in answers for item in answer.rubric]
    secrets += [proof.text for answer in answers for proof in answer.wrong_proofs]
    secrets += [r"s(1 - \rho^2)", "s(1 − ρ²)", r"N(\rho y", "P^2 / W", "P²/W", "T = P/W", "m(-x)"]
    secrets += [r"\frac{\sum w_i y_i}", "c(y) / W", "c(y_i) / W", r"g = \mathrm{E}[Y"]
    assert [secret for secret in secrets if squeezed(secret) in everything] == []
