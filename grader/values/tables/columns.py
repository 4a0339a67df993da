"""One column of a table, or one level of its labels, as fields of a message.

The first field names the column's form. Decoding imports pandas, which the sender has used.
"""

from collections.abc import Callable
from datetime import timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np

from grader.values.floats import is_numeric_array
from grader.values.packed_texts import are_texts, decode_texts, encode_texts
from grader.values.value_type import Decoder, Encoder

_TEXT_DTYPES = {"object": "object", "str": "str", "string": "string"}  # all that may be decoded


def encode_column(column: Any, encoder: Encoder) -> list[Any]:
    """The fields of a Series, an Index or one of pandas' arrays, without any labels."""
    import pandas as pd

    array, dtype = getattr(column, "array", column), column.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        parts = [array.codes, array.categories, bool(dtype.ordered)]
        return ["categories", *encoder.encode_items(parts)]
    if isinstance(dtype, pd.DatetimeTZDtype):
        moments = array.tz_convert(None).to_numpy()
        return ["zoned", *encoder.encode_items([moments, _zone_of(dtype.tz)])]
    if isinstance(dtype, pd.PeriodDtype):
        return ["periods", *encoder.encode_items([array.asi8, array.freqstr])]
    if isinstance(dtype, pd.IntervalDtype):
        parts = [array.left.array, array.right.array, array.closed]
        return ["intervals", *encoder.encode_items(parts)]
    is_plain = isinstance(array, pd.arrays.NumpyExtensionArray)
    if dtype.kind in "biuf" and hasattr(dtype, "numpy_dtype") and not is_plain:  # some may be NA
        numbers = array.to_numpy(dtype.numpy_dtype, na_value=dtype.numpy_dtype.type(0))
        return ["nullable", *encoder.encode_items([numbers, np.asarray(array.isna())])]
    entries = np.asarray(array)
    if is_numeric_array(entries) or entries.dtype.kind in "mM":
        return ["array", *encoder.encode_items([entries])]
    is_text = isinstance(dtype, pd.StringDtype)
    items = (array.to_numpy(object, na_value=None) if is_text else entries).tolist()
    if are_texts(items):
        return ["texts", _TEXT_DTYPES.get(str(dtype), "object"), *encode_texts(items, encoder)]
    return ["objects", *encoder.encode_items(items)]


def decode_series(fields: list[Any], decoder: Decoder) -> Any:
    """The column that `encode_column` wrote, as a Series with the default labels."""
    import pandas as pd

    form, *rest = fields
    if form == "texts":
        return pd.Series(decode_texts(rest[1:], decoder), dtype=_TEXT_DTYPES[rest[0]])
    parts = decoder.decode_items(rest)
    if form == "objects":
        return pd.Series(np.fromiter(parts, object, len(parts)), dtype=object)
    builders: dict[str, Callable[..., Any]] = {
        "array": np.asarray,
        "categories": pd.Categorical.from_codes,
        "intervals": pd.arrays.IntervalArray.from_arrays,
        "nullable": lambda numbers, is_missing: pd.Series(pd.array(numbers)).mask(is_missing),
        "periods": lambda ordinals, step: pd.arrays.PeriodArray(ordinals, pd.PeriodDtype(step)),
        "zoned": lambda moments, zone: pd.DatetimeIndex(moments, tz="UTC").tz_convert(_zone(zone)),
    }
    return pd.Series(builders[form](*parts))


def index_of(levels: list[Any], names: list[Any]) -> Any:
    """The Index whose levels are these Series."""
    import pandas as pd

    if len(levels) != 1:
        return pd.MultiIndex.from_arrays(levels, names=names)
    [level], [name] = levels, names
    if level.dtype == np.int64 and np.array_equal(level, np.arange(len(level))):
        return pd.RangeIndex(len(level), name=name)
    return pd.Index(level.array, dtype=level.dtype, name=name, tupleize_cols=False)


def _zone_of(zone: Any) -> str | float:
    """A time zone's name or, if it has none, its seconds ahead of UTC."""
    name = getattr(zone, "key", None) or getattr(zone, "zone", None)
    return name or (zone.utcoffset(None) or timedelta()).total_seconds()


def _zone(zone: str | float) -> Any:
    # Not by pandas' own lookup, which opens any file that a name leads to.
    return ZoneInfo(zone) if isinstance(zone, str) else timezone(timedelta(seconds=zone))
