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
    """Gives whether the grader or the assignment raised an error."""
    batch, output = outcome.batch, request.output
    terminal.print_class(outcome.graded.classroom.assignment, outcome.gradebook)
    part_scores = {identifier: s.part_scores for identifier, s in batch.summaries.items()}
    terminal.print_moves(batch.earlier, part_scores, outcome.earlier_totals, outcome.gradebook)
    if outcome.removed:
        gone = counted(len(outcome.removed), "submission")
        terminal.say(f"\nRemoved the results of {gone} no longer there.")
    _report_to_ci(request, outcome)

    reused = len(outcome.graded.summaries) - batch.graded
    terminal.say(f"\nGraded {batch.graded}, reused {reused}, in {seconds:.1f} s.")
    terminal.say(f"Class page: {output / 'index.html'}")
    terminal.say(f"Feedback:   {output / '<id>' / 'feedback.html'}")
    faults = {summary.fault for summary in outcome.graded.summaries.values()} - {""}
    for fault in sorted(faults)[:_MAX_FAULTS]:
        terminal.say(f"\nThe grader or the assignment raised an error:\n{fault}", errors=True)
    return bool(faults)


def _report_to_ci(request: GradeRequest, outcome: RunOutcome) -> None:
    store, summaries = outcome.graded.store, outcome.graded.summaries
    assignment = outcome.graded.classroom.assignment
    if request.junit:
        write_output(request.junit, junit_xml(map(store.require_result, sorted(summaries))))
    if not github.is_active():
        return
    github.summarise_class(assignment, outcome.gradebook)
    commands = (
        command
        for entry in outcome.plan.entries
        if entry.id in summaries and summaries[entry.id].unpassed and entry.sources
        for command in github.annotations(store.require_result(entry.id), assignment, entry.folder)
    )
    for command in islice(commands, github.MAX_ANNOTATIONS):
        print(command)
