"""Starts a new assignment from a small, sound one."""

import re
import secrets
from pathlib import Path

from grader.assignment.source_files import SCAFFOLD, source_files
from grader.errors import InputError

TEMPLATES = ("functions", "classifier", "pandas")  # the first is the default


def write_scaffold(folder: Path, template: str = TEMPLATES[0]) -> None:
    """Write a small assignment into a new folder, under its name and with a seed of its own."""
    if not SCAFFOLD.is_dir():
        raise InputError("This is a student's kit, which cannot start assignments. Ask staff.")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder. Name a new one.")
    name = _as_identifier(folder.resolve().name)
    for file, content in source_files(SCAFFOLD / template).items():
        text = content.decode().replace("NEW_NAME", name).replace("NEW_SEED", secrets.token_hex(8))
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")


def _as_identifier(name: str) -> str:
    """A name that Python can import: `week-2` gives `week_2`, and `2` gives `hw2`."""
    name = re.sub(r"\W", "_", name, flags=re.ASCII)
    return name if name.isidentifier() else f"hw{name}"
