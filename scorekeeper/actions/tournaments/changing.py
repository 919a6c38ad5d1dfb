"""The transaction in which a tournament changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.actions.leagues.record import changing_league
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.store.models.tournaments import TournamentRow


@contextmanager
def changing(row: TournamentRow) -> Iterator[Tournament]:
    """A transaction, and the tournament as it stands inside it."""
    with changing_league(row.league_id):
        yield Tournament(row)
