"""Many random sequences of a TA's commands, against the model. The argument is how many."""

import os
import sys
import tempfile
from collections import Counter

from tests.support.sequences import Sequence


def main(count=40):
    seen = Counter()
    for seed in range(100, 100 + count):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            print(f"Seed {seed}", flush=True)
            seen += Sequence(seed).run(40)
            os.chdir(os.path.dirname(folder))
    print("No exported total differed from the model's.", dict(sorted(seen.items())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
