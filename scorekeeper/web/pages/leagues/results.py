"""A league's games: starting one, entering a result, correcting, voiding and moving one in."""

from typing import Any

from flask import Blueprint, abort, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import Form, SelectField

from scorekeeper.actions.leagues import results as actions
from scorekeeper.queries.access import LEAGUE_CORRECTION_TIME, role_in_game
from scorekeeper.queries.leagues.games import league_games, leagues_of
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.scoring import Game, values
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.database import db
from scorekeeper.store.ids import derived_id
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.games import TABLE
from scorekeeper.store.models.league_record import RENAMED, LeagueEvent
from scorekeeper.store.models.leagues import League, LeagueGame
from scorekeeper.store.transactions import writing
from scorekeeper.web.forms import DayField, build_form
from scorekeeper.web.http.gate import device, load_game, load_league
from scorekeeper.web.pages.leagues.common import (
    LEAGUE_URL,
    MAX_REASON,
    ReasonField,
    chosen_season,
    form_page,
    go,
    season_of,
)
from scorekeeper.web.pages.leagues.result_form import (
    LineUp,
    changed,
    ending_fields,
    ending_of,
)
from scorekeeper.web.paging import page_of_query
from scorekeeper.web.starting import local_time, wanted_id

blueprint = Blueprint("results", __name__)

RESULT_URL = f"{LEAGUE_URL}/results/<game_id>"


@blueprint.get(f"{LEAGUE_URL}/results")
def results(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.WATCHER)
    season, roster, query = chosen_season(league), Roster(league), league_games(league)
    if season:
        query = query.where(LeagueGame.season_id == season.id)
    if team := roster.teams.by_id.get(request.args.get("team", "")):
        query = query.where((LeagueGame.home_id == team.id) | (LeagueGame.away_id == team.id))
    games = page_of_query(query)
    return render_template(
        "leagues/results.html", league=league, roster=roster, season=season, team=team, games=games
    )


@blueprint.route(f"{LEAGUE_URL}/play", methods=["GET", "POST"])
def play(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.KEEPER)
    line_up = LineUp(Roster(league), Game(rules=league.rules))
    fields = line_up.fields()
    if any(team.rules_json for team in line_up.teams):
        whose = {"": "The league’s", "home": "The home team’s"}
        fields["rules"] = SelectField("Rules", choices=whose, default="")
    form = build_form(fields)

    def save() -> ResponseReturnValue:
        game = _add(line_up, form, None, date=local_time(), rules=_home_rules(line_up, form))
        return redirect(url_for("table.show", game_id=game.game_id))

    return form_page("play", form, save, league=league, line_up=line_up)


@blueprint.route(f"{LEAGUE_URL}/results/new", methods=["GET", "POST"])
def enter(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.KEEPER)
    line_up = LineUp(Roster(league), game := Game(rules=league.rules))
    fields = line_up.fields() | ending_fields(line_up.labels, game, is_new=True)
    form = build_form(fields | {"day": DayField("Date")} | _season_field(league, league.season.id))

    def save() -> ResponseReturnValue:
        day, now = form.data["day"], local_time()
        date = now if not day or (now or "").startswith(day) else day
        season = season_of(league, form.data.get("season") or league.season.id)
        ending = ending_of(form, len(line_up.labels))
        added = _add(line_up, form, ending, date=date, season=season)
        flash("Result saved.")
        return go("results.result", league, game_id=added.game_id)

    return form_page("enter", form, save, league=league, line_up=line_up)


@blueprint.get(RESULT_URL)
def result(league_id: str, game_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.WATCHER)
    found = _load_result(league, game_id)
    events = select(LeagueEvent).filter_by(league_id=league.id, game_id=game_id)
    events = events.where(LeagueEvent.kind != RENAMED).order_by(LeagueEvent.made_at.desc())
    return render_template(
        "leagues/result.html",
        league=league,
        roster=Roster(league),
        result=found,
        season=season_of(league, found.season_id),
        events=db.session.scalars(events).all(),
        may_correct=_may_correct(found),
    )


