"""Starting a game, and changing its names, dealer, target and start afterward."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.changes import edit_setup
from scorekeeper.actions.games import start_game
from scorekeeper.queries.games import earlier_names
from scorekeeper.scoring import Game, SpadesError
from scorekeeper.scoring.log.change import SETUP
from scorekeeper.scoring.log.state import setup_of
from scorekeeper.scoring.option_kinds import MOST_POINTS
from scorekeeper.scoring.rules_json import rules_line
from scorekeeper.store.models.access import Role
from scorekeeper.text import listed, number_text, plural
from scorekeeper.web.forms import EditForm, Group, WholeField
from scorekeeper.web.http.gate import device, load_game
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.pages.setup.form import setup_fields, with_setup
from scorekeeper.web.pages.setup.new_game import NewGame, earlier_tables
from scorekeeper.web.pages.setup.questions import confirm_setup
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

    def save() -> ResponseReturnValue:
        game = with_setup(page.game, page.form)
        confirm_setup(page.form, Game(), game)
        return _start(game)

    return page.form.respond("setup/new.html", save, page=page, tables=earlier_tables(device()))


@blueprint.post("/games/new/seats")
def redraw() -> ResponseReturnValue:
    """The rules and the seats that they call for, for the page's script. Nothing is stored."""
    return render_template("setup/table.html", page=NewGame(), live=True)


@blueprint.route("/games/<game_id>/setup", methods=["GET", "POST"])
def edit(game_id: str) -> ResponseReturnValue:
    row = load_game(game_id, need=Role.KEEPER)
    game = row.game()
    fields = setup_fields(game, request.form or None)
    fields["target"] = WholeField("Play to", 1, MOST_POINTS, default=game.rules.target)
    form = EditForm(fields, row, together=[_paper_scores(game)])

    def save() -> ResponseReturnValue:
        edited = with_setup(game, form)
        # A program may name the revision that it read, in place of the form as it was drawn.
        revision = row.state().revisions.get(SETUP, "")
        if request.form.get("revision", revision) != revision and setup_of(edited) != setup_of(
            game
        ):
            now = f"{' vs. '.join(game.side_names)}, {rules_line(game.rules).lower()}"
            raise SpadesError(
                f"this was changed while you had it open, and is now {now}. "
                "Save again to use what is below"
            )
        confirm_setup(form, game, edited)
        edit_setup(game_id, lambda current: with_setup(current, form))
        return redirect(url_for("table.show", game_id=game_id))

    known = earlier_names(device())
    return form.respond("setup/edit.html", save, game=game, game_id=game_id, known=known)


def _paper_scores(game: Game) -> Group:
    names = [f"{kind}{side}" for kind in ("score", "bags") for side in range(len(game.side_names))]
    if not game.start:
        return Group(names, "The game now starts from zero")
    sides = zip(game.side_names, game.start.scores, game.start.bags, strict=True)
    start = (
        f"{name} {number_text(score)} with {plural(bags, 'bag')}" for name, score, bags in sides
    )
    return Group(names, f"The game now starts from {listed(start)}")


def _start(game: Game) -> ResponseReturnValue:
    started = start_game(replace(game, date=local_time()), device(), wanted_id())
    return redirect(url_for("table.show", game_id=started.id))
