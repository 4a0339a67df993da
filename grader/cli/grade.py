"""`grader grade`."""

import time
from collections.abc import Iterable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli import options
from grader.errors import InputError

if TYPE_CHECKING:
    from grader.course.gradebook import GradedClass
    from grader.intake.entry import Entry
    from grader.result.classroom import Classroom, LatePolicy


@click.command()
@options.homework
@click.argument("submissions", type=options.EXISTING)
@click.option(
    "-o", "--output", type=options.PATH, default="results", show_default=True, metavar="FOLDER"
)
@options.jobs
@click.option("--only", multiple=True, metavar="ID", help="Grade just this one; may be repeated.")
@options.seed
@click.option("--force", is_flag=True, help="Grade again even where a result still holds.")
@click.option(
    "--feedback",
    type=click.Choice(["full", "public"]),
    default="full",
    show_default=True,
    help="With public, students' pages show nothing of the hidden checks.",
)
@click.option("--roster", type=options.FILE, help="The class list, as CSV.")
@click.option("--deadline", metavar="TIME", help='Such as "2026-10-09 23:59 America/New_York".')
@click.option(
    "--grace", type=options.Amount(0, 10**6), metavar="MINUTES", help="Lateness that is forgiven."
)
@click.option(
    "--late-penalty",
    type=options.Amount(0, 100),
    metavar="PERCENT",
    help="Of the full points, for each day begun.",
)
@click.option("--extensions", type=options.FILE, help="CSV of netid, and days or deadline.")
@options.limits
@options.require_sandbox
@options.junit
def grade(homework: str, submissions: Path, output: Path, **given: Any) -> int:
    """Grade a class: a folder or zip of submissions, or an LMS's download."""
    started = time.monotonic()
    from grader.assignment.locating import locate
    from grader.grading.bench import Bench
    from grader.result.store import Store
    from grader.sandbox.limits import Limits

    store = Store(output)
    if submissions.resolve().is_relative_to(store.folder.resolve()):
        raise InputError("The results would be mixed with the submissions; name another -o.")
    limits = Limits(given["time_limit"], given["memory_limit"])
    secrets = (submissions, store.folder, store.marks_path)
    with closing(Bench(locate(homework), limits, secrets, given["seed"])) as bench:
        bench.warm_up()
        from grader.course.gradebook import GradedClass
        from grader.course.publish import publish
        from grader.course.roster import read_roster
        from grader.grading.batch import grade_class
        from grader.grading.describe import describe_assignment
        from grader.grading.grade import graded_with
        from grader.intake.download import find_submissions
        from grader.pool import available_cores
        from grader.reports import terminal
        from grader.reports.text import counted
        from grader.result.classroom import Classroom, Listing

        suite, processes = bench.examiner.suite, given["jobs"] or available_cores()
        options.announce(suite.name, suite.folder)
        classroom = Classroom(
            assignment=describe_assignment(suite),
            layout="",
            listings=[],
            audience=given["feedback"],
            roster=read_roster(given["roster"]) if given["roster"] else None,
            late_policy=_late_policy(given),
            notices=options.vet_isolation(bench.sandbox.layers, given["require_sandbox"]),
            complete=False,
        )
        outputs = (store.folder.resolve(), store.marks_path.resolve())
        settings = graded_with(bench.examiner, bench.sandbox, (*outputs, submissions.resolve()))
        with store.claimed():
            ignored = [*outputs, suite.folder, *(given[f].resolve() for f in _SHEETS if given[f])]
            download = find_submissions(submissions, suite.name, store.work, ignored)
            identifiers = {entry.id for entry in download.entries}
            if unknown := sorted(set(given["only"]) - identifiers):
                raise InputError(
                    f"There is no submission {unknown[0]} in {submissions}; check --only."
                )
            terminal.say(
                f"{counted(len(identifiers), 'submission')}; layout: {download.layout}\n", "dim"
            )
            classroom.layout = download.layout
            classroom.notices += download.notices + _forgotten(store.classroom(), classroom)
            store.save_classroom(classroom)
            with terminal.progress_bar("Grading") as progress:
                batch = grade_class(
                    bench,
                    download.entries,
                    store,
                    settings,
                    processes=processes,
                    only=given["only"],
                    force=given["force"],
                    progress=progress,
                )
            removed = store.keep_only(set(batch.summaries))
            classroom.listings = [
                Listing(entry.id, entry.origin, entry.attention, entry.id in batch.outdated)
                for entry in download.entries
                if entry.id in batch.summaries
            ]
            if left := len(identifiers) - len(batch.summaries):
                classroom.ungraded = left
                classroom.notices.append(
                    f"Not graded yet, because of --only: {counted(left, 'submission')}."
                )
            graded = GradedClass(store, classroom, batch.summaries)
            gradebook = publish(graded, processes)
            classroom.complete = True
            store.save_classroom(classroom)

    terminal.print_class(classroom.assignment, gradebook)
    terminal.print_moves(batch.earlier, {i: s.part_scores for i, s in batch.summaries.items()})
    if removed:
        terminal.say(
            f"\nRemoved the results of {counted(len(removed), 'submission')} no longer there."
        )
    _report_to_ci(graded, download.entries, given["junit"])
    reused = len(batch.summaries) - batch.graded
    terminal.say(
        f"\nGraded {batch.graded}, reused {reused}, in {time.monotonic() - started:.1f} s."
    )
    terminal.say(
        f"Class page: {output / 'index.html'}\nFeedback:   {output / '<id>' / 'feedback.html'}"
    )
    faults = {summary.fault for summary in batch.summaries.values()} - {""}
    for fault in sorted(faults)[:3]:
        terminal.say(f"\nThe grader or the assignment raised an error:\n{fault}", errors=True)
    return 1 if faults else 0


