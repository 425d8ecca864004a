"""Read a column of times. Where it could mean two things, ask rather than guess."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
import re

from dateutil import parser  # type: ignore[import-untyped]

from .table import Cell

YEARS = range(1990, 2100)
ORDERS = ("dmy", "mdy", "ymd")
SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001 - a spreadsheet's days are on the wall clock
SERIAL_DIGITS_FOR_SECONDS = 5
_SERIAL = re.compile(r"\d{5}(?:[.,](\d+))?")
_UNIX = re.compile(r"(\d{9,10})(?:[.,](\d+)|(\d{3}))?")
_NUMERIC_DATE = re.compile(r"\d{1,2}([./-]) ?\d{1,2}\1 ?(?:\d{4}|\d{1,2})(?!\d)\.?")
_DOTTED_CLOCK = re.compile(r"(?<=[ T])(\d{1,2})\.(\d\d)\.(\d\d)(?!\d)")
_NAMED_OFFSET = re.compile(r"(?:UTC|GMT) ?(?=[+-]\d)")  # dateutil reads these as POSIX does
_SECONDS = re.compile(r"(?<![+\d-])\d{1,2}[:.]\d\d[:.]\d\d|T\d{6}")
_UNMISTAKABLE_DATE = re.compile(r"[A-Za-z]{3}|^\d{4}\D")


@dataclass(frozen=True, slots=True)
class Spelling:
    """What the user has said about times that don't say it themselves."""

    zone: tzinfo | None = None
    order: str | None = None


def read_times(cells: Sequence[Cell], spelling: Spelling) -> list[float]:
    """Return each cell's Unix time."""
    order = spelling.order or _find_order(cells)
    return [_timestamp(cell, _moment(cell, order), spelling.zone) for cell in cells]


def require_seconds(cells: Sequence[Cell]) -> None:
    """Refuse times that were rounded to the minute, since most pulses of motion are shorter."""
    coarse = [cell for cell in cells if not _has_seconds(cell.text)]
    if 2 * len(coarse) > len(cells):
        raise coarse[0].error(
            "has lost its seconds; format the column as yyyy-mm-dd hh:mm:ss before saving, "
            "or use the file as it was downloaded"
        )


def _has_seconds(text: str) -> bool:
    if serial := _SERIAL.fullmatch(text):
        return len(serial[1] or "") >= SERIAL_DIGITS_FOR_SECONDS
    numeric = _NUMERIC_DATE.match(text)
    return bool(_UNIX.fullmatch(text) or _SECONDS.search(text, numeric.end() if numeric else 0))


def _find_order(cells: Sequence[Cell]) -> str:
    """Return the one order of day and month that fits the whole column."""
    dates = {found[0]: cell for cell in cells if (found := _NUMERIC_DATE.match(cell.text))}
    fitting: Sequence[str] = ORDERS
    for text, cell in dates.items():
        if not (fitting := [order for order in fitting if _day(text, order)]):
            raise cell.error("is not a date with day and month in the order of the lines above")
    for text, cell in dates.items():
        if len({_day(text, order) for order in fitting}) > 1:
            raise cell.error(
                f"could be more than one date; add --date-order {' or '.join(fitting)}"
            )
    return fitting[0]


def _day(text: str, order: str) -> date | None:
    for year in "Yy":
        with suppress(ValueError):
            pattern = " ".join(f"%{letter}" for letter in order).replace("y", year)
            return date.strptime(" ".join(re.findall(r"\d+", text)), pattern)
    return None


def _moment(cell: Cell, order: str) -> datetime:
    text = " ".join(cell.text.split())
    if _SERIAL.fullmatch(text):
        return SERIAL_ZERO + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400, 3))
    if unix := _UNIX.fullmatch(text):
        return datetime.fromtimestamp(float(f"{unix[1]}.{unix[2] or unix[3] or 0}"), UTC)
    if numeric := _NUMERIC_DATE.match(text):
        if not (day := _day(numeric[0], order)):
            raise cell.error(f"is not a date in the order {order}")
        text = f"{day}{text[numeric.end() :]}"
    text = _NAMED_OFFSET.sub("", _DOTTED_CLOCK.sub(r"\1:\2:\3", text))
    with suppress(ValueError):
        return datetime.fromisoformat(text)

    def known_zone(name: str | None, offset: int | None) -> int | None:
        if name and offset is None:
            raise cell.error(f"names the zone {name}, which could be several; write an offset")
        return offset

    if _UNMISTAKABLE_DATE.search(text):
        with suppress(ValueError, ArithmeticError):
            moment: datetime = parser.parse(text, default=SERIAL_ZERO, tzinfos=known_zone)
            if moment.year != SERIAL_ZERO.year:  # or else dateutil filled it in
                return moment
    raise cell.error("is not a date and time, such as 2026-03-14 21:05:09")


def _timestamp(cell: Cell, moment: datetime, zone: tzinfo | None) -> float:
    if moment.year not in YEARS:
        raise cell.error(f"is not between {YEARS[0]} and {YEARS[-1]}")
    if moment.tzinfo:
        return moment.timestamp()
    if zone is None:
        raise cell.error(
            "has no time zone; add --times-in UTC if a spreadsheet only dropped the export's Z, "
            "or name the zone that the times were converted to"
        )
    earlier, later = (moment.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    if earlier != later:
        raise cell.error(
            f"happened {'twice' if earlier < later else 'never'} in {zone}, as the clocks changed; "
            "check --times-in, or add an offset such as +01:00 to that hour's times"
        )
    return earlier
