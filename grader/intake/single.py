"""One submission, named by a student who is working on it."""

from pathlib import Path

from grader.errors import InputError
from grader.intake.files import Files, is_clutter, read_files
from grader.intake.submission import CODE_SUFFIXES, is_named_for

_MAX_NEIGHBOURS = 200


def read_single(path: Path, homework: str) -> tuple[Files, str]:
    """The files, and which of them to grade if `path` says so."""
    path = path.resolve()
    if path.is_dir() or path.suffix.lower() == ".zip":
        return read_files({"" if path.is_dir() else path.name: path}), ""
    if path.suffix.lower() not in CODE_SUFFIXES:
        raise InputError(
            f"{path.name} is not a .py, .ipynb or .zip file. Give the one with your code."
        )
    files = read_files({path.name: path})
    if path.name not in files.contents:
        return files, ""
    # Its folder may be a whole Downloads folder, so only what the code mentions comes along.
    waiting = {p.name: p for p in path.parent.iterdir() if not is_clutter(p.name) and p != path}
    code = [files.contents[path.name]]
    while code and len(files.contents) < _MAX_NEIGHBOURS:
        source = code.pop()
        for name, neighbour in sorted(waiting.items()):
            if _belongs(neighbour, source, path, homework):
                contents = read_files({name: waiting.pop(name)}).contents
                files.contents.update(contents)
                code += [content for name, content in contents.items() if name.endswith(".py")]
    return files, path.name


def _belongs(neighbour: Path, source: bytes, main: Path, homework: str) -> bool:
    if neighbour.suffix.lower() in (".md", ".pdf"):
        return neighbour.stem == main.stem or is_named_for(homework, neighbour.name)
    if neighbour.suffix == ".ipynb":
        return False
    word = neighbour.stem if neighbour.suffix == ".py" else neighbour.name
    return word.encode("utf-8", "replace") in source
