"""The two things that grading needs and that are costly to make: a check plan and a sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.assignment.loading import load_suite
from grader.assignment.locating import bundled_folder
from grader.grading.check_plan import CheckPlan
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox


@dataclass
class GradingResources:
    """Makes each on first use. A forked worker inherits them, and any other makes its own."""

    folder: Path  # the assignment's
    limits: Limits
    secrets: Sequence[Path] = ()  # further paths that student code must not read
    seed: str | None = None
    _check_plan: CheckPlan | None = None
    _sandbox: Sandbox | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_check_plan": None, "_sandbox": None}

    @property
    def sandbox(self) -> Sandbox:
        """This process's sandbox."""
        if self._sandbox is None:
            self._sandbox = Sandbox(self.limits, [self.folder, bundled_folder(), *self.secrets])
        return self._sandbox

    @property
    def check_plan(self) -> CheckPlan:
        """All of the assignment's checks."""
        if self._check_plan is None:
            self._check_plan = CheckPlan(load_suite(self.folder), self.seed)
        return self._check_plan

    def configure(self, limits: Limits, seed: str | None) -> None:
        """Take other limits or another seed. What was made with the old ones is made again."""
        if limits != self.limits:
            self.close()
        if seed != self.seed:
            self._check_plan = None
        self.limits = limits
        self.seed = seed

    def close(self) -> None:
        """End the sandbox. Its next use starts a new one."""
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None
