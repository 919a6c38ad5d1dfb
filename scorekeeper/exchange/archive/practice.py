"""The cards of a practice game in an archive: what deals them again, and the player's settings."""

from typing import Any

from scorekeeper.exchange.archive.tables import (
    COUNT,
    FLAG,
    MOMENT,
    NAME,
    RULES,
    Field,
    choice,
    list_of,
    optional,
    plain,
    read_fields,
)
from scorekeeper.play.levels import LEVELS
from scorekeeper.play.table import REPLAY_VERSION, Table
from scorekeeper.scoring import Game, SpadesError, values
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.scoring.values import Json

_MAX_MOVES, _MAX_SECONDS = 100_000, 10**9


def _move(value: Any, what: str) -> int | str:
    return values.text(value, what, 20) if isinstance(value, str) else values.whole(value, what)


def _seconds(value: Any, what: str) -> float:
    if not (isinstance(value, int | float) and 0 <= value <= _MAX_SECONDS):
        raise SpadesError(f"{what} must be a number of seconds, not {values.shown(value)}")
    return float(value)


CARDS: dict[str, Field] = {
    "replay_version": plain(values.whole, 1, REPLAY_VERSION),
    "rules": RULES,
    "seed": NAME,
    "first_deal": optional(NAME),
    "moves": list_of(plain(_move), _MAX_MOVES),
    "hand": COUNT,
    "level": choice(LEVELS),
    "watching": FLAG,
    "speed": choice(("slow", "normal", "fast", "instant")),
    "counting": FLAG,
    "seconds_played": plain(_seconds),
    "moved_at": MOMENT,
}


def read_cards(entry: object, game: Game) -> Json:
    """They are played through, so that a damaged file never reaches the card table."""
    cards = read_fields(entry, CARDS, {})
    rules = read_rules(cards["rules"])
    table = Table(rules, cards["seed"], cards["moves"], first_deal=cards["first_deal"])
    if len(table.game.hands) != len(game.hands) or cards["hand"] >= len(table.deals):
        raise SpadesError("they are not those of this game")
    return cards
