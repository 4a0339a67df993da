"""The failures that a class's submissions share, named or not, the commonest first."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from grader.result.record import CheckResult, Result
from grader.result.summary import Summary

_MAX_UNNAMED = 20  # each costs the reading of a result


class Likeness(NamedTuple):
    """What a group's submissions have in common."""

    kind: Literal["named", "root_cause", "same_output"]
    subject: str  # the graded name; a root cause has none
    detail: str  # the mistake's name, the line, or a digest of the outputs


@dataclass
class CommonFailure:
    """One way of failing, and the submissions that fail in that way."""

    likeness: Likeness
    submissions: list[str]
    example: CheckResult | None = None  # only for a failure that is not a named mistake


def common_failures(
    summaries: Mapping[str, Summary], load: Callable[[str], Result | None]
) -> list[CommonFailure]:
    """Every named mistake, and each other failure that two submissions or more share."""
    members = defaultdict[Likeness, set[str]](set)
    for summary in summaries.values():
        for likeness in _likenesses_of(summary):
            members[likeness].add(summary.id)
    failures = [CommonFailure(likeness, sorted(who)) for likeness, who in members.items()]
    failures.sort(key=lambda failure: (-len(failure.submissions), failure.likeness))
    unnamed = [failure for failure in failures if failure.likeness.kind != "named"]
    shared = [failure for failure in unnamed if len(failure.submissions) > 1]
    for failure in shared[:_MAX_UNNAMED]:
        if result := load(failure.submissions[0]):
            failure.example = _example_of(failure.likeness, result)
    return [failure for failure in failures if failure.likeness.kind == "named" or failure.example]


def _likenesses_of(summary: Summary) -> Iterator[Likeness]:
    for check in summary.unpassed.values():
        if check.mistake:
            yield Likeness("named", check.subject, check.mistake)
        elif check.cause and check.cause.text:
            yield Likeness("root_cause", "", check.cause.text)
    for subject, digest in summary.wrong_outputs.items():
        yield Likeness("same_output", subject, digest)


def _example_of(likeness: Likeness, result: Result) -> CheckResult | None:
    """The first check of a result that fails in this way."""

    def shows_it(check: CheckResult) -> bool:
        if likeness.kind == "root_cause":
            return check.cause is not None and check.cause.text == likeness.detail
        return check.subject == likeness.subject

    unpassed = (check for check in result.checks() if check.status != "passed")
    return next(filter(shows_it, unpassed), None)
