"""What becomes of a change that reaches the server, perhaps late and from another phone."""

from dataclasses import replace
from typing import Any

from scorekeeper.scoring import values
from scorekeeper.scoring.errors import HandError, SpadesError, at
from scorekeeper.scoring.game import Hand
from scorekeeper.scoring.gamefile import MAX_HANDS, read_ended, read_game
from scorekeeper.scoring.hand_json import read_any_hand, write_hand
from scorekeeper.scoring.log.change import CLOCK, ENDED, HAND, SETUP, Change, Verdict
from scorekeeper.scoring.log.state import GameState, setup_of, up_to_date
from scorekeeper.scoring.possible import check_hand
from scorekeeper.scoring.sheet import score_game
from scorekeeper.scoring.values import Json

MAX_CONFLICTS = 500
_LATEST_MILLISECOND = 2**53


def checked(change: Change, state: GameState) -> Change:
    """The change with its value spelled our way, or an error if the game could not take it."""
    value, game = change.value, state.setup()
    # Most hands stand alone; these changes can make another hand unreadable.
    affects_others = change.slot == SETUP or game.rules.first_hand_bids_itself
    if change.slot == SETUP:
        if value is None:
            raise SpadesError("a game’s setup cannot be removed")
        value = setup_of(read_game(value | {"hands": []}))
    elif value is not None and change.slot == ENDED:
        ended = read_ended(value, game.rules.seating)
        value = {"how": ended.how} | ({} if ended.side is None else {"side": ended.side})
    elif value is not None and change.slot == CLOCK:
        value = _read_clock(value)
    elif value is not None:
        with at(f"hand {_number(change, state)}", HandError):
            if change.slot not in state.slots and len(state.order) >= MAX_HANDS:
                raise HandError(f"a game holds at most {MAX_HANDS:,} hands")
            hand = read_any_hand(value, game.rules.seating)
            check_hand(hand, game.rules)
        value = write_hand(replace(hand, id=None))
        affects_others |= bool(game.final) or (isinstance(hand, Hand) and not hand.bids)
    change = replace(change, value=value)
    if affects_others:
        trial = state.copy()
        trial.apply(change)
        game = trial.game()
        if game.final and trial.hand_slots:
            raise SpadesError("a game has either hands or only a final result, not both")
        score_game(game)
    return change


def settle(change: Change, seen: Json | None, state: GameState) -> Verdict:
    """Take a checked change into `state`. `seen` is the value that its `base` had set."""
    standing = state.slots.get(change.slot)
    seen = up_to_date(seen) if change.slot == SETUP else seen
    current = change.base == state.revisions.get(change.slot) or seen == standing
    only_adds = change.slot.startswith(HAND) and within(seen, change.value)
    if current or change.slot == CLOCK:
        verdict = Verdict.APPLIED
    elif change.value == standing or (only_adds and within(change.value, standing)):
        verdict = Verdict.SAME
    elif only_adds and within(seen, standing) and within(standing, change.value):
        verdict = Verdict.APPLIED
    elif len(state.conflicts) >= MAX_CONFLICTS:
        raise SpadesError("too many different versions are waiting; choose between them first")
    else:
        verdict = Verdict.CONFLICT
    # A phone's later word on a slot takes the place of its earlier one.
    state.drop_conflicts(change.base, change.settles)
    if verdict is Verdict.APPLIED:
        state.apply(change)
        if change.novel and _has_twin(change.slot, state):
            state.conflicts.append({"id": change.id, "slot": change.slot, "value": None})
    elif verdict is Verdict.CONFLICT:
        state.conflicts.append({"id": change.id, "slot": change.slot, "value": change.value})
    return verdict


def _has_twin(slot: str, state: GameState) -> bool:
    """After a removal or an insert, two phones may give one hand different slots."""
    slots = state.hand_slots
    if slot not in slots:
        return False
    place = slots.index(slot)
    nearby = [state.slots[each] for each in slots[max(0, place - 1) : place + 2]]
    played = [(hand.get("bids"), hand.get("tricks")) for hand in nearby]
    return played.count(played[min(place, 1)]) > 1


def within(part: Any, whole: Any) -> bool:
    """Whether `whole` says everything that `part` does."""
    if part is None or part == whole:
        return True
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(
            within(value, whole.get(key)) if key in ("bids", "tricks") else value == whole.get(key)
            for key, value in part.items()
        )
    if isinstance(part, list):
        if isinstance(whole, list) and len(part) == len(whole):
            return all(map(within, part, whole))
        return False
    # A team's 7 is within its players' 3 and 4.
    numbers = isinstance(whole, list) and all(isinstance(each, int) for each in whole)
    return bool(numbers and part == sum(whole))


def _number(change: Change, state: GameState) -> int:
    marks = [slot for slot in (change.slot, change.ahead_of) if slot and slot in state.order]
    earlier = state.order[: state.order.index(marks[0])] if marks else state.order
    return 1 + sum(state.slots[slot] is not None for slot in earlier)


def _read_clock(value: Json) -> Json:
    given = values.fields(value, "the clock", ("elapsed", "since"), strict=True)
    since = given.get("since")
    return {
        "elapsed": values.whole(given.get("elapsed", 0), "elapsed", 0, _LATEST_MILLISECOND),
        "since": None if since is None else values.whole(since, "since", 0, _LATEST_MILLISECOND),
    }
