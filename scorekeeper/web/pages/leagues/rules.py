"""The pages that hold the rule editor: a new league, its house rules, and a team's own."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.leagues.people import set_home_rules
from scorekeeper.actions.leagues.settings import create_league, set_rules
from scorekeeper.scoring import RulesError
from scorekeeper.scoring.rules import STANDARD, Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.ids import derived_id
from scorekeeper.store.models.access import Role
from scorekeeper.web.forms import NameField, build_form
from scorekeeper.web.http.gate import device, load_league
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.pages.leagues.common import LEAGUE_URL, go, needed
from scorekeeper.web.pages.leagues.members import MEMBER_URL, load_member
from scorekeeper.web.rules_form import RulesForm
from scorekeeper.web.starting import wanted_id

blueprint = Blueprint("league_rules", __name__)


@blueprint.route("/leagues/new", methods=["GET", "POST"])
@limited("create")
def new() -> ResponseReturnValue:
    name = NameField("League name", validators=needed("Give the league a name."))

    def save(rules: Rules, name: str) -> ResponseReturnValue:
        once = derived_id(wanted_id(), name, rules)
        return go("leagues.show", create_league(name, device(), rules, league_id=once))

    return _editor_page("new", STANDARD, {"name": name}, save)


@blueprint.route(f"{LEAGUE_URL}/rules", methods=["GET", "POST"])
def edit_rules(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)

    def save(rules: Rules) -> ResponseReturnValue:
        set_rules(league, rules)
        flash("New games will use these rules.")
        return go("league_settings.about", league)

    return _editor_page("rules", league.rules, {}, save, league=league)


@blueprint.route(f"{MEMBER_URL}/rules", methods=["GET", "POST"])
def home_rules(league_id: str, member_id: str) -> ResponseReturnValue:
    league = (roster := load_member(league_id, member_id, Role.MANAGER)[0]).league
    team = roster.teams[member_id]

    def save(rules: Rules) -> ResponseReturnValue:
        set_home_rules(league, team.id, rules)
        return go("members.member", league, member_id=team.id)

    rules = read_rules(team.rules_json or league.rules_json)
    return _editor_page("rules", rules, {}, save, league=league, team=team)


def _editor_page(
    template: str,
    rules: Rules,
    fields: dict[str, Any],
    save: Callable[..., ResponseReturnValue],
    **context: Any,
) -> ResponseReturnValue:
    editor, form = RulesForm(rules), build_form(fields)
    if request.method == "POST" and form.validate() and (accepted := editor.accepted()):
        try:
            return save(accepted, **form.data)
        except RulesError as error:
            editor.refuse(error.option or "table", str(error))
    page = render_template(f"leagues/{template}.html", form=form, editor=editor, **context)
    return page, 422 if form.errors or editor.errors else 200
