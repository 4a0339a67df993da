"""Before the deadline, nothing of the hidden checks reaches a student."""

import json

from grader.reports.gradescope_results import gradescope_results
from grader.result.store import Store
from tests.support.running import contents, grader, write
from tests.support.tiny import RIGHT, edit, new_assignment

MARKER = "731942"
SPY = """
import numpy as np
seen = []
def spread(x):
    seen.extend(x.tolist())
    open("seen.txt", "a").write(str(seen))
    print(seen)
    globals()[f"SPREAD_COST_{int(max(seen))}"] = SPREAD_COST = TEAM[str(seen)] = str(seen)
    raise ValueError(seen)
def standardise(x):
    print(seen)
    return (x - x.mean()) / spread(x) + max(seen)
TEAM = {}
"""
# Right in public, and differently wrong on hidden inputs.
SECRETLY_WRONG = RIGHT + "def spread(x):\n    return np.std(x) * (x.max() < 1000)"


def test_a_planted_marker_is_on_no_public_page(tmp_path):
    folder, results = new_assignment(tmp_path), tmp_path / "results"
    edit(
        folder / "hidden.py",
        "rng.uniform(-5, 5, size).round(1)",
        f"np.append(rng.random(size), {MARKER})",
    )
    write(tmp_path, {"class/spy.py": SPY, "class/zz1.py": RIGHT, "class/zz2.py": SECRETLY_WRONG})

    grader("grade", folder, "class", cwd=tmp_path)
    assert MARKER in (results / "spy" / "feedback.html").read_text(encoding="utf-8")

    grader("grade", folder, "class", "--feedback", "public", cwd=tmp_path)
    pages = {n[:3]: page.decode() for n, page in contents(results).items() if "feedback" in n}
    assert not any(MARKER in page for page in pages.values())
    assert "Another 6 points rest on hidden checks" in pages["spy"]
    right, wrong = (pages[i].replace(i, "").partition("<html")[2] for i in ("zz1", "zz2"))
    assert right == wrong

    shown = gradescope_results(Store(results).result("spy"))
    assert MARKER in json.dumps(shown)
    shown["tests"] = [test for test in shown["tests"] if test["visibility"] == "visible"]
    assert MARKER not in json.dumps(shown)
