"""Reports for a terminal. Whatever may hold a student's text goes through `inert_text`."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from rich.console import Console
from rich.text import Text

from grader.reports.text import inert, points
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook
from grader.result.record import total

_MAX_ROWS = 60
_MAX_NOTES = 25


@cache
def console(errors: bool = False) -> Console:
    stream = sys.stderr if errors else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")  # the locale may lack a student's letters
    width = None if stream.isatty() else 160
    return Console(stderr=errors, markup=False, emoji=False, highlight=False, width=width)


def inert_text(text: str, style: str = "") -> Text:
    return Text(inert(text), style)


def print_text(text: Text) -> None:
    console().print(text, soft_wrap=True, end="")


def say(text: str = "", style: str = "", errors: bool = False) -> None:
    console(errors).print(inert_text(text, style), soft_wrap=True)


def announce_assignment(name: str, folder: Path) -> None:
    """Say which folder the name of a homework was taken to mean."""
    say(f"Assignment {name}, from {folder}", "dim")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    if not console(errors=True).is_terminal:
        yield lambda done, count: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refreshing thread: workers are forked while it is on show.
    with Progress(
        *columns, console=console(errors=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task(label, total=None)

        def advance(done: int, count: int) -> None:
            bar.update(task, completed=done, total=count, refresh=done % (count // 200 + 1) == 0)

        yield advance


def print_table(header: list[str], rows: list[list[str]], numeric: range) -> None:
    from rich import box
    from rich.table import Table

    table = Table(
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        show_edge=False,
        collapse_padding=True,
        padding=(0, 1, 0, 0),
    )
    for at, heading in enumerate(header):
        table.add_column(
            inert_text(heading), justify="right" if at in numeric else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(inert_text(" ".join(cell.split())) for cell in row))
    console().print(table)


def print_class(assignment: AssignmentInfo, gradebook: Gradebook) -> None:
    submission_grades = list(gradebook.submission_grades.values())
    parts = [part.id for part in assignment.parts]
    rows = [
        [
            submission_grade.id,
            *(points(submission_grade.part_scores.get(part)) for part in parts),
            f"{points(submission_grade.automatic)}/{points(assignment.automatic_points)}",
            "provisional" if submission_grade.provisional else "",
        ]
        for submission_grade in submission_grades[:_MAX_ROWS]
    ]
    print_table(["submission", *parts, "score", ""], rows, range(1, len(parts) + 2))
    if len(submission_grades) > _MAX_ROWS:
        say(f"… and {len(submission_grades) - _MAX_ROWS} more in grades.csv.")
    notes = [f"{s.id}: {note.message}" for s in submission_grades for note in s.attention]
    if absent := [s.person.netid for s in gradebook.students if not s.submission and not s.doubt]:
        notes.insert(0, f"No submission from {', '.join(absent)}.")
    print_text(listed("Needs attention", gradebook.notices + notes))


def print_moves(
    earlier: Mapping[str, Mapping[str, float]],
    now: Mapping[str, Mapping[str, float]],
    earlier_totals: Mapping[str, str],
    gradebook: Gradebook,
) -> None:
    """Say whose automatic points changed, by part, and whose total did for any other reason."""
    moves = {}
    for identifier, before in sorted(earlier.items()):
        after = now[identifier]
        changed = [
            f"{part} {points(before.get(part))} → {points(score)}"
            for part, score in after.items()
            if before.get(part) != score
        ]
        if changed:
            totals = f"{points(total(before.values()))} → {points(total(after.values()))}"
            moves[identifier] = f"{identifier}: {totals} ({', '.join(changed)})"
    lines = list(moves.values())
    students = {s.person.netid: s for s in gradebook.students if s.submission}
    for netid, shown in earlier_totals.items():
        student = students.get(netid)
        new_total = points(student.total) if student else "no grade"
        if new_total != shown and not (student and student.submission in moves):
            lines.append(f"{netid}: total {shown} → {new_total}")
    if lines:
        say("\nScores that moved", "bold")
        say("\n".join(f"  {line}" for line in lines))
    elif earlier:
        say("\nNo score moved.")


def listed(title: str, lines: list[str]) -> Text:
    """Nothing at all, if there are no lines."""
    shown = [" ".join(line.split()) for line in lines[:_MAX_NOTES]]
    shown += [f"… and {len(lines) - _MAX_NOTES} more."] * (len(lines) > _MAX_NOTES)
    items = inert_text("".join(f"  {line}\n" for line in shown))
    return Text.assemble(inert_text(f"\n{title}\n", "bold"), items) if lines else Text()
