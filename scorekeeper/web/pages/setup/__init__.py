"""Starting a game, and changing its names, dealer, target and start afterwards."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.changes import edit_setup
from scorekeeper.actions.games import start_game
from scorekeeper.queries.games import earlier_names
from scorekeeper.scoring import Game, SpadesError
from scorekeeper.scoring.log.change import SETUP
from scorekeeper.scoring.log.state import setup_of
from scorekeeper.scoring.rules_json import rules_line
from scorekeeper.store.models.access import Role
from scorekeeper.web.http.gate import device, load_game
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.pages.setup.form import setup_form, with_setup
from scorekeeper.web.pages.setup.new_game import NewGame, earlier_tables
from scorekeeper.web.starting import local_time, wanted_id

blueprint = Blueprint("setup", __name__)


@blueprint.post("/games")
@limited("create")
def quick_start() -> ResponseReturnValue:
    return _start(Game())


@blueprint.route("/games/new", methods=["GET", "POST"])
@limited("create")
def new() -> ResponseReturnValue:
    page = NewGame()
    if game := page.accepted():
        return _start(game)
    html = render_template("setup/new.html", page=page, tables=earlier_tables(device()))
    return html, 422 if page.form.errors or page.editor.errors else 200


@blueprint.post("/games/new/seats")
def redraw() -> ResponseReturnValue:
    """The rules and the seats that they call for, for the page's script. Nothing is stored."""
    return render_template("setup/table.html", page=NewGame(), live=True)


@blueprint.route("/games/<game_id>/setup", methods=["GET", "POST"])
def edit(game_id: str) -> ResponseReturnValue:
    row = load_game(game_id, need=Role.KEEPER)
    game, revision = row.game(), row.state().revisions.get(SETUP, "")
    sent = request.method == "POST"
    form = setup_form(game, request.form if sent else None, target=True)
    if sent and form.validate():
        try:
            stale = request.form.get("revision", revision) != revision
            if stale and setup_of(with_setup(game, form)) != setup_of(game):
                standing = f"{' vs. '.join(game.side_names)}, {rules_line(game.rules).lower()}"
                raise SpadesError(
                    f"this was changed while you had it open, and is now {standing}. "
                    "Save again to put what is below in its place"
                )
            edit_setup(game_id, lambda current: with_setup(current, form))
            return redirect(url_for("table.show", game_id=game_id))
        except SpadesError as error:
            form.form_errors.append(str(error))
    html = render_template(
        "setup/edit.html",
        revision=revision,
        game=game,
        form=form,
        game_id=game_id,
        known=earlier_names(device()),
    )
    return html, 422 if form.errors else 200


def _start(game: Game) -> ResponseReturnValue:
    started = start_game(replace(game, date=local_time()), device(), wanted_id())
    return redirect(url_for("table.show", game_id=started.id))
