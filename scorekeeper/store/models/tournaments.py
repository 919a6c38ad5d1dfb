"""Tournaments and their matchups. Who won is never kept here: the league's results say that."""

from datetime import date, datetime

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import Base
from scorekeeper.store.models.leagues import belongs_to


class TournamentRow(Base):
    __tablename__ = "tournaments"

    id: Mapped[str] = mapped_column(primary_key=True)
    league_id: Mapped[str] = mapped_column(belongs_to("leagues"), index=True)
    season_id: Mapped[str] = mapped_column(belongs_to("seasons"))
    name: Mapped[str]
    format: Mapped[str]
    planned_rounds: Mapped[int]
    """For formats that are drawn a round at a time."""
    rank_by: Mapped[str]
    best_of: Mapped[int]
    minutes: Mapped[int | None]
    first_day: Mapped[date]
    days_apart: Mapped[int]
    called_round: Mapped[int] = mapped_column(default=1)
    """Matchups left unplayed before this round no longer hold up the tables."""
    qualifier_id: Mapped[str | None]
    """The tournament that a playoff's seeds came from."""
    seeded_by: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    """The top of the standings when a knockout was seeded, to notice a later correction."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    deleted_at: Mapped[datetime | None]


class EntrantRow(Base):
    __tablename__ = "entrants"

    tournament_id: Mapped[str] = mapped_column(belongs_to("tournaments"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    member_id: Mapped[str]
    """A team of the league or, where partners rotate, a player."""
    seed: Mapped[int | None]
    """The place in a knockout's bracket; none for a team that was seeded out again."""
    left_order: Mapped[int | None]
    """1 for the first to drop out, and so on."""


class RoundRow(Base):
    __tablename__ = "rounds"

    tournament_id: Mapped[str] = mapped_column(belongs_to("tournaments"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    day: Mapped[date]
    resting: Mapped[list[int]] = mapped_column(JSON, default=list)
    clock: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    drawn_from: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    """How each earlier matchup stood when a Swiss round was paired, to notice a correction."""


class MatchupRow(Base):
    __tablename__ = "fixtures"

    id: Mapped[str] = mapped_column(primary_key=True)
    tournament_id: Mapped[str] = mapped_column(belongs_to("tournaments"), index=True)
    round_number: Mapped[int]
    table_number: Mapped[int]
    day: Mapped[date | None]
    """Set when it was moved away from its round's day."""
    sides: Mapped[list[list[int]]] = mapped_column(JSON, default=list)
    """Entrants' numbers. Empty in a knockout, where they follow from earlier matches."""
    node: Mapped[str | None]
    ruling: Mapped[int | None]
    """The entrant that the organizer let advance from this match, whatever its games say."""


class MatchupGameRow(Base):
    __tablename__ = "fixture_games"

    game_id: Mapped[str] = mapped_column(belongs_to("games"), primary_key=True)
    matchup_id: Mapped[str] = mapped_column("fixture_id", belongs_to("fixtures"), index=True)
    number: Mapped[int]
    sides: Mapped[list[list[int]]] = mapped_column(JSON)
    set_aside: Mapped[bool] = mapped_column(default=False)
    """Played by teams that a correction took out of this match. It stays in the league."""
