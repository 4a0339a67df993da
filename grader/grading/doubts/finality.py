"""The one decision on whether a result is final.

Lost points are final only if all that could hold the work was read, and if all that the work
depends on ran as it would have for the student. Anything else is a doubt, and makes the result
provisional. What the work does not depend on, such as scratch code that fails, raises none.
"""

from collections.abc import Iterable, Sequence

from grader.grading.check_run import CheckRun
from grader.grading.doubts.differences import Differences, Reason
from grader.grading.student_code.sandboxed import SandboxedCode
from grader.grading.time_limits import reading_time_limit
from grader.intake.expected_contents import ExpectedContents
from grader.intake.submission import Submission
from grader.intake.unread import find_unread
from grader.result.public_view import public_view
from grader.result.record import CheckResult, Doubt, Result, is_provisional

MAX_DOUBTS = 20


def decide_finality(
    result: Result,
    submission: Submission,
    expected: ExpectedContents,
    code: SandboxedCode | None = None,
    runs: Sequence[CheckRun] = (),
) -> None:
    """Give a result its doubts. `code` ran the submission's program, if it has one."""
    if all(check.status == "passed" and not check.swapped for check in result.checks()):
        return
    with reading_time_limit():
        program = submission.program
        differences = Differences(submission.files, program, code) if program and code else None

        def doubts_about(checks: Iterable[CheckResult], runs: Sequence[CheckRun]) -> list[Doubt]:
            lost = [check for check in checks if check.status != "passed"]
            return _find_doubts(lost, submission, expected, differences, runs) if lost else []

        result.doubts = doubts_about(result.checks(), runs)
        # What the child reports after a hidden input could quote that input.
        public_runs = [run for run in runs if not run.result.hidden]
        result.public_doubts = doubts_about(public_view(result).checks(), public_runs)
    result.provisional = is_provisional(result.checks(), result.doubts)


def _find_doubts(
    lost: list[CheckResult],
    submission: Submission,
    expected: ExpectedContents,
    differences: Differences | None,
    runs: Sequence[CheckRun],
) -> list[Doubt]:
    """A doubt for each reason why checks may have `lost` their points unfairly."""
    subjects = frozenset(check.subject for check in lost)
    blank = frozenset(
        check.subject
        for check in lost
        if check.status == "missing" or (differences and differences.is_undefined(check.subject))
    )
    names_by_reason: dict[Reason, set[str]] = {}
    for unread in find_unread(submission, expected, subjects, blank):
        names_by_reason.setdefault((unread.kind, unread.message), set()).update(unread.names)
    if differences:
        for name in sorted(subjects):
            for reason in differences.behind(name, name in blank, runs):
                names_by_reason.setdefault(reason, set()).add(name)
    doubts = [
        Doubt(kind, message, [check.name for check in lost if check.subject in names])
        for (kind, message), names in names_by_reason.items()
    ]
    return _capped(doubts)


def _capped(doubts: list[Doubt]) -> list[Doubt]:
    """The first `MAX_DOUBTS` doubts, and one more that stands for any others."""
    shown, rest = doubts[:MAX_DOUBTS], doubts[MAX_DOUBTS:]
    if rest:
        checks = sorted({check for doubt in rest for check in doubt.checks})
        shown.append(Doubt(rest[0].kind, f"There are {len(rest)} more such causes.", checks))
    return shown
