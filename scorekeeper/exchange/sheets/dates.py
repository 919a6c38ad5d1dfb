"""A column of dates in any common spelling. The whole column decides the order of day and month."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from scorekeeper.exchange.files.cells import is_blank, number
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.values import shown
from scorekeeper.text import folded

_ORDERS = {"mdy": "Month first", "dmy": "Day first", "ymd": "Year first"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(
    r"t?(?<!\d)(\d{1,2})(?::(\d\d)(?::\d\d(?:\.\d+)?)?|(?= ?[ap]\.?m\b))"
    r"(?: ?([ap])\.?m\b\.?)?(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d))*",
    re.ASCII,
)
_SERIAL = re.compile(r"([0-9]{5})[.,]([0-9]+)")
_EXCEL_EPOCH, _EXCEL_DAYS = date(1899, 12, 30), range(20_000, 70_000)
_YEARS = range(1930, 2100)
_NO_YEAR = 1932  # a leap year, so that February 29 is a date


@dataclass(frozen=True)
class Dates:
    known: dict[str, str | None]

    def read(self, text: str, clock: str = "") -> str | None:
        """ISO, to the minute where the cell or `clock` has a time of day."""
        if is_blank(text):
            return None
        if text not in self.known:
            raise SheetError(f"{shown(text)} is not a date, or not in the order of the others")
        day = self.known[text]
        return day and day + (_time_of_day(text) or _time_of_day(clock))


def read_dates(texts: Iterable[str], reading: Reading, title: str = "") -> Dates:
    """`title` is whatever stands above the table, which may give the year."""
    spellings = [text for text in dict.fromkeys(texts) if not is_blank(text)]
    by_order = {
        order: {text: day for text in spellings if (day := _day(text, order))} for order in _ORDERS
    }
    most = max(map(len, by_order.values()))
    fitting = [order for order in _ORDERS if len(by_order[order]) == most]
    if any("." in text[:3] for text in spellings):
        fitting.sort(key=lambda order: order != "dmy")
    fitting.sort(key=lambda order: _date_jumps(list(by_order[order].values())))
    days = by_order[fitting[0]]
    if example := next((t for t in days for o in fitting if by_order[o].get(t) != days[t]), None):
        options = {
            order: f"{_ORDERS[order]}: {_spelled(day)}"
            for order in fitting
            if (day := by_order[order].get(example))
        }
        order = reading.guess("dates", f"Which day is {example}?", options, fitting[0], sure=False)
        days = by_order[order]
        reading.notes.append(f"The date {example} is read as {_spelled(days[example])}.")
    return Dates(_with_years(days, reading, title))


def _spelled(day: date) -> str:
    return f"{day:%B} {day.day}" + ("" if day.year == _NO_YEAR else f", {day.year}")


def _date_jumps(days: list[date]) -> tuple[bool, int]:
    """Lower is likelier: games are in the past, and each is dated close to the one before."""
    ahead = date.today() + timedelta(days=366)
    return any(day > ahead for day in days), sum(abs((b - a).days) for a, b in pairwise(days))


def _with_years(days: dict[str, date], reading: Reading, title: str) -> dict[str, str | None]:
    known: dict[str, str | None] = {text: day.isoformat() for text, day in days.items()}
    yearless = [text for text, day in days.items() if day.year == _NO_YEAR]
    if not yearless:
        return known
    in_title = re.search(r"\b(19[5-9]|20[0-9])[0-9]\b", title)
    guess, now = in_title[0] if in_title else "none", date.today().year
    options = {"none": "Leave these games without dates"}
    options |= {
        year: year for year in (*map(str, range(now, now - 30, -1)), guess) if year != "none"
    }
    answer = reading.guess("year", f"Which year is {yearless[0]} in?", options, guess, sure=False)
    if answer == "none":
        reading.notes.append(f"Dates such as {yearless[0]} have no year, and are left out.")
        return known | dict.fromkeys(yearless)
    year, month = int(answer), days[yearless[0]].month
    for text in yearless:
        year += round((month - days[text].month) / 12)  # December, then January
        month = days[text].month
        day = _date(year, month, days[text].day)
        known[text] = day.isoformat() if day else None
    return known


def _day(text: str, order: str) -> date | None:
    if len(text) > 60:
        return None
    spelling = _CLOCK.sub(" ", folded(text)).strip()
    serial = _SERIAL.fullmatch(spelling)
    value = int(serial[1]) if serial else number(spelling)
    if value is not None and value in _EXCEL_DAYS and spelling[0] != "0":
        return _EXCEL_EPOCH + timedelta(days=value)
    if value is not None and value > 9999:
        return _compact_date(f"{value:06}" if value < 10**6 else f"{value:08}", order)
    parts = re.findall(r"[0-9]+", spelling)
    named = [w[:3] for w in re.findall(r"[a-z]{3,}", spelling) if w[:3] in _MONTHS]
    if named and len(parts) in (1, 2):
        day, year = (*parts, _NO_YEAR)[:2] if len(parts[0]) < 4 else (parts[-1], parts[0])
        return _date(int(year), _MONTHS.index(named[-1]) + 1, int(day))
    if len(parts) == 2 and order != "ymd" and re.search(r"[0-9][-/.][0-9]", spelling):
        parts.append(str(_NO_YEAR))
    if len(parts) != 3 or named:
        return None
    given = dict(zip("ymd" if len(parts[0]) == 4 else order, map(int, parts), strict=True))
    return _date(given["y"], given["m"], given["d"])


def _compact_date(digits: str, order: str) -> date | None:
    given, rest = {}, digits
    for part in order:
        width = len(digits) - 4 if part == "y" else 2
        given[part], rest = int(rest[:width]), rest[width:]
    return _date(given["y"], given["m"], given["d"])


def _date(year: int, month: int, day: int) -> date | None:
    if year < 100:
        year += 2000 if year < 69 else 1900
    try:
        return date(year, month, day) if year in _YEARS else None
    except (ValueError, OverflowError):
        return None


def _time_of_day(text: str) -> str:
    if serial := _SERIAL.fullmatch(text):
        hour, minute = divmod(min(round(float(f"0.{serial[2]}") * 24 * 60), 24 * 60 - 1), 60)
        return f"T{hour:02}:{minute:02}" if hour or minute else ""
    if not text or not (clock := _CLOCK.search(folded(text[:60]))):
        return ""
    hour, minute = int(clock[1]), int(clock[2] or 0)
    if clock[3]:
        hour = hour % 12 + (12 if clock[3] == "p" else 0)
    return f"T{hour:02}:{minute:02}" if hour < 24 and minute < 60 else ""
