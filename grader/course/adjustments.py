"""Decides whether an imported adjustment is one that is stored already, or one more."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import count

from msgspec.structs import replace

from grader.course.marks import Key, Mark, adjustment_target
from grader.result.summary import fingerprint

FIRST_ADJUSTMENT = "first"  # the stamp of a row that means its submission's first adjustment


def adjustment_stamp(mark: Mark) -> str:
    """Names an adjustment in an exported file, so that it is known again once it is edited."""
    return fingerprint(mark.target, mark.member, mark.comment)


def place_adjustments(
    rows: Mapping[int, Mark], stored: Mapping[Key, Mark], overwrite: bool
) -> dict[int, Mark]:
    """The adjustments among a file's rows, by line, each with the target that it is saved under.

    A row's fingerprint is its stamp, if it has one.
    """
    incoming = defaultdict[str, dict[int, Mark]](dict)
    first_lines = {mark: line for line, mark in reversed(list(rows.items()))}
    for mark, line in sorted(first_lines.items(), key=lambda pair: pair[1]):
        if mark.kind == "adjustment":
            incoming[mark.submission][line] = mark
    existing = defaultdict[str, list[Mark]](list)
    for mark in stored.values():
        if mark.kind == "adjustment":
            existing[mark.submission].append(mark)

    targets: dict[int, str] = {}
    for submission, own_rows in incoming.items():
        targets |= _targets(own_rows, existing[submission], overwrite)
    return {
        line: replace(mark, target=targets[first_lines[mark]], fingerprint="")
        for line, mark in rows.items()
        if mark.kind == "adjustment"
    }


def _targets(rows: dict[int, Mark], stored: list[Mark], overwrite: bool) -> dict[int, str]:
    """For one submission. Each stored adjustment goes to the row that is most surely it."""
    in_use = [mark for mark in stored if mark.is_set or mark.comment]

    def has_same_reason(row: Mark, mark: Mark) -> bool:
        return (row.member, _reason(row)) == (mark.member, _reason(mark))

    def is_unchanged(row: Mark, mark: Mark) -> bool:
        return has_same_reason(row, mark) and row.points == mark.points

    def is_edited(row: Mark, mark: Mark) -> bool:
        is_first = row.fingerprint == FIRST_ADJUSTMENT and mark.target == adjustment_target(1)
        return is_first or row.fingerprint == adjustment_stamp(mark)

    def replaces_the_only_one(row: Mark, mark: Mark) -> bool:
        is_meant = overwrite or not row.is_set  # a row without points clears it
        return is_meant and len(rows) == len(in_use) == 1 and row.member == mark.member

    targets: dict[int, str] = {}
    tests: tuple[Callable[[Mark, Mark], bool], ...] = (
        *(is_unchanged, has_same_reason),
        *(is_edited, replaces_the_only_one),
    )
    for is_same in tests:
        for line, row in rows.items():
            free = (mark for mark in in_use if mark.target not in targets.values())
            same = next((mark for mark in free if is_same(row, mark)), None)
            if same and line not in targets:
                targets[line] = same.target
    taken = {mark.target for mark in in_use}
    unused = (target for target in map(adjustment_target, count(1)) if target not in taken)
    return {line: targets[line] if line in targets else next(unused) for line in rows}


def _reason(mark: Mark) -> list[str]:
    return mark.comment.casefold().split()
