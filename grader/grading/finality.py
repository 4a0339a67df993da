"""The one decision on whether a result is final.

Lost points are final only if all that could hold the work was read, and if all that the work
depends on ran as it would have for the student. Anything else is a doubt, and makes the result
provisional. What the work does not depend on, such as scratch code that fails, raises none.
"""

from collections.abc import Iterable, Sequence

from grader.grading.differences import Cause, Differences
from grader.grading.host import ProgramHost
from grader.grading.own_time import own_time_limit
from grader.grading.trial import Attempt
from grader.intake.submission import Submission
from grader.intake.unread import find_unread
from grader.intake.wanted import Wanted
from grader.result.audience import public_view
from grader.result.record import CheckResult, Doubt, Result, is_provisional

MAX_DOUBTS = 20


def decide_finality(
    result: Result,
    submission: Submission,
    wanted: Wanted,
    host: ProgramHost | None = None,
    attempts: Sequence[Attempt] = (),
) -> None:
    """Give a result its doubts. `host` ran the submission's program, if it has one."""
    if all(check.status == "passed" and not check.swapped for check in result.checks()):
        return
    with own_time_limit():
        program = submission.program
        differences = Differences(submission.files, program, host) if program and host else None

        def doubts_about(checks: Iterable[CheckResult], attempts: Sequence[Attempt]) -> list[Doubt]:
            lost = [check for check in checks if check.status != "passed"]
            return _find_doubts(lost, submission, wanted, differences, attempts) if lost else []

        result.doubts = doubts_about(result.checks(), attempts)
        # What the child reports after a hidden input could quote that input.
        public_attempts = [attempt for attempt in attempts if not attempt.result.hidden]
        result.public_doubts = doubts_about(public_view(result).checks(), public_attempts)
    result.provisional = is_provisional(result.checks(), result.doubts)


def _find_doubts(
    lost: list[CheckResult],
    submission: Submission,
    wanted: Wanted,
    differences: Differences | None,
    attempts: Sequence[Attempt],
) -> list[Doubt]:
    subjects = frozenset(check.subject for check in lost)
    blank = frozenset(
        check.subject
        for check in lost
        if check.status == "missing" or (differences and differences.is_undefined(check.subject))
    )
    explained: dict[Cause, set[str]] = {}
    for unread in find_unread(submission, wanted, subjects, blank):
        explained.setdefault((unread.kind, unread.message), set()).update(unread.names)
    for name in sorted(subjects):
        for cause in differences.behind(name, name in blank, attempts) if differences else ():
            explained.setdefault(cause, set()).add(name)
    doubts = [
        Doubt(kind, message, [check.name for check in lost if check.subject in names])
        for (kind, message), names in explained.items()
    ]
    return _capped(doubts)


def _capped(doubts: list[Doubt]) -> list[Doubt]:
    shown, rest = doubts[:MAX_DOUBTS], doubts[MAX_DOUBTS:]
    if rest:
        checks = sorted({check for doubt in rest for check in doubt.checks})
        shown.append(Doubt(rest[0].kind, f"There are {len(rest)} more such causes.", checks))
    return shown
