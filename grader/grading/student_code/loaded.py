"""A student's program, loaded and ready to be called, and loaded again if a call kills it."""

import builtins
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from grader.intake.code.program import Program
from grader.intake.code.statements import DEFINITIONS, Statement
from grader.result.record import Excerpt, Location, LostStatement
from grader.sandbox.conversation import Conversation, Raised, Reply
from grader.sandbox.limits import Limits

_BUILTINS = frozenset(name for name in dir(builtins) if not name.startswith("_"))
_CELL_PLACE = re.compile(r"(<cell \d+ of [^>\n]*>):(\d{1,9})")  # as a warning gives it


@dataclass(frozen=True)
class FailedStatement:
    statement: Statement
    report: LostStatement
    raised: Raised | None = None
    hit_a_limit: bool = False  # of time or memory, which the student's own machine does not set


class LoadedCode(ABC):
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.names: set[str] = set()
        self.replaced_builtins: dict[str, str] = {}  # each with the library whose it now is
        self.answers: dict[str, Reply] = {}
        self.failed_statements: list[FailedStatement] = []
        self._current: Conversation | None = None

    @abstractmethod
    def conversation(self) -> Conversation: ...

    @abstractmethod
    def source_line(self, file: str, line: int) -> tuple[Location, str] | None:
        """The place and text of a traceback's frame."""

    def with_places(self, output: str) -> str:
        """Printed text, in which warnings name the student's cells and lines."""

        def place(match: re.Match[str]) -> str:
            found = self.source_line(match[1], int(match[2]))
            return str(found[0]) if found else match[0]

        return _CELL_PLACE.sub(place, output)

    def end_check(self, undo_swap: bool) -> None:
        """What a check lent to student code is taken back."""
        if self._current and self._current.alive:
            if undo_swap:
                self._current.tell(("swap", {}), self.limits.seconds)
            self._current.granted.clear()

    @property
    def program(self) -> Program | None:
        """The student's files, unless their code is running in their own notebook."""
        return None

    def definitions(self, name: str) -> list[Statement]:
        return []

    def is_written(self, name: str) -> bool:
        """Whether any statement sets out to define it, even one that was lost."""
        return bool(self.program and self.program.definitions(name))

    def name_defined_at(self, location: Location) -> str:
        """The top-level function or class that holds a line, if it is still the one in use."""
        for statement in self.program.statements if self.program else ():
            if isinstance(statement.node, DEFINITIONS) and statement.holds(location):
                name = statement.node.name
                return name if self.definitions(name)[-1:] == [statement] else ""
        return ""

    def reaches(self, name: str) -> set[str]:
        """The names that a definition mentions, also through the student's other definitions."""
        seen, waiting = set[str](), [name]
        while waiting:
            for statement in self.definitions(waiting.pop())[-1:]:
                waiting += statement.mentions - seen
                seen |= statement.mentions
        return seen

    def excerpt(self, name: str) -> Excerpt | None:
        return None

    def read_names_and_answers(self, answer_names: Sequence[str]) -> None:
        """Short answers are read now, before any hidden input has been sent."""
        for name in answer_names:
            conversation = self.conversation()
            [self.answers[name]] = conversation.ask(("read", [name]), 1, self.limits.seconds)
        self.names = set(self._words_about("names"))
        if not self.names.isdisjoint(_BUILTINS):
            replaced = (word.partition(":") for word in self._words_about("replaced_builtins"))
            self.replaced_builtins = {name: library[:40] for name, _, library in replaced}

    def _words_about(self, request: str) -> list[str]:
        [reply] = self.conversation().ask((request,), 1, self.limits.seconds)
        return reply.value.split() if isinstance(reply.value, str) else []
