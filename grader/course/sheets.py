"""CSV files as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError

MAX_SHEET_BYTES = 50 << 20
_DELIMITERS = (",", ";", "\t")
_NUMBER = re.compile(r"[+−-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?")
_MAYBE_THOUSANDS = re.compile(r"[+−-]?[1-9]\d*,\d{3}")


def plain(heading: str) -> str:
    """A heading without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", heading).casefold()


@dataclass
class Sheet:
    path: Path
    header: list[str]
    rows: list[list[str]]  # none blank, and each as long as the header
    lines: list[int]
    delimiter: str

    def column(self, *headings: str) -> int | None:
        """The column of the first of these headings that the sheet has."""
        own = [plain(heading) for heading in self.header]
        for wanted in map(plain, headings):
            if own.count(wanted) > 1:
                raise InputError(
                    f"{self.path} has two columns called {self.header[own.index(wanted)]}."
                )
            if wanted in own:
                return own.index(wanted)
        return None

    def reader(self, *headings: str) -> Callable[[list[str]], str]:
        """Gives a row's cell in that column, or nothing if there is no such column."""
        column = self.column(*headings)
        return lambda row: "" if column is None else row[column].strip()

    def number(self, text: str, line: int) -> float:
        if not _NUMBER.fullmatch(text) or _MAYBE_THOUSANDS.fullmatch(text):
            raise self.error(line, f"{text!r} is not a plain number, such as 2.5")
        return float(text.replace(",", ".").replace("−", "-"))

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {problem}.")


def read_sheet(path: Path, keys: Collection[str]) -> Sheet:
    """The header is the first row that has one of the headings in `keys`."""
    try:
        if path.stat().st_size > MAX_SHEET_BYTES:
            raise InputError(
                f"{path} is larger than {MAX_SHEET_BYTES >> 20} MB; is it the right file?"
            )
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8".') from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    wanted = set(map(plain, keys))
    readings = [sheet for d in _DELIMITERS if (sheet := _with_delimiter(path, text, d, wanted))]
    if not readings:
        raise InputError(f"{path} has no header row with any of these columns: {', '.join(keys)}.")
    sheet = max(readings, key=lambda sheet: len(sheet.header))
    try:
        for _ in csv.reader(
            io.StringIO(text), delimiter=sheet.delimiter, strict=True, skipinitialspace=True
        ):
            pass
    except csv.Error as error:
        if "expected after" not in str(error):  # only a space after a closing quote
            raise InputError(f"{path} has a quotation mark that is never closed.") from None
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        if any(cell.strip() for cell in row[len(sheet.header) :]):
            raise sheet.error(line, "this row has more cells than the header; quote any commas")
        row[:] = (row + [""] * len(sheet.header))[: len(sheet.header)]
    return sheet


def _with_delimiter(path: Path, text: str, delimiter: str, keys: set[str]) -> Sheet | None:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        header = next((row for row in reader if keys & set(map(plain, row))), None)
        rows = [
            (row, reader.line_num) for row in reader if row != header and any(map(str.strip, row))
        ]
    except csv.Error:
        return None
    if header is None:
        return None
    while not header[-1].strip():
        header.pop()
    return Sheet(path, header, [row for row, _ in rows], [line for _, line in rows], delimiter)
