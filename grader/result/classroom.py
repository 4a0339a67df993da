"""`class.json`: who sent what, the class's settings, and the assignment's outline.

With each submission's result, that is all that marking and exporting need to know.
"""

import re
from datetime import datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from grader.result.record import Attention, total

CLASS_FORMAT = 2
USUAL_NETID = re.compile(r"[a-z]{2,3}\d{1,5}")
Audience = Literal["full", "public"]


class Person(Struct, frozen=True, omit_defaults=True):
    """A student, as the download or the roster gives them. Every field may be empty."""

    netid: str = ""
    name: str = ""
    email: str = ""
    student_id: str = ""
    lms_id: str = ""  # such as Canvas's user id, or Moodle's participant id
    group: str = ""
    lms: str = ""  # the system whose number `lms_id` is, where that is known


class Origin(Struct, frozen=True, omit_defaults=True):
    """What the download says about a submission: who sent it, and when."""

    people: tuple[Person, ...] = ()
    whole_group: bool = False  # `people` is everyone, and not only whoever uploaded
    submitted: datetime | None = None  # without a zone where the download gives none
    marked_late: bool = False
    label: str = ""  # a person's or a group's name, as the download spells it
    other_readings: tuple[tuple[Person, ...], ...] = ()  # who else its file names could mean
    is_unclear: bool = False  # `people` is too uncertain to use unless a roster confirms it
    handback: str = ""  # how a file's name must begin for the LMS to take it back

    @property
    def lms(self) -> str:
        """The system that knows the sender by a number of its own, if any does."""
        return self.people[0].lms if self.people else ""


class Deadline(Struct, frozen=True):
    """When the work is due, and the time zone in which the class counts its days."""

    moment: datetime
    zone: str = ""  # its name; without one, the moment's offset holds all year


class Extension(Struct, frozen=True, omit_defaults=True):
    """A student's extra time: days after the class's deadline, or else a deadline of their own."""

    person: Person
    days: float = 0
    deadline: datetime | None = None  # in the class's zone, unless it has one


class SubmissionTime(Struct, frozen=True):
    """When a student submitted, as a TA's sheet of times gives it."""

    person: Person
    submitted: datetime  # in the deadline's zone, unless it has one


class SheetSource(Struct, frozen=True):
    """The file that a setting was read from, as it was then."""

    path: str
    digest: str


class ClassSettings(Struct, frozen=True, omit_defaults=True):
    """The settings that hold for a class from run to run.

    Each is named after its flag, and is None until a TA gives it.
    """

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


class WrittenInfo(Struct):
    """A part's written question, with the model answer and the rubric that a TA marks it by."""

    points: float
    prompt: str
    model_answer: str
    rubric: dict[str, float]


class PartInfo(Struct):
    """The outline of one part. `points` are those of its checks alone."""

    id: str
    title: str
    points: float
    text: str
    asks: dict[str, str]  # graded name -> its description
    written: WrittenInfo | None = None


class CheckInfo(Struct):
    """The outline of one check, which is the same for every submission."""

    name: str
    title: str
    part: str
    hidden: bool
    points: float
    expected: str = ""  # the right short answer, for the TA who settles one


class AssignmentInfo(Struct):
    """The outline of an assignment: what reports and marking need of it, without its code."""

    name: str
    title: str
    group_size: int
    parts: list[PartInfo]
    checks: list[CheckInfo]
    hints: dict[str, str]  # by mistake
    foundations: dict[str, list[str]]  # all that each function may build on

    @property
    def written(self) -> dict[str, WrittenInfo]:
        """The written questions, by the id of their part."""
        return {part.id: part.written for part in self.parts if part.written}

    @property
    def automatic_points(self) -> float:
        """The most points that the checks can give."""
        return total(part.points for part in self.parts)

    @property
    def points(self) -> float:
        """The most points in all, automatic and written."""
        return total([self.automatic_points, *(info.points for info in self.written.values())])


class ListedSubmission(Struct, omit_defaults=True):
    """A submission's entry in `class.json`: where it came from, and notes for a TA about that."""

    id: str
    origin: Origin = Origin()
    attention: list[Attention] = []
    outdated: bool = False  # left out by --only, though its result no longer holds
    added: bool = False  # by a TA, from outside the download
    replaces: str = ""  # the version of the download's submission that has the same id
    team: dict[str, str] = {}  # that submission's TEAM, which holds if the added work has none
    newer: list[str] = []  # the download's submissions that came or changed after it was added


class Classroom(Struct, kw_only=True):
    """The content of `class.json`: the class as the last run of grading left it."""

    format: int = CLASS_FORMAT
    assignment: AssignmentInfo
    layout: str
    download: str = ""  # a fingerprint of its path, to tell it from work that is added
    submissions: list[ListedSubmission] = field(name="listings")
    audience: Audience = "full"
    settings: ClassSettings = field(default_factory=ClassSettings)  # as they were applied
    notices: list[str] = []  # about the download
    run_notices: list[str] = []  # about the last run
    ungraded: int = 0  # submissions in the download that --only has left without a result
    complete: bool = True  # False while a run is under way, or after one was cut short
