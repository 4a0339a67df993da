"""Obstacles: ways in which code ran differently here than it would have for the student."""

from typing import Literal, NamedTuple

# The grader puts a call of this builtin at the start of each of the student's `except` blocks.
CAUGHT_HOOK = "__grader_caught__"
MAX_OBSTACLES = 20  # for one statement or call

Kind = Literal[
    "library",  # an import found no module; `subject` is its name
    "import",  # a function spends its own time on importing the library in `subject`
    "version",  # a library here is broken, or of another version; `subject` says how
    "settings",  # the code counted on a terminal, a locale or an encoding; `subject` is the error
    "process",  # the code started another process
    "network",
    "denied",  # confinement refused something else; `subject` is the error
    "file",  # a file was not found; `subject` is the error, which names it
    "shell",  # a shell command, the `subject`, was not run
    "magic",  # an IPython magic, the `subject`, was not run
    "forbidden",  # the code imported the `subject`, which the assignment forbids
]


class Obstacle(NamedTuple):
    """One thing that this machine put in the way of student code.

    The child reports these itself. A false report earns no points, only a TA's look.
    """

    kind: Kind
    subject: str = ""
    in_helper: bool = False  # met while one of the student's modules was being imported
