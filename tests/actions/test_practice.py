from scorekeeper.actions.practice.games import (
    change_settings,
    start_practice,
    stop_practice,
    try_again,
)
from scorekeeper.actions.practice.turns import CONTINUE, take_turn
from scorekeeper.queries.practice.games import practice_games
from scorekeeper.queries.practice.replay import replay_practice
from scorekeeper.scoring.rules import STANDARD


def test_a_game_and_its_second_tries_are_stored_apart(store):
    game_id = start_practice(STANDARD, "easy", "phone", "wanted", watching=True)
    for version in range(13):
        take_turn(replay_practice(game_id), version, CONTINUE)
    played = replay_practice(game_id)
    [listed] = practice_games("phone", running=True, limit=5)
    assert (listed.hand_count, listed.scores) == (1, list(played.sheet.scores))

    first, second = try_again(played, 0, 0), try_again(played, 0, 10)
    change_settings(game_id, "slow", counting=True)
    retry = replay_practice(second)
    assert (first, retry.version, retry.speed) == (second, 1, "slow")
    assert retry.table.moves == played.table.moves[:10]

    stop_practice(game_id)
    assert replay_practice(game_id).is_over
    assert not replay_practice(second).is_over
    assert [game.id for game in practice_games("phone", running=False, limit=5)] == [game_id]
    assert practice_games("another phone", running=False, limit=5) == []
