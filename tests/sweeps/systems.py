"""Grades on another system. The arguments, if any, are the command of its Python.

`make wine` gives it a Windows Python under Wine. The macOS and Windows jobs give it nothing.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.results import EXAMPLE_SCORES
from tests.support.running import ROOT, grades, processes_left, result_of, run, write, zip_of
from tests.support.tiny import RIGHT, new_assignment

GRADER = [*(sys.argv[1:] or [sys.executable]), "-B", "-m", "grader"]
UNDER_WINE = GRADER[0] == "wine"


def with_standardise(body):
    return f"{RIGHT}import os, pathlib, time\ndef standardise(x):\n    {body}"


ROUGH = {
    "sleeper/hw9.py": with_standardise("time.sleep(600 * len(x))"),
    "spinner/hw9.py": with_standardise("while len(x): pass"),
    "at_home/hw9.py": with_standardise("(pathlib.Path.home() / 'a').touch(); return x + 1 / 0"),
    "names/hw9.py": RIGHT,
    "names/HW9.py": "",
    "names/why does it fail?.txt": "",
    "packed.zip": zip_of({"hw9.py": RIGHT, "HW9.py": "", "10:30?.txt": "", "nul.txt": ""}),
}


def grader(*arguments):
    started = time.monotonic()
    output = run(*GRADER, *arguments, cwd=ROOT, stdin=subprocess.DEVNULL)
    print(f"  {arguments[0]} {Path(arguments[1]).name}: {time.monotonic() - started:.0f} s")
    return output


def self_check(folder):
    write(folder, {"hw9.py": RIGHT})
    assert "for 8 of 8" in grader("check", new_assignment(folder), folder / "hw9.py", "--hidden")


def rough_class(folder):
    write(folder, {"class.zip": zip_of(ROUGH)})
    results = folder / "results"
    grader("grade", new_assignment(folder), folder / "class.zip", "-o", results, "--time-limit", 2)
    # Wine gives every process the asker's CPU time, so there a spinner seems to sleep.
    spinning = "slept" if UNDER_WINE else "CPU time"
    losing = {"sleeper": "slept", "spinner": spinning, "at_home": "ZeroDivisionError"}
    assert grades(results) == dict.fromkeys(losing, "5") | {"names": "8", "packed": "8"}
    assert "provisional" not in grades(results, "status").values()
    for identifier, cause in losing.items():
        assert cause in result_of(results, identifier)["parts"][1]["checks"][0]["message"]


def killed_grader(folder):
    """The child spins in C, where no thread of its own could end it."""
    started = folder / "started"
    seen_there = f"Z:{started}" if UNDER_WINE else str(started)
    spins = f"pathlib.Path({seen_there!r}).touch(); sum(range(10**11 * len(x)))"
    write(folder, {"class/spinner.py": with_standardise(spins)})
    arguments = [new_assignment(folder), folder / "class", "-o", folder / "r", "--time-limit", 600]
    command = [*GRADER, "grade", *map(str, arguments)]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        deadline = time.monotonic() + 120
        while not started.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        process.kill()
    assert started.exists()


def example_classes(folder):
    for homework, scores in EXAMPLE_SCORES.items():
        grader("grade", homework, ROOT / "submissions" / homework, "-o", folder / homework)
        assert grades(folder / homework) == scores, grades(folder / homework)


def main():
    on_windows = sys.platform == "win32" or UNDER_WINE
    for step in (self_check, rough_class, *[killed_grader] * on_windows, example_classes):
        print(step.__name__, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            step(Path(folder))
            assert processes_left(Path(folder).name) == []
    print("All as expected, and no process is left.")


if __name__ == "__main__":
    main()
