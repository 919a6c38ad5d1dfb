"""What a hand says of its dealer or of the clock can be overruled by a change to the setup."""

from scorekeeper.scoring.game import Game
from scorekeeper.scoring.log.state import GameState
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.values import Json


def clock_is_lengthened(old: Rules, new: Rules) -> bool:
    return old.minutes is not None and new.minutes is not None and new.minutes > old.minutes


def hands_after_setup_change(state: GameState, old: Game, new: Game) -> dict[str, Json]:
    """The new value of each hand that must change."""
    dealer_changed = _first_dealer(old) != _first_dealer(new)
    changed = {}
    for place, slot in enumerate(state.hand_slots):
        overruled = {
            "time_up": clock_is_lengthened(old.rules, new.rules),
            "dealer": dealer_changed and place == 0,
        }
        hand = {key: value for key, value in state.slots[slot].items() if not overruled.get(key)}
        if hand != state.slots[slot]:
            changed[slot] = hand
    return changed


def _first_dealer(game: Game) -> int:
    return game.rules.seating.seats - 1 if game.first_dealer is None else game.first_dealer
