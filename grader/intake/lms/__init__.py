"""The bulk downloads of learning-management systems.

Each reader takes a folder's contents, and says what they are if they come from its system.
"""

from collections.abc import Callable
from pathlib import Path

from grader.intake.lms import blackboard, brightspace, canvas, cmsx, gradescope, moodle
from grader.intake.lms.reading import Reading

# Those whose names are hardest to mistake come first.
READERS: dict[str, Callable[[list[Path]], Reading]] = {
    "Gradescope": gradescope.read,
    "Blackboard": blackboard.read,
    "Moodle": moodle.read,
    "Brightspace": brightspace.read,
    "Canvas": canvas.read,
    "CMSX": cmsx.read,
}
