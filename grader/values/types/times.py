"""Python's own dates, times and durations."""

from datetime import date, datetime, time, timedelta
from typing import Any

from grader.values.comparing import require_equal
from grader.values.value_type import Copying, Decoder, Encoder, Expectation, ValueType

_WRITTEN_AS_TEXT: dict[str, Any] = {"datetime": datetime, "date": date, "time": time}


class TimeType(ValueType):
    """A date, a time of day, both, or a duration. They are compared exactly."""

    classes = (datetime, date, time, timedelta)

    def convert(self, value: Any, copying: Copying) -> Any:
        # `encode` reads only what the base classes have.
        return value if isinstance(value, self.classes) and value == value else NotImplemented

    def encode(self, value: Any, encoder: Encoder) -> list[Any]:
        for name, kind in _WRITTEN_AS_TEXT.items():
            if isinstance(value, kind):
                return [self.tag, name, kind.isoformat(value)]
        return [self.tag, "timedelta", value.days, value.seconds, value.microseconds]

    def decode(self, fields: list[Any], decoder: Decoder) -> Any:
        name, *parts = fields
        if name == "timedelta":
            return timedelta(*parts)
        return _WRITTEN_AS_TEXT[name].fromisoformat(*parts)

    def compare(self, value: Any, expectation: Expectation) -> None:
        require_equal(self.table, value, expectation)

    def show(self, value: Any, depth: int) -> str:
        return str(value)
