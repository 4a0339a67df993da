"""Finds where a student's program ran differently here than it would have for the student.

Only what a graded name depends on counts. Each difference found is the reason for a doubt.
"""

import ast
import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property

from grader.grading.check_run import CheckRun
from grader.grading.no_value import library_behind
from grader.grading.student_code.loaded import FailedStatement
from grader.grading.student_code.sandboxed import SandboxedCode
from grader.intake import names
from grader.intake.code.dependencies import Dependencies, Reach
from grader.intake.code.documents import without_surrogates
from grader.intake.code.program import Program
from grader.intake.code.statements import Statement
from grader.intake.files import Files
from grader.sandbox.obstacles import Obstacle

Reason = tuple[str, str]  # a doubt's kind, and its message

_COULD_HAVE_MADE_A_FILE = ("shell", "process", "network", "denied")
_TAKES_INPUT = re.compile(r"\b(input\(|getpass|parse_args|argv|environ|getenv)")
_LACK_OF_INPUT = ("FileNotFoundError", "OSError", "EOFError", "SystemExit")
_GENERIC_DEFINITION = re.compile(r"(?m)^\s*((def|class) \w+\[|type \w+(\[.*\])? *=)")
_PATH = re.compile(r"[^\n]{0,200}\.\w{1,8}")
_QUOTED_ENDING = re.compile(r"""\.\w{1,8}["']""")  # of any string that `_PATH` matches
_MAX_QUOTED = 200  # characters of an error or a path


