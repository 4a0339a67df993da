"""What the rubric rows of a marks CSV change."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from grader.course.marking.rubrics import Item, ItemEdit, Rubrics, validate_edit, with_edits
from grader.course.marks_csv.rows import ADDED, Row
from grader.course.sheets import Sheet
from grader.errors import InputError
from grader.result.classroom import AssignmentInfo


def read_item_edits(
    sheet: Sheet,
    rows: Iterable[Row],
    assignment: AssignmentInfo,
    stored: Rubrics,
    edited_here: Collection[tuple[str, str]],
) -> list[ItemEdit]:
    """The validated edits that a file's rubric rows make to the `stored` rubrics.

    `edited_here` has the part and key of each stored item that has a history.
    """
    by_item: dict[tuple[str, str], tuple[int, ItemEdit]] = {}
    for row in rows:
        if row.target not in stored:
            raise sheet.error(row.line, f"there is no such thing to mark as rubric {row.target}")
        before = stored[row.target].get(row.items)
        after = _read_item(sheet, row, before)
        if after == before:
            continue
        part_and_key = (row.target, row.items)
        only_edited_here = part_and_key in edited_here and _is_untouched(sheet, row, assignment)
        if not only_edited_here:
            by_item[part_and_key] = row.line, ItemEdit(row.target, before, after)

    edits = [edit for _, edit in by_item.values()]
    rubrics = with_edits(stored, edits)
    for line, edit in by_item.values():
        try:
            if part := assignment.written.get(edit.part):
                validate_edit(edit, rubrics[edit.part], part.points)
        except InputError as error:
            raise sheet.error(line, str(error)) from None
    return edits


def _read_item(sheet: Sheet, row: Row, stored: Item | None) -> Item:
    """The item as a row leaves it: removed if it has no points, and reworded by any comment."""
    is_added = row.marked.lower() == ADDED
    item = stored or Item(row.items, row.items, 0, source="added" if is_added else "retired")
    points = sheet.number(row.points, row.line) if row.points else item.points
    return replace(item, wording=row.comment or item.wording, points=points, removed=not row.points)


def _is_untouched(sheet: Sheet, row: Row, assignment: AssignmentInfo) -> bool:
    """Whether a row only repeats the assignment's item, which its TA never edited."""
    part = assignment.written.get(row.target)
    if not part or sheet.column("history") is None:
        return False
    if row.history or row.comment or not row.points:  # edited, reworded or removed
        return False
    return part.rubric.get(row.items) == sheet.number(row.points, row.line)
