"""Lays a submission's files out for its code to run among, as they were for the student."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.intake import names
from grader.intake.files import Files

_MAX_FOLDERS_WITH_DATA = 20


@dataclass
class Layout:
    """Where each file goes. An archive stays a file, and is also unpacked where it lies."""

    tree: dict[str, bytes | None] = field(default_factory=dict)  # by path; None for a folder
    paths: dict[str, str] = field(default_factory=dict)  # by name in the submission
    course_files: dict[str, str] = field(default_factory=dict)  # by path: the course's name for it
    replaced: dict[str, str] = field(default_factory=dict)  # by name in the submission: the same

    def name_at(self, path: str) -> str | None:
        """The submission's name for the file at a path."""
        return next((name for name, own in self.paths.items() if own == path), None)


def lay_out(files: Files, graded: Sequence[str], data_files: Sequence[str] = ()) -> Layout:
    """Give each of a submission's files its path in the folder where the code runs.

    Where several have one path, the `graded` ones win, then what was packed with them.
    """
    around_graded = {_archives_around(name, files) for name in graded}

    def rank(name: str) -> tuple[bool, bool, int, str]:
        around = _archives_around(name, files)
        return name not in graded, around not in around_graded, len(around), name

    layout = Layout()
    for name in sorted(files.contents, key=rank):
        if any(name in around for around in around_graded):  # an archive that the work came in
            continue
        layout.paths[name] = path = _path_of(name, files)
        layout.tree.setdefault(path, files.contents[name])
    for name, path in layout.paths.items():  # `helpers.py.txt` cannot be imported
        layout.tree.setdefault(names.as_saved(path), files.contents[name])
    for name in sorted(files.folders):
        layout.tree.setdefault(_path_of(name, files), None)
    if data_files:
        _add_course_files(layout, graded, data_files)
    return layout


def _add_course_files(layout: Layout, graded: Sequence[str], data_files: Sequence[str]) -> None:
    """Put the course's files beside the code, and in place of the student's own copies."""
    code = [layout.paths[name] for name in graded] + [*filter(names.is_code, layout.tree)]
    folders = list(dict.fromkeys(map(posixpath.dirname, code)))[:_MAX_FOLDERS_WITH_DATA]
    for folder in folders:
        layout.course_files |= {posixpath.join(folder, name): name for name in data_files}

    counts = Counter(map(posixpath.basename, data_files))
    by_base_name = {posixpath.basename(name): name for name in data_files}
    for own, path in layout.paths.items():
        base_name = posixpath.basename(path)
        if counts[base_name] == 1:  # a copy that the student keeps in another folder
            layout.course_files.setdefault(path, by_base_name[base_name])
        if own in graded:  # the work itself is never replaced
            layout.course_files.pop(path, None)
        elif path in layout.course_files:
            layout.replaced[own] = layout.course_files[path]
    for path in layout.course_files:
        layout.tree.pop(path, None)


def _archives_around(name: str, files: Files) -> frozenset[str]:
    return frozenset(archive for archive in files.archives if name.startswith(f"{archive}/"))


def _path_of(name: str, files: Files) -> str:
    """Where a file or folder goes: its name, without the archives that it lies in."""
    *folders, last = name.split("/")
    kept = []
    for depth, folder in enumerate(folders, 1):
        if "/".join(folders[:depth]) not in files.archives:
            kept.append(folder)
    return names.writable("/".join([*kept, last]))
