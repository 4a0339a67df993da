"""Reads Excel's workbooks as rows of text."""

import io
import warnings
import zipfile
from datetime import datetime, time
from pathlib import Path
from typing import Any

from grader.errors import InputError

ZIP_HEADER = b"PK\x03\x04"
_MAX_UNPACKED_BYTES = 100 << 20
_MAX_COLUMNS = 2000


def read_workbook(path: Path, content: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible worksheet, by its title."""
    import openpyxl

    try:
        unpacked = sum(info.file_size for info in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked > _MAX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to more than {_MAX_UNPACKED_BYTES >> 20} MB")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and the like
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            visible = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _rows(sheet) for sheet in visible}
    except Exception as error:  # the library has no error of its own for a damaged file
        raise InputError(
            f'{path} cannot be read as a workbook ({error}). Save it as .xlsx or "CSV UTF-8".'
        ) from None


def _rows(worksheet: Any) -> list[list[str]]:
    worksheet.reset_dimensions()  # some programs state a size that leaves rows out
    return [[_text(cell) for cell in row[:_MAX_COLUMNS]] for row in worksheet.iter_rows()]


def _text(cell: Any) -> str:
    """A cell's value as a person would have typed it."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime):
        is_date_only = value.time() == time() and "h" not in cell.number_format.lower()
        if is_date_only:
            return value.date().isoformat()
        return value.isoformat(" ", "seconds" if value.second else "minutes")
    if isinstance(value, float):
        return f"{value:.15g}"  # all the digits that Excel keeps
    return str(value)
