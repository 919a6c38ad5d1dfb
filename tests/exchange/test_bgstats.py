import json

import pytest

from scorekeeper.scoring.game import Final
from tests.exchange.files import games, problem, read, sample


def one_play(change):
    data = json.loads(sample("one-game.bgsplay"))
    change(data["plays"][0], data)
    return json.dumps(data)


def test_the_export_holds_four_games_of_spades():
    reading = read(sample("BGStatsExport.json")).checked()
    found = [each.game for each in reading.games]
    finals = [Final((361, 506)), Final((512, -38)), Final(winner=0), Final((503, 410))]
    assert [game.final for game in found] == finals
    assert found[1].side_names == ["North & East", "South & West"]
    assert found[1].date == "2025-03-14T23:20"
    assert found[3].side_names[1] == "Guest & Guest"
    assert len(reading.left_out) == 2


def test_a_play_file_is_the_same_game_as_in_the_export():
    assert games(sample("one-game.bgsplay")) == games(sample("BGStatsExport.json"))[:1]


def test_teams_count_only_where_the_play_uses_them():
    def cutthroat(play, _):
        play["usesTeams"] = False
        for entry, score in zip(play["playerScores"], (90, 310, 200, -40), strict=True):
            entry |= {"score": str(score), "winner": score == 310}

    (game,) = games(one_play(cutthroat))
    assert (game.rules.table, game.final) == ("solo4", Final((90, 310, 200, -40)))


def test_a_score_that_is_no_sum_names_its_play():
    data = one_play(lambda play, _: play["playerScores"][0].update(score="9**9**9"))
    assert problem(data) == 'play 1: "9**9**9" is not a score, or a sum of scores'


def test_spades_under_another_name_can_be_pointed_out():
    data = one_play(lambda _, data: data["games"][0].update(name="Piques"))
    assert "no game named Spades" in problem(data)
    assert len(games(data, game="1")) == 1


@pytest.mark.parametrize(
    ("written", "score"), [("62+0--0-3", 59), ("6.+8", 14), ("62--3", 65), ("-6+-8+", -14)]
)
def test_a_sum_is_read_as_the_keypad_left_it(written, score):
    def retype(play, _):
        for entry in play["playerScores"]:
            if not entry["winner"]:
                entry["score"] = written

    assert games(one_play(retype))[0].final.scores == (score, 506)
