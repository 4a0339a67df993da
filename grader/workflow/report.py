"""Tells the TA, and CI, what a run did."""

from itertools import islice

from grader.reports import github, terminal
from grader.reports.text import counted
from grader.result.store import write_output
from grader.workflow.request import GradeRequest
from grader.workflow.run import RunReport

_MAX_FAULTS = 3


def report_run(request: GradeRequest, report: RunReport, seconds: float) -> bool:
    """Gives whether the grader or the assignment raised an error."""
    batch, output = report.batch, request.output
    terminal.print_class(report.graded.classroom.assignment, report.gradebook)
    part_scores = {identifier: s.part_scores for identifier, s in batch.summaries.items()}
    terminal.print_moves(batch.earlier, part_scores, report.earlier_totals, report.gradebook)
    if report.removed:
        gone = counted(len(report.removed), "submission")
        terminal.say(f"\nRemoved the results of {gone} no longer there.")
    _report_to_ci(request, report)

    reused = len(report.graded.summaries) - batch.graded
    terminal.say(f"\nGraded {batch.graded}, reused {reused}, in {seconds:.1f} s.")
    terminal.say(f"Class page: {output / 'index.html'}")
    terminal.say(f"Feedback:   {output / '<id>' / 'feedback.html'}")
    faults = {summary.fault for summary in report.graded.summaries.values()} - {""}
    for fault in sorted(faults)[:_MAX_FAULTS]:
        terminal.say(f"\nThe grader or the assignment raised an error:\n{fault}", errors=True)
    return bool(faults)


def _report_to_ci(request: GradeRequest, report: RunReport) -> None:
    store, summaries = report.graded.store, report.graded.summaries
    assignment = report.graded.classroom.assignment
    if request.junit:
        from grader.reports.junit import junit_xml

        write_output(request.junit, junit_xml(map(store.require_result, sorted(summaries))))
    if not github.is_active():
        return
    github.summarise_class(assignment, report.gradebook)
    commands = (
        command
        for entry in report.plan.entries
        if entry.id in summaries and summaries[entry.id].unpassed and entry.sources
        for command in github.annotations(store.require_result(entry.id), assignment, entry.folder)
    )
    for command in islice(commands, github.MAX_ANNOTATIONS):
        print(command)
