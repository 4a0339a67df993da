"""`class.json`: what marking and exporting need to know, besides each submission's result."""

from typing import Literal

from msgspec import Struct, field

from grader.result.origin import Origin
from grader.result.record import Attention, total
from grader.result.settings import ClassSettings

CLASS_FORMAT = 2

Audience = Literal["full", "public"]


class WrittenInfo(Struct):
    points: float
    prompt: str
    model_answer: str
    rubric: dict[str, float]


class PartInfo(Struct):
    id: str
    title: str
    points: float
    text: str
    asks: dict[str, str]  # graded name -> its description
    written: WrittenInfo | None = None


class CheckInfo(Struct):
    name: str
    title: str
    part: str
    hidden: bool
    points: float
    expected: str = ""  # the right short answer, for the TA who settles one


class AssignmentInfo(Struct):
    name: str
    title: str
    group_size: int
    parts: list[PartInfo]
    checks: list[CheckInfo]
    hints: dict[str, str]  # by mistake
    foundations: dict[str, list[str]]  # all that each function may build on

    @property
    def written(self) -> dict[str, WrittenInfo]:
        return {part.id: part.written for part in self.parts if part.written}

    @property
    def automatic_points(self) -> float:
        return total(part.points for part in self.parts)

    @property
    def points(self) -> float:
        return total([self.automatic_points, *(info.points for info in self.written.values())])


class Listing(Struct, omit_defaults=True):
    id: str
    origin: Origin = Origin()
    attention: list[Attention] = []
    outdated: bool = False  # left out by --only, though its result no longer holds
    added: bool = False  # by a TA, from outside the download
    replaces: str = ""  # the version of the download's submission that has the same id
    team: dict[str, str] = {}  # that submission's TEAM, which holds if the added work has none
    newer: list[str] = []  # the download's submissions that came or changed after it was added


class Classroom(Struct, kw_only=True):
    format: int = CLASS_FORMAT
    assignment: AssignmentInfo
    layout: str
    download: str = ""  # a fingerprint of its path, to tell it from work that is added
    listings: list[Listing]
    audience: Audience = "full"
    settings: ClassSettings = field(default_factory=ClassSettings)  # as they were applied
    notices: list[str] = []  # about the download
    run_notices: list[str] = []  # about the last run
    ungraded: int = 0  # submissions in the download that --only has left without a result
    complete: bool = True  # False while a run is under way, or after one was cut short
