import pytest

from scorekeeper.actions.games import create_game
from scorekeeper.actions.practice.games import start_practice, stop_practice
from scorekeeper.queries.practice import games
from scorekeeper.queries.practice.games import latest_table, practice_games
from scorekeeper.scoring import Game
from scorekeeper.scoring.rules import STANDARD
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.transactions import writing
from tests.support.site import close, open_app


def start(device):
    return start_practice(STANDARD, "easy", device, new_id())


def listed(device, running):
    return [row.id for row in practice_games(device, running=running, limit=5)]


@pytest.mark.parametrize("many", [1, 100])
def test_a_browser_lists_only_its_own_however_many_games_it_holds(store, monkeypatch, many):
    monkeypatch.setattr(games, "MANY_GAMES", many)
    stopped, older, newer = start("mine"), start("mine"), start("mine")
    stop_practice(stopped)
    start("another")
    assert (listed("mine", True), listed("mine", False)) == ([newer, older], [stopped])
    assert latest_table("mine").id == newer


def test_the_work_does_not_grow_with_the_other_games_held(tmp_path, monkeypatch):
    def sqlite_steps_after(more_games):
        with writing():
            for _ in range(more_games):
                create_game(Game(), "mine")
        steps, connection = [], db.session.connection().connection
        connection.set_progress_handler(lambda: steps.append(1), 1)
        assert listed("mine", True) == [latest_table("mine").id]
        connection.set_progress_handler(None, 1)
        return len(steps)

    monkeypatch.setattr(games, "MANY_GAMES", 5)
    app = open_app(tmp_path)
    with app.app_context():
        start("mine")
        few, many = sqlite_steps_after(10), sqlite_steps_after(100)
    close(app)
    assert many < 1.2 * few
