"""The game file, format `spades-game/1`."""

import json
from datetime import date, datetime

from scorekeeper.scoring import values
from scorekeeper.scoring.errors import GameFileError, HandError, SpadesError, at
from scorekeeper.scoring.game import Ended, Final, Game, HandInPlay, Player, Side, Start
from scorekeeper.scoring.hand_json import (
    MAX_NOTE,
    read_any_hand,
    read_hand,
    read_side_index,
    write_hand,
)
from scorekeeper.scoring.json_text import read_json
from scorekeeper.scoring.rules_json import read_rules, write_rules
from scorekeeper.scoring.seating import Seating
from scorekeeper.scoring.values import Json

FORMAT = "spades-game/1"
MAX_BYTES, MAX_HANDS, MAX_NAME = 2_000_000, 5000, 60
EARLY_ENDS = ("conceded", "forfeited", "stopped", "abandoned")
_KEYS = (
    *("format", "id", "date", "notes", "rules", "sides", "first_dealer", "start"),
    *("hands", "in_play", "ended", "final"),
)


def load_game(data: bytes | str) -> Game:
    """Read a game file's contents."""
    if len(data) > MAX_BYTES:
        raise GameFileError(f"a game file may be at most {MAX_BYTES // 1_000_000} MB")
    return read_game(read_json(data))


def dump_game(game: Game) -> str:
    """A game file's contents, with a line for each hand."""
    return file_text(write_game(game))


def file_text(written: Json) -> str:
    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def entry(key: str, value: object) -> str:
        if key == "hands" and isinstance(value, list) and value:
            return '  "hands": [\n    ' + ",\n    ".join(map(compact, value)) + "\n  ]"
        return f'  "{key}": {compact(value)}'

    return "{\n" + ",\n".join(entry(*item) for item in written.items()) + "\n}\n"


def read_game(data: object) -> Game:
    """A game from parsed JSON. Whether its hands are possible is for `score_game` to say."""
    try:
        return _read_game(data)
    except SpadesError as error:
        if type(error) is SpadesError:
            raise GameFileError(str(error)) from None
        raise


def _read_game(data: object) -> Game:
    given = {k: v for k, v in values.fields(data, "a game file", _KEYS).items() if v is not None}
    if str(given.get("format", FORMAT)).strip().lower() != FORMAT:
        raise GameFileError(f'the format is {values.shown(given["format"])}, not "{FORMAT}"')
    if not given.keys() & {"hands", "final", "ended"}:
        raise GameFileError('this is not a game file: it has no "hands"')
    rules = read_rules(given.get("rules", {}))
    seating = rules.seating
    hands, ids = [], set()
    for number, item in enumerate(values.items(given.get("hands", []), "hands", most=MAX_HANDS), 1):
        with at(f"hand {number}", HandError):
            hands.append(hand := read_hand(item, seating))
            if hand.id and hand.id in ids:
                raise HandError("an earlier hand has the same id")
            ids.add(hand.id)
    if hands and "final" in given:
        raise GameFileError("a game has either hands or only a final result, not both")
    dealer = given.get("first_dealer")
    if dealer is not None:
        dealer = values.whole(dealer, "the first dealer’s seat", 0, seating.seats - 1)
    return Game(
        rules=rules,
        sides=_read_sides(given.get("sides", []), seating),
        start=_read_start(given["start"], seating) if "start" in given else None,
        hands=tuple(hands),
        in_play=_read_in_play(given["in_play"], seating, ids) if "in_play" in given else None,
        ended=read_ended(given["ended"], seating) if "ended" in given else None,
        final=_read_final(given["final"], seating) if "final" in given else None,
        first_dealer=dealer,
        date=read_date(given["date"]) if "date" in given else None,
        notes=values.text(given.get("notes", ""), "the notes", MAX_NOTE),
        id=values.identifier(given["id"], "the game’s id") if "id" in given else None,
    )


def read_name(value: object, what: str = "a name") -> str:
    return " ".join(values.text(value, what, MAX_NAME).split())


