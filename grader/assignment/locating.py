"""Finds the folder that a name such as `hw5` means."""

from importlib.util import find_spec
from pathlib import Path

from grader.errors import InputError

ENGINE = Path(__file__).parents[1]
OUTLINE_FILE = "assignment.py"
HINTS_FILE = "sealed_hints.json"  # in a kit only
SETTINGS_FILE = "proof_settings.json"  # in a kit only


def bundled_folder() -> Path:
    """The folder of hw5 and hw1: in the package, or beside it in a checkout. A kit has none."""
    is_checkout = (ENGINE.parent / "pyproject.toml").is_file() and not (ENGINE / "bundled").is_dir()
    return ENGINE.parent / "reference" if is_checkout else ENGINE / "bundled"


def kit_package(name: str) -> str:
    """The package in which a student's kit installs an assignment's public half."""
    return f"grader_kit_{name}"


def locate(homework: str) -> Path:
    """The folder that a command's HW means: a path, a bundled homework, or an installed kit."""
    folder = Path(homework)
    named = _installed(homework) if homework.isidentifier() else None
    if not (folder / OUTLINE_FILE).is_file():
        if named:
            return named
        known = sorted(path.parent.name for path in bundled_folder().glob(f"*/{OUTLINE_FILE}"))
        names = f"{', '.join(known)}, or " if known else ""
        raise InputError(
            f"There is no assignment {homework!r}. Give {names}the path of a folder that holds "
            f"{OUTLINE_FILE}."
        )
    if named and named.resolve() != folder.resolve():
        raise InputError(
            f"{homework} means both an installed assignment and a folder here. "
            f"Write ./{homework} for the folder, or run from elsewhere."
        )
    return folder.resolve()


def _installed(name: str) -> Path | None:
    if (bundled_folder() / name / OUTLINE_FILE).is_file():
        return bundled_folder() / name
    kit = find_spec(kit_package(name))
    return Path(kit.origin).parent if kit and kit.origin else None
