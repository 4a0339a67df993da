"""A wrong call ends with status 2, and one line that names the cause."""

import pytest

from tests.support.running import refusal, write


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("mark", "No such command"),
        ("grade hw7 class", "Give hw1, hw5, or the path"),
        ("grade hw1 nowhere", "does not exist"),
        ("grade hw1 empty", "no submissions"),
        ("grade hw1 notes.txt", "cannot be unpacked"),
        ("grade hw1 class -j 0", "--jobs"),
        ("grade hw1 class -o class", "mixed with the submissions"),
        ("grade hw1 class -o site", "would be overwritten"),
        ("grade hw1 class --only zz9", "no submission zz9"),
        ("grade hw1 class --time-limit nan", "not a number"),
        ("grade hw1 class --late-penalty 10", "need a --deadline"),
        ("check hw1 class/zz1.py --part 9", "Its parts: 1a, 1b"),
        ("check hw1 notes.txt", "not a .py"),
        ("check hw1 cut.ipynb", "cut short"),
        ("review class", "holds no results"),
        ("export class --to canvas -o out.csv", "holds no results"),
        ("release hw1 -o class", "already holds"),
    ],
)
def test_a_wrong_call(tmp_path, arguments, cause):
    files = {
        "class/zz1.py": "",
        "empty": None,
        "notes.txt": "x",
        "cut.ipynb": "{",
        "site/index.html": "",
    }
    assert cause in refusal(*arguments.split(), cwd=write(tmp_path, files))
