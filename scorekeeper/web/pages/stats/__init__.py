"""Players, partnerships and records: in a league, or among a browser's casual games."""

import math

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.competition.statistics.played import Part
from scorekeeper.competition.statistics.records import KINDS, Feat, rankings
from scorekeeper.competition.statistics.win_loss import WinLoss
from scorekeeper.queries.history.finished_games import rows_of
from scorekeeper.queries.history.search import PAGE_SIZE
from scorekeeper.queries.leagues.games import leagues_of
from scorekeeper.store.models.access import Role
from scorekeeper.web.http.gate import device, load_league
from scorekeeper.web.pages.stats import evidence, wording
from scorekeeper.web.pages.stats.scope import Scope
from scorekeeper.web.pages.stats.view import Profile, directory, longest_runs

blueprint = Blueprint("stats", __name__)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(stats_wording=wording))
CASUAL, LEAGUE = "/stats", "/leagues/<league_id>/stats"


@blueprint.get(LEAGUE, endpoint="league")
@blueprint.get(CASUAL)
def index(league_id: str | None = None) -> ResponseReturnValue:
    scope = Scope.of_request(league_id)
    return render_template(
        "stats/index.html",
        scope=scope,
        groups=directory(scope.finished),
        leagues=[] if league_id else leagues_of(device()),
    )


@blueprint.get(f"{LEAGUE}/players/<player_id>")
def player(league_id: str, player_id: str) -> ResponseReturnValue:
    load_league(league_id, need=Role.WATCHER)
    return redirect(url_for(".profile", league_id=league_id, who=player_id))


@blueprint.get(f"{LEAGUE}/profile")
@blueprint.get(f"{CASUAL}/profile")
def profile(league_id: str | None = None) -> ResponseReturnValue:
    scope = Scope.of_request(league_id)
    shown = Profile(scope.finished, scope.asked_for("who"))
    return render_template("stats/profile.html", scope=scope, profile=shown)


@blueprint.get(f"{LEAGUE}/records")
@blueprint.get(f"{CASUAL}/records")
def records(league_id: str | None = None) -> ResponseReturnValue:
    scope = Scope.of_request(league_id)
    ranked = _rankings(scope)
    return render_template(
        "stats/records.html",
        scope=scope,
        rankings=ranked,
        rows=rows_of(feats[0].part.id for feats in ranked.values()),
        run=longest_runs(scope.finished),
    )


@blueprint.get(f"{LEAGUE}/games")
@blueprint.get(f"{CASUAL}/games")
def games(league_id: str | None = None) -> ResponseReturnValue:
    scope, name = Scope.of_request(league_id), request.args.get("figure", "record")
    who = () if name in KINDS and "who" not in request.args else scope.asked_for("who")
    shown, other = Profile(scope.finished, who), None
    if name in ("with", "against"):
        other = scope.asked_for("other")
        title = f"{name.capitalize()} {scope.finished.name(other)}"
        meetings = shown.partners if name == "with" else shown.opponents
        exhibits = evidence.of_record(meetings.get(other, WinLoss()))
    elif name not in wording.TITLES:
        abort(404)
    elif who:
        title, exhibits = wording.TITLES[name], evidence.of_figure(shown, name)
    else:
        title = wording.TITLES[name]
        exhibits = evidence.of_ranking(name, _rankings(scope).get(name, []))
    pages = max(1, math.ceil(len(exhibits) / PAGE_SIZE))
    page = min(max(request.args.get("page", 1, type=int), 1), pages)
    listed = exhibits[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return render_template(
        "stats/games.html",
        scope=scope,
        asked={"who": who, "figure": name, "other": other},
        title=title,
        total=len(exhibits),
        exhibits=listed,
        rows=rows_of(each.game_id for each in listed),
        page=page,
        pages=pages,
    )


def _rankings(scope: Scope) -> dict[str, list[Feat]]:
    played = scope.finished.games
    return rankings(Part(game, side) for game in played for side in range(len(game.lineups)))
