"""What a TA can do on the marking page: read a queue, and enter marks and rubric items."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from grader.course.graded_class import GradedClass
from grader.course.marking.adjustments import with_stamp
from grader.course.marking.history import marker_called
from grader.course.marking.marks import Kind, Mark
from grader.course.marking.rubrics import ItemEdit, Rubric, validate_edit, with_edits
from grader.course.marking.rules import validate
from grader.course.queues import Queues
from grader.course.review.queue_items import describe_queue
from grader.errors import InputError


class MarkEditor:
    """Validates and saves what a TA enters. `marker` is the TA's name in the history."""

    def __init__(self, graded: GradedClass, marker: str | None = None) -> None:
        self.graded = graded
        self.assignment = graded.classroom.assignment
        self.marker = marker_called(marker)

    def queues(self) -> Iterator[tuple[Kind, str, str]]:
        """(kind, target, label) of each thing that is marked across the class."""
        return Queues(self.graded).listed()

    def queue(self, kind: Kind, target: str) -> dict[str, Any]:
        """One queue, with all that the page needs to mark it."""
        return describe_queue(Queues(self.graded), kind, target)

    def save(self, marks: list[Mark]) -> list[Mark]:
        """Validate and store marks, all or none, and return them with their new revisions."""
        stored, rubrics = self.graded.marks.read()
        marks = [
            with_stamp(mark, stored.get(mark.key)) if mark.kind == "adjustment" else mark
            for mark in marks
        ]
        for mark in marks:
            if mark.submission not in self.graded.summaries:
                raise InputError(f"There is no submission {mark.submission}")
            validate(mark, self.assignment, rubrics, self._netids_for(mark))
            if mark.kind == "written":
                _refuse_removed_items(mark, stored.get(mark.key), rubrics.get(mark.target, {}))
        return self.graded.marks.save(marks, rubrics, self.marker)

    def _netids_for(self, mark: Mark) -> Collection[str]:
        """The NetIDs that a mark may name."""
        if mark.kind == "members":
            return self.graded.known_netids(self.graded.gradebook())
        return self.graded.members()[mark.submission] if mark.member else ()

    def edit_rubric(self, edits: Sequence[ItemEdit]) -> None:
        """Validate and store edits to rubric items, all or none.

        An item that is no longer as its editor saw it is a conflict.
        """
        for edit in edits:
            if edit.part not in self.assignment.written:
                raise InputError(f"{self.assignment.name} has no written part {edit.part!r}")
        edits = [edit if edit.before else _as_new(edit) for edit in edits]
        _, stored = self.graded.marks.read()
        rubrics = with_edits(stored, edits)
        keys = [(edit.part, edit.after.key) for edit in edits]
        for edit, key in zip(edits, keys, strict=True):
            adds_existing_item = not edit.before and edit.after.key in stored[edit.part]
            if keys.count(key) > 1 or adds_existing_item:
                raise InputError(f"The rubric already has, or had, {edit.after.wording!r}")
            validate_edit(edit, rubrics[edit.part], self.assignment.written[edit.part].points)
        self.graded.marks.save([], rubrics, self.marker, edits)

    def set_item_value(self, part: str, item: str, points: float) -> None:
        """Change what a rubric item is worth, for the whole class. `item` is its key."""
        _, rubrics = self.graded.marks.read()
        if part not in self.assignment.written or item not in rubrics[part]:
            raise InputError(f"{item!r} is not in the rubric of {part}")
        before = rubrics[part][item]
        self.edit_rubric([ItemEdit(part, before, replace(before, points=points))])


def _refuse_removed_items(mark: Mark, stored: Mark | None, rubric: Rubric) -> None:
    """Refuse a new tick for an item that was removed. A tick that it already had may stay."""
    already_ticked = stored.items if stored else ()
    for item in rubric.values():
        if item.removed and item.key in mark.items and item.key not in already_ticked:
            raise InputError(f"“{item.wording}” has been removed from the rubric")


def _as_new(edit: ItemEdit) -> ItemEdit:
    """An edit that adds an item, with the tidied wording as the item's key."""
    wording = " ".join(edit.after.wording.split())
    return replace(edit, after=replace(edit.after, key=wording, wording=wording, source="added"))
