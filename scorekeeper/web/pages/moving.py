"""Moving to another phone. Only a tap uses the link up, so a chat's preview of it does not."""

import math
import re
from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorekeeper.actions import moving
from scorekeeper.clock import now
from scorekeeper.queries.moving import belongings, find_move, offered_by, recovery_key
from scorekeeper.web.forms import FieldError, Form
from scorekeeper.web.http.gate import device
from scorekeeper.web.http.rate_limits import limited

blueprint = Blueprint("moving", __name__, url_prefix="/move")

_OWN_LINK = re.compile(
    r"/join/[a-z0-9]+/[a-z0-9]+/[0-9]+"  # a tournament table's code
    r"|/(?:join|move|recover|tv|rules/link/1)/[a-z0-9]+"
    r"|/rules/presets/[a-z0-9_]+"
    r"|/practice/deals/[A-Za-z0-9_.-]*[A-Za-z0-9]"
)


@blueprint.get("")
def start() -> ResponseReturnValue:
    """It also takes a pasted link: a home-screen app has no address bar to put one in."""
    form = Form({"link": StringField("The link", default="")})

    def open_link() -> ResponseReturnValue:
        if found := _OWN_LINK.search(form.data["link"] or ""):
            return redirect(found[0])
        raise FieldError("link", "That isn’t one of this site’s links. Copy it from a Share page.")

    move = offered_by(device())
    return form.respond(
        "moving/start.html",
        open_link,
        move=move,
        minutes=move and math.ceil((move.expires_at - now()).total_seconds() / 60),
        belongings=belongings(device()),
    )


@blueprint.post("")
def offer() -> ResponseReturnValue:
    if belongings(device()).anything:
        moving.offer_move(device())
    return redirect(url_for(".start"))


@blueprint.post("/cancel")
def cancel() -> ResponseReturnValue:
    moving.cancel_move(device())
    flash("That link no longer works.")
    return redirect(url_for(".start"))


@blueprint.post("/open")
def open_pasted() -> ResponseReturnValue:
    return start()


@blueprint.get("/<key>")
@limited("join")
def arrive(key: str) -> ResponseReturnValue:
    move = find_move(key) or _spent()
    if move.device == device():
        flash("This is the phone that made the link. Open it on the other one.", "warning")
        return redirect(url_for(".start"))
    return render_template("moving/arrive.html", belongings=belongings(move.device))


@blueprint.post("/<key>")
@limited("join")
def take(key: str) -> ResponseReturnValue:
    source = (find_move(key) or _spent()).device
    if not moving.take_move(key, device()):
        _spent()
    flash("Everything from the other phone is here now.")
    if recovery_key(source) and not recovery_key(device()):
        flash("Open your recovery link here once, so that it covers this phone too.", "warning")
    return redirect(url_for("home.index"))


def _spent() -> NoReturn:
    abort(
        404,
        "This link has been used, or is more than 10 minutes old. "
        "If your games aren’t here, make a new one on the other phone.",
    )
