"""A limit on how much one check reads of a student's objects, since a tree may have a cycle."""

from grader.grading.no_value import NoValueError
from grader.values.limits import MAX_MESSAGE_BYTES

MAX_READS = 50_000
_MAX_BYTES = 8 * MAX_MESSAGE_BYTES
_TIME_LIMITS = 6  # that all the reads may take together


class ReadingBudget:
    """Counts the uses of handles that are not calls: attributes, items and steps of iteration."""

    def __init__(self, seconds: float, patience: float) -> None:
        self._reads = MAX_READS * patience
        self._bytes = _MAX_BYTES * patience
        self._seconds = _TIME_LIMITS * seconds

    @property
    def is_out_of_time(self) -> bool:
        """Whether the wall clock has ended the check, as a busy machine could cause."""
        return self._seconds < 0

    def spend(self, name: str, size: int, seconds: float) -> None:
        """Count one read of an object of the graded `name`. Past the limit, the check ends."""
        self._reads -= 1
        self._bytes -= size
        self._seconds -= seconds
        if min(self._reads, self._bytes, self._seconds) < 0:
            raise NoValueError(
                "timeout",
                f"Reading what `{name}` gave did not come to an end. Does an iterator go on for "
                "ever, or does an object lead back to itself?",
            )