_SHEETS = ("roster", "extensions")


def _late_policy(given: dict[str, Any]) -> "LatePolicy | None":
    if given["deadline"] is None:
        if any(given[name] is not None for name in ("grace", "late_penalty", "extensions")):
            raise InputError("--grace, --late-penalty and --extensions need a --deadline.")
        return None
    from grader.course.lateness import make_policy

    grace, percent = given["grace"] or 0, given["late_penalty"] or 0
    return make_policy(given["deadline"], grace, percent, given["extensions"])


def _forgotten(last: "Classroom | None", now: "Classroom") -> list[str]:
    """Settings hold for one run, so a TA who leaves one out is told."""
    if last is None or last.assignment.name != now.assignment.name:
        return []
    dropped = {
        "--roster": last.roster and not now.roster,
        "--deadline": last.late_policy and not now.late_policy,
        "--extensions": last.late_policy
        and last.late_policy.extensions
        and now.late_policy
        and not now.late_policy.extensions,
        "--feedback public": last.audience == "public" and now.audience == "full",
    }
    return [
        f"The last run had {flag}, and this one does not." for flag, gone in dropped.items() if gone
    ]


def _report_to_ci(graded: "GradedClass", entries: Iterable["Entry"], junit: Path | None) -> None:
    from grader.reports import github
    from grader.reports.junit import junit_xml
    from grader.result.store import write_output

    store, assignment = graded.store, graded.classroom.assignment
    if junit:
        write_output(junit, junit_xml(map(store.require_result, sorted(graded.summaries))))
    if github.is_active():
        github.summarise_class(assignment, graded.gradebook())
        commands = (
            command
            for entry in entries
            if entry.id in graded.summaries
            and graded.summaries[entry.id].shortfalls
            and entry.sources
            for command in github.annotations(
                store.require_result(entry.id), assignment, entry.folder
            )
        )
        for command in islice(commands, github.MAX_ANNOTATIONS):
            print(command)
