"""What importing a file would add. The preview shows a plan, and importing carries one out."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import select

from scorekeeper.exchange.any_file import read_file
from scorekeeper.exchange.duplicates import KnownGames, digest, fingerprint
from scorekeeper.exchange.reading import Choices, Found, Reading
from scorekeeper.queries.access import granted_ids, visible_games
from scorekeeper.queries.games import earlier_names
from scorekeeper.queries.imports.batch import Batch
from scorekeeper.queries.imports.people import (
    PLAYER,
    TEAM,
    Renaming,
    Who,
    who_is_who,
    with_named_sides,
)
from scorekeeper.queries.imports.restoring import Restoring, plan_restoring
from scorekeeper.queries.imports.seating import LeaguePlacer
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.rule_sets import rule_sets_of
from scorekeeper.scoring import Game, score_game
from scorekeeper.scoring.gamefile import read_date
from scorekeeper.scoring.presets import PRESETS
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.imports import ImportedGame, Upload
from scorekeeper.store.models.leagues import League


@dataclass(frozen=True, slots=True)
class Planned:
    id: str
    found: Found
    marks: tuple[str, str]

    def playing(self, game: Game) -> "Planned":
        if game is self.found.game:
            return self
        return Planned(self.id, replace(self.found, game=game), self.marks)


@dataclass
class Plan:
    upload: Upload
    league: League | None
    reading: Reading
    rule_choices: dict[str, tuple[str, Rules]]
    batch: Batch
    """Has the rows for all but the games, which take longest to make."""
    new: list[Planned] = field(default_factory=list)
    duplicates: list[Found] = field(default_factory=list)
    undated: int = 0
    people: list[Who] = field(default_factory=list)
    known_names: dict[str, Sequence[str]] = field(default_factory=dict)
    restoring: Restoring = field(default_factory=Restoring)

    @property
    def adds_duplicates(self) -> bool:
        return self.reading.choices.answers.get("duplicates") == "add"

    @property
    def game_count(self) -> int:
        return len(self.new) + sum(len(league.games) for league in self.restoring.leagues)

    @property
    def is_ready(self) -> bool:
        adds_something = self.new or self.restoring.leagues or self.restoring.rule_sets
        return bool(adds_something) and not self.reading.problems

    def make_game_rows(self) -> None:
        upload = self.upload
        for each in self.new:
            found = each.found
            self.batch.add_game(each.id, found.game, upload.league_id, found.record, each.marks)
            if not self.league:
                place = {"scope": GAME, "scope_id": each.id, "role": int(Role.MANAGER)}
                self.batch.add("grants", device=upload.device, **place)
        self.restoring.add_to(self.batch, upload.device)


def plan_import(upload: Upload) -> Plan:
    league = db.session.get_one(League, upload.league_id) if upload.league_id else None
    rule_choices = _rule_choices(league, upload.device)
    _, rules = rule_choices.get(upload.answers.get("rules", ""), next(iter(rule_choices.values())))
    reading = read_file(upload.data, Choices(rules, upload.answers))
    plan = Plan(upload, league, reading, rule_choices, Batch(upload.id))
    games = reading.games
    if reading.archive and not league:
        plan.restoring = plan_restoring(reading.archive, upload.device, plan.adds_duplicates)
        games = games[: sum(not each.record.times["deleted_at"] for each in reading.archive.games)]
    _sort_out_duplicates(plan, games)
    _date_the_undated(plan)
    if league:
        _seat(plan, Roster(league))
    elif not reading.archive:
        players, teams = earlier_names(upload.device)
        _rename(plan, {PLAYER: players, TEAM: teams})
    return plan


def _rule_choices(league: League | None, device: str) -> dict[str, tuple[str, Rules]]:
    own = {"league": ("The league’s rules", league.rules)} if league else {}
    presets = {key: (each.name, read_rules({"preset": key})) for key, each in PRESETS.items()}
    saved = {row.id: (row.name, row.rules) for row in rule_sets_of(device)}
    return own | {"standard": presets["standard"]} | saved | presets


def _sort_out_duplicates(plan: Plan, games: list[Found]) -> None:
    known, file = _known_games(plan.upload), hashlib.sha256(plan.upload.data).hexdigest()
    for found in games:
        marks = (fingerprint(found, score_game(found.game)), digest(file, found.place))
        if is_duplicate := known.claim(found, *marks):
            plan.duplicates.append(found)
        if plan.adds_duplicates or not is_duplicate:
            plan.new.append(Planned(new_id(), found, marks))


def _known_games(upload: Upload) -> KnownGames:
    """A void result still holds its place in a league; a deleted casual game does not."""
    if upload.league_id:
        there = theirs = GameRow.league_id == upload.league_id
    else:
        there = visible_games(upload.device) & GameRow.deleted_at.is_(None)
        theirs = GameRow.id.in_(granted_ids(upload.device, GAME)) & GameRow.deleted_at.is_(None)
    known = KnownGames(set(db.session.scalars(select(GameRow.file_id).where(there))))
    marks = select(ImportedGame.fingerprint, ImportedGame.source).join(GameRow).where(theirs)
    known.add_imported((row.fingerprint, row.source) for row in db.session.execute(marks))
    return known


def _date_the_undated(plan: Plan) -> None:
    plan.undated = sum(not each.found.game.date for each in plan.new)
    if given := plan.upload.answers.get("day"):
        with plan.reading.at(""):
            day = read_date(given)
            plan.new = [
                each.playing(replace(each.found.game, date=each.found.game.date or day))
                for each in plan.new
            ]


def _rename(plan: Plan, known: dict[str, Sequence[str]]) -> None:
    plan.known_names = known
    plan.people = who_is_who((each.found.game for each in plan.new), known, plan.reading)
    renamed = Renaming(plan.people)
    plan.new = [each.playing(renamed(each.found.game)) for each in plan.new]


def _seat(plan: Plan, roster: Roster) -> None:
    plan.new = [each.playing(with_named_sides(each.found.game)) for each in plan.new]
    players, teams = ([row.name for row in each.all] for each in (roster.players, roster.teams))
    _rename(plan, {PLAYER: players, TEAM: teams})
    seating = LeaguePlacer(roster, [each.found for each in plan.new], plan.reading, plan.batch)
    for position, each in enumerate(plan.new):
        with plan.reading.at(each.found.place):
            plan.new[position] = each.playing(seating.seat(each.id, each.found))
