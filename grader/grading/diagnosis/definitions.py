"""Notes on a name that is defined more than once, so that the wrong definition may be in use."""

from grader.grading.student_code.loaded import LoadedCode
from grader.intake.code.statements import Statement

_MAX_NOTES = 3
_MAX_QUOTED = 80  # characters of an import


def notes_on_definitions(name: str, code: LoadedCode) -> list[str]:
    """Notes on what else in the student's file defines this name, and may explain its failure."""
    definitions = code.definitions(name)
    if not definitions:
        return []
    *earlier, last = definitions
    notes = []
    if not all(statement.is_empty for statement in earlier):
        place = f"cell {last.cell}, line {last.line}" if last.cell else f"line {last.line}"
        notes.append(f"`{name}` is defined more than once. The last definition counts: {place}.")
    for failed in code.failed_statements:
        if name in failed.statement.binds and failed.statement is not last:
            report = failed.report
            notes.append(f"Another definition, at {report.location}, was lost. {report.reason}")
    star_imports = code.definitions("*")
    if star_imports and _position(star_imports[-1]) > _position(last):
        star_import = star_imports[-1].text.strip()[:_MAX_QUOTED]
        notes.append(f"A later `{star_import}` may replace your `{name}`.")
    return notes[:_MAX_NOTES]


def _position(statement: Statement) -> tuple[int, int]:
    return statement.cell or 0, statement.line
