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
    likeness: Likeness
    submissions: list[str]
    example: CheckResult | None = None  # where it has no name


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
    shared = [f for f in failures if f.likeness.kind != "named" and len(f.submissions) > 1]
    for failure in shared[:_MAX_UNNAMED]:
        if result := load(failure.submissions[0]):
            failure.example = _example_of(failure.likeness, result)
    return [failure for failure in failures if failure.likeness.kind == "named" or failure.example]


def _likenesses_of(summary: Summary) -> Iterator[Likeness]:
    for shortfall in summary.unpassed.values():
        if shortfall.mistake:
            yield Likeness("named", shortfall.subject, shortfall.mistake)
        elif shortfall.cause and shortfall.cause.text:
            yield Likeness("root_cause", "", shortfall.cause.text)
    for subject, digest in summary.wrong_outputs.items():
        yield Likeness("same_output", subject, digest)


def _example_of(likeness: Likeness, result: Result) -> CheckResult | None:
    def shows_it(check: CheckResult) -> bool:
        if likeness.kind == "root_cause":
            return check.cause is not None and check.cause.text == likeness.detail
        return check.subject == likeness.subject

    return next((c for c in result.checks() if c.status != "passed" and shows_it(c)), None)
