"""One submission, named by a student who is working on it."""

import os
from pathlib import Path

from grader.errors import InputError
from grader.intake import names
from grader.intake.files import Files, Skipped, is_assignment, read_files

_MAX_NEIGHBOURS = 200
_STAFF_FOLDERS = ("solution", "hidden", "mistakes", "alternatives", "written")


def read_single(path: Path, homework: str) -> tuple[Files, str]:
    """The files, and which of them to grade if `path` says so."""
    path = path.resolve()
    if path.is_dir() or names.is_archive(path.name):
        return read_files({"" if path.is_dir() else path.name: path}), ""
    if not names.is_code(path.name):
        raise InputError(
            f"{path.name} is not a .py, .ipynb or .zip file. Give the one with your code."
        )
    files = read_files({path.name: path})
    if path.name not in files.contents:
        return files, ""
    if not _is_among_answers(path):
        _add_neighbours(files, path, homework)
    if b"../" in files.contents[path.name]:
        reason = "it lies outside this file's folder. To bring it along, check the whole folder"
        files.skipped.append(Skipped("whatever `../` names", reason, could_hold_work=False))
    return files, path.name


def _is_among_answers(path: Path) -> bool:
    """Whether the file's neighbours are an assignment's own. A class kept inside one is not."""
    for folder in path.parents:
        if os.path.isfile(folder / "assignment.py") and is_assignment(os.listdir(folder)):
            return folder == path.parent or path.relative_to(folder).parts[0] in _STAFF_FOLDERS
    return False


def _add_neighbours(files: Files, path: Path, homework: str) -> None:
    """Its folder may be a whole Downloads folder, so only what the code mentions comes along."""
    waiting = {p.name: p for p in path.parent.iterdir() if not names.is_clutter(p.name)}
    waiting.pop(path.name, None)
    code = [files.contents[path.name]]
    while code and len(files.contents) < _MAX_NEIGHBOURS:
        source = code.pop()
        for name, neighbour in sorted(waiting.items()):
            if _belongs(neighbour, source, path, homework):
                added = read_files({name: waiting.pop(name)})
                files.add(added)
                code += [content for name, content in added.contents.items() if names.is_code(name)]


def _belongs(neighbour: Path, source: bytes, main: Path, homework: str) -> bool:
    if neighbour.suffix.lower() in (".md", ".pdf"):
        return neighbour.stem == main.stem or names.is_named_for(homework, neighbour.name)
    word = neighbour.stem if neighbour.suffix == ".py" else neighbour.name
    return word.encode("utf-8", "replace") in source
