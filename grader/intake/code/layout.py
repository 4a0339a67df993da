"""Lays a submission's files out for its code to run among, as they were for the student."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.intake import names
from grader.intake.files import Files


@dataclass
class Layout:
    """Where each file goes. An archive stays a file, and is also unpacked where it lies."""

    tree: dict[str, bytes | None] = field(default_factory=dict)  # by path; None for a folder
    paths: dict[str, str] = field(default_factory=dict)  # by name in the submission

    def name_at(self, path: str) -> str | None:
        """The submission's name for the file at a path."""
        return next((name for name, own in self.paths.items() if own == path), None)


def lay_out(files: Files, graded: Sequence[str]) -> Layout:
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
    return layout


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
