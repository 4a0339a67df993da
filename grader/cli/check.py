"""The options of `grader check`."""

from pathlib import Path
from typing import Any

import click

from grader.assignment.locating import bundled_folder, locate
from grader.cli import options
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox


@click.command()
@options.homework
@click.argument("file", type=options.EXISTING)
@click.option(
    "--part", "parts", multiple=True, metavar="ID", help="Only this part; may be repeated."
)
@click.option("--html", type=options.PATH, metavar="FILE", help="Also write a feedback page.")
@click.option("--hidden", is_flag=True, help="For staff: run the hidden checks too.")
@options.seed
@options.limits
@options.require_sandbox
@options.junit
def check(
    homework: str, file: Path, time_limit: float | None, memory_limit: int | None, **given: Any
) -> int:
    """Run the public checks on one submission: a script, notebook, folder or zip."""
    folder = locate(homework)
    # The sandbox's process starts up while this one imports the rest.
    with Sandbox(Limits.given(time_limit, memory_limit), [folder, bundled_folder()]) as sandbox:
        from grader.commands.check import CheckRequest, check_submission

        has_passed = check_submission(CheckRequest(folder, file, **given), sandbox)
    return 0 if has_passed else 1
