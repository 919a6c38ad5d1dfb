"""Limits, damage and nonsense: always a message, never a crash."""

import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.exchange import sizes
from scorekeeper.exchange.sheets.columns import ROLES
from scorekeeper.scoring import dump_game, load_game, score_game
from tests.exchange.files import FAMILY_SHEETS, SAMPLES, problem, read, sample, workbook

SHEETS = [
    *(path.read_text() for path in sorted(SAMPLES.glob("*.csv"))),
    *(path.read_text() for path in sorted(FAMILY_SHEETS.glob("*.[ct]??"))),
    "ID,Date,Home,Away,Home,Away,Winner,Ended\n1,1/2/24,A & B,Cc & Dd,510,-38,,\n"
    "2,3/2/24,E,F,1,0,E,",
    "Game,Date,Player,Score\n1,Jan 5,Ana,510\n1,,Bo,300\n1,,Cy,510\n1,,Di,300",
    "Hand,Ana Bid,Ana Won,Bo Bid,Bo Won,Cy Bid,Cy Won,Di Bid,Di Won,We,They\n"
    "1,3,4,3,3,3,4,2,2,62,50",
]
WORDS = [
    *("", "0", "1", "13", "14", "-1", "999999", "1e99", "²", "٣", "nil", "bn", "blind 6", "4+n"),
    *("n+n", "6/7", "w", "ff", "total", "start", "bye", "31/12/9999", "Feb 29", "{", "conceded"),
    *("Bid", "Tricks", "Score", "Team", "Player", "Hand", "Date", "Winner", "Loser", "Rules"),
    *("Seat", "Nil", "Home", "cutthroat", "two_players", "a & b", "x" * 70, '"', "\0", "9" * 5000),
]  # fmt: skip
ALL_ROLES = [role for group in ROLES.values() for role in group]
PLACES = st.integers(0, 11)
EDITS = st.tuples(
    st.sampled_from(["cell", "cell", "cell", "column", "no row", "no column", "repeat"]),
    PLACES,
    PLACES,
    st.sampled_from(WORDS) | st.text(max_size=5),
)
JSON_VALUES = st.sampled_from([None, True, -1, 1.5, 1e400, "", "x" * 99, [], [1], {}, [{}], *WORDS])


def edited(text, edits):
    rows = [line.split(",") for line in text.splitlines()]
    for how, row, column, word in edits:
        row %= len(rows)
        if how == "no row" and len(rows) > 1:
            del rows[row]
        elif how == "repeat":
            rows.insert(column, list(rows[row]))
        for cells in {"cell": rows[row : row + 1], "column": rows[1:]}.get(how, []):
            cells[column : column + 1] = [word]
        for cells in rows if how == "no column" else []:
            del cells[column : column + 1]
    return "\n".join(map(",".join, rows))


def assert_sound(reading):
    """Whatever is accepted can be scored, stored and read again."""
    assert reading.games or reading.problems
    for found in [] if reading.problems else reading.games:
        assert score_game(load_game(dump_game(found.game))) == score_game(found.game)


@settings(max_examples=400)
@given(
    st.sampled_from(SHEETS),
    st.lists(EDITS, max_size=4),
    st.dictionaries(PLACES.map("column::{}".format), st.sampled_from(ALL_ROLES), max_size=2),
    st.sampled_from(["standard", "standard", "cutthroat", "two_players", "suicide"]),
)
def test_an_edited_sheet_is_read_or_refused(sheet, edits, columns, preset):
    assert_sound(read(edited(sheet, edits), {"preset": preset}, **columns))


def test_two_scores_in_a_cell_cannot_serve_three_sides():
    sheet = "Home,Away,Third,Score\nA,B,C,510-300"
    assert problem(sheet, **{"column::2": "name:2"}) == 'row 2: "510-300" is not a score'


def containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from containers(each)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99), JSON_VALUES), max_size=3))
def test_an_edited_bgstats_file_is_read_or_refused(edits):
    data = json.loads(sample("one-game.bgsplay"))
    for which, where, value in edits:
        found = list(containers(data))
        part = found[which % len(found)]
        keys = list(part) if isinstance(part, dict) else range(len(part))
        part[keys[where % len(keys)]] = json.loads(json.dumps(value))
    assert_sound(read(json.dumps(data)))


@settings(max_examples=100)
@given(st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(data):
    assert_sound(read(data))


def zipped(name, contents):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr(name, contents)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"a," * (sizes.MAX_SHEET_BYTES // 2 + 1), "a sheet may be at most 10 MB"),
        (lambda: b"{" * (sizes.MAX_JSON_BYTES + 1), "a file may be at most 50 MB"),
        (lambda: b"a,b\n" * 101_000, "at most 100,000 rows"),
        (lambda: b"a," * 200, "at most 100 columns"),
        (lambda: b'{"plays":' + b"[" * 100_000, "nested more than 32 levels"),
        (lambda: zipped("xl/workbook.xml", bytes(61_000_000)), "unpacked contents may be at most"),
        (lambda: zipped("worksheets/workbook.xml", "<v>1</v></c></row>" * 101_000), "100,000 rows"),
        (lambda: zipped("content.xml", ""), "not an Excel workbook"),
        (lambda: workbook(Games=[["a"]])[:-200], "this workbook is damaged"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old or password-protected Excel file"),
        (lambda: b"%PDF-1.7", "this is a PDF"),
    ],
)
def test_a_file_past_a_limit_or_of_another_kind_says_so(make, message):
    assert message in problem(make())
