"""What an archive holds of a league, field by field, and how each field is checked.

These names are the file's format, and are kept for good.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict
from datetime import date, datetime
from typing import Any

from scorekeeper.competition.formats.catalog import FORMATS
from scorekeeper.competition.ranking import DEDUCTION_UNITS, RANK_BY, TIE_BREAKS, Ranking
from scorekeeper.scoring import values
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.rules_json import read_rules, write_rules
from scorekeeper.scoring.values import Json

NewIds = Mapping[str, Mapping[str, str]]
"""For each table of one league, the new id of each old one. So no row can point outside it."""
Field = Callable[[Any, str, NewIds], Any]
"""Takes the value, the field's name and the new ids."""


def plain(read: Callable[..., Any], *arguments: Any) -> Field:
    return lambda value, what, ids: read(value, what, *arguments)


def optional(field: Field) -> Field:
    return lambda value, what, ids: None if value is None else field(value, what, ids)


def list_of(field: Field, most: int) -> Field:
    def read(value: Any, what: str, ids: NewIds) -> list[Any]:
        return [field(each, what, ids) for each in values.items(value, what, most=most)]

    return read


def id_in(*tables: str, lenient: bool = False) -> Field:
    """`lenient` is for a mention of something that may since have been removed."""

    def read(value: Any, what: str, ids: NewIds) -> str | None:
        old = values.identifier(value, what)
        new = next((ids[table][old] for table in tables if old in ids[table]), None)
        if new is None and not lenient:
            raise SpadesError(f"{what} is not one of this league’s {' or '.join(tables)}")
        return new

    return read


def choice(among: Collection[str]) -> Field:
    return plain(values.one_of, among)


def moment(value: Any, what: str) -> datetime:
    try:
        read = datetime.fromisoformat(values.text(value, what, 40)).replace(tzinfo=None)
    except ValueError:
        read = datetime.min
    if not 1900 <= read.year <= 2999:
        raise SpadesError(f"{what} must be a date and time, not {values.shown(value)}")
    return read


def _day(value: Any, what: str) -> date:
    return moment(value, what).date()


def _rules(value: Any, what: str) -> Json:
    return write_rules(read_rules(value))


def _ranking(value: Any, what: str, ids: NewIds) -> Json:
    given = values.fields(value, what, _RANKING)
    return asdict(Ranking(**{key: _RANKING[key](given[key], key, ids) for key in given}))


def _by_matchup(value: Any, what: str, ids: NewIds) -> Json:
    """How each matchup stood: its winner, and then its scores."""
    if not isinstance(value, dict):
        raise SpadesError(f"{what} must be an object in braces")
    matchups, figures = ids["fixtures"], list_of(optional(plain(values.whole)), 5)
    return {matchups[old]: figures(value[old], what, ids) for old in value if old in matchups}


def read_clock(value: Any, what: str) -> Json:
    given = values.fields(value, what, ("elapsed", "since"))
    since = given.get("since")
    return {
        "elapsed": values.whole(given.get("elapsed"), what, 0, 2**53),
        "since": None if since is None else values.whole(since, what, 0, 2**53),
    }


def read_fields(row: object, fields: Mapping[str, Field], ids: NewIds) -> Json:
    if not isinstance(row, dict):
        raise SpadesError(f"it must be an object in braces, not {values.shown(row)}")
    return {name: field(row.get(name), name, ids) for name, field in fields.items()}


NAME, TEXT = plain(values.text, 100), plain(values.text, 5000)
FLAG, COUNT = plain(values.flag), plain(values.whole, 0, 100_000)
MOMENT, DAY, RULES = plain(moment), plain(_day), plain(_rules)
_MEMBER, _SMALL = id_in("teams", "players"), plain(values.whole, 0, 1000)
_SIDES = list_of(list_of(_SMALL, 2), 2)
_RANKING = {
    "by": choice(RANK_BY),
    "tie_breaks": list_of(choice(TIE_BREAKS), len(TIE_BREAKS)),
    **dict.fromkeys(("win_points", "draw_points", "loss_points"), plain(values.whole, -1000, 1000)),
    "draws_score": FLAG,
}

LEAGUE: dict[str, Field] = {
    "name": NAME,
    "rules": RULES,
    "ranking": _ranking,
    "rate_forfeits": FLAG,
    "created_at": MOMENT,
}
TABLES: dict[str, dict[str, Field]] = {
    "seasons": {"id": id_in("seasons"), "number": COUNT, "name": NAME},
    "players": {
        "id": id_in("players"),
        "name": NAME,
        "retired": FLAG,
        "merged_into_id": optional(id_in("players")),
    },
    "teams": {
        "id": id_in("teams"),
        "name": NAME,
        "retired": FLAG,
        "merged_into_id": optional(id_in("teams")),
        "player_ids": list_of(id_in("players"), 2),
        "rules": optional(RULES),
    },
    "placements": {"season_id": id_in("seasons"), "team_id": id_in("teams"), "division": NAME},
    "league_games": {
        "game_id": id_in("games"),
        "season_id": id_in("seasons"),
        "home_id": optional(id_in("teams")),
        "away_id": optional(id_in("teams")),
        "added_at": MOMENT,
    },
    "deductions": {
        "id": id_in("deductions"),
        "season_id": id_in("seasons"),
        "member_id": _MEMBER,
        "amount": plain(values.whole),
        "unit": choice(DEDUCTION_UNITS),
        "reason": TEXT,
        "made_at": MOMENT,
    },
    "league_events": {
        "id": id_in("league_events"),
        "game_id": optional(id_in("games", lenient=True)),
        "kind": choice(("finished", "corrected", "voided", "restored", "renamed", "note")),
        "text": TEXT,
        "was": TEXT,
        "reason": TEXT,
        "made_at": MOMENT,
    },
    "tournaments": {
        "id": id_in("tournaments"),
        "season_id": id_in("seasons"),
        "name": NAME,
        "format": choice(FORMATS),
        "planned_rounds": _SMALL,
        "rank_by": choice(RANK_BY),
        "best_of": plain(values.whole, 1, 99),
        "minutes": optional(COUNT),
        "first_day": DAY,
        "days_apart": _SMALL,
        "called_round": _SMALL,
        "qualifier_id": optional(id_in("tournaments")),
        "seeded_by": optional(list_of(_MEMBER, 500)),
        "created_at": MOMENT,
        "deleted_at": optional(MOMENT),
    },
    "entrants": {
        "tournament_id": id_in("tournaments"),
        "number": _SMALL,
        "member_id": _MEMBER,
        "seed": optional(plain(values.whole, 1, 128)),
        "left_order": optional(_SMALL),
    },
    "rounds": {
        "tournament_id": id_in("tournaments"),
        "number": _SMALL,
        "day": DAY,
        "resting": list_of(_SMALL, 500),
        "clock": optional(plain(read_clock)),
        "drawn_from": optional(_by_matchup),
    },
    "fixtures": {
        "id": id_in("fixtures"),
        "tournament_id": id_in("tournaments"),
        "round_number": _SMALL,
        "table_number": _SMALL,
        "day": optional(DAY),
        "sides": _SIDES,
        "node": optional(NAME),
        "ruling": optional(_SMALL),
    },
    "fixture_games": {
        "game_id": id_in("games"),
        "fixture_id": id_in("fixtures"),
        "number": COUNT,
        "sides": _SIDES,
        "set_aside": FLAG,
    },
}
