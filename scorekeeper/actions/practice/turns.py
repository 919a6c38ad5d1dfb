"""A player's move, and the computer players' answers to it."""

import re
from dataclasses import dataclass

from scorekeeper.actions.changes import set_slot
from scorekeeper.actions.practice.games import stop_practice
from scorekeeper.clock import now
from scorekeeper.play import expert
from scorekeeper.play.deal import IllegalMove
from scorekeeper.play.expert import warmup
from scorekeeper.play.expert.warmup import Readiness
from scorekeeper.play.levels import player
from scorekeeper.play.table import TIME_UP
from scorekeeper.play.view import Move, Phase
from scorekeeper.queries.practice.sitting import Sitting, sit_down
from scorekeeper.scoring.hand_json import write_hand
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.practice import PracticeRow
from scorekeeper.store.transactions import writing

NEXT_HAND, GO_ON = "next", "go on"
MOST_HANDS = 100
"""Every request replays the game, and weak players may never reach the target."""


@dataclass(frozen=True)
class Turn:
    sitting: Sitting
    first_new_step: int | None
    """Where the new moves begin in the hand on the table; `None` if nothing was played."""


def take_turn(sitting: Sitting, version: int, typed: str) -> Turn:
    """Play a move, then let the computers play until it is a person's turn again.

    A move made on an older version, such as the second half of a double tap, does nothing.
    An illegal one raises `IllegalMove`.
    """
    if version != sitting.version or sitting.is_over:
        return Turn(sitting, None)
    db.session.rollback()  # Thinking takes a while, and needs no database.
    table, before = sitting.table, (sitting.hand, len(sitting.table.moves))
    if sitting.deal.phase is Phase.OVER:
        if typed != NEXT_HAND:
            raise IllegalMove("The hand is over.")
        sitting.hand += 1
    elif sitting.seconds_left == 0 and TIME_UP not in table.moves:
        table.play(TIME_UP)
    first_new_step = len(sitting.deal.moves)
    if typed not in (NEXT_HAND, GO_ON):
        table.play(_read_move(sitting, typed))
    _let_computers_play(sitting)
    if before == (sitting.hand, len(table.moves)):
        return Turn(sitting, None)
    if not _save(sitting):
        return Turn(sit_down(sitting.id), None)
    return Turn(sit_down(sitting.id) if _stop_if_endless(sitting) else sitting, first_new_step)


def waits_for_expert(sitting: Sitting) -> bool:
    """Whether the next move is Expert's, and it is still warming up."""
    return (
        sitting.computer_is_next
        and sitting.level == "expert"
        and expert.can_search(sitting.deal.view(sitting.deal.turn or 0))
        and warmup.readiness() is Readiness.WARMING
    )


def level_in_play(sitting: Sitting) -> str:
    """Medium stands in for an Expert that has gone missing since the game began."""
    lost = sitting.level == "expert" and warmup.readiness() is Readiness.MISSING
    return "medium" if lost else sitting.level


def _read_move(sitting: Sitting, typed: str) -> Move:
    if sitting.computer_is_next:
        raise IllegalMove("It isn’t your turn.")
    view = sitting.deal.view(sitting.deal.turn or 0)
    move: Move = int(typed) if re.fullmatch("[0-9]{1,2}", typed) else typed
    if reason := view.why_not(move):
        raise IllegalMove(reason)
    return move


def _let_computers_play(sitting: Sitting) -> None:
    deal, choose = sitting.deal, player(level_in_play(sitting))
    while sitting.computer_is_next and not waits_for_expert(sitting):
        books = sum(deal.taken)
        sitting.table.play(choose(deal.view(deal.turn or 0)))
        if sitting.watching and sum(deal.taken) > books:
            return


def _save(sitting: Sitting) -> bool:
    """False if another request moved first."""
    with writing(f"game {sitting.game_id}"):
        row = db.session.get_one(PracticeRow, sitting.id)
        if row.version != sitting.version:
            return False
        row.moves, row.hand, row.moved_at = list(sitting.table.moves), sitting.hand, now()
        row.seconds_played = sitting.seconds_played
        row.version = sitting.version = sitting.version + 1
        if sitting.deal.phase is Phase.OVER and not sitting.is_retry:
            slot = db.session.get_one(GameRow, sitting.game_id).state().next_hand_slot()
            set_slot(sitting.game_id, slot, write_hand(sitting.table.game.hands[-1]))
    return True


def _stop_if_endless(sitting: Sitting) -> bool:
    if endless := sitting.hands_played >= MOST_HANDS and not sitting.is_over:
        stop_practice(sitting.game_id)
    return endless
