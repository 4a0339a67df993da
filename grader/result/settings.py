"""What decides a class's points, besides the assignment and the marks."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from grader.result.origin import Person

LAYOUTS = ("plain", "blackboard", "brightspace", "canvas", "cmsx", "gradescope", "moodle")


class SettingFlags(Struct, frozen=True):
    """The settings that one command names, as typed. Each is None where its flag is left out."""

    roster: Path | None = None
    deadline: str | None = None
    grace: float | None = None
    late_penalty: float | None = None
    extensions: Path | None = None
    times: Path | None = None
    layout: str | None = None
    seed: str | None = None
    time_limit: float | None = None
    memory_limit: int | None = None


SETTING_NAMES = SettingFlags.__struct_fields__


class Deadline(Struct, frozen=True):
    moment: datetime
    zone: str = ""  # its name; without one, the moment's offset holds all year


class Extension(Struct, frozen=True, omit_defaults=True):
    """Days after the class's deadline, or else a deadline of the student's own."""

    person: Person
    days: float = 0
    deadline: datetime | None = None  # in the class's zone, unless it has one


class SubmissionTime(Struct, frozen=True):
    person: Person
    submitted: datetime  # in the deadline's zone, unless it has one


class SheetSource(Struct, frozen=True):
    """The file that a setting was read from, as it was then."""

    path: str
    digest: str


class ClassSettings(Struct, frozen=True, omit_defaults=True):
    """Each is named after its flag, and is None until a TA gives it."""

    roster: list[Person] | None = None
    deadline: Deadline | None = None
    grace: float | None = None  # minutes
    late_penalty: float | None = None  # percent of the full points, for each day begun
    extensions: list[Extension] | None = None
    times: list[SubmissionTime] | None = None
    layout: str | None = None
    seed: str | None = None
    time_limit: float | None = None
    memory_limit: int | None = None
    sources: dict[str, SheetSource] = {}  # by setting
    revision: int = 0  # counts the changes, so that of two copies the newer is known
