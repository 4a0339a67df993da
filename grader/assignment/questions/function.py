"""A question whose answer is a function."""

import re
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from grader.assignment.questions.question import Question, code_from

_DOCSTRING_WIDTH = 80
_MAX_BODY = 5000  # characters that are searched after a `def`


@dataclass(frozen=True)
class Function(Question):
    """A function to write, such as `Function("cost(y)", "Return ...")`.

    `builds_on` names the graded functions that it may call. What an `opaque` function returns
    stays in the student's process, whatever it is. A `skeleton` replaces its text in the starter.
    """

    signature: str
    description: str
    builds_on: Sequence[str] = ()
    opaque: bool = False
    skeleton: str = ""

    is_called = True

    @cached_property
    def name(self) -> str:  # type: ignore[override]
        """The graded name, with which the signature begins."""
        return self.signature.partition("(")[0].strip()

    @property
    def parameters(self) -> list[str]:
        """The names of its arguments, up to the first that has an annotation or a default."""
        listed = self.signature.partition("(")[2].rpartition(")")[0]
        return list(takewhile(str.isidentifier, map(str.strip, listed.split(","))))

    def starter_text(self) -> str:
        if self.skeleton:
            return code_from(self.skeleton)
        body = f"{docstring(self.description)}\nraise NotImplementedError"
        return f"def {self.signature}:\n{textwrap.indent(body, '    ')}"

    def is_absent(self, defined_names: Collection[str], value: object) -> bool:
        return self.name not in defined_names

    def is_attempted_in(self, text: str) -> bool:
        for found in re.finditer(rf"\bdef {self.name} ?\(|\b{self.name} *= *(lambda)\b", text):
            line_start = text.rfind("\n", 0, found.start()) + 1
            is_commented_out = "#" in text[line_start : found.start()]
            is_lambda = bool(found[1])
            following = text[found.end() : found.end() + _MAX_BODY]
            if not is_commented_out and (is_lambda or _returns_a_value(following)):
                return True
        return False

    def explain_refused_call(self, reason: str, method: str = "") -> str:
        return f"The expected signature is `{self.signature}`: {reason}."


def docstring(description: str) -> str:
    """A question's description as the docstring in a starter, not yet indented."""
    words = " ".join(description.split()).replace('"""', "'''")
    text = textwrap.fill(words, _DOCSTRING_WIDTH)
    raw = "r" if "\\" in text else ""
    return f'{raw}"""{text}\n"""'


def _returns_a_value(after_def: str) -> bool:
    """Whether the function whose text begins here has a `return` before any starter's `raise`."""
    body = re.split(r"\ndef |\n```", after_def)[0]
    ending = re.search(r"\breturn\b|\braise NotImplementedError", body)
    return bool(ending and ending[0] == "return")
