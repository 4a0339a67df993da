"""Decides whether an imported adjustment is a stored one or a new one, by its reason or stamp.

A *stamp* names an adjustment in an exported file, and is kept as the mark's fingerprint.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count, product

from msgspec.structs import replace

from grader.course.marking.marks import Key, Mark, adjustment_target
from grader.result.summary import fingerprint

FIRST_ADJUSTMENT = "first"  # the stamp of a row that means its submission's first adjustment


def adjustment_stamp(mark: Mark) -> str:
    """An adjustment's name in an exported file, by which it is known again once it is edited."""
    return mark.fingerprint or fingerprint(mark.target, mark.member, mark.comment)


def with_stamp(mark: Mark, stored: Mark | None) -> Mark:
    """An adjustment from the marking page, under a stamp that no later edit changes."""
    if stored and not stored.is_blank:
        return replace(mark, fingerprint=adjustment_stamp(stored))
    return replace(mark, fingerprint=secrets.token_hex(8))


def place_adjustments(
    rows: Mapping[int, Mark], stored: Mapping[Key, Mark], overwrite: bool
) -> dict[int, Mark]:
    """The adjustments among a file's rows, by line, each with the target that it is saved under.

    An adjustment's fingerprint is its stamp, if it has one.
    """
    existing = defaultdict[str, list[Mark]](list)
    for mark in stored.values():
        if mark.kind == "adjustment" and not mark.is_blank:
            existing[mark.submission].append(mark)

    placed = {}
    for submission, line_groups in _lines_of_adjustments(rows).items():
        distinct = [rows[lines[0]] for lines in line_groups]
        places = _places(distinct, existing[submission], overwrite)
        for lines, (target, stamp) in zip(line_groups, places, strict=True):
            for line in lines:
                placed[line] = replace(rows[line], target=target, fingerprint=stamp)
    return placed


def _lines_of_adjustments(rows: Mapping[int, Mark]) -> dict[str, list[list[int]]]:
    """By submission, the lines that give each of its adjustments.

    Rows with the same stamp, member and reason are one adjustment, given more than once.
    """
    by_identity = defaultdict[tuple[str, ...], list[int]](list)
    for line, row in rows.items():
        if row.kind == "adjustment":
            identity = (row.submission, row.fingerprint, row.member, *_reason(row))
            by_identity[identity].append(line)
    by_submission = defaultdict[str, list[list[int]]](list)
    for (submission, *_), lines in by_identity.items():
        by_submission[submission].append(lines)
    return by_submission


def _places(rows: list[Mark], stored: list[Mark], overwrite: bool) -> Iterator[tuple[str, str]]:
    """The target and stamp for each of one submission's rows."""
    known = _recognised(rows, stored, overwrite)
    taken = {mark.target for mark in stored}
    unused = (target for target in map(adjustment_target, count(1)) if target not in taken)
    for number, row in enumerate(rows):
        if number in known:
            yield known[number].target, adjustment_stamp(known[number])
        else:
            stamp = row.fingerprint.removeprefix(FIRST_ADJUSTMENT)
            new = replace(row, target=next(unused), fingerprint=stamp)
            yield new.target, adjustment_stamp(new) if new.is_set else stamp


def _recognised(rows: list[Mark], stored: list[Mark], overwrite: bool) -> dict[int, Mark]:
    """By a row's number, the stored adjustment that it is. The surest signs are tried first."""

    def has_same_reason(row: Mark, mark: Mark) -> bool:
        return (row.member, _reason(row)) == (mark.member, _reason(mark))

    def is_unchanged(row: Mark, mark: Mark) -> bool:
        return has_same_reason(row, mark) and row.points == mark.points

    def is_edited(row: Mark, mark: Mark) -> bool:
        is_first = row.fingerprint == FIRST_ADJUSTMENT and mark.target == adjustment_target(1)
        return is_first or row.fingerprint == adjustment_stamp(mark)

    def replaces_the_only_one(row: Mark, mark: Mark) -> bool:
        is_meant = overwrite or not row.is_set  # a row without points clears it
        return is_meant and len(rows) == len(stored) == 1 and row.member == mark.member

    known: dict[int, Mark] = {}
    for is_same in (is_unchanged, has_same_reason, is_edited, replaces_the_only_one):
        for (number, row), mark in product(enumerate(rows), stored):
            are_unpaired = number not in known and mark not in known.values()
            if are_unpaired and is_same(row, mark):
                known[number] = mark
    return known


def _reason(mark: Mark) -> list[str]:
    return mark.comment.casefold().split()
