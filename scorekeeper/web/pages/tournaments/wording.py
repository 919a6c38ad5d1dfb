"""Rounds, matches and brackets as people speak of them. Templates know it as `tournament_words`."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

from scorekeeper.competition.formats.bracket import DECIDER, Node, Section, Seed, Source, Winner
from scorekeeper.competition.formats.knockout import Gap
from scorekeeper.competition.standings import Standing
from scorekeeper.queries.tournaments.corrections import dependents as dependents
from scorekeeper.queries.tournaments.matchup import Matchup
from scorekeeper.queries.tournaments.play import time_left as time_left
from scorekeeper.queries.tournaments.tournament import Tournament

_LAST_ROUNDS = ("Final", "Semifinal", "Quarterfinal")
_SECTIONS = {
    Section.WINNERS: "Winners’ bracket",
    Section.LOSERS: "Losers’ bracket",
    Section.FINAL: "Grand final",
}


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    matchups: list[Matchup]


def round_title(tournament: Tournament, number: int) -> str:
    if not tournament.knockout:
        return f"Round {number} of {tournament.last_round}"
    nodes = [node for node in tournament.knockout.nodes if node.wave == number]
    if tournament.format.lives == 2 and nodes[0].section is not Section.FINAL:
        return f"Round {number}"
    return _column_title(tournament, nodes[0])


def match_title(tournament: Tournament, matchup: Matchup) -> str:
    if matchup.match is None:
        return f"Round {matchup.row.round_number}, table {matchup.row.table_number}"
    return node_title(tournament, matchup.match.node)


def node_title(tournament: Tournament, node: Node) -> str:
    title = _column_title(tournament, node)
    if title.endswith("finals"):
        return f"{title[:-1]} {node.row}"
    alone = f"{node.section}{node.column}.2" not in tournament.matches
    return title if alone else f"{title}, match {node.row}"


def side_names(tournament: Tournament, matchup: Matchup) -> list[str]:
    if matchup.sides:
        return [tournament.name(*side) for side in matchup.sides]
    return due_names(tournament, matchup)


def due_names(tournament: Tournament, matchup: Matchup) -> list[str]:
    """Who a knockout's results put in this match, or where they will come from."""
    assert matchup.match
    return [
        tournament.name(slot)
        if isinstance(slot, int)
        else "Bye"
        if slot is Gap.NOBODY
        else _awaited(tournament, source)
        for slot, source in zip(matchup.match.slots, matchup.match.node.sources, strict=True)
    ]


def figures(tournament: Tournament, matchup: Matchup) -> list[int]:
    """Beside each name: a running game's score, else a match's games won or a game's score."""
    if matchup.running:
        return matchup.running.game.scores
    if not matchup.games:
        return []
    if tournament.row.best_of > 1:
        return matchup.games_won
    return list(matchup.games[-1].result.scores)


def state(tournament: Tournament, matchup: Matchup) -> str:
    series = tournament.row.best_of > 1
    tally = "–".join(map(str, matchup.games_won))
    if matchup.match and matchup.match.is_stale:
        return "Held up by a correction"
    if matchup.running:
        hand = f"hand {matchup.running.game.hand_count + 1}"
        return (
            f"Game {len(matchup.games)}, {hand} · {tally} in games" if series else hand.capitalize()
        )
    if not matchup.is_done:
        if matchup.games:
            return f"Game {len(matchup.games) + 1} to play" + (
                f" · {tally} in games" if series else ""
            )
        if matchup.match and matchup.row.node == DECIDER and not matchup.sides:
            return "If needed"
        return "Not started" if matchup.sides else "Waiting"
    side = matchup.winning_side
    if matchup.sides and side is not None and matchup.row.ruling == matchup.sides[side][0]:
        return "By the organizer’s ruling"
    if (
        matchup.match
        and side is not None
        and matchup.games_won[side] <= tournament.row.best_of // 2
    ):
        return "Opponent dropped out"
    if matchup.games and matchup.games[-1].result.forfeit:
        return "Double forfeit" if side is None else "Forfeit"
    return "A tie" if side is None else "Finished"


