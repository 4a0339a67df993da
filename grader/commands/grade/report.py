"""Tells the TA, and CI, what a run did."""

from dataclasses import dataclass
from itertools import islice

from grader.commands.grade.plan import Plan
from grader.commands.grade.request import GradeRequest
from grader.course.graded_class import GradedClass
from grader.grading.batch import Batch
from grader.reports import github, terminal
from grader.reports.junit import junit_xml
from grader.reports.text import counted
from grader.result.gradebook import Gradebook
from grader.result.store import write_output

_MAX_FAULTS = 3


@dataclass
class RunOutcome:
    """What one run did, for its report."""

    graded: GradedClass
    gradebook: Gradebook
    batch: Batch
    plan: Plan
    removed: list[str]  # the submissions that are no longer there
    earlier_totals: dict[str, str]  # by NetID, as grades.csv had them


def report_run(request: GradeRequest, outcome: RunOutcome, seconds: float) -> bool:
    """Print what a run did. Returns whether the grader or the assignment raised an error."""
    batch = outcome.batch
    terminal.print_class(outcome.graded.classroom.assignment, outcome.gradebook)
    part_scores = {
        identifier: summary.part_scores for identifier, summary in batch.summaries.items()
    }
    terminal.print_moves(batch.earlier, part_scores, outcome.earlier_totals, outcome.gradebook)
    if outcome.removed:
        gone = counted(len(outcome.removed), "submission")
        terminal.say(f"\nRemoved the results of {gone} no longer there.")
    _report_to_ci(request, outcome)

    reused = len(outcome.graded.summaries) - batch.graded
    terminal.say(f"\nGraded {batch.graded}, reused {reused}, in {seconds:.1f} s.")
    terminal.say(f"Class page: {request.output / 'index.html'}")
    terminal.say(f"Feedback:   {request.output / '<id>' / 'feedback.html'}")
    faults = {summary.fault for summary in outcome.graded.summaries.values()} - {""}
    for fault in sorted(faults)[:_MAX_FAULTS]:
        terminal.say(f"\nThe grader or the assignment raised an error:\n{fault}", errors=True)
    return bool(faults)


def _report_to_ci(request: GradeRequest, outcome: RunOutcome) -> None:
    """Write the JUnit file if one is asked for, and on GitHub a summary and annotations."""
    store = outcome.graded.store
    summaries = outcome.graded.summaries
    assignment = outcome.graded.classroom.assignment
    if request.junit:
        write_output(request.junit, junit_xml(map(store.require_result, sorted(summaries))))
    if not github.is_active():
        return
    github.summarise_class(assignment, outcome.gradebook)
    to_annotate = (
        entry
        for entry in outcome.plan.entries
        if entry.id in summaries and summaries[entry.id].unpassed and entry.sources
    )
    commands = (
        command
        for entry in to_annotate
        for command in github.annotations(store.require_result(entry.id), assignment, entry.folder)
    )
    for command in islice(commands, github.MAX_ANNOTATIONS):
        print(command)
