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
    """`edited_here` has the part and key of each stored item that has a history."""
    by_item: dict[tuple[str, str], tuple[int, ItemEdit]] = {}
    for row in rows:
        if row.target not in stored:
            raise sheet.error(row.line, f"there is no such thing to mark as rubric {row.target}")
        before, name = stored[row.target].get(row.items), (row.target, row.items)
        after = _read_item(sheet, row, before)
        if after != before and not (name in edited_here and _is_untouched(sheet, row, assignment)):
            by_item[name] = row.line, ItemEdit(row.target, before, after)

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
    """A row without points removes its item, and one without a comment keeps its wording."""
    is_added = row.marked.lower() == ADDED
    item = stored or Item(row.items, row.items, 0, source="added" if is_added else "retired")
    points = sheet.number(row.points, row.line) if row.points else item.points
    return replace(item, wording=row.comment or item.wording, points=points, removed=not row.points)


def _is_untouched(sheet: Sheet, row: Row, assignment: AssignmentInfo) -> bool:
    """Whether a row only repeats the assignment's item, which its TA never edited."""
    part = assignment.written.get(row.target)
    if not part or sheet.column("history") is None or row.history or row.comment or not row.points:
        return False
    return part.rubric.get(row.items) == sheet.number(row.points, row.line)
