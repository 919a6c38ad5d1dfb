"""Giving imported games their places in a league: its players, teams and seasons."""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scorekeeper.competition.rosters import partnership_name
from scorekeeper.exchange.bgstats import GUEST
from scorekeeper.exchange.reading import Reading
from scorekeeper.queries.imports.batch import Batch
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.leagues.standings import divisions_of
from scorekeeper.scoring import Game, SpadesError
from scorekeeper.scoring.game import Player, Side
from scorekeeper.store.ids import new_id
from scorekeeper.text import folded

AS_WRITTEN = "as written"


@dataclass(frozen=True, slots=True)
class _Team:
    id: str
    name: str
    players: tuple[Player, ...] = field(compare=False)


class Seat(NamedTuple):
    season_id: str
    home_id: str | None
    away_id: str | None


def hidden_season_number() -> int:
    """Out of the way of a season that the organizer starts meanwhile."""
    return -1 - secrets.randbelow(2**31 - 1)


class LeaguePlacer:
    """Whatever the league lacks is added to the batch."""

    def __init__(
        self,
        roster: Roster,
        sides: Iterable[Side],
        names_seasons: bool,
        reading: Reading,
        batch: Batch,
    ) -> None:
        self.roster, self.league, self.batch = roster, roster.league, batch
        self._new_players: dict[str, Player] = {}
        self._new_teams: dict[str, _Team] = {}
        self._pairs = {
            frozenset(team.player_ids): self._known_team(team.id)
            for team in roster.teams.all
            if team.player_ids
        }
        self._seasons = {folded(season.name): season.id for season in self.league.seasons}
        self._placed = {(s.id, team) for s in self.league.seasons for team in divisions_of(s)}
        self._season = self._ask_season(names_seasons, reading)
        self._makes_teams = self._ask_whether_pairs_are_teams(sides, reading)

    def seat(self, game: Game, season: str) -> tuple[Game, Seat]:
        """The game with the league's own names and ids."""
        has_teams = game.rules.seating.sides == 2
        seated = [self._side(side, game, has_teams) for side in game.sides]
        teams = [team for _, team in seated]
        ids = [each.id for side, _ in seated for each in side.players if each.id]
        for members in (ids, [team.id for team in teams if team]):
            if len(set(members)) < len(members):
                raise SpadesError("the same player or team would be in this game twice")
        season_id = self._season_of(season)
        for team in filter(None, teams):
            if (season_id, team.id) not in self._placed:
                self._placed.add((season_id, team.id))
                placement = {"season_id": season_id, "team_id": team.id, "division": ""}
                self.batch.last_rows["placements"].append(placement)
        home_id, away_id = (team.id if team else None for team in teams[:2])
        named = replace(game, sides=tuple(side for side, _ in seated))
        return named, Seat(season_id, home_id, away_id)

    def _side(self, side: Side, game: Game, has_teams: bool) -> tuple[Side, _Team | None]:
        players = tuple(map(self._player, side.players))
        team = self._team(side.name, players) if has_teams else None
        if team is None:
            return Side(side.name, players), None
        usual = team.players[: game.rules.seating.players_per_side]
        return Side(team.name, players or usual), team

    def _player(self, player: Player) -> Player:
        if row := self.roster.player_for(player.id, player.name):
            return Player(row.name, row.id)
        if player.name in ("", GUEST):
            return Player(player.name)
        key = folded(player.name)
        if key not in self._new_players:
            self._new_players[key] = new = Player(player.name, new_id())
            self.batch.make("players", id=new.id, league_id=self.league.id, name=new.name)
        return self._new_players[key]

    def _team(self, name: str, players: tuple[Player, ...]) -> _Team | None:
        pair = frozenset(player.id for player in players if player.id)
        is_named, name = bool(name), name or partnership_name([each.name for each in players])
        if not is_named and pair in self._pairs:
            return self._pairs[pair]
        if row := self.roster.teams.named(name):
            return self._known_team(row.id)
        if not (is_named or (self._makes_teams and len(pair) == 2)):
            return None
        if folded(name) not in self._new_teams:
            own = tuple(player for player in players if player.id)
            self._new_teams[folded(name)] = team = _Team(new_id(), name, own)
            if len(pair) == 2:
                self._pairs.setdefault(pair, team)
            ids = [player.id for player in own]
            self.batch.make(
                "teams", id=team.id, league_id=self.league.id, name=name, player_ids=ids
            )
        return self._new_teams[folded(name)]

    def _known_team(self, team_id: str) -> _Team:
        row = self.roster.teams[team_id]
        return _Team(
            row.id, row.name, tuple(Player(p.name, p.id) for p in self.roster.players_of(row))
        )

    def _season_of(self, name: str) -> str:
        if self._season != AS_WRITTEN:
            return self._season
        if not name:
            return self.league.season.id
        if (key := folded(name)) not in self._seasons:
            self._seasons[key] = season_id = new_id()
            own = {"id": season_id, "league_id": self.league.id, "name": name}
            self.batch.make("seasons", number=hidden_season_number(), **own)
        return self._seasons[key]

    def _ask_season(self, names_seasons: bool, reading: Reading) -> str:
        options = {season.id: season.name for season in reversed(self.league.seasons)}
        if names_seasons:
            options = {AS_WRITTEN: "The ones that the file names; new ones come last"} | options
        if len(options) == 1:
            return self.league.season.id
        return reading.guess("season", "Which season?", options, next(iter(options)), sure=False)

    def _ask_whether_pairs_are_teams(self, sides: Iterable[Side], reading: Reading) -> bool:
        partners = defaultdict[str, set[str]](set)
        for side in (side for side in sides if not side.name):
            names = {folded(player.name) for player in side.players if player.name != GUEST}
            for name in names if len(names) == 2 else ():
                partners[name] |= names - {name}
        if not partners:
            return False
        are_fixed = all(len(theirs) == 1 for theirs in partners.values())
        has_only_players = bool(self.roster.players.all) and not self.roster.teams.all
        guess = "teams" if are_fixed and not has_only_players else "players"
        options = {"teams": "Yes: each pair is a team", "players": "No: partners rotate"}
        return reading.guess("teams", "Are partners fixed?", options, guess) == "teams"
