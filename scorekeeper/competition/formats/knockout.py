"""An elimination bracket's state, replayed from its seeds and games.

Who advances is never stored, so a corrected result puts the right team in the next match. Games
already begun there by the wrong teams are reported as disputes, for the organizer to settle.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from scorekeeper.competition.formats.bracket import DECIDER, GRAND_FINAL, Node, Seed, Source, Winner
from scorekeeper.competition.formats.rounds import Pair


class Gap(Enum):
    UNDECIDED = "undecided"
    NOBODY = "nobody"


Slot = int | Gap


@dataclass(frozen=True, slots=True)
class Series:
    """The games begun in one match: by whom, and who won each (`None`: nobody, or not yet)."""

    teams: Pair
    winners: tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Match:
    node: Node
    slots: tuple[Slot, Slot]
    series: Series | None = None
    winner: Slot = Gap.UNDECIDED
    loser: Slot = Gap.UNDECIDED

    @property
    def is_bye(self) -> bool:
        return Gap.NOBODY in self.slots

    @property
    def teams(self) -> Pair | None:
        home, away = self.slots
        return (home, away) if isinstance(home, int) and isinstance(away, int) else None

    @property
    def is_ready(self) -> bool:
        return self.teams is not None and self.winner is Gap.UNDECIDED and not self.is_stale

    @property
    def is_stale(self) -> bool:
        """Its games were begun by teams that are not, or not yet, the ones due here."""
        return self.series is not None and set(self.series.teams) != set(self.slots)


@dataclass(frozen=True, slots=True)
class Dispute:
    """`advanced` was treated as the winner of `cause`, and the results no longer say so."""

    cause: Match
    advanced: int


@dataclass(frozen=True)
class Knockout:
    """`rulings` name who advances from a match whatever its games say.

    `withdrawn` is in order of leaving: when two who have left meet, the later advances.
    """

    nodes: Sequence[Node]
    seeds: Mapping[int, int]
    best_of: int = 1
    series: Mapping[str, Series] = field(default_factory=dict)
    rulings: Mapping[str, int] = field(default_factory=dict)
    withdrawn: Sequence[int] = ()

    def matches(self) -> dict[str, Match]:
        matches: dict[str, Match] = {}
        for node in self.nodes:
            home, away = (self._slot(source, matches) for source in node.sources)
            if node.key == DECIDER and away == matches[GRAND_FINAL].slots[0] != Gap.UNDECIDED:
                home = Gap.NOBODY  # the unbeaten team won, so the other has now lost twice
            matches[node.key] = self._decided(Match(node, (home, away), self.series.get(node.key)))
        return matches

    def champion(self) -> int | None:
        winner = self.matches()[self.nodes[-1].key].winner
        return winner if isinstance(winner, int) else None

    def disputes(self) -> list[Dispute]:
        """Each match whose other outcome would put stale games back in their place."""
        matches = self.matches()
        if not any(match.is_stale for match in matches.values()):
            return []
        placed = self._rightly_placed(matches)
        return [
            Dispute(match, team)
            for key, match in matches.items()
            if match.teams and not match.is_stale
            for team in match.teams
            if placed
            < self._rightly_placed(replace(self, rulings={**self.rulings, key: team}).matches())
        ]

    def depending_on(self, key: str) -> list[str]:
        """The matches that get a team from this one, directly or not."""
        keys = [key]
        for node in self.nodes:
            if any(not isinstance(source, Seed) and source.key in keys for source in node.sources):
                keys.append(node.key)
        return keys[1:]

    @staticmethod
    def _rightly_placed(matches: dict[str, Match]) -> set[tuple[str, int]]:
        """Each team that began a match and is due there."""
        return {
            (key, team)
            for key, match in matches.items()
            if match.series
            for team in match.series.teams
            if team in match.slots
        }

    def _slot(self, source: Source, matches: dict[str, Match]) -> Slot:
        if isinstance(source, Seed):
            return self.seeds.get(source.number, Gap.NOBODY)
        feeder = matches[source.key]
        return feeder.winner if isinstance(source, Winner) else feeder.loser

    def _decided(self, match: Match) -> Match:
        home, away = match.slots
        if match.is_bye:
            return replace(match, winner=away if home is Gap.NOBODY else home, loser=Gap.NOBODY)
        if match.teams is None or match.is_stale:
            return match
        winner = self._winner(match, match.teams)
        if winner is None:
            return match
        return replace(match, winner=winner, loser=away if winner == home else home)

    def _winner(self, match: Match, teams: Pair) -> int | None:
        if self.rulings.get(match.node.key) in teams:
            return self.rulings[match.node.key]
        won: Counter[int | None] = Counter()
        for winner in match.series.winners if match.series else ():
            won[winner] += 1
            if winner is not None and won[winner] > self.best_of // 2:
                return winner
        left = next((team for team in self.withdrawn if team in teams), None)
        return None if left is None else teams[1 - teams.index(left)]
