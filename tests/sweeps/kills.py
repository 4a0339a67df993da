"""Kills the grader at random moments, and compares what the next run leaves with a clean run."""

import random
import signal
import tempfile
import time
from functools import partial
from pathlib import Path

import click

from tests.benchmarks.classes import realistic_class
from tests.support.interrupting import finish, interrupt
from tests.support.running import write


@click.command()
@click.option("--runs", default=20)
def main(runs):
    rng, same, done = random.Random(0), 0, 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        arguments = ["grade", "hw1", write(folder / "class", realistic_class("hw1", 24))]
        started = time.monotonic()
        clean = finish(arguments, folder / "clean")
        seconds = time.monotonic() - started
        while done < runs:
            results, moment = Path(tempfile.mkdtemp(dir=folder), "results"), rng.uniform(0, seconds)
            if interrupt(arguments, results, partial(time.sleep, moment), signal.SIGKILL):
                kept = len(list(results.glob("*/result.json")))
                is_same = finish(arguments, results) == clean
                done, same = done + 1, same + is_same
                print(f"killed at {moment:.2f} s, with {kept} of 24 graded: same = {is_same}")
    print(f"{same} of {runs} runs ended byte for byte as the clean one did")
    raise SystemExit(same < runs)


if __name__ == "__main__":
    main()
