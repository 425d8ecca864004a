"""Read named columns from a CSV file, however a spreadsheet has saved it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
import csv
from dataclasses import dataclass
import gzip
import io
from itertools import islice
from pathlib import Path
import re
import zlib

from charset_normalizer import from_bytes

MAX_BYTES = 100_000_000
MAX_ROWS = 1_000_000
HEADER_WITHIN_LINES = 50
SEPARATORS = ",;\t|"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class InputError(Exception):
    """Something that the user can put right, in words that say how."""


@dataclass(frozen=True, slots=True)
class Cell:
    """A value, and where it stands."""

    text: str
    file: str
    line: int

    def error(self, problem: str) -> InputError:
        """Blame this cell."""
        return InputError(f"{self.file}, line {self.line}: {self.text[:80]!r} {problem}")


def read_text(path: Path) -> str:
    """Return a file's text, unpacked if it is gzipped."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if data.startswith(b"\x1f\x8b") and len(data) <= MAX_BYTES:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be read: {error}") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: is over {MAX_BYTES:,} bytes; export fewer entities or days")
    if data.startswith(_WORKBOOKS):
        raise InputError(f"{path}: is a workbook or a zip archive; save the sheet as CSV")
    if (text := from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()) is None:
        raise InputError(f"{path}: is not text in UTF-8, UTF-16 or Windows-1252")
    return str(text).removeprefix("\ufeff")


def read_table(path: Path, columns: Sequence[str]) -> list[tuple[Cell, ...]]:
    """Return the cells of these columns, in this order, for each row that has anything in it."""
    lines = io.StringIO(read_text(path), newline=None)
    file = str(path)
    header_line, separator, header = _find_header(file, lines, columns)
    places = [header.index(column) for column in columns]
    table: list[tuple[Cell, ...]] = []
    for line, row in _rows(file, lines, separator, header_line):
        if len(row) <= max(places) or any(row[len(header) :]):
            raise Cell(separator.join(row), file, line).error(
                f"has {len(row)} cells, but the header on line {header_line} has {len(header)}"
            )
        if _name(row[places[0]]) == columns[0]:  # the header again, where exports were joined
            if [_name(row[place]) for place in places] != list(columns):
                raise Cell(separator.join(row), file, line).error("is another, different header")
            continue
        table.append(tuple(Cell(row[place], file, line) for place in places))
        if len(table) > MAX_ROWS:
            raise InputError(f"{file}: has over {MAX_ROWS:,} rows; export fewer entities or days")
    if not table:
        raise InputError(f"{file}: has no rows below the header on line {header_line}")
    return table


def _name(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading.lower()).strip("_")


def _find_header(
    file: str, lines: Iterator[str], columns: Sequence[str]
) -> tuple[int, str, list[str]]:
    for number, line in enumerate(islice(lines, HEADER_WITHIN_LINES), 1):
        with suppress(csv.Error):
            separator = csv.Sniffer().sniff(line[:1000], SEPARATORS).delimiter
            header = [_name(cell) for cell in next(csv.reader([line], delimiter=separator))]
            if all(header.count(column) == 1 for column in columns):
                return number, separator, header
    raise InputError(
        f"{file}: none of the first {HEADER_WITHIN_LINES} lines is a header that names each of "
        f"{', '.join(columns)} once, separated by commas, semicolons, tabs or bars"
    )


def _rows(
    file: str, lines: Iterator[str], separator: str, header_line: int
) -> Iterator[tuple[int, list[str]]]:
    # Strict, or a quote that is never closed would swallow the rest of the file.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for raw in reader:
            row = [cell.strip() for cell in raw]
            if any(row) and not row[0].startswith("#"):
                yield line, row
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file}, line {line}: check the quotation marks ({error})") from error
