"""What a TA asks of one run of `grader grade`."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.result.classroom import Audience, SettingFlags


@dataclass(frozen=True)
class GradeRequest:
    """The arguments and flags of the command."""

    homework: str
    submissions: Path
    output: Path
    settings: SettingFlags = field(default_factory=SettingFlags)
    forget: tuple[str, ...] = ()  # names of settings
    only: tuple[str, ...] = ()
    add: bool = False
    remove_added: tuple[str, ...] = ()
    force: bool = False
    audience: Audience = "full"
    processes: int | None = None  # by default, one per core
    require_sandbox: bool = False
    junit: Path | None = None
