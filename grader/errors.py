"""The errors that end a command with one line, and no traceback."""


class InputError(Exception):
    """A wrong call or unusable input. The message names the cause and the remedy."""


class GraderError(Exception):
    """The grader cannot work on this machine, through no fault of any student."""
