"""The `grader` command."""

import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from grader.errors import GraderError, InputError
from grader.sandbox.limits import ONE_THREAD
from grader.version import VERSION

_MODULES = {
    "grade": "grade",
    "check": "check",
    "audit": "audit",
    "new": "packaging",
    "release": "packaging",
    "gradescope": "packaging",
    "review": "course",
    "marks": "course",
    "export": "course",
}


class _Commands(click.Group):
    """Imports only the command that is run; each in turn imports what it needs when it runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"grader.cli.{_MODULES[cmd_name]}"), cmd_name
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="grader")
def commands() -> None:
    """Grade machine-learning homework.

    HW is hw5, hw1, or the path of an assignment's folder.
    """


def main() -> NoReturn:
    os.environ.update(ONE_THREAD)  # work is spread over processes, and these fork
    try:
        sys.exit(commands.main(sys.argv[1:] or ["--help"], "grader", standalone_mode=False) or 0)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "grader"
        _fail(f"{error.format_message()} See `{command} --help`.", 2)
    except InputError as error:
        _fail(str(error), 2)
    except GraderError as error:
        _fail(str(error), 1)
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        is_path_problem = isinstance(
            error,
            FileNotFoundError
            | FileExistsError
            | PermissionError
            | IsADirectoryError
            | NotADirectoryError,
        )
        message = f"{error.strerror or error}{place}. Mend that, and run the same command again."
        _fail(message, 2 if is_path_problem else 1)
    except click.Abort:
        _fail("Interrupted. Run the same command again to finish.", 130)


def _fail(message: str, status: int) -> NoReturn:
    from grader.reports.terminal import say

    say(f"grader: {' '.join(message.split())}", errors=True)
    sys.exit(status)
