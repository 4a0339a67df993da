"""An autograder's zip, unpacked and run as Gradescope would."""

import json
import shutil
import zipfile

from tests.support.environments import IS_ROOT, environment_with, public_python
from tests.support.running import grader, run

AS_ON_GRADESCOPE = bool(IS_ROOT and public_python())


def unpack_autograder(homework, root):
    """Unpack the zip in `root`, with the environment that its setup.sh would make."""
    grader("gradescope", homework, "-o", root / "source.zip")
    with zipfile.ZipFile(root / "source.zip") as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    (root / "source.zip").unlink()
    environment_with(next(root.glob("source/*.whl")), root / "venv", public_python())


def on_gradescope(root, submission):
    shutil.rmtree(root / "submission", ignore_errors=True)
    (root / "submission").mkdir()
    for path in submission.iterdir() if submission.is_dir() else [submission]:
        shutil.copy(path, root / "submission")
    environment = {"AUTOGRADER_ROOT": root, "GRADER_WITHOUT": "landlock" * AS_ON_GRADESCOPE}
    run("bash", root / "source" / "run_autograder", env=environment, cwd=root)
    return json.loads((root / "results" / "results.json").read_bytes())
