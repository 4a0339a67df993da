"""Reads an assignment's or the engine's files, to pack them or to tell their versions apart."""

import hashlib
from pathlib import Path

from grader.assignment.locating import ENGINE

SCAFFOLD = ENGINE / "assignment" / "scaffold_files"


def source_files(folder: Path, leaving_out: tuple[Path, ...] = ()) -> dict[str, bytes]:
    """A folder's files by relative path, without caches and dotfiles."""
    files = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__" or path in leaving_out:
            continue
        if path.is_file():
            files[path.name] = path.read_bytes()
        elif path.is_dir():
            inside = source_files(path, leaving_out)
            files.update({f"{path.name}/{name}": content for name, content in inside.items()})
    return files


def engine_files() -> dict[str, bytes]:
    """The grader's own files, without any assignment, not even that of `grader new`."""
    return source_files(ENGINE, leaving_out=(ENGINE / "bundled", SCAFFOLD))


def digest(files: dict[str, bytes]) -> str:
    """A hash that changes with any file's name or content."""
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(ascii((name, len(content))).encode())
        total.update(content)
    return total.hexdigest()
