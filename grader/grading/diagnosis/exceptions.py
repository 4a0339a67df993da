"""What the exceptions that students meet most often mean, in plain words."""

import re

from grader.grading.check_run import CheckRun
from grader.sandbox.conversation import Raised

# An exception's kind, a pattern in its message, and the hint. The first that fits is given.
_HINTS = (
    (
        "ValueError",
        "broadcast|not aligned|core dimension|shape mismatch|same length|dimensions",
        "Two arrays there have shapes that do not fit together. Print the `.shape` of each.",
    ),
    (
        "ValueError",
        "truth value of an array",
        "`if`, `and`, `or` and `not` want one truth value, and get an array. For each entry use "
        "`&`, `|` or `np.where`; for the whole array, `.any()` or `.all()`.",
    ),
    (
        "ValueError|IndexError",
        "empty|zero-size|size 0",
        "Something there is empty. Did an earlier step leave no rows, or no candidates?",
    ),
    (
        "ValueError",
        "values to unpack",
        "The number of names left of `=` or `in` is not the number of values that arrive.",
    ),
    (
        "TypeError|ValueError",
        "arrays can be converted|array of size 1|array element with a sequence",
        "One number is needed there, and an array arrives. Print its `.shape`.",
    ),
    (
        "TypeError|AttributeError",
        "NoneType",
        "A value there is `None`. Does a function reach its end without a `return`?",
    ),
    (
        "TypeError|IndexError",
        "indices must be|valid indices|used as indices|interpreted as an integer",
        "An index or a count there is not a whole number. Print it, and its type.",
    ),
    (
        "IndexError",
        "boolean index",
        "A mask there is not as long as the array that it selects from.",
    ),
    (
        "IndexError",
        "out of bounds|out of range",
        "An index there lies outside its array. With $n$ items, the last is number $n - 1$.",
    ),
    (
        "AxisError",
        "",
        "That array has no such axis. Print its `.shape`; axes count from 0.",
    ),
    (
        "KeyError",
        "",
        "The dict there has no such key. Print the dict: is it the one that this line expects?",
    ),
    (
        "ZeroDivisionError",
        "",
        "A divisor there is 0. Can a group be empty, or a sum be 0, for this input?",
    ),
    (
        "RecursionError",
        "",
        "The calls never end. Is each one given less than the last, and does each kind of input "
        "reach a case that stops?",
    ),
    (
        "UnboundLocalError",
        "",
        "That variable is set only in a branch or a loop which this input never enters.",
    ),
    ("NameError", "", "Check that name's spelling, and that it is defined before it is used."),
)


def hint_on_exception(run: CheckRun) -> str:
    """What the failing call's exception means, if the student's own code raised a common one."""
    raised = run.failing.reply.problem if run.failing else None
    if not isinstance(raised, Raised) or not raised.frames:
        return ""
    for kinds, pattern, hint in _HINTS:
        if raised.kind in kinds.split("|") and re.search(pattern, raised.message):
            return hint
    return ""
