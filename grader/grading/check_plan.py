"""The checks to run, with their inputs and expected values; the same for a whole class."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from grader.assignment.checks.check import Check, Context
from grader.assignment.outline import Part
from grader.assignment.suite import Suite

PUBLIC_SEED = "public"


class CheckPlan:
    """Holds what is the same for a whole class: the checks, their inputs and expected values.

    `select` limits the checks by name. A chosen check still brings along those that its
    verdict depends on, so that it is the same as in a full run. `parts` limits them by part.
    """

    def __init__(
        self,
        suite: Suite,
        seed: str | None = None,
        select: Collection[str] | None = None,
        parts: Collection[str] = (),
    ) -> None:
        self.suite = suite
        self._parts = parts or ([p.id for p in suite.assignment.parts] if select is None else ())
        select = suite.checks_in(parts) if parts else select
        self.seed = suite.seed if seed is None else seed
        checks = suite.public + suite.hidden
        self.reported = [check for check in checks if select is None or check.name in select]
        needed = {name for check in self.reported for name in check.subjects}
        if suite.hidden:
            needed = needed.union(*(suite.foundations.get(name, ()) for name in needed))
        self.checks = [check for check in checks if check.subject in needed]
        self._prepared: dict[Check, Any] = {}

    def covers(self, part: Part) -> bool:
        """Whether the whole of a part was asked for, though it may have no check here."""
        return part.id in self._parts

    def is_hidden(self, check: Check) -> bool:
        return check in self.suite.hidden

    def seed_for(self, check: Check) -> str:
        return f"hidden {self.seed}" if self.is_hidden(check) else PUBLIC_SEED

    def prepared(self, check: Check) -> Any:
        if check not in self._prepared:
            context = Context(self.seed_for(check), _no_reference)
            if self.is_hidden(check):
                context = Context(context.seed, self.suite.reference, self.suite.corners)
            self._prepared[check] = check.prepare(context)
        return self._prepared[check]

    def prepare_all(self) -> None:
        for check in self.checks:
            with suppress(Exception):  # it will raise again for each student, as `ungraded`
                self.prepared(check)


def _no_reference(name: str) -> Any:
    raise LookupError("a public check has no reference, since students run it; use `examples`")
