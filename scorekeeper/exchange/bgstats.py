"""The BG Stats app's export, and its file for one play."""

import re
from datetime import date
from typing import Any

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.dates import NO_YEAR, in_iso, not_a_date, read_days
from scorekeeper.exchange.sheets.names import Names, rules_for, sides_for_table
from scorekeeper.exchange.sheets.partners import by_equal_scores
from scorekeeper.exchange.sizes import SheetError, check_rows
from scorekeeper.scoring import values
from scorekeeper.scoring.game import Final, Game
from scorekeeper.scoring.hand_json import MAX_NOTE
from scorekeeper.scoring.values import Json
from scorekeeper.text import folded

GUEST = "Guest"
"""Stands for anyone whom the file does not name. Two guests are never one person."""
_TERM = re.compile(r"([+-]*)([0-9]{1,7})(?:[.,]0*)?")


def read_bgstats(data: Json, reading: Reading) -> None:
    plays = _objects(data, "plays")
    check_rows(len(plays))
    people = {_id(each.get("id")): each for each in _objects(data, "players")}
    titles = {_id(each.get("id")): _text(each.get("name")) for each in _objects(data, "games")}
    spades = _spades(titles, reading)
    dates = read_days((_text(play.get("playDate")) for play in plays), reading)
    names, ignored, unfinished, others = Names(reading), [], [], 0
    for number, play in enumerate(plays, 1):
        place = f"play {number}"
        if _id(play.get("gameRefId")) not in spades:
            others += 1
        elif _is_set(play.get("ignored")):
            ignored.append(place)
        else:
            with reading.at(place):
                if game := _game(play, people, names, dates, reading):
                    reading.games.append(Found(game, place))
                else:
                    unfinished.append(place)
    reading.passed_over(ignored, "as marked to be ignored")
    reading.passed_over(unfinished, "with no opponents or no result")
    if others:
        reading.left_out.append(f"Left out, as plays of other games: {others:,}.")


def _spades(titles: dict[str, str], reading: Reading) -> set[str]:
    exact = {key for key, title in titles.items() if folded(title) == "spades"}
    near = {key for key, title in titles.items() if "spades" in folded(title)}
    if exact or near or not titles:
        return exact or near
    options = dict(sorted(titles.items(), key=lambda item: item[1]))
    problem = "this BG Stats file has no game named Spades"
    return {reading.ask("game", "Which game is Spades?", options, problem) or "none"}


def _game(
    play: Json, people: dict[str, Json], names: Names, dates: dict[str, date], reading: Reading
) -> Game | None:
    entries = _objects(play, "playerScores")
    scores = [_score(entry.get("score")) for entry in entries]
    won = [_is_set(entry.get("winner")) for entry in entries]
    groups = _sides(play, entries, scores, won)
    finals = [{score for n in group if (score := scores[n]) is not None} for group in groups]
    winners = [side for side, group in enumerate(groups) if any(won[n] for n in group)]
    winner = winners[0] if len(winners) == 1 else None
    if len(groups) < 2 or (winner is None and not all(finals)):
        return None
    # Partners repeat the team's score; where they differ, each was given their own share.
    totals = tuple(values.whole(sum(each), "a score") for each in finals) if all(finals) else ()
    if totals and winner is not None and totals[winner] > sorted(totals)[-2]:
        winner = None
    rules = rules_for(reading.choices.rules, len(groups))
    sides = [
        names.side("", [_name(entries[n], people) for n in group], seated=True) for group in groups
    ]
    uuid = _text(play.get("uuid")).lower()
    played = _text(play.get("playDate"))
    if played not in dates and not cells.is_blank(played):
        raise not_a_date(played)
    return Game(
        rules=rules,
        sides=sides_for_table(sides, rules),
        final=Final(totals, winner),
        date=in_iso(dates[played], played)
        if played in dates and dates[played].year != NO_YEAR
        else None,
        notes=_text(play.get("comments"))[:MAX_NOTE],
        id=values.identifier(uuid, "the play’s id") if uuid else None,
    )


def _sides(
    play: Json, entries: list[Json], scores: list[int | None], won: list[bool]
) -> list[tuple[int, ...]]:
    if not _is_set(play.get("usesTeams")):
        if None in scores and sum(won) != 2:
            return [(n,) for n in range(len(entries))]
        return list(by_equal_scores(list(zip(scores, won, strict=True))))
    teams: dict[str, list[int]] = {}
    for position, entry in enumerate(entries):
        teams.setdefault(_id(entry.get("team")) or "0", []).append(position)
    return [tuple(teams[team]) for team in sorted(teams)]


def _score(value: object) -> int | None:
    """A number, or a sum as the app's keypad leaves it: "62+151-70", "62--3" or "6.+8"."""
    text = folded(_text(value)).replace(" ", "")
    if cells.is_blank(text) or cells.number(text) is not None:
        return cells.whole(text, "a score")
    parts = re.split(r"(?<=[0-9.,])(?=[+-])", text.rstrip("+"))
    terms = [term for part in parts if (term := _TERM.fullmatch(part))]
    if len(terms) < len(parts):
        raise SheetError(f"{values.shown(value)} is not a score, or a sum of scores")
    return sum(-int(term[2]) if term[1].count("-") % 2 else int(term[2]) for term in terms)


def _name(entry: Json, people: dict[str, Json]) -> str:
    person = people.get(_id(entry.get("playerRefId")), {})
    return GUEST if _is_set(person.get("isAnonymous")) else _text(person.get("name")) or GUEST


def _objects(data: Json, key: str) -> list[Json]:
    found: Any = data.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise SheetError(f'"{key}" must be a list of objects, as BG Stats writes it')
    return found


def _text(value: object) -> str:
    return "" if value is None else cells.tidy(str(value))


def _id(value: object) -> str:
    return _text(value).removesuffix(".0")


def _is_set(value: object) -> bool:
    return _id(value).lower() in ("true", "1", "yes")
