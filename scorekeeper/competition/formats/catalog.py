"""The kinds of tournament. The keys are stored, so none may change its meaning."""

from dataclasses import dataclass

from scorekeeper.competition.formats.rotation import FEWEST_PLAYERS, MOST_PLAYERS
from scorekeeper.competition.formats.rounds import TournamentError

MOST_TEAMS = 40
MOST_ROUNDS = 60


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    summary: str
    meetings: int = 0
    """How often each pair meets, in a round robin."""
    lives: int = 0
    """The losses that put a team out, in an elimination bracket."""
    by_player: bool = False

    @property
    def is_drawn_by_round(self) -> bool:
        return not (self.meetings or self.lives)

    @property
    def entrant(self) -> str:
        return "player" if self.by_player else "team"

    def check_field(self, size: int, *, at_start: bool = True) -> None:
        fewest, most = (FEWEST_PLAYERS, MOST_PLAYERS) if self.by_player else (2, MOST_TEAMS)
        if size > most or (at_start and size < fewest):
            raise TournamentError(
                f"{self.name} takes {fewest} to {most} {self.entrant}s, not {size}."
            )


FORMATS = {
    "rotation": Format(
        "Rotating partners", "A new partner each round; the best player wins.", by_player=True
    ),
    "swiss": Format("Swiss", "A few rounds; teams with similar records meet, never twice."),
    "round_robin": Format("Round robin", "Every team plays every other.", meetings=1),
    "double_round_robin": Format(
        "Double round robin", "Every team plays every other twice.", meetings=2
    ),
    "knockout": Format("Single elimination", "A bracket: lose a match and you’re out.", lives=1),
    "double_knockout": Format("Double elimination", "A bracket with a second chance.", lives=2),
}
