"""Dates in any common spelling. A whole column decides the order of day and month."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import pairwise

from scorekeeper.exchange.files.cells import is_blank, number
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.values import shown
from scorekeeper.text import capital, folded

NO_YEAR = 1932  # a leap year, so that February 29 is a date
_ORDERS = {"mdy": "Month first", "dmy": "Day first", "ymd": "Year first"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
CLOCK = re.compile(
    r"t?(?<!\d)(\d{1,2})(?::(\d\d)(?::\d\d(?:\.\d+)?)?|(?= ?[ap]\.?m\b))"
    r"(?: ?([ap])\.?m\b\.?)?(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d))*",
    re.ASCII | re.IGNORECASE,
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_DAY, _YEAR = r"[0-3]?[0-9](?:st|nd|rd|th)?", r"(?:19|20)[0-9]{2}"
_DATE = re.compile(
    rf"(?<![\w/.])(?:{_YEAR}[-/.][01]?[0-9][-/.][0-3]?[0-9]"
    rf"|[0-3]?[0-9]([-/.])[0-3]?[0-9]\1(?:{_YEAR}|[0-9]{{2}})"
    rf"|{_MONTH}[ -]?{_DAY}(?![0-9]| ?- ?[0-9]{{1,2}}\b)(?:,? {_YEAR}|,? '[0-9]{{2}})?"
    rf"|{_DAY}(?: of |[ -]?){_MONTH}(?:,? ?{_YEAR}|-?(?:{_YEAR}|[0-9]{{2}})|(?! ?[0-9]{{1,2}}\b))"
    r"|[0-3]?[0-9]/[0-3]?[0-9])(?![0-9/])",
    re.IGNORECASE,
)
_SERIAL = re.compile(r"([0-9]{5})[.,]([0-9]+)")
_EXCEL_EPOCH, _EXCEL_DAYS = date(1899, 12, 30), range(20_000, 70_000)
_YEARS = range(1930, 2100)


def date_in(text: str) -> str:
    """The first date in a title or a line of prose, as it is written there."""
    found = (each[0] for each in _DATE.finditer(text[:300]))
    return next((each for each in found if _day(each, "mdy") or _day(each, "dmy")), "")


def is_day(text: str) -> bool:
    return any(_day(text, order) for order in _ORDERS)


def read_days(texts: Iterable[str], reading: Reading, usual_order: str = "") -> dict[str, date]:
    """Those that are dates. `usual_order` is the one that suits the file as a whole."""
    by_order = _by_order(texts)
    fitting = _fitting(by_order)
    fitting.sort(key=lambda order: order != usual_order)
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
    elif fitting[0] == "dmy" and 2 < len(by_order["mdy"]) == len(days) - 1:
        return _with_a_slip(days, by_order["mdy"], reading)
    return days


def _with_a_slip(
    days: dict[str, date], others: dict[str, date], reading: Reading
) -> dict[str, date]:
    """One date that was written day first must not move all the `others` by months."""
    if 5 * _date_jumps(list(others.values()))[2] >= _date_jumps([days[t] for t in others])[2]:
        return days
    fact = f"only {next(text for text in days if text not in others)} must have the day first"
    options = {"dmy": "Every date has the day first", "mdy": "The others have the month first"}
    answer = reading.ask("dates", f"{capital(fact)}. Which is right?", options, fact)
    return days | others if answer == "mdy" else days


def likeliest_order(texts: Iterable[str]) -> str:
    return _fitting(_by_order(texts))[0]


def in_iso(day: date, text: str, clock: str = "") -> str:
    """To the minute, where the date's own text or `clock` has a time of day."""
    return day.isoformat() + (_time_of_day(text) or _time_of_day(clock))


def not_a_date(text: str) -> SheetError:
    return SheetError(f"{shown(text)} is not a date, or not in the order of the others")


def _by_order(texts: Iterable[str]) -> dict[str, dict[str, date]]:
    spellings = [text for text in dict.fromkeys(texts) if not is_blank(text)]
    return {
        order: {text: day for text in spellings if (day := _day(text, order))} for order in _ORDERS
    }


def _fitting(by_order: dict[str, dict[str, date]]) -> list[str]:
    """The orders that read the most dates, the likeliest first."""
    most = max(map(len, by_order.values()))
    fitting = [order for order in _ORDERS if len(by_order[order]) == most]
    spellings = by_order[fitting[0]]
    if any("." in text[:3] for text in spellings):
        fitting.sort(key=lambda order: order != "dmy")
    fitting.sort(key=lambda order: _date_jumps(list(by_order[order].values())))
    if any(text[1:2] in "-/." for text in spellings):  # nobody writes a year as one digit
        fitting = [order for order in fitting if order != "ymd"] or fitting
    return fitting


def _spelled(day: date) -> str:
    return f"{day:%B} {day.day}" + ("" if day.year == NO_YEAR else f", {day.year}")


def _date_jumps(days: Sequence[date]) -> tuple[bool, bool, int]:
    """Lower is likelier: games are in the past, in order, and close to the one before."""
    ahead = date.today() + timedelta(days=366)
    steps = [(after - before).days for before, after in pairwise(days)]
    # With no year, a long step back is only New Year.
    if days and days[0].year == NO_YEAR:
        steps = [step + 366 if step < -183 else step for step in steps]
    zigzags = min(steps, default=0) < 0 < max(steps, default=0)
    return any(day > ahead for day in days), zigzags, sum(map(abs, steps))


def _day(text: str, order: str) -> date | None:
    if len(text) > 60:
        return None
    spelling = CLOCK.sub(" ", folded(text)).strip()
    serial = _SERIAL.fullmatch(spelling)
    value = int(serial[1]) if serial else number(spelling)
    if value is not None and value in _EXCEL_DAYS and spelling[0] != "0":
        return _EXCEL_EPOCH + timedelta(days=value)
    if value is not None and value > 9999:
        return _compact_date(f"{value:06}" if value < 10**6 else f"{value:08}", order)
    parts = re.findall(r"[0-9]+", spelling)
    named = [w[:3] for w in re.findall(r"[a-z]{3,}", spelling) if w[:3] in _MONTHS]
    if named and len(parts) in (1, 2):
        day, year = (*parts, NO_YEAR)[:2] if len(parts[0]) < 4 else (parts[-1], parts[0])
        return date_of(int(year), _MONTHS.index(named[-1]) + 1, int(day))
    if len(parts) == 2 and order != "ymd" and re.search(r"[0-9][-/.][0-9]", spelling):
        parts.append(str(NO_YEAR))
    if len(parts) != 3 or named:
        return None
    given = dict(zip("ymd" if len(parts[0]) == 4 else order, map(int, parts), strict=True))
    return date_of(given["y"], given["m"], given["d"])


def _compact_date(digits: str, order: str) -> date | None:
    given, rest = {}, digits
    for part in order:
        width = len(digits) - 4 if part == "y" else 2
        given[part], rest = int(rest[:width]), rest[width:]
    return date_of(given["y"], given["m"], given["d"])


def date_of(year: int, month: int, day: int) -> date | None:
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
    if not text or not (clock := CLOCK.search(folded(text[:60]))):
        return ""
    hour, minute = int(clock[1]), int(clock[2] or 0)
    if clock[3]:
        hour = hour % 12 + (12 if clock[3] == "p" else 0)
    return f"T{hour:02}:{minute:02}" if hour < 24 and minute < 60 else ""
