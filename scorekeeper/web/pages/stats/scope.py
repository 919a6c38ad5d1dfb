"""Whose games a page of statistics is about, and links that keep to them."""

from dataclasses import dataclass
from typing import Any

from flask import abort, request, url_for

from scorekeeper.competition.statistics.played import Who
from scorekeeper.queries.access import role_in
from scorekeeper.queries.history.finished_games import (
    MOST_CASUAL_GAMES,
    FinishedGames,
    finished_casual_games,
    finished_league_games,
)
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.leagues import League, Season
from scorekeeper.web.http.gate import device, load_league


@dataclass(frozen=True)
class Scope:
    finished: FinishedGames
    league: League | None = None
    season: Season | None = None
    is_owner: bool = False
    own_only: bool = False

    @classmethod
    def of_request(cls, league_id: str | None) -> "Scope":
        if league_id is None:
            is_owner = role_in(device()) is Role.OWNER
            own_only = is_owner and "own" in request.args
            finished = finished_casual_games(None if is_owner and not own_only else device())
            return cls(finished, is_owner=is_owner, own_only=own_only)
        league, wanted = load_league(league_id, need=Role.WATCHER), request.args.get("season")
        season = next((each for each in league.seasons if each.id == wanted), None)
        if wanted and season is None:
            abort(404, "This league has no such season.")
        return cls(finished_league_games(league, season), league, season)

    @property
    def title(self) -> str:
        if self.league:
            return f"{self.league.name}, {self.season.name if self.season else 'all time'}"
        whose = "Everyone’s" if self.is_owner and not self.own_only else "Your"
        capped = len(self.finished.games) >= MOST_CASUAL_GAMES
        return f"{whose} {f'latest {MOST_CASUAL_GAMES:,} ' if capped else ''}casual games"

    def url(self, page: str, **values: Any) -> str:
        kept: dict[str, Any] = {
            "league_id": self.league.id if self.league else None,
            "season": self.season.id if self.season else None,
            "own": 1 if self.own_only else None,
        }
        page = "league" if page == "index" and self.league else page
        return url_for(f"stats.{page}", **kept | values)

    def asked_for(self, parameter: str) -> Who:
        who = self.finished.find(request.args.getlist(parameter))
        if not who:
            abort(404, "Nobody of that name has a finished game here.")
        return who
