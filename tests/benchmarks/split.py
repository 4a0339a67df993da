"""Grades a class in one process, and prints the CPU seconds of the students' code, then ours.

The students' share is all that their processes use, so it includes our encoding on their side.
"""

import sys
import time
from contextlib import suppress

import psutil

from grader.cli.main import main
from grader.sandbox.launchers import Template

spent = {"students": 0.0, "templates": 0.0}
close = Template.close


def count_and_close(template):
    times = psutil.Process(template._interpreter.process.pid).cpu_times()
    spent["students"] += times.children_user + times.children_system
    spent["templates"] += times.user + times.system
    close(template)


if __name__ == "__main__":
    Template.close = count_and_close
    sys.argv[1:] = ["grade", *sys.argv[1:3], "-o", sys.argv[3], "-j", "1"]
    with suppress(SystemExit):
        main()
    print(spent["students"], spent["templates"] + time.process_time())
