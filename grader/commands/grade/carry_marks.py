"""Carries a class's marks over from its last run to this one."""

from grader.commands.grade.plan import Plan
from grader.course.marking.marks import MarkStore
from grader.course.marking.rules import with_maximum
from grader.intake.downloads.entries import Entry
from grader.intake.names import as_utf8
from grader.result.classroom import AssignmentInfo, Classroom
from grader.result.store import Store


def carry_marks_over(
    store: Store, assignment: AssignmentInfo, last: Classroom | None, plan: Plan
) -> list[str]:
    """Bring the stored marks up to date with this run, and return notices for the TA.

    A submission whose id has changed since the `last` run keeps its marks.
    """
    marks = MarkStore(store, assignment)
    stored, rubrics = marks.read()
    if last:  # while it is still known what the first release's marks were out of
        completed = (with_maximum(mark, last.assignment) for mark in stored.values())
        marks.save([mark for mark in completed if mark != stored[mark.key]], rubrics, marker=None)

    new_ids = _changed_ids({mark.submission for mark in stored.values()}, plan)
    if new_ids:
        marks.rename(new_ids)
    notices = [f"{old} is now called {new}, and keeps its marks." for old, new in new_ids.items()]
    if not stored and (others := marks.other_assignments()):
        notices.append(
            f"The marks in {store.marks_path.name} are for {', '.join(others)}, and do not count "
            f"for {assignment.name}."
        )
    return notices


def _changed_ids(marked: set[str], plan: Plan) -> dict[str, str]:
    """The new id of each marked submission that is gone, where the match is one to one."""
    gone = marked - {entry.id for entry in plan.entries} - set(plan.untouched)
    unmarked = [entry for entry in plan.entries if entry.id not in marked]
    pairs = [(old, entry.id) for old in sorted(gone) for entry in unmarked if _is_same(old, entry)]
    old_ids = [old for old, _ in pairs]
    new_ids = [new for _, new in pairs]
    return {old: new for old, new in pairs if old_ids.count(old) == new_ids.count(new) == 1}


def _is_same(old_id: str, entry: Entry) -> bool:
    """Whether an id is what a submission was called under another layout or spelling."""
    if as_utf8(old_id) in (entry.id, entry.plain_id):
        return True
    # Moodle's number may be a group's or a participant's, so it shows nothing by itself.
    has_user_id = entry.origin.lms in ("Canvas", "Brightspace")
    return has_user_id and old_id.rpartition("_")[1:] == entry.id.rpartition("_")[1:]
