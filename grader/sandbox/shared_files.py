"""The course's data files: one read-only copy, to which each child's folder has links."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

SHARED_FOLDER = "shared"  # in the scratch root


class SharedFiles:
    """Keeps the copies. Children cannot read the assignment's own folder, where the answers lie."""

    def __init__(self, scratch_root: str) -> None:
        self._folder = Path(scratch_root, SHARED_FOLDER)
        self._folder.mkdir()
        self._folder.chmod(0o711)
        self._copies: dict[Path, tuple[Path, tuple[int, ...]]] = {}  # by source, with its state
        self._count = 0

    def link_into(self, scratch: Path, links: Mapping[str, Path]) -> None:
        """Put a link to each source's copy at its path in a child's folder."""
        # Windows lets only some users make a symbolic link.
        link = os.link if os.name == "nt" else os.symlink
        for name, source in links.items():
            copy = self._copy_of(source)
            # The student's own folder has that name. Code that needs the file will be in doubt.
            with suppress(FileExistsError, NotADirectoryError):
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                link(copy, scratch / name)

    def _copy_of(self, source: Path) -> Path:
        """The copy, made again if a child that nothing confines has changed it."""
        copy, state = self._copies.get(source, (None, ()))
        if copy is None or _state_of(copy) != state:
            self._count += 1
            copy = self._folder / f"{self._count}-{source.name}"
            shutil.copyfile(source, copy)
            copy.chmod(0o444)
            self._copies[source] = copy, _state_of(copy)
        return copy


def _state_of(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except FileNotFoundError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns
