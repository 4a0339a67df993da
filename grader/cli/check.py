"""`grader check`."""

from itertools import islice
from pathlib import Path
from typing import Any

import click

from grader.cli import options
from grader.errors import InputError


@click.command()
@options.homework
@click.argument("file", type=options.EXISTING)
@click.option(
    "--part", "parts", multiple=True, metavar="ID", help="Only this part; may be repeated."
)
@click.option("--html", type=options.PATH, metavar="FILE", help="Also write a feedback page.")
@click.option("--hidden", is_flag=True, help="For staff: run the hidden checks too.")
@options.seed
@options.limits
@options.require_sandbox
@options.junit
def check(homework: str, file: Path, parts: tuple[str, ...], hidden: bool, **given: Any) -> int:
    """Run the public checks on one submission: a script, notebook, folder or zip."""
    from grader.assignment.locating import bundled_folder, locate
    from grader.sandbox.limits import Limits
    from grader.sandbox.sandbox import Sandbox

    folder = locate(homework)
    limits = Limits.given(given["time_limit"], given["memory_limit"])
    with Sandbox(limits, [folder, bundled_folder()]) as sandbox:
        from grader.assignment.suite import load_for_self_check, load_suite
        from grader.cli.written_check import check_writing
        from grader.grading.assignment_info import describe_assignment
        from grader.grading.check_plan import CheckPlan
        from grader.grading.submission_grader import SubmissionGrader
        from grader.intake.single_submission import read_single
        from grader.reports import github, self_check, terminal
        from grader.result.store import write_output
        from grader.sandbox.confinement import vet_isolation

        suite = load_suite(folder) if hidden else load_for_self_check(folder)
        options.announce(suite.name, folder)
        check_plan = CheckPlan(suite, given["seed"], parts=parts)
        files, chosen = read_single(file, suite.name)
        notices = vet_isolation(sandbox.layers, given["require_sandbox"])
        for notice in notices if hidden else ():  # students run only their own code
            terminal.say(notice)
        grader = SubmissionGrader(check_plan, sandbox, is_self_check=True)
        result, copies = grader.grade_with_copies(file.resolve().stem, files, chosen)
        if result.unreadable:
            raise InputError(result.unreadable)
        assignment = describe_assignment(suite)
        asked = [part for part in assignment.written if part in parts or not parts]
        on_writing = check_writing(result, copies, asked, sandbox, is_one_file=bool(chosen))

    terminal.print_text(self_check.report(result, assignment, on_writing))
    if given["html"]:
        from grader.reports.feedback import FeedbackPages

        pages = FeedbackPages(assignment, "full" if hidden else "public")
        write_output(given["html"], pages.render(result))
        terminal.say(f"Feedback: {given['html']}")
    if given["junit"]:
        from grader.reports.junit import junit_xml

        write_output(given["junit"], junit_xml([result]))
    if github.is_active():
        github.summarise_result(result, self_check.closing_lines(result, on_writing))
        commands = github.annotations(result, assignment, file if file.is_dir() else file.parent)
        for command in islice(commands, github.MAX_ANNOTATIONS):
            print(command)
    return 0 if all(check.status == "passed" for check in result.checks()) else 1
