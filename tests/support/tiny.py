"""The assignment that `grader new` writes, as `hw9`: 8 automatic points and 2 written ones."""

from grader.assignment.scaffold import write_scaffold

RIGHT = """import numpy as np
SPREAD_COST = "O(n)"
def spread(x):
    return np.std(x)
def standardise(x):
    return (x - x.mean()) / spread(x)
"""
FIVE_POINTS = RIGHT.replace("(x - x.mean())", "x")
UNCLEAR = RIGHT.replace('"O(n)"', '"rather quick"')  # 7 points, and 1 left to a TA
PROOF = "## 2\n\nDividing by $s$ gives $s / s = 1$."


def new_assignment(folder):
    write_scaffold(folder / "hw9")
    return folder / "hw9"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
