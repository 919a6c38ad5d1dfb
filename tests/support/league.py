"""A league for tests, whose players and teams are given by name."""

from scorekeeper.actions.leagues.people import add_players, add_teams
from scorekeeper.actions.leagues.results import Entry, add_game
from scorekeeper.actions.leagues.settings import create_league
from scorekeeper.queries.leagues.ledger import ledger_of
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.leagues.standings import player_table, team_table
from scorekeeper.scoring.game import Final
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.database import db
from scorekeeper.store.models.leagues import League

TEAMS = "Aces: Ana, Bo\nKings: Cy, Di\nJacks: Ed, Flo"


class Club:
    """Its methods need an app context, but it may outlive one."""

    def __init__(self, device=None, *, name="Sunday Club", teams=TEAMS, players="Sub", rules=None):
        league = create_league(name, device, read_rules(rules or {}))
        self.id, self.url = league.id, f"/leagues/{league.id}"
        if teams:
            add_teams(league, teams)
        if players:
            add_players(league, players)
        self.ids = {m.name: m.id for m in self.roster.players.all + self.roster.teams.all}

    @property
    def league(self):
        return db.session.get_one(League, self.id)

    @property
    def roster(self):
        return Roster(self.league)

    @property
    def ledger(self):
        return ledger_of(self.roster)

    def entry(self, side):
        """From "Aces", "Ana Bo" or "Aces Ana Sub"."""
        ids = [self.ids[name] for name in side.split()]
        team = ids.pop(0) if ids[0] in self.roster.teams.by_id else None
        return Entry(team, tuple(ids))

    def play(self, home, away, ending=(500, 400), **options):
        """With no `ending`, the game is left running."""
        ending = Final(ending) if isinstance(ending, tuple) else ending
        return add_game(self.roster, [self.entry(home), self.entry(away)], ending, **options)

    def teams(self, season=None):
        return self._by_name(team_table(self.ledger, season or self.league.season))

    def players(self, season=None):
        return self._by_name(player_table(self.ledger, season or self.league.season))

    def _by_name(self, table):
        roster = self.roster
        return {roster.name(row.entrant): row.record for row in table}
