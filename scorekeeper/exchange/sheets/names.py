"""The teams and players that a file names, and the rules for a table of their number."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.game import Player, Side
from scorekeeper.scoring.gamefile import read_name
from scorekeeper.scoring.json_text import read_json
from scorekeeper.scoring.presets import PRESETS
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules, write_rules
from scorekeeper.text import folded

_AND = re.compile(r" [&+] | and | w/ ?| '?n'? | ?/ ?|(?<=\w\w)[&+](?=\w\w)", re.IGNORECASE)
_ANY_JOINT = re.compile(rf"{_AND.pattern}| ?[,;&+-] ?", re.IGNORECASE)
_PLAIN_SIDES = {word.casefold(): word for word in ("We", "They", "Us", "Them")}


class Names:
    """Gives one spelling, the first, to names that differ only in case, spacing or order."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._spellings = dict(_PLAIN_SIDES)
        self._pairs: dict[tuple[str, ...], Side] = {}
        self._players: dict[str, Player] = {}
        self._sides: dict[tuple[str, tuple[str, ...]], Side] = {}
        self._joint = ""

    def learn_joint(self, written: Sequence[str]) -> None:
        """From a table's names, whether it puts a comma or a hyphen between partners."""
        self._joint, example = _joint_of(written)
        self._sides.clear()
        if self._joint:
            options = {"players": "Two players", "team": "One name"}
            text = f"What is a name like “{example[:60]}”?"
            if self._reading.guess("joined", text, options, "players", sure=False) == "team":
                self._joint = ""

    def spelling(self, text: str) -> str:
        name = read_name(text)
        return self._spellings.setdefault(same_name(name), name)

    def side(self, team: str, players: Sequence[str] = (), *, seated: bool = False) -> Side:
        """`seated` keeps partners in the order given, for figures that are each player's own."""
        key = (team, tuple(players))
        if seated:
            return self._side(team, players)
        if key not in self._sides:
            side = self._side(team, players)
            if len(side.players) == 2 and not side.name:
                side = self._pairs.setdefault(tuple(sorted(p.name for p in side.players)), side)
            self._sides[key] = side
        return self._sides[key]

    def exact_side(self, team: str, players: Sequence[str]) -> Side:
        """Where a sheet has columns for both, neither name needs interpreting."""
        people = tuple(map(self._player, players)) if any(players) else ()
        is_just_them = team == " & ".join(filter(None, players))
        return Side("" if is_just_them else self.spelling(team), people)

    def _player(self, text: str) -> Player:
        """One object for each name, which saves much of a large sheet's memory."""
        name = self.spelling(text)
        return self._players.setdefault(name, Player(name))

    def _side(self, team: str, players: Sequence[str]) -> Side:
        if len(players) == 1:
            players = self._two_players(players[0]) or players
        if not any(players):
            players = self._two_players(team)
        people = tuple(map(self._player, players))
        is_just_them = bool(team) and people_in(" & ".join(players)) == people_in(team)
        return Side("" if is_just_them else self.spelling(team), people if any(players) else ())

    def _two_players(self, text: str) -> list[str]:
        parts = [part.strip() for part in _AND.split(text)]
        if len(parts) == 1 and self._joint:
            return _halves(text, self._joint)
        if len(parts) != 2 or min(map(len, parts)) < 2:
            return []
        questions = self._reading.questions
        if "pairs" not in questions:
            options = {"players": "Two players", "team": "A team’s name"}
            question = f"What is a name like “{text[:60]}”?"
            with self._reading.within(""):  # people are the same throughout a file
                self._reading.guess("pairs", question, options, "players")
        return parts if questions["pairs"].answer == "players" else []


def _halves(text: str, joint: str) -> list[str]:
    parts = [part.strip() for part in text.strip(joint).split(joint)]
    return parts if len(parts) == 2 and min(map(len, parts)) > 1 else []


def _joint_of(written: Sequence[str]) -> tuple[str, str]:
    """With a name that has it. Smith-Jones is one name, unless Smith has other partners too."""
    plain = [text for text in dict.fromkeys(written) if not _AND.search(text)]
    for joint in ",;-":
        pairs = {frozenset(map(folded, _halves(text, joint))): text for text in plain}
        pairs.pop(frozenset(), None)
        people = frozenset[str]().union(*pairs)
        is_usual = 2 * sum(joint in text for text in plain) > len(plain)
        are_words = all(sum(map(str.isalpha, person)) > 1 for person in people)
        if pairs and is_usual and are_words and (joint != "-" or len(people) < 2 * len(pairs)):
            return joint, next(iter(pairs.values()))
    return "", ""


@lru_cache(maxsize=4096)
def people_in(text: str) -> frozenset[str]:
    """The names in a cell, however they are joined, in a form for comparing."""
    return frozenset(filter(None, (same_name(part) for part in _ANY_JOINT.split(text.strip("!")))))


def same_name(name: str) -> str:
    """Equal for spellings that differ only in case, spacing or a final period."""
    return folded(name).removesuffix(".") or name


def is_called(side: Side, text: str) -> bool:
    players = " & ".join(player.name for player in side.players)
    return bool(text) and people_in(text) in (people_in(side.name), people_in(players))


@lru_cache(maxsize=64)
def written_rules(text: str) -> Rules | None:
    """The rules in a cell: JSON, or a preset's name. Other words are only a remark."""
    if text.startswith("{"):
        return read_rules(read_json(text))
    return read_rules({"preset": folded(text)}) if folded(text) in PRESETS else None


@lru_cache(maxsize=64)
def rules_for(rules: Rules, sides: int, tricks: int | None = None) -> Rules:
    """The same rules at a table with this many sides."""
    if sides == rules.seating.sides:
        return rules
    if sides not in (2, 3, 4):
        raise SheetError(f"a game has 2, 3 or 4 sides, and this one has {sides}")
    table = {2: "partners", 3: "solo3_short" if tricks == 13 else "solo3", 4: "solo4"}[sides]
    return read_rules(write_rules(rules) | {"table": table})


def sides_for_table(sides: Sequence[Side], rules: Rules) -> tuple[Side, ...]:
    """Where each plays alone, "Ana & Cy" can only be a name."""
    if any(len(side.players) > 2 for side in sides):
        raise SheetError("a side has more than two players")
    return tuple(
        side
        if len(side.players) <= rules.seating.players_per_side
        else Side(side.name or read_name(" & ".join(player.name for player in side.players)))
        for side in sides
    )
