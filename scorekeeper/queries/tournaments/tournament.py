"""A tournament as it stands, read in a fixed number of queries and worked out from its games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from sqlalchemy import select
from sqlalchemy.orm import defer

from scorekeeper.competition.formats.bracket import bracket, bracket_size
from scorekeeper.competition.formats.catalog import FORMATS
from scorekeeper.competition.formats.knockout import Knockout, Series
from scorekeeper.competition.formats.rounds import FixtureError, Round, Table
from scorekeeper.competition.ranking import Ranking
from scorekeeper.competition.results import Result
from scorekeeper.competition.standings import Standing, standings
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.tournaments.fixture import Fixture, FixtureGame, table_of
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.leagues import League, LeagueGame
from scorekeeper.store.models.tournaments import (
    EntrantRow,
    FixtureGameRow,
    FixtureRow,
    RoundRow,
    TournamentRow,
)


class Tournament:
    """A snapshot: after changing any of its rows, take another with `afresh`."""

    def __init__(self, row: TournamentRow, roster: Roster | None = None) -> None:
        self.row, self.format = row, FORMATS[row.format]
        self.roster = roster or Roster(db.session.get_one(League, row.league_id))
        self.league = self.roster.league
        entrants = select(EntrantRow).filter_by(tournament_id=row.id).order_by(EntrantRow.number)
        self.entrants = {entrant.number: entrant for entrant in db.session.scalars(entrants)}
        rounds = select(RoundRow).filter_by(tournament_id=row.id).order_by(RoundRow.number)
        self.rounds = {each.number: each for each in db.session.scalars(rounds)}

        rows, games = _fixture_rows(row.id), self._games()
        counted = {each.id: self._counted(games[each.id]) for each in rows}
        self.knockout = self._knockout(rows, counted) if self.format.lives else None
        self.matches = self.knockout.matches() if self.knockout else {}
        self.fixtures = [
            Fixture(
                each,
                each.day or self.rounds[each.round_number].day,
                games[each.id],
                counted[each.id],
                self.matches.get(each.node or ""),
            )
            for each in rows
        ]

    def afresh(self) -> "Tournament":
        return Tournament(self.row, self.roster)

    def member_id(self, number: int) -> str:
        return self.roster.member(self.entrants[number].member_id).id

    def name(self, *numbers: int) -> str:
        return " & ".join(self.roster.name(self.entrants[each].member_id) for each in numbers)

    def fixture(self, fixture_id: str) -> Fixture:
        for fixture in self.fixtures:
            if fixture.row.id == fixture_id:
                return fixture
        raise FixtureError("That fixture is no longer in the draw. Look at the round again.")

    def in_round(self, number: int) -> list[Fixture]:
        return self._by_round.get(number, [])

    @cached_property
    def _by_round(self) -> dict[int, list[Fixture]]:
        played = (fixture for fixture in self.fixtures if not fixture.is_bye)
        return {n: list(group) for n, group in groupby(played, lambda f: f.row.round_number)}

    def as_round(self, number: int) -> Round:
        tables = tuple(table_of(fixture.row.sides) for fixture in self.in_round(number))
        return Round(tables, tuple(self.rounds[number].resting))

    @cached_property
    def present(self) -> list[int]:
        return [
            number
            for number, entrant in self.entrants.items()
            if entrant.left_order is None and (entrant.seed or not self.format.lives)
        ]

    @cached_property
    def round(self) -> RoundRow:
        """The one that the tables are playing."""
        if self.format.is_drawn_by_round:
            return self.rounds[max(self.rounds)]
        unfinished = [f.row.round_number for f in self.fixtures if not f.is_done]
        called = [number for number in unfinished if number >= self.row.called_round]
        played = [f.row.round_number for f in self.fixtures if not f.is_bye]
        return self.rounds[min(called or unfinished, default=max(played, default=1))]

    @property
    def last_round(self) -> int:
        return max(*self.rounds, self.row.planned_rounds)

    @property
    def has_begun(self) -> bool:
        return any(fixture.games for fixture in self.fixtures)

    @property
    def is_over(self) -> bool:
        drawn = max(self.rounds) >= self.row.planned_rounds
        return drawn and all(fixture.is_done for fixture in self.fixtures)

    @property
    def champions(self) -> list[int]:
        """More than one only where every tie-break leaves them level."""
        if self.knockout:
            return [champion] if (champion := self.knockout.champion()) else []
        left_in = [row for row in self.standings if int(row.entrant) in self.present]
        best = [int(row.entrant) for row in left_in if row.place == left_in[0].place]
        return best if self.is_over and self.has_begun else []

    @property
    def ranking(self) -> Ranking:
        return replace(self.league.ranking, by=self.row.rank_by)

    @cached_property
    def standings(self) -> list[Standing]:
        """Each row's entrant is its number, as text."""
        return self.standings_before(max(self.rounds) + 1)

    def standings_before(self, round_number: int) -> list[Standing]:
        results: list[Result] = []
        for number in range(1, round_number):
            fixtures = self.in_round(number)
            games = [game for fixture in fixtures for game in fixture.games]
            results += [game.result for game in games if not game.is_running]
            # Until a round has a result, its bye would put a team top for doing nothing.
            if self.row.format == "swiss" and (
                number < max(self.rounds) or any(fixture.is_done for fixture in fixtures)
            ):
                results += [Result(((str(n),),), winner=0) for n in self.rounds[number].resting]
        return standings(results, self.ranking, map(str, self.entrants))

    def _games(self) -> dict[str, list[FixtureGame]]:
        query = (
            select(FixtureGameRow, GameRow, LeagueGame.home_id, LeagueGame.away_id)
            .join(GameRow, GameRow.id == FixtureGameRow.game_id)
            .join(LeagueGame, LeagueGame.game_id == GameRow.id)
            .join(FixtureRow, FixtureRow.id == FixtureGameRow.fixture_id)
            .where(FixtureRow.tournament_id == self.row.id)
            .options(defer(GameRow.state_json), defer(GameRow.search_text))
            .order_by(FixtureGameRow.number)
        )
        games = defaultdict(list)
        for link, game, home_id, away_id in db.session.execute(query):
            games[link.fixture_id].append(self._as_played(link, game, (home_id, away_id)))
        return games

    def _as_played(
        self, link: FixtureGameRow, game: GameRow, team_ids: tuple[str | None, ...]
    ) -> FixtureGame:
        """The league may since have swapped a game's sides, or named other teams."""
        home, away = table_of(link.sides)
        by_player = self.format.by_player
        played = self.roster.identify(game.players) if by_player else [(t,) for t in team_ids]

        def in_place(table: Table) -> int:
            pairs = zip(table, played, strict=False)
            return sum(self.member_id(number) in ids for side, ids in pairs for number in side)

        sides = max((home, away), (away, home), key=in_place)
        return FixtureGame(link, game, sides, by_player or in_place(sides) == 2)

    def _counted(self, games: Iterable[FixtureGame]) -> list[FixtureGame]:
        """A voided game may be restored after another was played in its place: the later wins."""
        live = [game for game in games if game.counts]
        if self.format.lives:
            return [game for game in live if set(game.sides) == set(live[-1].sides)]
        return live[-1:]

    def _knockout(
        self, rows: Sequence[FixtureRow], counted: dict[str, list[FixtureGame]]
    ) -> Knockout:
        seeds = {each.seed: each.number for each in self.entrants.values() if each.seed}
        left = {each.left_order: each.number for each in self.entrants.values() if each.left_order}
        return Knockout(
            bracket(bracket_size(max(seeds)), double=self.format.lives == 2),
            seeds,
            self.row.best_of,
            {row.node: _series(counted[row.id]) for row in rows if row.node and counted[row.id]},
            {row.node: row.ruling for row in rows if row.node and row.ruling},
            [left[order] for order in sorted(left)],
        )


def tournaments_of(league: League) -> Sequence[TournamentRow]:
    """Newest first, deleted ones included."""
    query = select(TournamentRow).filter_by(league_id=league.id)
    newest = (TournamentRow.created_at.desc(), TournamentRow.id)
    return db.session.scalars(query.order_by(*newest)).all()


def playoff_of(row: TournamentRow) -> TournamentRow | None:
    query = select(TournamentRow).filter_by(
        league_id=row.league_id, qualifier_id=row.id, deleted_at=None
    )
    return db.session.scalars(query.order_by(TournamentRow.created_at.desc())).first()


def _fixture_rows(tournament_id: str) -> Sequence[FixtureRow]:
    query = select(FixtureRow).filter_by(tournament_id=tournament_id)
    order = (FixtureRow.round_number, FixtureRow.table_number, FixtureRow.node)
    return db.session.scalars(query.order_by(*order)).all()


def _series(games: list[FixtureGame]) -> Series:
    (home,), (away,) = games[-1].sides
    return Series((home, away), tuple(game.winner for game in games))
