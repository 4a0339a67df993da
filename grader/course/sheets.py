"""Reads CSV files and workbooks, in the forms that spreadsheet programs save them."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from grader.course.workbooks import ZIP_HEADER, read_workbook
from grader.errors import InputError

MAX_SHEET_BYTES = 50 << 20
_DELIMITERS = (",", ";", "\t")
_OLD_WORKBOOK_HEADER = b"\xd0\xcf\x11\xe0"  # also of a workbook with a password
_NUMBER = re.compile(r"[+−-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?")
_MAYBE_THOUSANDS = re.compile(r"[+−-]?[1-9]\d*,\d{3}")


def normal_heading(heading: str) -> str:
    """A heading without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", heading).casefold()


def refuse_to_write_workbook(output: Path) -> None:
    """Refuse a name that would make a CSV file look like Excel's."""
    if output.suffix.lower() in (".xlsx", ".xls"):
        raise InputError(f"Workbooks are read, but not written; name a .csv file, not {output}.")


def as_number(cell: str) -> float | None:
    """The number in a cell, with a decimal point or comma. None for text, or an unclear `1,000`."""
    text = cell.strip()
    if not _NUMBER.fullmatch(text) or _MAYBE_THOUSANDS.fullmatch(text):
        return None
    return float(text.replace(",", ".").replace("−", "-"))


@dataclass
class Sheet:
    """A table that was read from a file, whose columns are found by their headings."""

    path: Path
    header: list[str]
    rows: list[list[str]]  # none blank, and each as long as the header
    lines: list[int]  # where each row is in the file

    def column(self, *headings: str) -> int | None:
        """The column of the first of these headings that the sheet has."""
        own = [normal_heading(heading) for heading in self.header]
        for wanted in map(normal_heading, headings):
            if own.count(wanted) > 1:
                raise InputError(
                    f"{self.path} has two columns called {self.header[own.index(wanted)]}."
                )
            if wanted in own:
                return own.index(wanted)
        return None

    def reader(self, *headings: str) -> Callable[[list[str]], str]:
        """A function that gives a row's cell under these headings, or "" without such a column."""
        column = self.column(*headings)
        return lambda row: "" if column is None else row[column].strip()

    def number(self, text: str, line: int) -> float:
        """The number in a cell of this line. Anything else is refused."""
        number = as_number(text)
        if number is None:
            raise self.error(line, f"{text!r} is not a plain number, such as 2.5")
        return number

    def error(self, line: int, problem: str) -> InputError:
        """The error to raise for a problem in a line, which names the file and the line."""
        return InputError(f"{self.path}, line {line}: {problem}.")


def read_sheet(path: Path, keys: Collection[str]) -> Sheet:
    """Read a CSV file or a workbook. Its header is the first row with a heading in `keys`."""
    try:
        if path.stat().st_size > MAX_SHEET_BYTES:
            raise InputError(
                f"{path} is larger than {MAX_SHEET_BYTES >> 20} MB; is it the right file?"
            )
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    if content.startswith(_OLD_WORKBOOK_HEADER):
        raise InputError(f"{path} is an .xls file, or has a password. Save it as a plain .xlsx.")
    read = _from_workbook if content.startswith(ZIP_HEADER) else _from_csv
    sheet = read(path, content, set(map(normal_heading, keys)))
    if sheet is None:
        raise InputError(f"{path} has no header row with any of these columns: {', '.join(keys)}.")
    _fit_rows_to_header(sheet)
    return sheet


def _fit_rows_to_header(sheet: Sheet) -> None:
    """Pad short rows, and cut blank cells off long ones."""
    width = len(sheet.header)
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        if any(cell.strip() for cell in row[width:]):
            raise sheet.error(line, "this row has more cells than the header; quote any commas")
        row[:] = (row + [""] * width)[:width]


def _from_workbook(path: Path, content: bytes, keys: set[str]) -> Sheet | None:
    sheets = {
        title: sheet
        for title, rows in read_workbook(path, content).items()
        if (sheet := _below_header(path, enumerate(rows, 1), keys))
    }
    if len(sheets) > 1:
        raise InputError(
            f"{path} has several worksheets that could be meant ({', '.join(sheets)}). "
            "Save the right one by itself."
        )
    return next(iter(sheets.values()), None)


def _from_csv(path: Path, content: bytes, keys: set[str]) -> Sheet | None:
    """Read CSV text with whichever delimiter gives its header the most columns."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from None
    readings = {
        delimiter: sheet
        for delimiter in _DELIMITERS
        if (sheet := _below_header(path, _csv_rows(text, delimiter), keys))
    }
    if not readings:
        return None
    delimiter = max(readings, key=lambda delimiter: len(readings[delimiter].header))
    _refuse_unclosed_quote(path, text, delimiter)
    return readings[delimiter]


def _refuse_unclosed_quote(path: Path, text: str, delimiter: str) -> None:
    """Refuse a quote that would swallow all later rows, as it does a blank line added here."""
    lines = [*io.StringIO(text, newline=""), ""]
    *_, last_row = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    if last_row:
        raise InputError(f"{path} has a quotation mark that is never closed.")


def _csv_rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each row with its line. A cell keeps its leading spaces, unless they precede a quote."""

    def rows(skip_spaces: bool) -> dict[int, list[str]]:
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=skip_spaces)
        return {reader.line_num: row for row in reader}  # noqa: B035 (it moves with each row)

    try:
        trimmed_rows = rows(skip_spaces=True)
        exact_rows = rows(skip_spaces=False)
    except csv.Error:
        return []
    numbered = []
    for line, trimmed in trimmed_rows.items():
        exact = exact_rows.get(line, trimmed)
        differs_only_in_spaces = _stripped(exact) == _stripped(trimmed)
        numbered.append((line, exact if differs_only_in_spaces else trimmed))
    return numbered


def _stripped(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row]


def _below_header(
    path: Path, numbered: Iterable[tuple[int, list[str]]], keys: set[str]
) -> Sheet | None:
    """The table under the first row with one of `keys`, less blank rows and repeated headers."""
    remaining = iter(numbered)
    header = next((row for _, row in remaining if keys & set(map(normal_heading, row))), None)
    if header is None:
        return None
    rows = {line: row for line, row in remaining if row != header and any(_stripped(row))}
    while not header[-1].strip():
        header.pop()
    return Sheet(path, header, list(rows.values()), list(rows))
