"""The pages that hold the rule editor: a new league, its house rules, and a team's own."""

from collections.abc import Callable

from flask import Blueprint, flash
from flask.typing import ResponseReturnValue

from scorekeeper.actions.leagues.people import set_home_rules
from scorekeeper.actions.leagues.settings import create_league, set_rules
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.leagues import League, TeamRow
from scorekeeper.web.forms import EditForm, NameField, NewForm, required
from scorekeeper.web.http.gate import device, load_league
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.pages.leagues.common import LEAGUE_URL, go
from scorekeeper.web.pages.leagues.members import MEMBER_URL, load_member
from scorekeeper.web.rules_form import RulesForm
from scorekeeper.web.rules_form.field import RulesField

blueprint = Blueprint("league_rules", __name__)


@blueprint.route("/leagues/new", methods=["GET", "POST"])
@limited("create")
def new() -> ResponseReturnValue:
    name = NameField("League name", validators=[required("Give the league a name.")])
    editor = RulesForm()
    form = NewForm({"name": name, "editor": RulesField(editor)})

    def save() -> ResponseReturnValue:
        form.confirm_another("league")
        league = create_league(form.data["name"], device(), editor.rules, league_id=form.wanted_id)
        return go("leagues.show", league)

    return form.respond("leagues/new.html", save, editor=editor)


@blueprint.route(f"{LEAGUE_URL}/rules", methods=["GET", "POST"])
def edit_rules(league_id: str) -> ResponseReturnValue:
    league = load_league(league_id, need=Role.MANAGER)

    def save(rules: Rules) -> ResponseReturnValue:
        set_rules(league, rules)
        flash("New games will use these rules.")
        return go("league_settings.about", league)

    return _rules_page(league, league.rules, save)


@blueprint.route(f"{MEMBER_URL}/rules", methods=["GET", "POST"])
def home_rules(league_id: str, member_id: str) -> ResponseReturnValue:
    league = (roster := load_member(league_id, member_id, Role.MANAGER)[0]).league
    team = roster.teams[member_id]

    def save(rules: Rules) -> ResponseReturnValue:
        set_home_rules(league, team.id, rules)
        return go("members.member", league, member_id=team.id)

    rules = read_rules(team.rules_json or league.rules_json)
    return _rules_page(league, rules, save, team)


def _rules_page(
    league: League,
    rules: Rules,
    save: Callable[[Rules], ResponseReturnValue],
    team: TeamRow | None = None,
) -> ResponseReturnValue:
    editor = RulesForm(rules)
    return EditForm({"editor": RulesField(editor)}, league).respond(
        "leagues/rules.html", lambda: save(editor.rules), editor=editor, league=league, team=team
    )
