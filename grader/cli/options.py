"""Options and messages that several commands share."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from grader.errors import InputError
from grader.sandbox.limits import Limits

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)
EXISTING = click.Path(path_type=Path, exists=True)
FILE = click.Path(path_type=Path, exists=True, dir_okay=False)


class Amount(click.FloatRange):
    """A range that also refuses "nan"."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


homework = click.argument("homework", metavar="HW")
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1), metavar="N", help="Processes; by default one per core."
)
junit = click.option("--junit", type=PATH, metavar="FILE", help="Also write JUnit XML.")
seed = click.option("--seed", metavar="S", help="Replaces the seed of the hidden checks.")
require_sandbox = click.option(
    "--require-sandbox", is_flag=True, help="Stop unless student code is fully confined."
)


def limits(command: Command) -> Command:
    command = click.option(
        "--memory-limit",
        type=click.IntRange(64, 10**7),
        default=Limits.memory_mb,
        show_default=True,
        metavar="MB",
        help="Memory for a submission.",
    )(command)
    return click.option(
        "--time-limit",
        type=Amount(0.05, 3600),
        default=Limits.seconds,
        show_default=True,
        metavar="SECONDS",
        help="CPU time for one call, or one top-level statement.",
    )(command)


def announce(name: str, folder: Path) -> None:
    from grader.reports.terminal import say

    say(f"Assignment {name}, from {folder}", "dim")


def vet_isolation(layers: list[str], required: bool) -> list[str]:
    """The one notice of what is not protected, if anything is."""
    from grader.sandbox.confinement import unprotected

    gaps = "; ".join(unprotected(layers))
    if gaps and required:
        raise InputError(
            f"On this system student code could {gaps}. Grade on Linux 5.13 or later, "
            "or leave out --require-sandbox."
        )
    return [f"Not fully protected: on this system student code can {gaps}."] if gaps else []
