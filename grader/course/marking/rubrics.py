"""Each written part's rubric: the assignment's items, with what TAs have made of them since."""

import sqlite3
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.result.classroom import AssignmentInfo

ITEM_SEPARATOR = " | "  # between items, in a cell of the marks CSV
MAX_WORDING = 500


class Item(Struct, frozen=True):
    """One line of a rubric, which a TA ticks to give or take its points.

    Marks name an item by its `key`, its first wording, so that rewording loses no tick.
    A `retired` item has left the assignment, and is kept for the marks that use it.
    """

    key: str
    wording: str
    points: float
    removed: bool = False  # by a TA; it then counts for nobody
    source: Literal["assignment", "added", "retired"] = "assignment"


Rubric = dict[str, Item]  # by key
Rubrics = dict[str, Rubric]  # by part


class ItemEdit(Struct, frozen=True):
    """A TA's change to one item in a written part's rubric."""

    part: str
    before: Item | None  # as its editor saw it; None for a new item
    after: Item


def rubrics_from(
    assignment: AssignmentInfo, rows: Iterable[sqlite3.Row], in_use: Collection[tuple[str, str]]
) -> Rubrics:
    """Each written part's rubric: the assignment's items, with the database's `rows` applied.

    `in_use` has the part and key of each item that is ticked.
    """
    rubrics = {
        part: {key: Item(key, key, points) for key, points in info.rubric.items()}
        for part, info in assignment.written.items()
    }
    for row in rows:
        key = row["item"]
        rubric = rubrics.setdefault(row["part"], {})
        item = Item(key, row["wording"] or key, row["points"], bool(row["removed"]))
        if key in rubric:
            rubric[key] = item if row["edited"] else replace(item, points=rubric[key].points)
        elif row["added"]:
            rubric[key] = replace(item, source="added")
        elif (row["part"], key) in in_use:
            rubric[key] = replace(item, source="retired")
    return rubrics


def with_edits(rubrics: Rubrics, edits: Iterable[ItemEdit]) -> Rubrics:
    """A copy of the rubrics, with the edits made."""
    edited = {part: dict(rubric) for part, rubric in rubrics.items()}
    for edit in edits:
        edited[edit.part][edit.after.key] = edit.after
    return edited


def validate_edit(edit: ItemEdit, rubric: Mapping[str, Item], most: float) -> None:
    """Refuse an edit that cannot be entered. `rubric` is the part's, as the edit leaves it."""
    item = edit.after
    before = edit.before
    if not -most <= item.points <= most:
        raise InputError(f"An item's value must lie between {-most:g} and {most:g}")
    if before and (before.key, before.source) != (item.key, item.source):
        raise InputError("An item keeps its key")
    keeps_wording = before and before.wording == item.wording
    if item.source != "retired" and not keeps_wording:
        _validate_wording(item, rubric)


def _validate_wording(item: Item, rubric: Mapping[str, Item]) -> None:
    if not item.wording.strip() or len(item.wording) > MAX_WORDING:
        raise InputError(f"An item needs a wording of at most {MAX_WORDING} characters")
    if ITEM_SEPARATOR in f" {item.wording} ":
        raise InputError("A wording cannot have `|` between spaces, which separates items")
    others = (other for other in rubric.values() if other.key != item.key)
    if any(item.wording in (other.key, other.wording) for other in others):
        raise InputError(f"The rubric already has, or had, {item.wording!r}")
