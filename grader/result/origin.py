"""What a download says about a submission, apart from its files."""

import re
from datetime import datetime

from msgspec import Struct

USUAL_NETID = re.compile(r"[a-z]{2,3}\d{1,5}")


class Person(Struct, frozen=True, omit_defaults=True):
    """Whatever the download or the roster gives; every field may be empty."""

    netid: str = ""
    name: str = ""
    email: str = ""
    student_id: str = ""
    lms_id: str = ""  # such as Canvas's user id, or Moodle's participant id
    group: str = ""
    lms: str = ""  # the system whose number `lms_id` is, where that is known


class Origin(Struct, frozen=True, omit_defaults=True):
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
