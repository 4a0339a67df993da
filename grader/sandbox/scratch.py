"""A child's scratch folder: filled with a submission's files, and removed whatever it holds."""

import errno
import os
import secrets
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

Tree = Mapping[str, bytes | None]  # relative POSIX path -> content, or None for a folder

MACHINE_FAULTS = (
    errno.ENOSPC,
    errno.EDQUOT,
    errno.EFBIG,
    errno.EIO,
    errno.EROFS,
    errno.ENOMEM,
    errno.EMFILE,
    errno.ENFILE,
)


def write_tree(scratch: Path, files: Tree) -> None:
    """Write the files in order, leaving out any whose name is taken or refused.

    Code that needs such a file then finds it missing, and that puts its result in doubt.
    """
    for name, content in files.items():
        path = scratch / name
        try:
            if content is None:
                path.mkdir(parents=True, exist_ok=True)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)
        except OSError as error:
            if error.errno in MACHINE_FAULTS:
                raise


def remove_tree(root: str) -> None:
    """Remove a folder of any depth, without following links.

    Student code can nest folders deeper than a path or Python's recursion can reach. So each
    subfolder is first moved up to the root, and emptied from there.
    """
    waiting = [root]
    while waiting:
        folder = waiting.pop()
        with suppress(OSError):
            for entry in list(os.scandir(folder)):
                with suppress(OSError):  # the rest must still go
                    waiting += _remove_or_move_up(entry, root)
            if folder != root:
                os.rmdir(folder)
    with suppress(OSError):
        os.rmdir(root)


def _remove_or_move_up(entry: "os.DirEntry[str]", root: str) -> list[str]:
    """Remove a file, or move a folder into `root`. Returns what is left to be emptied."""
    status = entry.stat(follow_symlinks=False)
    is_junction = getattr(status, "st_reparse_tag", 0)  # a Windows link that looks like a folder
    if stat.S_ISDIR(status.st_mode) and not is_junction:
        os.chmod(entry.path, 0o700)
        moved = os.path.join(root, secrets.token_hex(8))
        os.rename(entry.path, moved)
        return [moved]
    if os.name == "nt" and not is_junction:  # Windows keeps a file that is read-only
        os.chmod(entry.path, 0o600)
    os.unlink(entry.path)
    return []
