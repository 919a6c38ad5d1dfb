"""Taking in a game that a phone started with no signal."""

from scorekeeper.actions.games import create_game
from scorekeeper.queries.access import role_in_game
from scorekeeper.scoring import Game
from scorekeeper.store.database import db
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.transactions import writing

OFFLINE_ID = "[a-z0-9]{24}"
"""Longer than any id that the server makes, so that a phone cannot claim one of those."""


def adopt_game(game: Game, game_id: str, device: str) -> bool:
    """Store it under the phone's own id, once. False if that id is somebody else's game."""
    with writing():
        if earlier := db.session.get(GameRow, game_id):
            return role_in_game(device, earlier) >= Role.MANAGER
        create_game(game, device, game_id=game_id)
        return True
