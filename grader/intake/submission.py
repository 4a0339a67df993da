"""Picks the work out of a submission's files."""

import ast
import posixpath
import re
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePosixPath

from grader.intake.documents import Document, read_document, read_text
from grader.intake.files import Files, UnreadableError
from grader.intake.statements import Statement, split_document
from grader.intake.written import find_answers, own_prose
from grader.result.record import Attention, Location

CODE_SUFFIXES = (".py", ".ipynb")
MAX_CANDIDATES = 50


@dataclass(frozen=True)
class Wanted:
    """What an assignment asks for, as far as finding it needs."""

    name: str
    graded_names: frozenset[str]
    part_ids: tuple[str, ...]
    starter_lines: frozenset[str]


@dataclass
class Program:
    file: str
    document: Document
    statements: list[Statement]
    beside: dict[str, bytes] = field(default_factory=dict)  # by path from the file's folder

    def location(self, cell: int | None, line: int) -> Location:
        return Location(self.file, line, cell)

    def definitions(self, name: str) -> list[Statement]:
        return [s for s in self.statements if name in s.text and name in s.binds]

    def all_source(self) -> str:
        helpers = (read_text(data) for name, data in self.beside.items() if name.endswith(".py"))
        return "\n".join([*(cell.source for cell in self.document.cells), *helpers])

    def imports(self, file: str) -> bool:
        module = re.escape(PurePosixPath(file).stem)
        pattern = re.compile(rf"(?m)^\s*(from|import|%run)\s.*\b{module}\b")
        cells = self.document.cells
        return file.endswith(".py") and any(pattern.search(cell.source) for cell in cells)


@dataclass
class Submission:
    program: Program | None = None
    unreadable: str = ""  # why there is no program
    attention: list[Attention] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    prose: str = ""
    pdf: str = ""


def is_named_for(homework: str, file: str) -> bool:
    """`hw5 (1).ipynb` and `HW5_final.py` are named for hw5; `hw55.py` is not."""
    return bool(re.search(rf"{re.escape(homework)}(?!\d)", PurePosixPath(file).stem, re.I))


def open_submission(files: Files, wanted: Wanted, chosen: str = "") -> Submission:
    """`chosen` names the file to grade, where the user has said which."""
    submission = Submission(attention=list(files.attention))
    try:
        submission.program = _choose_program(files, wanted, chosen, submission.attention)
    except UnreadableError as error:
        submission.unreadable = str(error)
        submission.attention.append(Attention("unreadable", str(error)))
    markdown = _markdown_in(submission.program) if submission.program else []
    notes = _by_name(files, wanted, (".md", ".markdown"))
    sources = [[read_text(files.contents[name])] for name in notes if not _is_readme(name)]
    sources = [*sources[:MAX_CANDIDATES], markdown]
    submission.prose = own_prose(chain(*sources), wanted.starter_lines)
    for texts in sources:
        for part, answer in find_answers(texts, wanted.part_ids, wanted.starter_lines).items():
            if answer not in (earlier := submission.written.get(part, "")):
                submission.written[part] = f"{earlier}\n\n{answer}".strip()
    if pdfs := _by_name(files, wanted, (".pdf",)):
        submission.pdf = pdfs[0]
        if len(pdfs) > 1:
            message = f"{pdfs[0]} is shown for marking; there is also {', '.join(pdfs[1:6])}."
            submission.attention.append(Attention("several_pdfs", message))
    return submission


def _is_readme(name: str) -> bool:
    return PurePosixPath(name).stem.lower() == "readme"


def _by_name(files: Files, wanted: Wanted, suffixes: tuple[str, ...]) -> list[str]:
    """Files of a kind, with the likeliest name first."""
    return sorted(
        (name for name in files.contents if name.lower().endswith(suffixes)),
        key=lambda name: (
            not is_named_for(wanted.name, name),
            PurePosixPath(name).stem.lower() != wanted.name.lower(),
            name.count("/"),
            name,
        ),
    )


def _markdown_in(program: Program) -> list[str]:
    """Markdown cells, which Colab's export of a script turns into bare strings."""
    if program.document.is_notebook:
        return program.document.markdown
    values = (s.node.value for s in program.statements if isinstance(s.node, ast.Expr))
    return [v.value for v in values if isinstance(v, ast.Constant) and isinstance(v.value, str)]


def _choose_program(
    files: Files, wanted: Wanted, chosen: str, attention: list[Attention]
) -> Program:
    names = [chosen] if chosen else _by_name(files, wanted, CODE_SUFFIXES)[:MAX_CANDIDATES]
    programs, damaged = [], {}
    for name in names:
        try:
            document = read_document(name, files.contents[name])
            programs.append(Program(name, document, split_document(document)))
        except UnreadableError as error:
            damaged[name] = str(error)
    if not programs:
        raise UnreadableError(" ".join(damaged.values()) or _why_no_code(files))
    attention += [Attention("file_skipped", reason) for reason in damaged.values()]
    program = programs[0] if len(programs) == 1 else _best(programs, wanted, attention)
    folder = posixpath.dirname(program.file)
    prefix = f"{folder}/" if folder else ""
    program.beside = {
        name.removeprefix(prefix): content
        for name, content in files.contents.items()
        if name.startswith(prefix) and name != program.file and not name.endswith(".ipynb")
    }
    return program


def _best(programs: list[Program], wanted: Wanted, attention: list[Attention]) -> Program:
    """One that attempts something, then one named for the homework, then the fullest."""
    own = {program.file: _attempted(program, wanted) for program in programs}
    helpers = {
        program.file: [file for file in own if file != program.file and program.imports(file)]
        for program in programs
    }
    attempts = {file: own[file].union(*(own[helper] for helper in helpers[file])) for file in own}
    best = max(  # ties go to the first, and the likeliest names come first
        programs,
        key=lambda program: (
            bool(attempts[program.file]),
            is_named_for(wanted.name, program.file),
            len(attempts[program.file]),
        ),
    )
    rivals = [
        file
        for file in own
        if file not in (best.file, *helpers[best.file])
        and (own[file] or is_named_for(wanted.name, file))
    ]
    if rivals:
        message = (
            f"Graded {best.file}, not {', '.join(rivals[:5])}. The rule prefers a file named for "
            "the homework, then the most parts attempted, then the exact name."
        )
        attention.append(Attention("several_candidates", message))
    return best


def _attempted(program: Program, wanted: Wanted) -> set[str]:
    return {
        name
        for name in wanted.graded_names
        if any(
            not statement.is_empty and not isinstance(statement.node, ast.ImportFrom)
            for statement in program.definitions(name)
        )
    }


def _why_no_code(files: Files) -> str:
    if files.refusal:
        return files.refusal
    if not files.contents:
        return " ".join(note.message for note in files.attention) or "The submission is empty."
    return f"There is no .py or .ipynb file, only {', '.join(list(files.contents)[:5])}."
