"""Takes a class through random commands, beside a simple model of what its totals must be."""

import math
import os
import random
import shutil
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from grader.errors import InputError
from tests.support.in_process import exported_totals, grader, import_rows
from tests.support.running import write
from tests.support.tiny import FIVE_POINTS, RIGHT, edit, new_assignment

# The points for parts 1 and 2.
POINTS = {"right": (5, 3), "five": (5, 0), "empty": (0, 0)}
SOURCES = {"right": RIGHT, "five": FIVE_POINTS, "empty": "x = 1"}
GROUP = "group_of_zz2_zz3"
# The hours by which each is past noon on 10 October.
TIMES = [{"zz1": -1, "zz2": 30, "zz3": 30, "zz8": 60}, {"zz1": 0.25, "zz4": 49, "zz9": 5}]
EXTENSIONS = [{"zz2": 1}, {"zz3": 2, "zz8": 1}]
CHOICES = {
    "deadline": [10, 11],
    "grace": [0, 30],
    "late-penalty": [10, 25],
    "extensions": [0, 1],
    "times": [0, 1],
    "roster": [0],
}


class Model:
    """What the TA has entered, and what was last graded."""

    def __init__(self):
        self.settings, self.graded, self.added = {}, {}, {}
        self.written, self.overrides, self.adjustments = {}, {}, []

    def totals(self):
        totals = {}
        for identifier, work in (self.graded | self.added).items():
            first, second = POINTS[work]
            points = (
                first + self.overrides.get(identifier, second) + self.written.get(identifier, 0)
            )
            members = identifier.removeprefix("group_of_").split("_")
            for netid in members:
                own = [
                    p for i, who, p in self.adjustments if i == identifier and who in ("", netid)
                ]
                totals[netid] = max(0, points + sum(own) - self._penalty(netid, members))
        return totals

    def _penalty(self, netid, members):
        settings = self.settings
        times = TIMES[settings["times"]] if "times" in settings else {}
        hours = max((times[member] for member in members if member in times), default=None)
        if hours is None:
            return 0
        extensions = EXTENSIONS[settings["extensions"]] if "extensions" in settings else {}
        hours -= 24 * (settings["deadline"] - 10 + extensions.get(netid, 0))
        days = math.ceil(hours / 24) if hours * 60 > settings.get("grace", 0) else 0
        return days * settings.get("late-penalty", 0) / 10