def read_date(value: object) -> str:
    spelling = values.text(value, "the date", 40).replace("/", "-")
    try:
        if len(spelling) <= len("2025-03-07"):
            return date.fromisoformat(spelling).isoformat()
        return datetime.fromisoformat(spelling).replace(tzinfo=None).isoformat(timespec="minutes")
    except ValueError:
        raise SpadesError(
            f"the date must be year first, like 2025-03-07, not {values.shown(value)}"
        ) from None


def read_ended(data: object, seating: Seating) -> Ended:
    given = values.fields(data, '"ended"', ("how", "side"))
    how = values.one_of(given.get("how"), "how the game ended", EARLY_ENDS)
    if how in ("stopped", "abandoned") or (how == "forfeited" and given.get("side") is None):
        return Ended(how)
    return Ended(how, read_side_index(given.get("side"), f"the side that {how}", seating))


def _read_sides(data: object, seating: Seating) -> tuple[Side, ...]:
    sides = []
    for item in values.items(data, "sides", exactly=seating.sides) if data != [] else ():
        named = {"name": item} if isinstance(item, str) else item
        given = values.fields(named, "a side", ("name", "players"))
        players = given.get("players") or []
        players = values.items(players, "a side’s players", most=seating.players_per_side)
        name = read_name(given.get("name") or "", "a side’s name")
        sides.append(Side(name, tuple(map(_read_player, players))))
    return tuple(sides)


def _read_player(data: object) -> Player:
    if not isinstance(data, dict):
        return Player(read_name(data, "a player’s name"))
    given = values.fields(data, "a player", ("id", "name"))
    player_id = None if given.get("id") is None else values.identifier(given["id"], "a player’s id")
    return Player(read_name(given.get("name"), "a player’s name"), player_id)


def _numbers(data: object, what: str, seating: Seating, *bounds: int) -> tuple[int, ...]:
    entries = values.items(data, what, exactly=seating.sides)
    return tuple(values.whole(entry, what, *bounds) for entry in entries)


def _read_start(data: object, seating: Seating) -> Start:
    given, zeros = values.fields(data, '"start"', ("scores", "bags")), [0] * seating.sides
    return Start(
        _numbers(given.get("scores", zeros), "the starting scores", seating),
        _numbers(given.get("bags", zeros), "the starting bags", seating, 0, 1000),
    )


def _read_in_play(data: object, seating: Seating, ids: set[str | None]) -> HandInPlay:
    with at("the hand in play", HandError):
        hand = read_any_hand(data, seating)
        if not isinstance(hand, HandInPlay):
            raise HandError('it is finished, so it belongs in "hands"')
        if hand.id and hand.id in ids:
            raise HandError("an earlier hand has the same id")
        return hand


def _read_final(data: object, seating: Seating) -> Final:
    given = values.fields(data, '"final"', ("scores", "winner"))
    scores, winner = given.get("scores"), given.get("winner")
    if scores is None and winner is None:
        raise GameFileError('"final" needs the scores or the winner')
    return Final(
        () if scores is None else _numbers(scores, "the final scores", seating),
        None if winner is None else read_side_index(winner, "the winner", seating),
    )


def write_game(game: Game) -> Json:
    """The game file as JSON, with every rule written out."""
    start, ended, final = game.start, game.ended, game.final
    return _known(
        format=FORMAT,
        id=game.id,
        date=game.date,
        rules=write_rules(game.rules),
        sides=[_write_side(side) for side in game.sides] or None,
        first_dealer=game.first_dealer,
        start=start and {"scores": list(start.scores), "bags": list(start.bags)},
        hands=[write_hand(hand) for hand in game.hands],
        in_play=game.in_play and write_hand(game.in_play),
        ended=ended and _known(how=ended.how, side=ended.side),
        final=final and _known(scores=list(final.scores) or None, winner=final.winner),
        notes=game.notes or None,
    )


def _write_side(side: Side) -> Json:
    players = [
        {"id": each.id, "name": each.name} if each.id else each.name for each in side.players
    ]
    return {"name": side.name, "players": players}


def _known(**entries: object) -> Json:
    return {key: value for key, value in entries.items() if value is not None}
