"""About a league, its links, and what its organizer sets."""

from typing import Any

from flask import Blueprint, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, SelectField

from scorekeeper.actions.access import link_key
from scorekeeper.actions.leagues import settings as actions
from scorekeeper.competition.ranking import RANK_BY, TIE_BREAKS, Ranking
from scorekeeper.scoring import SpadesError
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.transactions import writing
from scorekeeper.text import folded
from scorekeeper.web.forms import NameField, WholeField, build_form
from scorekeeper.web.http.gate import device, load_league
from scorekeeper.web.pages.leagues.common import LEAGUE_URL, form_page, go, needed

blueprint = Blueprint("league_settings", __name__)

_LINKS = {"watch": Role.WATCHER, "score": Role.KEEPER, "run": Role.MANAGER}
_TIE_BREAK_LABELS = ("First", "Second", "Third", "Fourth", "Fifth")
_POINTS = {"win_points": "Win", "draw_points": "Draw", "loss_points": "Loss"}


@blueprint.get(f"{LEAGUE_URL}/about")
def about(league_id: str) -> ResponseReturnValue:
    return render_template("leagues/about.html", league=load_league(league_id, need=Role.WATCHER))


@blueprint.get(f"{LEAGUE_URL}/links")
def links(league_id: str) -> ResponseReturnValue:
    """Nobody is shown a link that gives more than they have."""
    league = load_league(league_id, need=Role.WATCHER)
    keys = {
        use: link_key(LEAGUE, league.id, role) for use, role in _LINKS.items() if role <= g.role
    }
    return render_template("leagues/links.html", league=league, keys=keys)


@blueprint.post(f"{LEAGUE_URL}/links/<any(watch, score, run):use>/replace")
def replace_link(league_id: str, use: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)
    actions.replace_league_link(league, _LINKS[use], device())
    flash("There is a new link. Whoever came by the old one needs it to get back in.")
    return go("league_settings.links", league, open=use)


@blueprint.route(f"{LEAGUE_URL}/ranking", methods=["GET", "POST"])
def ranking(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)
    now = league.ranking
    fields: dict[str, Any] = {
        "by": SelectField("Rank by", choices=RANK_BY, default=now.by),
        "draws_score": BooleanField("A draw’s scores count", default=now.draws_score),
        "rate_forfeits": BooleanField("Forfeits change ratings", default=league.rate_forfeits),
    }
    for key, label in _POINTS.items():
        needs = needed("Enter a number.")
        fields[key] = WholeField(label, 0, 1000, default=getattr(now, key), validators=needs)
    choices = {"": "None"} | {key: words.capitalize() for key, words in TIE_BREAKS.items()}
    for place, label in enumerate(_TIE_BREAK_LABELS):
        default = now.tie_breaks[place] if place < len(now.tie_breaks) else ""
        fields[f"tie{place}"] = SelectField(label, choices=choices, default=default)
    form = build_form(fields)

    def save() -> ResponseReturnValue:
        typed = form.data
        ties = (typed.pop(f"tie{place}") for place in range(len(_TIE_BREAK_LABELS)))
        tie_breaks = tuple(dict.fromkeys(filter(None, ties)))
        rated = typed.pop("rate_forfeits")
        actions.set_ranking(league, Ranking(tie_breaks=tie_breaks, **typed), rate_forfeits=rated)
        return go("leagues.show", league)

    return form_page("ranking", form, save, league=league)


@blueprint.route(f"{LEAGUE_URL}/names", methods=["GET", "POST"])
def names(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)
    needs = needed("A name is needed.")
    fields = {"name": NameField("League name", default=league.name, validators=needs)}
    for season in league.seasons:
        label = "This season" if season is league.season else f"Season {season.number}"
        fields[f"season{season.number}"] = NameField(label, default=season.name)
    form = build_form(fields)

    def save() -> ResponseReturnValue:
        with writing():
            actions.rename_league(league, form.data["name"])
            for season in league.seasons:
                if name := form.data.get(f"season{season.number}"):
                    actions.rename_season(league, season, name)
        return go("league_settings.about", league)

    return form_page("names", form, save, league=league)


@blueprint.route(f"{LEAGUE_URL}/seasons/new", methods=["GET", "POST"])
def new_season(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)
    offered, needs = f"Season {league.season.number + 1}", needed("Give the season a name.")
    form = build_form({"name": NameField("Its name", default=offered, validators=needs)})

    def save() -> ResponseReturnValue:
        flash(f"{actions.start_season(league, form.data['name']).name} has begun.")
        return go("leagues.show", league)

    return form_page("new_season", form, save, league=league)


@blueprint.route(f"{LEAGUE_URL}/erase", methods=["GET", "POST"])
def erase(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)
    form = build_form({"name": NameField("Type the league’s name to erase it")})

    def save() -> ResponseReturnValue:
        name = league.name
        if folded(request.form.get("name", "")) != folded(name):
            raise SpadesError("that is not the league’s name, so nothing was erased")
        actions.erase_league(league)
        flash(f"{name} has been erased.")
        return redirect(url_for("leagues.index"))

    return form_page("erase", form, save, league=league)
