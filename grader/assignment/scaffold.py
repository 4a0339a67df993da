"""Starts a new assignment from a small, sound one."""

import re
import secrets
from pathlib import Path

from grader.assignment.source_files import SCAFFOLD, source_files
from grader.errors import InputError


def write_scaffold(folder: Path) -> None:
    if not SCAFFOLD.is_dir():
        raise InputError("This is a student's kit, which cannot start assignments. Ask staff.")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder. Name a new one.")
    name = re.sub(r"^(?=\d|$)", "hw", re.sub(r"\W", "_", folder.resolve().name, flags=re.ASCII))
    for file, content in source_files(SCAFFOLD).items():
        text = content.decode().replace("NEW_NAME", name).replace("NEW_SEED", secrets.token_hex(8))
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
