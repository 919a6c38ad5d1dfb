"""The day of each row: its own, the one above, or the one in a caption, a title or a tab's name."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.dates import (
    NO_YEAR,
    date_in,
    date_of,
    in_iso,
    is_day,
    not_a_date,
    read_days,
)
from scorekeeper.exchange.sheets.headings import words_of
from scorekeeper.exchange.sheets.table import Table, is_caption, is_summary
from scorekeeper.text import folded

_YEAR = re.compile(r"\b(?:19[5-9]|20[0-9])[0-9]\b")
_NOT_PLAYED_ON = re.compile(
    r"\b(updated?|as of|since|(?<!game )start(s|ed|ing)?|"
    r"began|begins|printed|exported|week of|thr(u|ough)"
    r"|until|next|due|est|typed|copied|rules|agreed|owes?|paid|born|from)\b.{0,12}$"
)
_SPANS_DAYS = frozenset(("week", "wk", "day", "night", "month"))
_ANOTHER_DAY = re.compile(
    r"\W*(easter|christmas|xmas|thanksgiving|new year|(memorial|labor|mother's|father's|next) day"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day)\b.{0,12}"
)
_TWO_YEARS = re.compile(r"\b(20[0-9]{2})[-/](?:20)?([0-9]{2})\b(?![-/])")
_HALF_A_YEAR, _LONGEST_BREAK = 6, 3


@dataclass(frozen=True, slots=True)
class _Written:
    text: str
    year: int | None
    """The latest that a title, a caption or a column gives."""


class Calendar:
    def __init__(self, table: Table, columns: Columns, reading: Reading, usual_order: str) -> None:
        self.table, self.columns, self.reading = table, columns, reading
        self.undated: dict[str, None] = {}
        """Words such as "Easter", in a date's place."""
        self._runs: list[_Written] = []
        self._run_of: dict[int, int] = {}
        self._follow_rows()
        known = read_days((each.text for each in self._runs), reading, usual_order)
        self._days = self._with_years([known.get(each.text) for each in self._runs])
        self._known, self.has_days = set(known), any(self._days)

    def of(self, row: Row) -> str | None:
        if (run := self._run_of.get(row.number)) is None:
            return None
        text, day = self._runs[run].text, self._days[run]
        if day:
            return in_iso(day, text, self.columns.cell(row, "time"))
        if text not in self._known and not cells.is_blank(text):
            if re.search(r"[0-9]", _YEAR.sub("", text)) and not re.search(r"[^\W\d]{4}", text):
                raise not_a_date(text)
            self.undated[text] = None
        return None

    def _follow_rows(self) -> None:
        table, columns = self.table, self.columns
        year = next(filter(None, map(_year_in, reversed(table.captions))), None)
        text = in_title = self._title_date()
        rows = table.rows
        if not text and rows and not is_caption(rows[0]) and _is_only_a_date(rows[-1]):
            rows = _with_dates_above(rows)
        for row in rows:
            if is_caption(row):
                text = _played_on(row.text) or (
                    "" if _ANOTHER_DAY.fullmatch(folded(row.text)) else text
                )
                year = _year_in(row.text) or year
                in_title = ""
                continue
            own = columns.cell(row, "date")
            if own and is_summary(row) and not date_in(own):
                continue
            if own and folded(own) not in cells.DITTOS:
                text = own if own.count(" ") < 3 or is_day(own) else date_in(own) or own
            elif not own and text and "date" in columns.fields and not self._carries_down():
                text = ""
            year = _year_in(columns.cell(row, "year")) or year
            if text:
                if not self._runs or (self._runs[-1].text, self._runs[-1].year) != (text, year):
                    self._runs.append(_Written(text, year))
                self._run_of[row.number] = len(self._runs) - 1
        if in_title and "date" not in columns.fields:
            options = {"yes": f"On {in_title}", "no": "That is not their date"}
            if self.reading.guess("titled", "When were these played?", options, "yes") == "no":
                self._runs, self._run_of = [], {}

    def _title_date(self) -> str:
        table = self.table
        spans_days = any(
            not _SPANS_DAYS.isdisjoint(words_of(table.header[index])) and len(set(sample)) > 1
            for index, sample in enumerate(table.samples)
        )
        dates = map(_played_on, reversed(table.captions))
        return "" if spans_days else next(filter(None, dates), "")

    def _carries_down(self) -> bool:
        if self.table.is_our_export:
            return False
        options = {"above": "The date above it", "none": "No date"}
        return self.reading.guess("undated", "What is a blank date?", options, "above") == "above"

    def _with_years(self, days: list[date | None]) -> list[date | None]:
        yearless = [at for at, day in enumerate(days) if day and day.year == NO_YEAR]
        if not yearless:
            return days
        dated = [day for day in days if day]
        shift, year = self._first_year(yearless[0], days)
        if year is None:
            return [None if day and day.year == NO_YEAR else day for day in days]
        steps = [after.month - before.month for before, after in pairwise(dated)]
        backs = sum(b.timetuple()[1:3] < a.timetuple()[1:3] for a, b in pairwise(dated))
        wraps = sum(step > _HALF_A_YEAR for step in steps)
        is_newest_first = 2 * backs > len(steps) - wraps and min(steps) >= -_HALF_A_YEAR
        full: list[date | None] = []
        given, month = self._runs[yearless[0]].year, None
        for at, (written, day) in enumerate(zip(self._runs, days, strict=True)):
            if day and at >= yearless[0]:
                if day.year != NO_YEAR:
                    year = day.year
                elif written.year and written.year != given:
                    year = written.year + shift
                elif month and day.month - month < -_HALF_A_YEAR:
                    later = (each.month for each in days[at + 1 : at + 3] if each)
                    comes_back = max(later, default=0) >= month
                    is_plain = day.month + 12 - month <= _LONGEST_BREAK or not (comes_back or given)
                    year += is_plain or self._is_next_year(
                        written.text, year, is_likely=not comes_back
                    )
                elif month and day.month - month > _HALF_A_YEAR and is_newest_first:
                    year -= self._runs_backward(written.text)
                given, month, day = written.year, day.month, date_of(year, day.month, day.day)
            full.append(day)
        return full

    def _first_year(self, at: int, days: list[date | None]) -> tuple[int, int | None]:
        """How far the user's answer is from the sheet's own year, and that answer."""
        first, now = self._runs[at], date.today().year
        day, before = days[at], next(filter(None, reversed(days[:at])), None)
        year = first.year
        if before and day:
            year = before.year + (day.month - before.month < -_HALF_A_YEAR)
        elif day and day.month <= _HALF_A_YEAR and self._is_a_season(year):
            year = year and year + 1
        guess = str(year or "none")
        options = {"none": "Leave these games without dates"}
        options |= {str(each): str(each) for each in (*range(now, now - 30, -1), year) if each}
        text = f"Which year is {first.text} in?"
        answer = self.reading.guess("year", text, options, guess, sure=bool(year))
        if answer == "none":
            self.reading.notes.append(f"Dates such as {first.text} have no year, and are left out.")
            return 0, None
        return int(answer) - (year or int(answer)), int(answer)

    def _is_a_season(self, year: int | None) -> bool:
        """January of "2024-25" is in 2025."""
        spans = (_TWO_YEARS.search(folded(text[:300])) for text in self.table.captions)
        return any(s and int(s[1]) == year and int(s[2]) == (year + 1) % 100 for s in spans)

    def _is_next_year(self, text: str, year: int, *, is_likely: bool) -> bool:
        options = {"next": str(year + 1), "same": f"{year}: it was written down late"}
        key, question = f"later:{text[:30]}", f"Which year is {text} in?"
        if is_likely:
            return self.reading.guess(key, question, options, "next", sure=False) == "next"
        problem = f"the sheet does not show which year {text} is in: write the year"
        return self.reading.ask(key, question, options, problem) == "next"

    def _runs_backward(self, text: str) -> bool:
        options = {"earlier": "The year before: the newest is first", "same": "The same year"}
        question = f"Which year is {text} in, beside the date above it?"
        problem = f"the sheet does not show which year {text} is in: write the year"
        return self.reading.ask("backward", question, options, problem) == "earlier"


def _is_only_a_date(row: Row) -> bool:
    day = _played_on(row.text) if is_caption(row) else ""
    return bool(day) and len(row.text.replace(day, "").split()) < 3


def _with_dates_above(rows: list[Row]) -> list[Row]:
    """Some write the date under a night's games."""
    moved, start = list[Row](), 0
    for row in rows:
        if _is_only_a_date(row):
            moved.insert(start, row)
            start = len(moved)
        else:
            moved.append(row)
    return moved


def _played_on(text: str) -> str:
    day = date_in(text)
    return "" if day and _NOT_PLAYED_ON.search(folded(text[: text.index(day)])) else day


def _year_in(text: str) -> int | None:
    found = _YEAR.search(text[:300]) if text else None
    return (
        int(found[0])
        if found and not _NOT_PLAYED_ON.search(folded(text[: found.start()]))
        else None
    )