def resting(tournament: Tournament, number: int) -> dict[str, list[str]]:
    """Those with no table in a round, under a word for why."""
    if tournament.knockout:
        return {}
    matchups = tournament.in_round(number)
    drawn = tournament.rounds[number].resting
    free = [n for n in tournament.present if not any(m.involves(n) for m in matchups)]
    if tournament.format.meetings:
        groups = {"Bye": free}
    else:
        late = [n for n in free if n not in drawn and number == tournament.round.number]
        word = "Sitting out" if tournament.format.by_player else "Bye"
        groups = {word: drawn, "In from the next round": late}
    return {word: [*map(tournament.name, group)] for word, group in groups.items() if group}


def league_table(tournament: Tournament) -> list[Standing]:
    """The standings under the league's own ids, as its table expects."""
    return [
        replace(row, record=replace(row.record, entrant=tournament.member_id(int(row.entrant))))
        for row in tournament.standings
    ]


def sections(tournament: Tournament) -> dict[str, list[Column]]:
    """The bracket as it is drawn."""
    matchups = {matchup.row.node: matchup for matchup in tournament.matchups}
    nodes = [match.node for match in tournament.matches.values()]
    if DECIDER in matchups and matchups[DECIDER].is_bye:
        nodes = [node for node in nodes if node.key != DECIDER]
    drawn: dict[str, list[Column]] = {}
    for section, name in _SECTIONS.items():
        here = sorted((n for n in nodes if n.section is section), key=lambda n: (n.column, n.row))
        for _, group in groupby(here, lambda node: node.column):
            column = list(group)
            drawn.setdefault(name if tournament.format.lives == 2 else "Bracket", []).append(
                Column(_column_title(tournament, column[0]), [matchups[n.key] for n in column])
            )
    return drawn


def wall_bracket(tournament: Tournament) -> list[Column]:
    """Only a single bracket, from its quarterfinals on, can be read across a room."""
    to_go = tournament.last_round - tournament.round.number
    if tournament.format.lives != 1 or to_go >= len(_LAST_ROUNDS):
        return []
    [columns] = sections(tournament).values()
    return columns[-len(_LAST_ROUNDS) :]


def survivors(tournament: Tournament) -> dict[str, list[str]]:
    """A knockout's standings: its teams by seed, under how they stand."""
    lives = tournament.format.lives
    lost = Counter(match.loser for match in tournament.matches.values())
    words = ["Unbeaten", "Lost once", "Out"] if lives == 2 else ["Still in", "Out"]
    groups: dict[str, list[str]] = {word: [] for word in words}
    for number, entrant in sorted(tournament.entrants.items(), key=lambda item: item[1].seed or 0):
        if entrant.seed:
            losses = lost[number] if number in tournament.present else lives
            groups[words[losses]].append(tournament.name(number))
    return {word: names for word, names in groups.items() if names}


def _column_title(tournament: Tournament, node: Node) -> str:
    if node.section is Section.FINAL:
        return "Deciding final" if node.key == DECIDER else "Grand final"
    nodes = (match.node for match in tournament.matches.values())
    to_go = max(each.column for each in nodes if each.section is node.section) - node.column
    if tournament.format.lives == 2:
        whose = "Winners’" if node.section is Section.WINNERS else "Losers’"
        return f"{whose} round {node.column}" if to_go else f"{whose} final"
    if to_go < len(_LAST_ROUNDS):
        return _LAST_ROUNDS[to_go] + ("s" if to_go else "")
    return f"Round of {2 << to_go}"


def _awaited(tournament: Tournament, source: Source) -> str:
    assert not isinstance(source, Seed)
    feeder = tournament.matches[source.key]
    if feeder.is_bye:
        return _awaited(tournament, feeder.node.sources[feeder.slots.index(Gap.UNDECIDED)])
    outcome = "Winner" if isinstance(source, Winner) else "Loser"
    return f"{outcome} of {node_title(tournament, feeder.node)}"
