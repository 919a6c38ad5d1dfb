from datetime import date, datetime

import pytest

from scorekeeper.text import day_and_time
from scorekeeper.web.dates import date_tag, month_tag, time_tag


@pytest.mark.parametrize(
    ("stored", "written"),
    [
        ("2026-12-25", "Dec 25, 2026"),
        ("2026-12-25T00:05", "Dec 25, 2026, 12:05 AM"),
        ("2026-12-25T12:00", "Dec 25, 2026, 12:00 PM"),
        ("2026-03-07T20:52", "Mar 7, 2026, 8:52 PM"),
    ],
)
def test_dates_are_written_the_american_way(stored, written):
    assert day_and_time(stored) == written


def test_only_a_stored_moment_is_marked_as_utc():
    assert time_tag(datetime(2026, 12, 25, 20, 52, 9)) == (
        '<time datetime="2026-12-25T20:52:09Z">Dec 25, 2026, 8:52 PM UTC</time>'
    )
    assert time_tag("2026-12-25T20:52") == (
        '<time datetime="2026-12-25T20:52">Dec 25, 2026, 8:52 PM</time>'
    )
    assert date_tag(date(2026, 12, 25)) == '<time datetime="2026-12-25">Dec 25, 2026</time>'
    assert month_tag("2026-12-25T20:52") == '<time datetime="2026-12">December 2026</time>'
