"""The types that stand for an object in the other process."""

from typing import Any

from grader.values.limits import NOT_A_MESSAGE, WireError
from grader.values.remote import Handle, Reference
from grader.values.value_type import Decoder, Encoder, ValueType

_MAX_KIND_CHARACTERS = 60


class ReferenceType(ValueType):
    """An object's number, which the receiver turns into a handle, or back into the object."""

    classes = (Reference,)

    def encode(self, value: Reference, encoder: Encoder) -> list[Any]:
        return [self.tag, value.in_grader, value.number, value.kind]

    def decode(self, fields: list[Any], decoder: Decoder) -> Any:
        if [type(field) for field in fields] != [bool, int, str]:
            raise WireError(NOT_A_MESSAGE)
        in_grader, number, kind = fields
        return decoder.resolve(Reference(in_grader, number, kind[:_MAX_KIND_CHARACTERS]))


class HandleType(ValueType):
    """An object of the student's, as a check sees it. It goes back as its reference."""

    classes = (Handle,)

    def describe(self, value: Handle) -> str:
        return f"an object of type {value.reference.kind}"
