"""The students' pages in one zip, named so that they can be handed back."""

import io
import re
import zipfile

from grader.course.export import Export, obstacles_in
from grader.course.gradebook import GradedClass
from grader.result.store import PAGE


def export_feedback(graded: GradedClass) -> Export:
    gradebook = graded.gradebook()
    layout = graded.classroom.layout
    names: dict[str, str] = {}
    for listing in graded.classroom.listings:
        if layout == "Moodle":  # as its "upload multiple feedback files" expects
            names[f"{listing.id}_assignsubmission_file_/{PAGE}"] = listing.id
        elif layout == "CMSX":
            names[f"Submissions/{listing.id}/{PAGE}"] = listing.id
        else:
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
    return Export(buffer.getvalue(), len(names), obstacles)
