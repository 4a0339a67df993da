"""The students' pages in one zip, named so that they can be handed back."""

import io
import re
import zipfile

from grader.course.export import Export, obstacles_in
from grader.course.gradebook import GradedClass
from grader.reports.text import counted, some_of
from grader.result.store import PAGE

_TAKE_PAGES_BACK = ("Canvas", "Moodle", "Brightspace", "CMSX")


def export_feedback(graded: GradedClass) -> Export:
    gradebook = graded.gradebook()
    listings = [item for item in graded.classroom.listings if gradebook.standings[item.id].counts]
    names: dict[str, str] = {}
    by_hand = []
    for listing in listings:
        if listing.origin.handback:
            names[listing.origin.handback + PAGE] = listing.id
            continue
        by_hand.append(listing.id)
        for student in gradebook.standings[listing.id].students:
            name = re.sub(r"[^\w.@+-]|^\.", "_", student.person.netid)
            while f"{name}.html" in names:
                name += "_"
            names[f"{name}.html"] = listing.id
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, identifier in names.items():
            archive.write(graded.store.folder / identifier / PAGE, name)
    # Public pages show no total, so there is nothing to wait for.
    obstacles = obstacles_in(graded, gradebook) if graded.classroom.audience == "full" else []
    export = Export(buffer.getvalue(), len(names), obstacles, gradebook.notices)
    layout = graded.classroom.layout
    if by_hand and layout in _TAKE_PAGES_BACK:
        export.notices.append(
            f"{layout} cannot take back {counted(len(by_hand), 'page')}, for lack of its ids "
            f"({some_of(by_hand)}). Hand those back yourself."
        )
    return export
