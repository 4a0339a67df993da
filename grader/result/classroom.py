"""`class.json`: what marking and exporting need to know, besides each submission's result."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from grader.result.origin import Origin, Person
from grader.result.record import FORMAT, Attention, total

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


class LatePolicy(Struct):
    deadline: datetime
    zone: str = ""  # its name; without one, the deadline's offset holds all year
    grace_minutes: float = 0
    percent_per_day: float = 0
    extensions: dict[str, datetime] = {}  # NetID -> that student's deadline


class Listing(Struct, omit_defaults=True):
    id: str
    origin: Origin = Origin()
    attention: list[Attention] = []
    outdated: bool = False  # left out by --only, though its result no longer holds


class Classroom(Struct, kw_only=True):
    format: int = FORMAT
    assignment: AssignmentInfo
    layout: str
    listings: list[Listing]
    audience: Audience = "full"
    roster: list[Person] | None = None
    late_policy: LatePolicy | None = None
    notices: list[str] = []
    ungraded: int = 0  # submissions in the download that --only has left without a result
    complete: bool = True  # False while a run is under way, or after one was cut short
