"""What a download says about a submission, apart from its files."""

from datetime import datetime

from msgspec import Struct


class Person(Struct, frozen=True, omit_defaults=True):
    """Whatever the download or the roster gives; every field may be empty."""

    netid: str = ""
    name: str = ""
    email: str = ""
    student_id: str = ""
    lms_id: str = ""  # Canvas's user id, or Moodle's participant id
    group: str = ""


class Origin(Struct, frozen=True, omit_defaults=True):
    people: tuple[Person, ...] = ()
    whole_group: bool = False  # `people` is everyone, and not only whoever uploaded
    submitted: datetime | None = None  # without a zone where the download gives none
    marked_late: bool = False