@blueprint.route(f"{RESULT_URL}/correct", methods=["GET", "POST"])
def correct(league_id: str, game_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.KEEPER)
    found = _load_result(league, game_id)
    if found.game.deleted_at:
        abort(409, "This result is void. Restore it before correcting it.")
    if not _may_correct(found):
        minutes = LEAGUE_CORRECTION_TIME.seconds // 60
        abort(403, f"{minutes} minutes after a game ends, only the organizer can change it.")
    game, played_at = found.game.game(), found.game.played_at
    line_up = LineUp(Roster(league), game, found.team_ids)
    fields = line_up.fields() | _season_field(league, found.season_id)
    if found.game.status == "playing" or game.ended or game.final:
        fields |= ending_fields(line_up.labels, game, is_new=False)
    fields |= {"day": DayField("Date", default=played_at[:10]), "reason": ReasonField("Reason")}
    form = build_form(fields)

    def save() -> ResponseReturnValue:
        typed = form.data
        actions.correct_result(
            league,
            found,
            entries=line_up.entries(form) if changed(form, "team", "seat") else None,
            ending=ending_of(form, len(line_up.labels)) if changed(form, "how", "score") else None,
            date=typed["day"] + played_at[10:] if typed["day"] and changed(form, "day") else None,
            season=season_of(league, typed.get("season") or found.season_id),
            reason=typed["reason"] or "",
        )
        return go("results.result", league, game_id=game_id)

    return form_page("correct", form, save, league=league, line_up=line_up, result=found)


@blueprint.post(f"{RESULT_URL}/<any(void, restore):verb>")
def void(league_id: str, game_id: str, verb: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)
    reason = values.text(request.form.get("reason", ""), "the reason", MAX_REASON)
    actions.set_void(_load_result(league, game_id), verb == "void", reason)
    return go("results.result", league, game_id=game_id)


@blueprint.get("/games/<game_id>/move-in")
def move_in(game_id: str) -> ResponseReturnValue:
    game = load_game(game_id, need=Role.MANAGER)
    if game.league_id:
        return redirect(url_for("results.result", league_id=game.league_id, game_id=game.id))
    leagues = leagues_of(device(), Role.KEEPER) if game.kind == TABLE else []
    return render_template("leagues/choose.html", game=game, leagues=leagues)


@blueprint.route(f"{LEAGUE_URL}/move-in/<game_id>", methods=["GET", "POST"])
def take_in(league_id: str, game_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.KEEPER)
    roster, may_add = Roster(league), g.role >= Role.MANAGER
    row = load_game(game_id, need=Role.MANAGER)
    if row.league_id == league.id:
        return go("results.result", league, game_id=game_id)
    teams = [roster.teams.named(name) for name in row.side_names]
    team_ids = tuple(team.id if team else None for team in teams)
    line_up = LineUp(roster, row.game(), team_ids, may_add=may_add)
    form = build_form(line_up.fields())

    def save() -> ResponseReturnValue:
        with writing():
            line_up.roster = Roster(league)
            actions.move_in(league, row, line_up.entries(form))
        flash(f"The game now counts in {league.name}.")
        return go("results.result", league, game_id=game_id)

    return form_page("move_in", form, save, league=league, line_up=line_up, game=row)


def _load_result(league: League, game_id: str) -> LeagueGame:
    found = db.session.get(LeagueGame, game_id)
    if found is None or found.league_id != league.id:
        abort(404, "This league has no such game.")
    return found


def _may_correct(found: LeagueGame) -> bool:
    return g.role >= Role.KEEPER and role_in_game(device(), found.game) >= Role.KEEPER


def _season_field(league: League, default: str) -> dict[str, Any]:
    """Only the organizer may reach into another season."""
    if len(league.seasons) == 1 or g.role < Role.MANAGER:
        return {}
    seasons = {season.id: season.name for season in reversed(league.seasons)}
    return {"season": SelectField("Season", choices=seasons, default=default)}


def _home_rules(line_up: LineUp, form: Form) -> Rules | None:
    home = line_up.roster.teams.by_id.get(form.data.get("team0", ""))
    own = home.rules_json if home and form.data.get("rules") else None
    return read_rules(own) if own else None


def _add(line_up: LineUp, form: Form, ending: actions.Ending | None, **more: Any) -> LeagueGame:
    """The same form sent twice makes one game."""
    once = derived_id(wanted_id(), line_up.roster.league.id, form.data)
    with writing():
        roster = Roster(line_up.roster.league)
        return actions.add_game(roster, line_up.entries(form), ending, game_id=once, **more)
