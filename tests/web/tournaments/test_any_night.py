"""In any order of events, no page fails, nobody is in two places and no game is lost."""

import html
import re
from random import Random

import pytest
from sqlalchemy import select

from scorekeeper.actions.leagues.results import correct_result, set_void
from scorekeeper.competition.formats.catalog import FORMATS
from scorekeeper.queries.leagues.games import league_games
from scorekeeper.queries.tournaments.checks import check_tournament
from scorekeeper.queries.tournaments.play import stamp
from scorekeeper.scoring.game import Final
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.tournaments import TournamentRow
from tests.support.night import Night

SEEDS, STEPS = range(1), 15


def play(night, chance):
    for matchup in night.now.in_round(night.now.round.number)[: chance.randint(1, 4)]:
        scores = {"home": chance.randrange(6) * 100, "away": chance.randrange(6) * 100}
        form = scores | {"who": chance.choice(["home", "both"]), "seen": stamp(matchup)}
        how = chance.choice(["score"] * 6 + ["play", "forfeit"])
        answer = night.visitor.post(f"{night.url}/fixtures/{matchup.row.id}/{how}", form)
        assert answer.status_code in (302, 422)


def correct(night, chance):
    with night.visitor.app.app_context():
        if results := db.session.scalars(league_games(night.club.league)).all():
            result = chance.choice(results)
            if chance.random() < 0.4 or result.game.deleted_at:
                set_void(result, not result.game.deleted_at)
            else:
                ending = Final(chance.choice([(500, 0), (0, 500)]))
                correct_result(night.club.league, result, ending=ending)


def arrive(night, chance):
    night.post("/field", names=chance.choice("ABCXYZ"))


def leave(night, chance):
    entrant, how = chance.choice([*night.now.entrants]), chance.choice(["forfeit", "pair_again"])
    night.post("/drop-out", entrant=entrant, do=how)


def press_a_button(night, chance):
    page = night.visitor.get(night.url).text
    if forms := re.findall(
        rf'(?s)<form method="post" action="{night.url}(.*?)">(.*?)</form>', page
    ):
        path, fields = chance.choice([form for form in forms if form[0] == "/settle"] or forms)
        values = re.findall(r'name="(\w+)" value="([^"]*)"', fields)
        night.post(path, **{name: html.unescape(value) for name, value in values})


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("format", [*FORMATS, "playoff"])
def test_any_night(visitor, format, seed):
    chance = Random(f"{format} {seed}")
    size, best_of = chance.randint(4, 9), chance.choice([1, 3])
    if format == "playoff":
        night = Night.of(visitor, chance.choice(["rotation", "swiss"]), 9).play_out().playoff(3)
    else:
        night = Night.of(visitor, format, size, best_of=best_of, seeded="y")
    games = set()
    for _ in range(STEPS):
        chance.choice([play] * 4 + [press_a_button] * 3 + [correct] * 2 + [arrive, leave])(
            night, chance
        )
        night.read(chance.choice(["", "/wall", "/standings", "/schedule"]))
        t = night.now
        for number in t.rounds:
            matchups = [f for f in t.in_round(number) if not (f.match and f.match.is_stale)]
            seated = [each for f in matchups for side in f.sides or () for each in side]
            tables = [matchup.row.table_number for matchup in matchups]
            assert len(seated) == len(set(seated))
            assert len(tables) == len(set(tables) - {0})
        if format == "swiss":
            meetings = [frozenset(matchup.sides) for matchup in t.matchups]
            assert len(meetings) == len(set(meetings))
        with visitor.app.app_context():
            check_tournament(db.session.get_one(TournamentRow, night.id))
            stored = set(db.session.scalars(select(GameRow.id).filter_by(league_id=night.club.id)))
        assert games <= stored
        games = stored
    assert games