class Differences:
    """The ways in which one submission's code may have run differently for its author."""

    def __init__(self, files: Files, program: Program, code: SandboxedCode) -> None:
        self._files = files
        self._program = program
        self._code = code
        self._failed_statements = {failed.statement: failed for failed in code.failed_statements}
        self._main_blocks = set(filter(self._is_main_block, program.statements))

    def is_undefined(self, name: str) -> bool:
        """Whether the code lacks a name after its top level has run."""
        return name not in self._code.names

    def behind(self, name: str, is_blank: bool, runs: Sequence[CheckRun]) -> Iterator[Reason]:
        """The differences that could explain why a graded name lost points."""
        if self._is_uneventful(runs):  # as most are; tracing what a name depends on is slow
            return
        checked_with = (run.check.subjects for run in runs if run.check.subject == name)
        reach = self._dependencies.behind({name}.union(*checked_with))
        runs = [run for run in runs if run.check.subject in reach.names]
        for place, obstacle in self._obstacles_in(reach, runs):
            yield from self._explain(place, obstacle)
        yield from _interrupted_calls(runs)
        yield from self._interrupted_statements_in(reach, runs)
        yield from self._misplaced_paths_in(reach)
        for needed in sorted(reach.names):
            yield from self._order_of_running(needed)
            is_lacking = self.is_undefined(needed) or (needed == name and is_blank)
            if is_lacking and self._main_blocks & self._dependencies.with_a_say_in(needed):
                block = '`if __name__ == "__main__":`'
                yield "not_run", f"`{needed}` is set under {block}, which grading does not run."

    def _is_uneventful(self, runs: Sequence[CheckRun]) -> bool:
        """Whether it is one script that names no file, all of which ran, and met no obstacle."""
        program = self._program
        is_one_script = len(program.sources) == 1 and not program.main.document.is_notebook
        all_ran = not (self._failed_statements or self._main_blocks)
        met_any = self._code.obstacles or any(run.obstacles or run.stopped_by for run in runs)
        names_a_file = any(_QUOTED_ENDING.search(each.text) for each in program.statements)
        return is_one_script and all_ran and not (met_any or names_a_file)

    @cached_property
    def _dependencies(self) -> Dependencies:
        # A magic that was not run, such as `%%cython`, may have defined any word in it.
        also_binds = {
            statement: _words_in(statement) - self._code.names
            for statement, obstacles in self._code.obstacles.items()
            if any(obstacle.kind == "magic" for obstacle in obstacles)
        }
        return Dependencies(self._program.statements, also_binds, not_run=self._main_blocks)

    def _obstacles_in(self, reach: Reach, runs: list[CheckRun]) -> Iterator[tuple[str, Obstacle]]:
        """Each obstacle that was met, and words for the place where that was."""
        statements = set(reach.statements)
        for statement, obstacles in self._code.obstacles.items():
            for obstacle in obstacles:
                # A helper runs at its first import, which need not be the one that the work uses.
                through_helper = obstacle.in_helper and any(map(self._imports_helper, statements))
                if statement in statements or through_helper:
                    yield self._place_of(statement), obstacle
        # The functions that call another meet its obstacles too, and the first is named for all.
        first_to_meet: dict[Obstacle, str] = {}
        for run in runs:
            for obstacle in run.obstacles:
                first_to_meet.setdefault(obstacle, run.check.subject)
        yield from ((f"`{name}`", obstacle) for obstacle, name in first_to_meet.items())

    def _explain(self, place: str, obstacle: Obstacle) -> Iterator[Reason]:
        """The reasons for doubt that an obstacle gives. `place` begins each message."""
        subject = obstacle.subject.rstrip(". ")
        match obstacle.kind:
            case "library":
                yield from self._why_module_is_missing(place, subject)
            case "file":
                yield from self._why_file_is_missing(place, _path_in(obstacle.subject))
            case "version":
                yield (
                    "library_version",
                    f"{place} may need another version of a library: {subject}.",
                )
            case "settings":
                yield "ran_differently", f"{place} may need a laptop's settings ({subject})."
            case "process":
                yield "denied", f"{place} starts another process, which grading does not allow."
            case "network":
                yield "denied", f"{place} uses the network, which grading does not allow."
            case "denied":
                yield "denied", f"{place} does something that grading does not allow ({subject})."
            case "shell":
                yield "not_run", f"{place} has a shell command, `{subject}`, which was not run."
            case "magic":
                yield "not_run", f"{place} has the magic `%{subject}`, which was not run."

    def _why_module_is_missing(self, place: str, module: str) -> Iterator[Reason]:
        library = library_behind(module)
        if library == "google":
            yield "not_run", f"{place} uses Colab's own functions, which grading does not have."
        elif library and (found := self._handed_in_as(f"{library}.py")):
            yield "misplaced_file", f"{place} could not import `{library}` from {found}."
        elif library:
            where = "is not installed on the grading machine, or beside the code"
            yield "missing_library", f"{place} needs `{library}`, which {where}."

    def _why_file_is_missing(self, place: str, path: str) -> Iterator[Reason]:
        """The reasons for doubt about a file that was not found.

        One that was simply not handed in is the student's to fix, and gives none.
        """
        file = posixpath.basename(path)
        if found := self._handed_in_as(file):
            yield self._misplaced(place, path, found)
        elif self._files.clutter.intersection(path.split("/")):
            yield "unread_file", f"{place} needs {path}, and grading leaves out hidden files."
        elif file:
            yield from self._why_file_was_not_made(file)

    def _why_file_was_not_made(self, file: str) -> Iterator[Reason]:
        """The obstacles that may have kept the code from writing or fetching a file."""
        naming_it = (statement for statement in self._program.statements if file in statement.text)
        makers = self._dependencies.behind((), naming_it)
        for statement, obstacles in self._code.obstacles.items():
            for obstacle in obstacles:
                is_maker = statement in makers.statements and obstacle.kind != "file"
                if is_maker or obstacle.kind in _COULD_HAVE_MADE_A_FILE:
                    for kind, message in self._explain(self._place_of(statement), obstacle):
                        yield kind, f"{message} That may be why {file} was not found."

    def _misplaced_paths_in(self, reach: Reach) -> Iterator[Reason]:
        """The paths in the code whose files were handed in, but somewhere else.

        `glob` and `os.path.exists` miss a file without raising any error.
        """
        all_paths = [*self._program.layout.tree, *self._program.layout.course_files]
        for statement in reach.statements:
            folder = posixpath.dirname(self._program.layout.paths[statement.file])
            for path in _paths_in(statement):
                found = self._handed_in_as(posixpath.basename(path))
                wanted = posixpath.normpath(posixpath.join(folder, path))
                is_there = any(fnmatchcase(there, wanted) for there in all_paths)
                may_be_joined = fnmatchcase(posixpath.basename(found), path)  # to its folder's name
                if found and not (is_there or may_be_joined):
                    yield self._misplaced(self._place_of(statement), path, found)

    def _misplaced(self, place: str, path: str, found: str) -> Reason:
        is_courses = found in self._program.layout.course_files.values()
        there = "lies beside the code" if is_courses else "was handed in"
        message = f"{place} did not find {path}, although {found[-_MAX_QUOTED:]} {there}."
        return "misplaced_file", message

    def _handed_in_as(self, pattern: str) -> str:
        """The submission's or the course's file of such a name, in any folder and letter case."""
        files = [*self._files.contents, *(skipped.name for skipped in self._files.skipped)]
        files += self._program.layout.course_files.values()
        for file in files:
            name = posixpath.basename(file).lower()
            if name == pattern.lower() or fnmatchcase(names.as_saved(name), pattern.lower()):
                return file
        return ""

    def _interrupted_statements_in(self, reach: Reach, runs: list[CheckRun]) -> Iterator[Reason]:
        """The needed statements that failed here, and may not have for the student."""
        # A function that hangs also holds up the top-level code that calls it.
        hangs = any(run.result.status == "timeout" for run in runs)
        for failed in filter(None, map(self._failed_statements.get, reach.statements)):
            place = self._place_of(failed.statement)
            reason = failed.report.reason[:_MAX_QUOTED]
            if failed.hit_a_limit and not hangs:
                yield "limit", f"{place} is needed, but passed a limit of the grader's. {reason}"
            elif failed.raised and _TAKES_INPUT.search(failed.statement.text):
                yield "ran_differently", f"{place} needs input that grading cannot give ({reason})."
            elif helper := self._helper_cut_short(failed):
                yield "ran_differently", f"{place} stopped part-way through {helper} ({reason})."
            elif self._ran_for_the_student(failed):
                yield "ran_differently", f"{place} may have run for the student, but here: {reason}"

    def _helper_cut_short(self, failed: FailedStatement) -> str | None:
        """The student's module whose import stopped for lack of a data file or of input, if any.

        A module is lost whole, even if only its scratch code needs those.
        """
        if failed.raised is None or failed.raised.kind not in _LACK_OF_INPUT:
            return None
        modules = (file for file, _, inside in failed.raised.frames[1:] if inside == "<module>")
        return next(filter(None, map(self._program.layout.name_at, modules)), None)

    def _ran_for_the_student(self, failed: FailedStatement) -> bool:
        """Whether a failed statement may have run for the student, as a saved notebook can show.

        This catches the differences that nothing else names.
        """
        statement = failed.statement
        raised = failed.raised
        source = self._program.source_of(statement)
        ran_cleanly = source.cell_of(statement).ran_cleanly
        if statement.problem:
            is_other_syntax = ran_cleanly and source.document.ran_on_other_python
            return is_other_syntax or _may_be_newer_syntax(failed)
        obstacles = self._code.obstacles.get(statement, ())
        is_explained = any(obstacle.kind not in ("import", "forbidden") for obstacle in obstacles)
        if not ran_cleanly or raised is None or is_explained:
            return False
        if raised.kind == "NameError":  # it follows from another failure, or the cells' order
            return not any(raised.name in other.binds for other in self._failed_statements)
        return raised.kind != "NotImplementedError"

    def _order_of_running(self, name: str) -> Iterator[Reason]:
        """A reason for each notebook in which the student last ran another definition of a name.

        Cells are graded from the top, whatever the order in which they were run.
        """
        for source in self._program.sources:
            definitions = source.definitions(name) if source.document.is_notebook else []
            if not definitions:
                continue
            graded = definitions[-1]
            last_run = max(reversed(definitions), key=lambda found: source.cell_of(found).count)
            if not last_run.is_empty and last_run.text != graded.text:
                here, there = self._location_of(graded), self._location_of(last_run)
                message = f"`{name}` was graded as defined at {here}, but last run as at {there}."
                yield "ran_differently", message

    def _is_main_block(self, statement: Statement) -> bool:
        return (
            isinstance(statement.node, ast.If)
            and "__main__" in ast.unparse(statement.node.test)
            and not statement.node.orelse
            and not self._program.source_of(statement).document.is_notebook
        )

    def _imports_helper(self, statement: Statement) -> bool:
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom)
        scripts = (path for path in self._program.layout.tree if path.endswith(".py"))
        modules = (part for path in scripts for part in path.removesuffix(".py").split("/"))
        return is_import and not _words_in(statement).isdisjoint(modules)

    def _location_of(self, statement: Statement) -> str:
        return str(self._program.location(statement.file, statement.cell, statement.line))

    def _place_of(self, statement: Statement) -> str:
        return f"The code at {self._location_of(statement)}"


