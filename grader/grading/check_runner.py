"""Runs one check on one student. Every command and platform comes through `CheckRunner.run`."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from grader.assignment.checks.check import Check
from grader.errors import GraderError
from grader.grading import root_causes
from grader.grading.call_recorder import CallRecorder
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import Call, CheckRun
from grader.grading.diagnosis.definitions import notes_on_definitions
from grader.grading.diagnosis.replaced_builtins import notes_on_builtins
from grader.grading.no_value import NoValueError
from grader.grading.student_code.loaded import LoadedCode
from grader.plot import Plot
from grader.result.record import UNSETTLED, CheckResult, Evidence, RootCause, Status
from grader.values.call_text import call_text
from grader.values.remote import Callback, Handle
from grader.values.type_table import show
from grader.verdicts import Failure, NeedsReview

OUR_FAULT = "The grader failed here, through no fault of yours. Staff have been told."

Action = Callable[[CallRecorder], Plot | None]


@dataclass
class _Ending:
    """How a check ended: by returning, or by what it raised."""

    status: Status
    message: str = ""
    evidence: Evidence = field(default_factory=Evidence)
    hint: str = ""
    cause: RootCause | None = None
    is_blank: bool = False
    staff_note: str = ""


class CheckRunner:
    """Runs checks on one student's loaded code."""

    def __init__(self, plan: CheckPlan, code: LoadedCode) -> None:
        self.plan = plan
        self.code = code
        self.timed_out: set[str] = set()  # the functions that are not called again
        self.has_waited = False  # a call ran out of time while it was not computing

    def run(
        self,
        check: Check,
        action: Action | None = None,
        stand_ins: Mapping[str, Callback] | None = None,
    ) -> CheckRun:
        """Run a check, or else `action` in its name.

        `stand_ins` replace the student's functions of those names, during this check only.
        """
        plan, code = self.plan, self.code
        recorder = CallRecorder(check, plan.suite, code, plan.seed_for(check), self.timed_out)

        def perform() -> Plot | None:
            if stand_ins:
                code.swap_in(stand_ins)
            with np.errstate(all="ignore"):
                return action(recorder) if action else check.run(recorder, plan.prepared(check))

        ending = _ending_of(perform)
        code.end_check(undo_swap=bool(stand_ins))
        if not recorder.stopped_by.isdisjoint(("sleep", "wall clock")):
            self.has_waited = True
        run = self._record(check, ending, recorder)
        if run.is_wrong and run.result.evidence:
            run.result.evidence.notes += notes_on_builtins(run, code)
        return run

    def _record(self, check: Check, ending: _Ending, recorder: CallRecorder) -> CheckRun:
        status, evidence, cause = ending.status, ending.evidence, ending.cause
        failing = None
        if status not in ("passed", "missing", "ungraded"):
            failing = recorder.failing or recorder.latest
        if failing:
            self._add_call(evidence, failing, check)
        if status not in ("passed", "ungraded"):
            evidence.notes = notes_on_definitions(check.subject, self.code)
            cause = cause or root_causes.replaced_work(check.subjects, self.code)
        result = CheckResult(
            name=check.name,
            title=check.title,
            hidden=self.plan.is_hidden(check),
            status=status,
            score=None if status in UNSETTLED else check.points * (status == "passed"),
            max_score=check.points,
            message=ending.message,
            subject=check.subject,
            evidence=evidence if evidence != Evidence() else None,
            staff_note=ending.staff_note,
            cause=cause,
            is_blank=ending.is_blank,
        )
        return CheckRun(
            check,
            result,
            calls=recorder.calls,
            failing=failing,
            shown=failing,
            outcomes=recorder.outcomes,
            own_hint=ending.hint,
            inputs=recorder.inputs,
            obstacles=list(recorder.obstacles),
            stopped_by=recorder.stopped_by,
        )

    def _add_call(self, evidence: Evidence, call: Call, check: Check) -> None:
        """Put the failing call, and what came of it, into the evidence."""
        if isinstance(call.target, Handle) or call.target in self.plan.suite.functions:
            evidence.call, evidence.pasteable = call_text(call.target, call.arguments)
        if not call.reply.problem:
            evidence.returned = show(call.reply.value)
        elif call.expected is not None:
            evidence.expected = show(call.expected)
        evidence.output = self.code.with_places(call.reply.output)
        evidence.suspects = _suspects(call, check)
        if evidence.location:
            evidence.raised_in = self.code.name_defined_at(evidence.location)


def _ending_of(perform: Callable[[], Plot | None]) -> _Ending:
    """A check that raises nothing has passed. An exception that is no verdict is our fault."""
    try:
        return _Ending("passed", evidence=Evidence(plot=perform()))
    except Failure as failure:
        expected = "" if failure.expected is None else show(failure.expected)
        evidence = Evidence(expected=expected, broken_property=failure.broke, plot=failure.plot)
        return _Ending("failed", str(failure), evidence, failure.hint)
    except NeedsReview as review:
        return _Ending("needs_review", str(review), Evidence(plot=review.plot))
    except NoValueError as error:
        evidence = Evidence(traceback=error.traceback, location=error.location)
        return _Ending(
            error.status, error.message, evidence, cause=error.cause, is_blank=error.is_blank
        )
    except GraderError:
        raise
    except Exception:
        return _Ending("ungraded", OUR_FAULT, staff_note=traceback.format_exc())


def _suspects(call: Call, check: Check) -> list[str]:
    """Of several functions that are judged together, those that could be wrong."""
    if len(check.subjects) == 1:
        return []
    if call.reply.problem and call.target in check.subjects:
        return [str(call.target)]
    return list(check.subjects)
