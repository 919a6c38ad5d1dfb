"""What simple programs do: create a game once, and put hands by their numbers."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto

from scorekeeper.actions.access import link_key
from scorekeeper.actions.changes import submit_change
from scorekeeper.actions.games import create_game
from scorekeeper.scoring import Game, SpadesError
from scorekeeper.scoring.errors import HandError, at
from scorekeeper.scoring.game import Hand, HandInPlay
from scorekeeper.scoring.gamefile import file_text, write_game
from scorekeeper.scoring.hand_json import read_hand, write_hand
from scorekeeper.scoring.log.change import HAND
from scorekeeper.scoring.log.judge import within
from scorekeeper.scoring.possible import check_hand
from scorekeeper.scoring.rules_json import differences
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.sharing import Creation
from scorekeeper.store.transactions import writing

ANY = "*"
# Stored digests spell out these options, in this order. Never change it.
_FIRST_OPTIONS = """
    table deck lead_spades bidding bids_by first_hand_bids_itself blind_team_bid blind_behind
    min_team_bid min_player_bid max_team_bid banned_team_bids min_table_bid
    table_bid_may_equal_tricks nil_points blind_nil_points zero_bid blind_nil_pass
    failed_nil_tricks nil_bags_score nil_bags_when_set failed_nil_is_set both_nil set_score
    overtrick_points bag_limit bag_penalty bags_carry big_bids boston overtrick_set renege
    target floor max_sets max_sets_in_a_row max_hands minutes
""".split()  # noqa: SIM905


class Put(Enum):
    ADDED = auto()
    SAME = auto()
    CORRECTED = auto()
    DIFFERENT = auto()
    GAP = auto()
    CONDITION_FAILED = auto()


@dataclass(frozen=True)
class PutAnswer:
    outcome: Put
    game: GameRow
    standing: Hand | HandInPlay | None = None


def create_once(game: Game, idempotency_key: str | None) -> Creation:
    key_digest, game_digest = _digest(idempotency_key or new_id()), _game_digest(game)
    with writing():
        if earlier := db.session.get(Creation, key_digest):
            if earlier.game_digest != game_digest:
                raise SpadesError(
                    "this Idempotency-Key was already used for a different game; "
                    "make a new random one for each game"
                )
            return earlier
        game_id = create_game(game, None).id
        creation = Creation(
            key_digest=key_digest,
            game_digest=game_digest,
            game_id=game_id,
            keeper_key=link_key(GAME, game_id, Role.KEEPER),
            watch_key=link_key(GAME, game_id, Role.WATCHER),
        )
        if idempotency_key:
            db.session.add(creation)
        return creation


def put_hand(game_id: str, number: int, data: object, if_match: Collection[str]) -> PutAnswer:
    """Put the hand at `number`. `if_match` has versions of the game, or "*" for any hand there.

    A different hand is replaced only if it matches. If it is given and fails, nothing changes.
    """
    with writing(f"game {game_id}"):
        row = db.session.get_one(GameRow, game_id, populate_existing=True)
        game, state = row.game(), row.state()
        with at(f"hand {number}", HandError):
            hand = read_hand(data, game.rules.seating)
            check_hand(hand, game.rules)
        if number > len(game.hands) + 1:
            return PutAnswer(Put.GAP, row)
        is_new = number > len(game.hands)
        standing = game.in_play if is_new else game.hands[number - 1]
        # The hand takes the id that the phones would give it, so that it is never entered twice.
        slot = f"{HAND}{standing.id}" if standing else state.next_hand_slot()
        was, value = state.slots.get(slot), write_hand(replace(hand, id=None))
        if was == value:
            return PutAnswer(Put.SAME, row)
        matches = str(row.version) in if_match or (ANY in if_match and standing is not None)
        if not matches and not (is_new and within(was, value)):
            return PutAnswer(Put.DIFFERENT, row, standing)
        if if_match and not matches:
            return PutAnswer(Put.CONDITION_FAILED, row)
        submit_change(game_id, state.change(new_id(), slot, value))
        return PutAnswer(Put.ADDED if is_new else Put.CORRECTED, row)


def _game_digest(game: Game) -> str:
    """The same in every release: a later option counts only where it is not at its default."""
    written = write_game(game)
    keys = [*_FIRST_OPTIONS, *sorted(differences(game.rules))]
    return _digest(file_text(written | {"rules": {key: written["rules"][key] for key in keys}}))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