def _interrupted_calls(runs: list[CheckRun]) -> Iterator[Reason]:
    """The calls that may have run out of time because of this machine."""
    for run in runs:
        name = run.check.subject
        imported = [obstacle.subject for obstacle in run.obstacles if obstacle.kind == "import"]
        if imported and "time" in run.stopped_by:
            yield "limit", f"`{name}` ran out of time, perhaps on importing `{imported[-1]}`."
        if "wall clock" in run.stopped_by:
            yield "busy_machine", f"`{name}` was stopped while the machine was too busy for it."


def _may_be_newer_syntax(failed: FailedStatement) -> bool:
    """Whether a syntax error may be valid code in a later Python than this one.

    Python 3.12 reads generic definitions, and f-strings with quotes nested in them.
    """
    line = failed.report.text
    is_f_string = "f-string" in failed.statement.problem and line.count("{") == line.count("}")
    return sys.version_info < (3, 12) and (is_f_string or bool(_GENERIC_DEFINITION.match(line)))


def _words_in(statement: Statement) -> set[str]:
    return set(re.findall(r"\w+", statement.text))


def _path_in(error: str) -> str:
    """The path that an error about a missing file names."""
    quoted = re.findall(r"'(.+?)'", error)
    return _with_slashes(quoted[0] if quoted else error.removesuffix(" not found."))


def _paths_in(statement: Statement) -> Iterator[str]:
    """The strings in a statement that look like the path of a file."""
    nodes = (node for tree in statement.trees for node in ast.walk(tree))
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)) if _PATH.fullmatch(text):
                yield _with_slashes(without_surrogates(text))


def _with_slashes(path: str) -> str:
    return re.sub(r"\\+", "/", path).rstrip("/")
