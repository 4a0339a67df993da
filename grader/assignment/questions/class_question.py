"""A question whose answer is a class."""

import re
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.assignment.questions.function import Function, docstring
from grader.assignment.questions.question import Question, code_from

_INDENT = "    "
_MAX_BODY = 20_000  # characters that are searched after `class`


@dataclass(frozen=True)
class Class(Question):
    """A class to write, such as `Class("Tree(depth)", "...", [Function("fit(X, y)", "...")])`.

    No signature lists `self`. The starter derives it from `base`, unless a `skeleton` replaces
    its whole text there. `builds_on` names the graded functions and classes that it may use.
    """

    signature: str
    description: str
    methods: Sequence[Function] = ()
    builds_on: Sequence[str] = ()
    base: str = ""
    skeleton: str = ""

    is_called = True
    is_class = True
    opaque = True

    @cached_property
    def name(self) -> str:  # type: ignore[override]
        """The graded name, with which the signature begins."""
        return self.signature.partition("(")[0].strip()

    def starter_text(self) -> str:
        if self.skeleton:
            return code_from(self.skeleton)
        constructor = _with_self(f"__init__{self.signature.removeprefix(self.name) or '()'}")
        members = [
            docstring(self.description),
            f"def {constructor}:\n{_INDENT}raise NotImplementedError",
            *map(_method_text, self.methods),
        ]
        heading = f"class {self.name}({self.base}):" if self.base else f"class {self.name}:"
        return heading + "\n" + textwrap.indent("\n\n".join(members), _INDENT)

    def is_absent(self, defined_names: Collection[str], value: object) -> bool:
        return self.name not in defined_names

    def is_attempted_in(self, text: str) -> bool:
        starts = (found.end() for found in re.finditer(rf"(?m)^[^#\n]*\bclass {self.name}\b", text))
        bodies = (
            re.split(r"\n(?:class|def) |\n```", text[at : at + _MAX_BODY])[0] for at in starts
        )
        given = len(_signs_of_work(self.starter_text()))
        return any(len(_signs_of_work(body)) > given for body in bodies)

    def explain_refused_call(self, reason: str, method: str = "") -> str:
        signatures = {each.name: each.signature for each in self.methods} | {"": self.signature}
        if method not in signatures:
            return super().explain_refused_call(reason, method)
        return f"The expected signature is `{signatures[method]}`: {reason}."


def _method_text(method: Function) -> str:
    with_self = Function(_with_self(method.signature), method.description, skeleton=method.skeleton)
    return with_self.starter_text()


def _with_self(signature: str) -> str:
    name, _, rest = signature.partition("(")
    if re.match(r"\s*self\b", rest):
        return signature
    return f"{name}(self{'' if rest.lstrip().startswith(')') else ', '}{rest}"


def _signs_of_work(code: str) -> list[str]:
    return re.findall(r"\breturn\b|\bself\.\w+ *=", code)
