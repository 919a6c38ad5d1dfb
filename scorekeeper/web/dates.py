"""Dates and times in pages: written the American way, for static/js/dates.js to localize.

A string or a `date` is the table's own wall time, which is the same for every reader. A `datetime`
is a stored UTC moment. Where markup cannot go, as in a title, use `text.day`.
"""

from datetime import date, datetime

from markupsafe import Markup

from scorekeeper.text import day, day_and_time

_TIME = Markup('<time datetime="{}">{}</time>')


def date_tag(when: str | date, *, svg: bool = False) -> Markup:
    """The day alone. SVG has no <time> element."""
    tag = Markup('<tspan data-date="{}">{}</tspan>') if svg else _TIME
    return tag.format(str(when)[:10], day(when))


def time_tag(when: str | datetime) -> Markup:
    """The day, and the time of day if it is known."""
    if isinstance(when, str):
        return _TIME.format(when, day_and_time(when))
    moment = when.isoformat(timespec="seconds")
    return _TIME.format(f"{moment}Z", f"{day_and_time(moment)} UTC")


def month_tag(when: str) -> Markup:
    value = date.fromisoformat(when[:10])
    return _TIME.format(when[:7], f"{value:%B} {value.year}")
