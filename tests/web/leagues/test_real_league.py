import re

from tests.competition.real_league import every_sheet, published, results_file
from tests.support.importing import import_file

COLUMNS = {"W": "wins", "L": "losses", "T": "draws", "Pct": "pct", "Margin": "avg_margin"}
COLUMNS |= {"For": "points_for", "Against": "points_against"}


def table_on(page):
    """Each team's figures as the page prints them."""

    def cells(row):
        return [
            re.sub(r"<.*?>", " ", c).split() for c in re.findall(r"(?s)<t[hd]\b.*?</t[hd]>", row)
        ]

    headings, *rows = map(cells, re.findall(r"(?s)<tr>.*?</tr>", page.text))
    return {
        row[0][1]: {
            COLUMNS[heading]: None if cell == ["–"] else number(*cell)
            for [heading, *_], cell in zip(headings, row, strict=True)
            if heading in COLUMNS
        }
        for row in rows
    }


def number(text):
    return float(text.replace("−", "-").replace(",", ""))


@every_sheet
def test_the_standings_page_prints_what_a_real_league_published(visitor, sheet):
    data = results_file(sheet).read_bytes()
    league = visitor.post("/leagues/new", {"name": "Real"}).location
    import_file(visitor, data, into=league.rpartition("/")[2])
    shown, expected = table_on(visitor.get(league)), published(sheet)
    assert shown.keys() == expected.keys()
    for team, figures in shown.items():
        both = figures.keys() & expected[team].keys()
        assert len(both) >= 5
        assert {key: figures[key] for key in both} == {key: expected[team][key] for key in both}
