"""The two ways in which an expression can fail to have a value."""


class UnreadableError(Exception):
    """It has a symbol or construct that we do not know, so it might mean anything."""


class ImpossibleError(Exception):
    """This reading of it makes no sense, so the student must have meant another."""


def not_defined(name: str) -> str:
    """The reason that a step is unread, when nothing says what one of its names means."""
    return f"`{name}` is not defined"
