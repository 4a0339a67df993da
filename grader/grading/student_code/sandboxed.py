"""A submission's program, loaded in a sandbox, and loaded again if a call ends its process."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from grader.grading.student_code.loaded import FailedStatement, LoadedCode
from grader.intake.code.documents import read_text
from grader.intake.code.program import Program, Source
from grader.intake.code.statements import Statement
from grader.result.record import Excerpt, Location, LostStatement
from grader.sandbox import libraries
from grader.sandbox.conversation import Conversation, Raised
from grader.sandbox.obstacles import Obstacle
from grader.sandbox.process import StoppedError, out_of_memory
from grader.sandbox.sandbox import Sandbox

# Once top-level code has taken this many time limits, or ended its process this often, only
# definitions and answers still run.
LOAD_TIME_FACTOR = 6
MAX_FATAL_STATEMENTS = 20
_MAX_EXCERPT = 6000


@dataclass
class _Loading:
    """What happens while a program is loaded, over all the children that it takes."""

    failed_statements: list[FailedStatement] = field(default_factory=list)
    obstacles: dict[Statement, list[Obstacle]] = field(default_factory=dict)
    raised: list[FailedStatement] = field(default_factory=list)  # in the current child
    seconds: float = 0.0


class SandboxedCode(LoadedCode):
    def __init__(self, sandbox: Sandbox, program: Program, wanted: Sequence[str]) -> None:
        super().__init__(sandbox.limits)
        self.obstacles: dict[Statement, list[Obstacle]] = {}
        self._sandbox = sandbox
        self._program = program
        self._wanted = set(wanted)
        self._modules = libraries.named_in(program.all_source())
        self._skipped: set[Statement] = set()
        self._fatal = 0

    @property
    def program(self) -> Program:
        return self._program

    def load(self, answer_names: Sequence[str]) -> None:
        for statement in self._program.statements:
            if statement.problem:
                self.failed_statements.append(
                    self._failed_statement(statement, statement.problem, statement.problem_line)
                )
        # Only this first load is reported: a later one has seen nothing new, or hidden inputs.
        self._start(_Loading(self.failed_statements, self.obstacles))
        if self.failed_statements:
            position = {statement: at for at, statement in enumerate(self._program.statements)}
            self.failed_statements.sort(key=lambda failed: position[failed.statement])
        self.read_names_and_answers(answer_names)

    def conversation(self) -> Conversation:
        if self._current is None or not self._current.alive:
            return self._start(_Loading())
        return self._current

    def close(self) -> None:
        if self._current:
            self._current.close()

    def _start(self, loading: _Loading) -> Conversation:
        """Run the statements in a new child, and begin again without any that ends it."""
        while True:
            process = self._sandbox.start(self._program.layout.tree, self._modules)
            self._current = conversation = Conversation(process)
            loading.raised.clear()
            if all(self._run(source, conversation, loading) for source in self._program.sources):
                loading.failed_statements += loading.raised
                self._share_names(conversation)
                return conversation

    def _run(self, source: Source, conversation: Conversation, loading: _Loading) -> bool:
        """Load one file. Gives whether the child is still there."""
        document, seconds = source.document, self.limits.seconds
        cells = {
            document.code_name(cell.number): (cell.source, cell.count or position)
            for position, cell in enumerate(document.cells, 1)
        }
        module = ("__main__", cells) if document.is_notebook else ("submission", {})
        path = self._program.layout.paths[source.file]
        conversation.tell(("module", *module, path), seconds)
        statements = [s for s in source.statements if s.code and s not in self._skipped]
        request = ("run", [statement.code for statement in statements])
        replies = conversation.ask(request, len(statements), seconds)
        started = time.monotonic()
        for at, (statement, reply) in enumerate(zip(statements, replies, strict=False)):
            loading.seconds += min(time.monotonic() - started, seconds)
            started = time.monotonic()
            if reply.obstacles:
                loading.obstacles[statement] = reply.obstacles
            problem = reply.problem
            if isinstance(problem, Raised) and problem.kind == "MemoryError":  # and holds it
                problem = StoppedError(out_of_memory(self.limits.memory_mb), "memory")
            if isinstance(problem, Raised):
                loading.raised.append(
                    self._failed_statement(statement, str(problem), raised=problem)
                )
            elif problem:
                self._fatal += 1
                self._skipped.add(statement)
                failed = self._failed_statement(statement, f"It {problem}, so it was skipped.")
                hit_a_limit = isinstance(problem, StoppedError) and bool(problem.cause)
                loading.failed_statements.append(replace(failed, hit_a_limit=hit_a_limit))
                conversation.close()
            exhausted = loading.seconds > LOAD_TIME_FACTOR * seconds
            must_hurry = exhausted or self._fatal >= MAX_FATAL_STATEMENTS
            if must_hurry and self._drop_scratch_code(statements[at + 1 :], loading):
                conversation.close()
            if not conversation.alive:
                return False
        return True

    def _share_names(self, conversation: Conversation) -> None:
        """Where the work is spread over files, each file gets the names that it lacks."""
        sources = self._program.sources
        shared = [
            (name, sources.index(home), at, any(s.is_empty for s in source.definitions(name)[-1:]))
            for name, home in self._program.homes.items()
            for at, source in enumerate(sources)
            if home in sources and source is not home
        ]
        if shared:
            conversation.tell(("share", shared), self.limits.seconds)

    def _drop_scratch_code(self, rest: list[Statement], loading: _Loading) -> bool:
        hopeless = loading.seconds > 3 * LOAD_TIME_FACTOR * self.limits.seconds
        hopeless |= self._fatal >= 2 * MAX_FATAL_STATEMENTS
        dropped = [s for s in rest if hopeless or not (s.is_definition or s.binds & self._wanted)]
        self._skipped.update(dropped)
        reason = "Skipped: the top-level code before it took too long, or crashed too often."
        loading.failed_statements += [
            replace(self._failed_statement(s, reason), hit_a_limit=True) for s in dropped
        ]
        return bool(dropped)

    def _failed_statement(
        self, statement: Statement, reason: str, line: int = 0, raised: Raised | None = None
    ) -> FailedStatement:
        lines = statement.text.split("\n")
        if raised and raised.frames:
            file, outermost, _ = raised.frames[0]
            if (found := self._origin_of(file)) and found[:2] == (statement.file, statement.cell):
                line = outermost
        offset = line - statement.line if 0 <= line - statement.line < len(lines) else 0
        location = self._program.location(statement.file, statement.cell, statement.line + offset)
        return FailedStatement(
            statement, LostStatement(location, lines[offset].strip()[:200], reason), raised
        )

    def definitions(self, name: str) -> list[Statement]:
        return [statement for statement in self._program.definitions(name) if statement.code]

    def excerpt(self, name: str) -> Excerpt | None:
        for statement in self._program.definitions(name)[-1:]:
            location = self._program.location(statement.file, statement.cell, statement.line)
            return Excerpt(location, statement.text[:_MAX_EXCERPT])
        return None

    def source_line(self, file: str, line: int) -> tuple[Location, str] | None:
        if found := self._origin_of(file):
            name, cell, source = found
            text = "".join(source.split("\n")[max(line - 1, 0) : line]).strip()[:200]
            return self._program.location(name, cell, line), text
        return None

    def _origin_of(self, file: str) -> tuple[str, int | None, str] | None:
        """The student's file, cell and text behind the file name that a frame has in the child."""
        if file in self._graded_code:
            return self._graded_code[file]
        layout = self._program.layout
        if name := layout.name_at(file):
            return name, None, read_text(layout.tree[file] or b"")
        return None

    @cached_property
    def _graded_code(self) -> dict[str, tuple[str, int | None, str]]:
        paths = self._program.layout.paths
        return {
            document.code_name(cell.number) or paths[document.file]: (
                document.file,
                cell.number,
                cell.source,
            )
            for document in (source.document for source in self._program.sources)
            for cell in document.cells
        }
