"""How a league orders its standings. The keys are stored, so none may change its meaning."""

from dataclasses import dataclass

from scorekeeper.text import plural

RANK_BY = {
    "percentage": "Percentage of games won",
    "wins": "Wins",
    "league_points": "League points",
    "total_score": "Total score",
}
TIE_BREAKS = {
    "head_to_head": "head-to-head",
    "margin": "margin",
    "points_for": "points for",
    "points_against": "fewest points against",
    "wins": "wins",
    "percentage": "percentage",
    "forfeits": "fewest forfeits",
    "opponents": "opponents’ wins",
}
DEDUCTION_UNITS = {"wins": "win", "league_points": "league point", "score": "point"}


@dataclass(frozen=True, slots=True)
class Ranking:
    by: str = "percentage"
    tie_breaks: tuple[str, ...] = ("head_to_head", "margin", "points_for")
    win_points: int = 2
    draw_points: int = 1
    loss_points: int = 0
    """For a game that was played. A side that forfeits earns nothing."""
    draws_score: bool = False
    """Whether a tied game's scores count as points for and against."""

    @property
    def then(self) -> str:
        """The tie-breaks in words."""
        words = ", ".join(TIE_BREAKS[key] for key in self.tie_breaks)
        return f"then {words}" if words else "with no tie-breaks"

    @property
    def deduction_unit(self) -> str:
        """What has to be deducted to move a side down these standings."""
        return {"league_points": "league_points", "total_score": "score"}.get(self.by, "wins")


@dataclass(frozen=True, slots=True)
class Deduction:
    entrant: str
    amount: int
    unit: str
    reason: str = ""

    @property
    def size(self) -> str:
        return plural(self.amount, DEDUCTION_UNITS[self.unit])


DEFAULT_RANKING = Ranking()
