"""Bringing in an archive's leagues and rule sets as they were."""

from dataclasses import dataclass, field

from sqlalchemy import select

from scorekeeper.exchange.archive.document import Archive, ArchivedLeague
from scorekeeper.exchange.duplicates import fingerprint
from scorekeeper.exchange.reading import Found
from scorekeeper.queries.imports.batch import Batch
from scorekeeper.queries.leagues.games import leagues_of
from scorekeeper.queries.rule_sets import rule_sets_of
from scorekeeper.scoring import score_game
from scorekeeper.scoring.rules import Rules
from scorekeeper.store.database import db
from scorekeeper.store.models import all_tables
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.imports import ImportedLeague


@dataclass
class Restoring:
    leagues: list[ArchivedLeague] = field(default_factory=list)
    rule_sets: list[tuple[str, Rules]] = field(default_factory=list)
    already_here: list[ArchivedLeague] = field(default_factory=list)

    def add_to(self, batch: Batch, device: str) -> None:
        schema = all_tables().tables
        for league in self.leagues:
            own = {"league_id": league.id}
            batch.add("leagues", id=league.id, **league.settings)
            batch.add("imported_leagues", import_id=batch.import_id, origin=league.origin, **own)
            batch.add(
                "grants", device=device, scope=LEAGUE, scope_id=league.id, role=int(Role.MANAGER)
            )
            for table, rows in league.tables.items():
                batch.rows[table] += [
                    row | own if "league_id" in schema[table].c else row for row in rows
                ]
            for each in league.games:
                marks = (fingerprint(Found(each.game), score_game(each.game)), "")
                batch.add_game(each.id, each.game, league.id, each.record, marks)


def origins_of(league_ids: list[str]) -> dict[str, str]:
    """The id by which each league is known on any site: the one that it began with."""
    copies = select(ImportedLeague).where(ImportedLeague.league_id.in_(league_ids))
    origins = {row.league_id: row.origin for row in db.session.scalars(copies)}
    return {league_id: origins.get(league_id, league_id) for league_id in league_ids}


def plan_restoring(archive: Archive, device: str, adds_duplicates: bool) -> Restoring:
    here = set(origins_of([league.id for league in leagues_of(device)]).values())
    saved = [(row.name, row.rules) for row in rule_sets_of(device)]
    return Restoring(
        rule_sets=[
            (name, rules)
            for name, rules in archive.rule_sets
            if not any(rules == theirs and called.startswith(name) for called, theirs in saved)
        ],
        leagues=[each for each in archive.leagues if adds_duplicates or each.origin not in here],
        already_here=[each for each in archive.leagues if each.origin in here],
    )
