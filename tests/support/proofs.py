"""Checks written answers in the homeworks' settings, and reads the batches of example answers."""

from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.support.students import suite_of

ANSWERS = Path(__file__).parents[1] / "proofs" / "answers"
PARTS = ("hw5 1a", "hw5 1c", "hw5 2a", "hw5 2c", "hw1 1d", "hw1 3")


def checked(part, text):
    homework, part_id = part.split()
    return suite_of(homework).step_checker(part_id).check(text)


def verdicts(part, text):
    return " ".join(step.verdict for step in checked(part, text).steps)


def _shared_length(first, second):
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))
    return len(list(pairs))


class Example(NamedTuple):
    """A right answer, in which `right` becomes `wrong` to plant a slip."""

    part: str
    style: str
    answer: str
    right: str
    wrong: str

    @property
    def with_slip(self):
        return self.answer.replace(self.right, self.wrong)

    def is_caught(self):
        """Whether a step is false that has the changed characters in one of its sides."""
        text = self.with_slip
        start = _shared_length(text, self.answer)
        end = len(text) - _shared_length(text[start:][::-1], self.answer[start:][::-1])
        for step in checked(self.part, text).steps:
            first = text.rfind(step.left, 0, step.span[0])
            last = text.find(step.right, step.span[1]) + len(step.right)
            last += len(text[last:]) - len(text[last:].lstrip())  # where a term was deleted
            if step.verdict == "false" and first - 1 <= end and start <= last + 1:
                return True
        return False


@cache
def batches(folder):
    """The examples in each file of a folder, by the file's name."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return {
        path.stem: [Example(**entry) for entry in yaml.load(path.read_bytes(), loader)]
        for path in sorted((ANSWERS / folder).glob("*.yaml"))
    }
