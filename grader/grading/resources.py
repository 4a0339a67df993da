"""An examiner and a sandbox, for a worker to inherit, or to make again in a new process."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.assignment.locating import bundled_folder
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox

if TYPE_CHECKING:
    from grader.grading.check_plan import CheckPlan


@dataclass
class GradingResources:
    folder: Path
    limits: Limits
    secrets: Sequence[Path] = ()
    seed: str | None = None
    _check_plan: "CheckPlan | None" = None
    _sandbox: Sandbox | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_check_plan": None, "_sandbox": None}

    @property
    def sandbox(self) -> Sandbox:
        if self._sandbox is None:
            self._sandbox = Sandbox(self.limits, [self.folder, bundled_folder(), *self.secrets])
        return self._sandbox

    @property
    def check_plan(self) -> "CheckPlan":
        if self._check_plan is None:
            from grader.assignment.suite import load_suite
            from grader.grading.check_plan import CheckPlan

            self._check_plan = CheckPlan(load_suite(self.folder), self.seed)
        return self._check_plan

    def configure(self, limits: Limits, seed: str | None) -> None:
        """Take other limits or another seed. What was made with the old ones is made again."""
        if limits != self.limits:
            self.close()
        if seed != self.seed:
            self._check_plan = None
        self.limits, self.seed = limits, seed

    def warm_up(self) -> None:
        """Start the sandbox's template, which then loads while the caller does."""
        _ = self.sandbox

    def close(self) -> None:
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None
