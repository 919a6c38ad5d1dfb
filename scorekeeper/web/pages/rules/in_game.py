"""Fixing the rules of a game already begun: edit, see what would change, confirm."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.changes import edit_setup
from scorekeeper.rulebook.rescoring import Rescoring, under
from scorekeeper.rulebook.words import said
from scorekeeper.scoring import HandError, RulesError, SpadesError
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import differences
from scorekeeper.scoring.verdict import headline, reason_text
from scorekeeper.store.ids import derived_id
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.transactions import writing
from scorekeeper.web.http.gate import load_game
from scorekeeper.web.rules_form import RulesForm

blueprint = Blueprint("game_rules", __name__)


@blueprint.route("/games/<game_id>/rules", methods=["GET", "POST"])
def for_game(game_id: str) -> ResponseReturnValue:
    row = load_game(game_id, need=Role.KEEPER)
    editor = RulesForm(row.game().rules)
    if rules := editor.accepted():
        try:
            if change := _change_or_preview(row, rules):
                return _render_preview(row, change)
            return redirect(url_for("table.show", game_id=game_id))
        except SpadesError as error:
            editor.refuse(_to_blame(row, rules, error), _explained(error))
    page = render_template("rules/for_game.html", row=row, editor=editor)
    return page, 422 if editor.errors else 200


def _change_or_preview(row: GameRow, rules: Rules) -> Rescoring | None:
    """A begun game is rescored only if the keeper has seen just what that does to it now."""
    with writing(f"game {row.id}"):
        game = row.game()
        if row.league_id and rules.table != game.rules.table:
            raise RulesError("a league’s game keeps the league’s seats", "table")
        change = Rescoring.of(game, rules)
        begun = game.hands or game.start
        if begun and rules != game.rules and request.form.get("seen") != _fingerprint(change):
            return change
        edit_setup(row.id, lambda setup: under(setup, rules))
        return None


def _fingerprint(change: Rescoring) -> str:
    return derived_id(change.old.rules, change.new.rules, change.before.rows, change.after.rows)


def _render_preview(row: GameRow, change: Rescoring) -> str:
    old, new = change.old.rules, change.new.rules
    return render_template(
        "rules/preview.html",
        row=row,
        change=change,
        options=[(said(key, old), said(key, new)) for key in differences(new, old)],
        result=(headline(change.new, change.after), reason_text(change.new, change.after)),
        seen=_fingerprint(change),
        sent=[(name, text) for name, text in request.form.items() if name.startswith("rule")],
    )


def _to_blame(row: GameRow, rules: Rules, error: SpadesError) -> str:
    """The changed option that alone brings the same refusal."""
    game = row.game()
    changed = differences(rules, game.rules)
    for key in changed:
        try:
            Rescoring.of(game, replace(game.rules, **{key: getattr(rules, key)}))
        except SpadesError as alone:
            if str(alone) == str(error):
                return key
    return changed[0] if changed else "table"


def _explained(error: SpadesError) -> str:
    if isinstance(error, HandError):
        return f"this would not fit {error}. Correct that hand first"
    return str(error)
