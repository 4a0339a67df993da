"""The table of value types. A new type is a class in `values/types`, and a line here."""

from grader.values.types.arrays import ArrayType
from grader.values.types.containers import DictType, ListType, TupleType
from grader.values.types.random_generators import GeneratorType
from grader.values.types.references import HandleType, ReferenceType
from grader.values.types.scalars import BytesType, NoneType, NumberType, TextType
from grader.values.value_type import ValueTable

# Where two entries could take a value, the earlier one does.
VALUE_TYPES = ValueTable(
    [
        NoneType,
        TextType,
        NumberType,
        BytesType,
        DictType,
        ArrayType,
        TupleType,
        ListType,
        GeneratorType,
        ReferenceType,
        HandleType,
    ]
)

show = VALUE_TYPES.show
describe = VALUE_TYPES.describe
size_of = VALUE_TYPES.size
