"""What becomes of a change that reaches the server, perhaps late and from another phone."""

from dataclasses import replace
from typing import Any

from scorekeeper.scoring.errors import HandError, SpadesError, at
from scorekeeper.scoring.game import Hand
from scorekeeper.scoring.gamefile import MAX_HANDS, read_ended, read_game
from scorekeeper.scoring.hand_json import read_any_hand, write_hand
from scorekeeper.scoring.log.change import CLOCK, ENDED, HAND, SETUP, Change, Verdict
from scorekeeper.scoring.log.clock import read_clock
from scorekeeper.scoring.log.state import GameState, setup_of, up_to_date
from scorekeeper.scoring.possible import check_hand
from scorekeeper.scoring.sheet import score_game
from scorekeeper.scoring.values import Json

MAX_CONFLICTS = 500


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
        value = read_clock(value)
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


def is_late_decision(change: Change, base_settled: str | None, state: GameState) -> bool:
    """Whether the change decides a disagreement that has been decided already.

    A decision may take two changes. The second is based on the first, which did the settling.
    """
    return change.settles not in (None, base_settled, *(each["id"] for each in state.conflicts))


def settle(change: Change, seen: Json | None, state: GameState) -> Verdict:
    """Take a checked change into `state`. `seen` is the value that its `base` had set."""
    verdict = _verdict(change, up_to_date(seen) if change.slot == SETUP else seen, state)
    if verdict is Verdict.APPLIED and _is_overtaken_undo(change, state):
        verdict = Verdict.CONFLICT
    if verdict is Verdict.CONFLICT and len(state.conflicts) >= MAX_CONFLICTS:
        raise SpadesError("too many different versions are waiting; choose between them first")
    # "Keep both" makes a new hand of the rival version, which may be on the sheet already.
    may_be_twin = change.novel or (change.settles and change.slot not in state.slots)
    # A phone's later word on a slot takes the place of its earlier one.
    state.drop_conflicts(change.base, change.settles)
    if verdict is Verdict.APPLIED:
        state.apply(change)
        if may_be_twin and _has_twin(change.slot, state):
            state.conflicts.append({"id": change.id, "slot": change.slot, "value": None})
    elif verdict is Verdict.CONFLICT:
        state.conflicts.append({"id": change.id, "slot": change.slot, "value": change.value})
    return verdict


def _verdict(change: Change, seen: Json | None, state: GameState) -> Verdict:
    value, standing = change.value, state.slots.get(change.slot)
    if change.slot == CLOCK or change.base == state.revisions.get(change.slot) or seen == standing:
        return Verdict.APPLIED
    if value == standing:
        return Verdict.SAME
    if not (change.slot.startswith(HAND) and within(seen, value, either_way=True)):
        return Verdict.CONFLICT
    # From here on the sender has only added to what it saw. The fuller version of the hand wins.
    if within(value, standing):
        return Verdict.SAME
    if within(seen, standing, either_way=True) and within(standing, value, either_way=True):
        return Verdict.APPLIED
    return Verdict.SAME if within(value, standing, either_way=True) else Verdict.CONFLICT


def _is_overtaken_undo(change: Change, state: GameState) -> bool:
    """Whether an undo would take a hand out of the score after play has gone on past it."""
    latest = [steps[-1]["id"] for steps in (state.undo, state.redo) if steps]
    if change.undoes in (None, *latest) or change.slot not in state.hand_slots[:-1]:
        return False
    seating = state.setup().rules.seating
    return change.value is None or not isinstance(read_any_hand(change.value, seating), Hand)


def _has_twin(slot: str, state: GameState) -> bool:
    """After a removal or an insert, two phones may give one hand different slots."""
    slots = state.hand_slots
    if slot not in slots:
        return False
    place = slots.index(slot)
    nearby = [state.slots[each] for each in slots[max(0, place - 1) : place + 2] if each != slot]
    played = {key: state.slots[slot].get(key) for key in ("bids", "tricks", "points")}
    return any(within(played, hand, either_way=True) for hand in nearby)


def within(part: Any, whole: Any, *, either_way: bool = False) -> bool:
    """Whether `whole` says everything that `part` does. Mirrored in `compare.js`.

    A team's 7 is within its players' 3 and 4. With `either_way`, the 3 and 4 are within the 7 too.
    """
    if part is None or part == whole:
        return True
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(
            within(value, whole.get(key), either_way=either_way)
            if key in ("bids", "tricks")
            else value == whole.get(key)
            for key, value in part.items()
        )
    if isinstance(part, list) and isinstance(whole, list):
        pairs = zip(part, whole, strict=False)
        return len(part) == len(whole) and all(
            within(*pair, either_way=either_way) for pair in pairs
        )
    if either_way and isinstance(part, list) and isinstance(whole, int):
        known = [each for each in part if each is not None]
        if not all(isinstance(each, int) for each in known):
            return False
        return bool(sum(known) <= whole if None in part else sum(known) == whole)
    numbers = isinstance(whole, list) and all(isinstance(each, int) for each in whole)
    return bool(numbers and part == sum(whole))


def _number(change: Change, state: GameState) -> int:
    marks = [slot for slot in (change.slot, change.ahead_of) if slot and slot in state.order]
    earlier = state.order[: state.order.index(marks[0])] if marks else state.order
    return 1 + sum(state.slots[slot] is not None for slot in earlier)
