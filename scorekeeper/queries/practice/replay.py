"""A stored practice game, replayed."""

from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper.clock import now
from scorekeeper.play.deal import Deal
from scorekeeper.play.table import REPLAY_VERSION, Table
from scorekeeper.play.view import Phase
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.game import Ended, Game, Player, Side
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.scoring.sheet import Sheet, score_game
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.practice import PracticeRow

YOU = 0
LONGEST_PAUSE_SECONDS = 120
"""The clock of a timed game stops for a player who has walked away."""

_COMPASS = {2: ("South", "North"), 3: ("South", "West", "East")}
_FOUR_SEATS = ("South", "West", "North", "East")


@dataclass
class PracticeGame:
    """A game, or one hand of it being tried again.

    It holds no database rows, so no transaction stays open while the computer players think.
    """

    id: str
    game_id: str
    table: Table
    hand: int
    version: int
    level: str
    watching: bool
    speed: str
    counting: bool
    seconds_played: float
    ended: Ended | None
    original_points: int | None
    """For a hand being tried again, what it scored in the game."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def deal(self) -> Deal:
        return self.table.deals[self.hand]

    @property
    def is_retry(self) -> bool:
        return self.id != self.game_id

    @property
    def your_seats(self) -> tuple[int, ...]:
        dead = self.rules.seating.dead_seat
        return () if self.watching else (YOU,) if dead is None else (YOU, dead)

    @property
    def hands_played(self) -> int:
        """Only these may be shown face up, tried again or shared."""
        return len(self.table.sheet.rows)

    @property
    def game(self) -> Game:
        return replace(self.table.game, sides=self._sides, ended=self.ended)

    @property
    def sheet(self) -> Sheet:
        return score_game(self.game) if self.ended else self.table.sheet

    @property
    def is_over(self) -> bool:
        if self.is_retry:
            return self.deal.phase is Phase.OVER
        return self.ended is not None or self.table.turn is None

    @property
    def computer_is_next(self) -> bool:
        return not self.is_over and self.deal.turn not in (None, *self.your_seats)

    @property
    def seconds_left(self) -> float | None:
        if self.rules.minutes is None or self.is_retry:
            return None
        return max(0.0, 60 * self.rules.minutes - self.seconds_played)

    @cached_property
    def _sides(self) -> tuple[Side, ...]:
        return sides_for(self.rules, self.watching)


def compass(rules: Rules) -> tuple[str, ...]:
    """Where each seat is, with the player at the bottom."""
    return _COMPASS.get(rules.seating.seats, _FOUR_SEATS)


def sides_for(rules: Rules, watching: bool) -> tuple[Side, ...]:
    seating, names = rules.seating, list(compass(rules))
    if not watching:
        names[YOU] = "You"
        if seating.has_partners:
            names[YOU ^ 2] = "Partner"
    if seating.dead_seat is not None:
        names[seating.dead_seat] = "Dead hand"
    teams = ("We", "They") if seating.has_partners else ("",) * seating.sides
    return tuple(
        Side(team, tuple(map(Player, names[side :: seating.sides])))
        for side, team in enumerate(teams)
    )


def game_id_of(table_id: str) -> str | None:
    row = db.session.get(PracticeRow, table_id)
    return row.game_id if row else None


def replay_practice(table_id: str) -> PracticeGame:
    row = db.session.get_one(PracticeRow, table_id)
    if row.replay_version > REPLAY_VERSION:
        raise SpadesError("This game was dealt by a newer release of Spades Scorekeeper.")
    game = db.session.get_one(GameRow, row.game_id)
    is_retry = row.id != game.id
    waited = min(max(0.0, (now() - row.moved_at).total_seconds()), LONGEST_PAUSE_SECONDS)
    return PracticeGame(
        id=row.id,
        game_id=row.game_id,
        table=Table(read_rules(row.rules), row.seed, row.moves, first_deal=row.first_deal),
        hand=row.hand,
        version=row.version,
        level=row.level,
        watching=row.watching,
        speed=row.speed,
        counting=row.counting,
        seconds_played=row.seconds_played + waited,
        ended=game.game().ended if game.status != "playing" and not is_retry else None,
        original_points=score_game(game.game()).rows[row.hand].sides[0].points
        if is_retry
        else None,
    )
