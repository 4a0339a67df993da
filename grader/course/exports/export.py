"""Makes the file for each target of `grader export`: a grade sheet, or a zip of pages."""

import io
import re
import zipfile
from pathlib import Path

from grader.course.exports.common import Export, obstacles_in
from grader.course.exports.lms_template import fill_in_template
from grader.course.exports.new_sheet import new_grade_sheet
from grader.course.graded_class import GradedClass
from grader.reports.text import counted, some_of
from grader.result.classroom import ListedSubmission
from grader.result.gradebook import Gradebook
from grader.result.store import PAGE

_TAKE_PAGES_BACK = ("Canvas", "Moodle", "Brightspace", "CMSX")
_UNSAFE_IN_FILE_NAME = re.compile(r"[^\w.@+-]|^\.")


def make_export(
    graded: GradedClass, target: str, template: Path | None, column: str | None
) -> Export:
    """The file for a target, which is "feedback" or the name of an LMS."""
    if target == "feedback":
        return _feedback_zip(graded)
    if template:
        return fill_in_template(graded, target, template, column)
    return new_grade_sheet(graded, target, column)


def _feedback_zip(graded: GradedClass) -> Export:
    """The students' pages in one zip, named so that they can be handed back."""
    gradebook = graded.gradebook()
    grades = gradebook.submission_grades
    submissions = [listed for listed in graded.classroom.submissions if grades[listed.id].counts]
    names = _page_names(submissions, gradebook)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, identifier in names.items():
            archive.write(graded.store.folder / identifier / PAGE, name)
    # Public pages show no total, so there is nothing to wait for.
    obstacles = obstacles_in(graded, gradebook) if graded.classroom.audience == "full" else []
    export = Export(buffer.getvalue(), len(names), obstacles, gradebook.notices)
    layout = graded.classroom.layout
    by_hand = [listed.id for listed in submissions if not listed.origin.handback]
    if by_hand and layout in _TAKE_PAGES_BACK:
        export.notices.append(
            f"{layout} cannot take back {counted(len(by_hand), 'page')}, for lack of its ids "
            f"({some_of(by_hand)}). Hand those back yourself."
        )
    return export


def _page_names(submissions: list[ListedSubmission], gradebook: Gradebook) -> dict[str, str]:
    """Each file name in the zip, with the submission whose page it holds.

    A page has the name that the LMS takes back, or else a copy under each member's NetID.
    """
    names: dict[str, str] = {}
    for listed in submissions:
        if listed.origin.handback:
            names[listed.origin.handback + PAGE] = listed.id
            continue
        for student in gradebook.submission_grades[listed.id].students:
            name = _UNSAFE_IN_FILE_NAME.sub("_", student.person.netid)
            while f"{name}.html" in names:
                name += "_"
            names[f"{name}.html"] = listed.id
    return names
