"""How large a value may be when it crosses between processes."""

MEGABYTE = 1 << 20
MAX_MESSAGE_BYTES = 64 * MEGABYTE
MAX_STRUCTURE_BYTES = 2 * MEGABYTE  # all of a message but its arrays and bytes
MAX_DEPTH = 100
MAX_ITEMS = 200_000  # in lists, tuples, sets and dicts together
MAX_PACKED_ITEMS = 2_000_000  # texts and numbers that cross packed, and become an object each

TOO_LARGE = f"it is larger than {MAX_MESSAGE_BYTES // MEGABYTE} MB"
TOO_DEEP = f"it holds itself, or is nested more than {MAX_DEPTH} deep"
TOO_MANY = "it holds too many separate items, or too much text"
NOT_A_MESSAGE = "it is not a valid message"

_BYTES_PER_NUMBER = 8


class WireError(ValueError):
    """A value that cannot be sent, or bytes that are not a message."""


def require_sendable(numbers: int) -> None:
    """Refuse a lazy or broadcast container of so many numbers, before it is laid out in memory."""
    if numbers * _BYTES_PER_NUMBER > MAX_MESSAGE_BYTES:
        raise WireError(TOO_LARGE)