class Sequence:
    """Each step runs one command. The model changes only if the command was not refused."""

    def __init__(self, seed):
        self.random, self.model, self.seen = random.Random(seed), Model(), Counter()
        self.download = {"zz1": "right", GROUP: "five", "zz4": "right"}
        self.results = self.marks_name = "results"
        assignment = new_assignment(Path.cwd())
        edit(assignment / "assignment.py", "    ],\n)", "    ],\n    group_size=2,\n)")
        write(Path(), _sheets())

    def run(self, length):
        """Gives how often each step went through, and how often it was refused."""
        steps = [self.grade] * 3 + [self.mark] * 4 + [self.add] * 2 + [self.move] * 3
        steps += [self.resubmit, self.remove_added, self.delete_results, self.add_without_flag]
        self.grade(chance=1)
        for step in self.random.choices(steps, k=length):
            for action in (step, self.export):
                try:
                    action()
                    self.seen[action.__name__] += 1
                except InputError:
                    is_wrong_call = action in (self.add_without_flag, self.remove_added)
                    assert is_wrong_call or self.marks_name != self.results
                    self.seen[f"{action.__name__} refused"] += 1
            if self.random.random() < 0.5:
                self.fetch_marks()
        # However it went, there is a way on, and nothing was lost.
        self.fetch_marks()
        self._grade_download()
        self.export()
        return self.seen

    def export(self):
        assert exported_totals(self.results) == self.model.totals()
        self.marks_name = self.results

    def grade(self, chance=0.6):
        flags, settings = self._some_flags(chance)
        self._grade_download(*flags)
        self.model.settings = settings

    def _grade_download(self, *flags):
        files = {f"{i}/hw9.py": SOURCES[work] for i, work in self.download.items()}
        write(Path("download/Submissions"), files)
        grader("grade", "hw9", "download", "-o", self.results, *flags)
        self.model.graded, self.marks_name = dict(self.download), self.results

    def _some_flags(self, chance=0.6):
        """`chance` is that of giving a setting which the class does not have yet."""
        flags, settings = [], dict(self.model.settings)
        if settings and self.random.random() < 0.2:
            name = self.random.choice(list(CHOICES))
            dropped = set(CHOICES) - {"roster"} if name == "deadline" else {name}
            return ["--forget", name], {k: v for k, v in settings.items() if k not in dropped}
        for name, values in CHOICES.items():
            is_possible = "deadline" in settings or name in ("deadline", "roster")
            if is_possible and self.random.random() < (0.2 if name in settings else chance):
                settings[name] = value = self.random.choice(values)
                if name == "deadline":
                    value = f"2026-10-{value} 12:00:00 Europe/Oslo"
                elif name in ("extensions", "times", "roster"):
                    value = f"{name}{value}.csv"
                flags += [f"--{name}", value]
        return flags, settings

    def resubmit(self):
        self.download[self.random.choice(list(self.download))] = self.random.choice(list(POINTS))
        self._grade_download()

    def mark(self):
        model, choose = self.model, self.random.choice
        identifier, points = choose(list(model.graded | model.added)), choose([0, 0.5, 2])
        kind = choose(["written", "part", "adjustment", "adjustment"])
        if kind == "adjustment":
            member = choose(["", "zz3"]) if identifier == GROUP else ""
            reason = f"Reason {len(model.adjustments)}"
            import_rows(
                f"{identifier},{kind},{member},,{points - 1},{reason}", results=self.results
            )
            model.adjustments.append((identifier, member, points - 1))
        else:
            row = f"{identifier},{kind},2,,{points},Why not"
            import_rows(row, results=self.results, options=["--overwrite"])
            (model.written if kind == "written" else model.overrides)[identifier] = points

    def add(self):
        identifier, work = self._late_work()
        flags, settings = self._some_flags()
        flags += self.random.choice([["--add"], ["--only", identifier]])
        grader("grade", "hw9", "late", "-o", self.results, *flags)
        self.model.added[identifier], self.model.settings = work, settings

    def add_without_flag(self):
        self._late_work()
        grader("grade", "hw9", "late", "-o", self.results)

    def _late_work(self):
        identifier = self.random.choice(["zz8", "zz9", "zz1"])
        work = self.random.choice(list(POINTS))
        shutil.rmtree("late", ignore_errors=True)
        write(Path("late"), {f"{identifier}.py": SOURCES[work]})
        return identifier, work

    def remove_added(self):
        identifier = self.random.choice([*self.model.added, "zz8"])
        self._grade_download("--remove-added", identifier)
        del self.model.added[identifier]

    def move(self):
        """More often than not, the marks are left behind."""
        name = self.random.choice([n for n in ("results", "final", "old") if n != self.results])
        os.rename(self.results, name)
        self.results = name
        if self.random.random() < 0.3:
            self.fetch_marks()

    def fetch_marks(self):
        with suppress(FileNotFoundError):
            os.replace(f"{self.marks_name}.marks.db", f"{self.results}.marks.db")
        self.marks_name = self.results

    def delete_results(self):
        self.fetch_marks()
        shutil.rmtree(self.results)
        self._grade_download()


def _sheets():
    sheets = {"roster0.csv": "NetID\nzz1\nzz2\nzz3\nzz4\nzz5\nzz8\nzz9\n"}
    for number, days in enumerate(EXTENSIONS):
        rows = (f"{netid},{count}\n" for netid, count in days.items())
        sheets[f"extensions{number}.csv"] = "netid,days\n" + "".join(rows)
    for number, hours in enumerate(TIMES):
        times = {
            netid: datetime(2026, 10, 10, 12) + timedelta(hours=h) for netid, h in hours.items()
        }
        rows = (f"{netid},{time}\n" for netid, time in times.items())
        sheets[f"times{number}.csv"] = "netid,submitted\n" + "".join(rows)
    return sheets
