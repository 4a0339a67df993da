"""A student's program, loaded and ready to be called, and loaded again if a call kills it."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from grader.intake.documents import read_text
from grader.intake.statements import CODE_PLACE, Statement, code_name
from grader.intake.submission import Program
from grader.result.record import Excerpt, Location, LostStatement
from grader.sandbox import libraries
from grader.sandbox.conversation import Conversation, Raised, Reply
from grader.sandbox.limits import Limits
from grader.sandbox.process import StoppedError, out_of_memory
from grader.sandbox.sandbox import Sandbox

# Once top-level code has taken this many time limits, or ended its process this often, only
# definitions and answers still run.
LOAD_TIME_FACTOR = 6
MAX_FATAL_STATEMENTS = 20
_MAX_EXCERPT = 6000


@dataclass(frozen=True)
class Loss:
    statement: Statement
    report: LostStatement
    raised: Raised | None = None


class Host(ABC):
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.names: set[str] = set()
        self.answers: dict[str, Reply] = {}
        self.losses: list[Loss] = []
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

        return CODE_PLACE.sub(place, output)

    def end_check(self, undo_swap: bool) -> None:
        """What a check lent to student code is taken back."""
        if self._current and self._current.alive:
            if undo_swap:
                self._current.tell(("swap", {}), self.limits.seconds)
            self._current.granted.clear()

    def definitions(self, name: str) -> list[Statement]:
        return []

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

    def look_around(self, answer_names: Sequence[str]) -> None:
        """Short answers are read now, before any hidden input has been sent."""
        for name in answer_names:
            conversation = self.conversation()
            [self.answers[name]] = conversation.ask(("read", [name]), 1, self.limits.seconds)
        [reply] = self.conversation().ask(("names",), 1, self.limits.seconds)
        self.names = set(reply.value.split()) if isinstance(reply.value, str) else set()


class ProgramHost(Host):
    def __init__(self, sandbox: Sandbox, program: Program, wanted: Sequence[str]) -> None:
        super().__init__(sandbox.limits)
        self._sandbox = sandbox
        self._program = program
        self._wanted = set(wanted)
        self._modules = libraries.named_in(program.all_source())
        self._runnable = [statement for statement in program.statements if statement.code]
        self._fatal = 0

    def load(self, answer_names: Sequence[str]) -> None:
        for statement in self._program.statements:
            if statement.problem:
                self.losses.append(self._loss(statement, statement.problem, statement.problem_line))
        # Only this first load is reported: a later one has seen nothing new, or hidden inputs.
        self._current = self._start(self.losses)
        self.losses.sort(key=lambda loss: (loss.statement.cell or 0, loss.statement.line))
        self.look_around(answer_names)

    def conversation(self) -> Conversation:
        if self._current is None or not self._current.alive:
            self._current = self._start([])
        return self._current

    def close(self) -> None:
        if self._current:
            self._current.close()

    def _start(self, losses: list[Loss]) -> Conversation:
        """Run the statements in a new child, and begin again without any that ends it."""
        spent = 0.0
        module = "__main__" if self._program.document.is_notebook else "submission"
        while True:
            process = self._sandbox.start(self._program.beside, self._modules)
            self._current = conversation = Conversation(process)
            conversation.tell(("module", module, self._program.file), self.limits.seconds)
            statements, raised = list(self._runnable), []
            request = ("run", [statement.code for statement in statements])
            replies = conversation.ask(request, len(statements), self.limits.seconds)
            started = time.monotonic()
            for at, (statement, reply) in enumerate(zip(statements, replies, strict=False)):
                spent += min(time.monotonic() - started, self.limits.seconds)
                started = time.monotonic()
                problem = reply.problem
                if isinstance(problem, Raised) and problem.kind == "MemoryError":
                    problem = StoppedError(out_of_memory(self.limits.memory_mb))  # and holds it
                if isinstance(problem, Raised):
                    raised.append(self._loss(statement, str(problem), raised=problem))
                elif problem:
                    self._fatal += 1
                    self._runnable.remove(statement)
                    losses.append(self._loss(statement, f"It {problem}, so it was skipped."))
                    conversation.close()
                exhausted = spent > LOAD_TIME_FACTOR * self.limits.seconds
                if exhausted or self._fatal >= MAX_FATAL_STATEMENTS:
                    rest = statements[at + 1 :]
                    if self._drop_scratch_code(rest, losses, spent):
                        conversation.close()
                if not conversation.alive:
                    break
            else:
                losses += raised
                return conversation

    def _drop_scratch_code(self, rest: list[Statement], losses: list[Loss], spent: float) -> bool:
        hopeless = spent > 3 * LOAD_TIME_FACTOR * self.limits.seconds
        hopeless |= self._fatal >= 2 * MAX_FATAL_STATEMENTS
        dropped = [s for s in rest if hopeless or not (s.is_definition or s.binds & self._wanted)]
        if dropped:
            gone = set(dropped)
            self._runnable = [statement for statement in self._runnable if statement not in gone]
            reason = "Skipped: the top-level code before it took too long, or crashed too often."
            losses += [self._loss(statement, reason) for statement in dropped]
        return bool(dropped)

    def _loss(
        self, statement: Statement, reason: str, line: int = 0, raised: Raised | None = None
    ) -> Loss:
        lines = statement.text.split("\n")
        if raised and raised.frames and raised.frames[0][0] == code_name(statement.cell):
            line = raised.frames[0][1]
        offset = line - statement.line if 0 <= line - statement.line < len(lines) else 0
        location = self._program.location(statement.cell, statement.line + offset)
        return Loss(statement, LostStatement(location, lines[offset].strip()[:200], reason), raised)

    def definitions(self, name: str) -> list[Statement]:
        return [statement for statement in self._program.definitions(name) if statement.code]

    def excerpt(self, name: str) -> Excerpt | None:
        for statement in self._program.definitions(name)[-1:]:
            location = self._program.location(statement.cell, statement.line)
            return Excerpt(location, statement.text[:_MAX_EXCERPT])
        return None

    def source_line(self, file: str, line: int) -> tuple[Location, str] | None:
        cells = {code_name(cell.number): cell for cell in self._program.document.cells}
        if file in cells:
            location, source = self._program.location(cells[file].number, line), cells[file].source
        elif file in self._program.beside:
            location, source = Location(file, line), read_text(self._program.beside[file])
        else:
            return None
        return location, "".join(source.split("\n")[max(line - 1, 0) : line]).strip()[:200]
