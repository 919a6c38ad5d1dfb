"""The archive, format `spades-archive/1`: games, whole leagues and rule sets. It holds no links."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from scorekeeper.exchange.archive import tables as spec
from scorekeeper.exchange.archive.games import GameRecord, read_archived_game
from scorekeeper.exchange.sizes import MAX_ROWS, SheetError, check_rows
from scorekeeper.scoring import values
from scorekeeper.scoring.errors import at
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.gamefile import read_name
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.scoring.values import Json

FORMAT = "spades-archive/1"
MAX_LEAGUES, MAX_RULE_SETS = 1000, 1000


@dataclass(frozen=True, slots=True)
class ArchivedGame:
    id: str
    game: Game
    record: GameRecord
    season: str = ""


@dataclass(frozen=True)
class ArchivedLeague:
    """Every id in it is new, so it can stand beside the league that it was copied from."""

    id: str
    origin: str
    settings: Json
    tables: dict[str, list[Json]]
    games: list[ArchivedGame]

    @property
    def name(self) -> str:
        return str(self.settings["name"])


@dataclass(frozen=True)
class Archive:
    games: list[ArchivedGame] = field(default_factory=list)
    """Those in no league."""
    leagues: list[ArchivedLeague] = field(default_factory=list)
    rule_sets: list[tuple[str, Rules]] = field(default_factory=list)


def dump_archive(games: list[Json], leagues: list[Json], rule_sets: list[Json]) -> bytes:
    contents = {"format": FORMAT, "rule_sets": rule_sets, "leagues": leagues, "games": games}
    text = json.dumps(contents, ensure_ascii=False, separators=(",", ":"), default=_iso)
    return text.encode()


def _iso(value: date) -> str:
    return value.isoformat()


def read_archive(data: Json) -> Archive:
    if str(data["format"]).strip().lower() != FORMAT:
        raise SheetError("this export is from a later release: update this site, and try again")
    archive = Archive()
    for place, entry in _entries(data, "rule_sets", "rule set", MAX_RULE_SETS):
        with at(place):
            archive.rule_sets.append((read_name(entry.get("name")), read_rules(entry.get("rules"))))
    for place, entry in _entries(data, "games", "game"):
        with at(place):
            archive.games.append(ArchivedGame(_new_id(), *read_archived_game(entry, {})))
    for place, entry in _entries(data, "leagues", "league", MAX_LEAGUES):
        with at(place):
            archive.leagues.append(_read_league(entry))
        check_rows(len(archive.games) + sum(len(league.games) for league in archive.leagues))
    return archive


def _entries(data: Json, key: str, noun: str, most: int = MAX_ROWS) -> Iterator[tuple[str, Json]]:
    for number, entry in enumerate(values.items(data.get(key, []), key, most=most), 1):
        if not isinstance(entry, dict):
            raise SheetError(f"{noun} {number} must be an object in braces")
        yield f"{noun} {number}", entry


def _new_id() -> str:
    return secrets.token_hex(10)


def _read_league(data: Json) -> ArchivedLeague:
    ids = {table: _new_ids(data, table) for table in (*spec.TABLES, "games")}
    tables: dict[str, list[Json]] = {table: [] for table in spec.TABLES}
    for table, fields in spec.TABLES.items():
        for place, entry in _entries(data, table, f"{table}, entry", 10 * MAX_ROWS):
            with at(place):
                tables[table].append(spec.read_fields(entry, fields, ids))
    seasons = {season["id"]: season["name"] for season in tables["seasons"]}
    season_of = {row["game_id"]: seasons[row["season_id"]] for row in tables["league_games"]}
    games = []
    for place, entry in _entries(data, "games", "game"):
        with at(place):
            game_id = ids["games"][values.identifier(entry.get("id"), "its id")]
            if game_id not in season_of:
                raise SheetError("it is in none of the league’s seasons")
            game, record = read_archived_game(entry, ids["players"])
            games.append(ArchivedGame(game_id, game, record, season_of[game_id]))
    _check_league(tables)
    origin = values.identifier(data.get("id"), "its id")
    return ArchivedLeague(
        _new_id(), origin, spec.read_fields(data, spec.LEAGUE, ids), tables, games
    )


def _new_ids(data: Json, table: str) -> dict[str, str]:
    entries = _entries(data, table, f"{table}, entry", 10 * MAX_ROWS)
    old: list[Any] = [entry["id"] for _, entry in entries if "id" in entry]
    new = {values.identifier(each, f"an id in {table}"): _new_id() for each in old}
    if len(new) < len(old):
        raise SheetError(f"two of its {table} have the same id")
    return new


def _check_league(tables: dict[str, list[Json]]) -> None:
    if not tables["seasons"]:
        raise SheetError("it has no season")
    for members in (tables["players"], tables["teams"]):
        merged = {row["id"]: row["merged_into_id"] for row in members if row["merged_into_id"]}
        if not merged.keys().isdisjoint(merged.values()):
            raise SheetError("someone is merged into another who is merged too")
