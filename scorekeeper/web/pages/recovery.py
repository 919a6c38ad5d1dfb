"""The recovery link: a lasting link for moving. Only a tap uses it, never a chat's preview."""

from typing import NoReturn

from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField

from scorekeeper.actions.moving import make_recovery_link, recover
from scorekeeper.queries.moving import belongings, covered_by, recovery_key
from scorekeeper.web.forms import Form
from scorekeeper.web.http.gate import device
from scorekeeper.web.http.rate_limits import limited

blueprint = Blueprint("recovery", __name__, url_prefix="/recover")


@blueprint.after_request
def keep_out_of_caches(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("")
def show() -> str:
    key = recovery_key(device())
    return render_template("moving/recovery.html", key=key, browsers=len(covered_by(key or "")))


@blueprint.post("")
def make() -> ResponseReturnValue:
    replacing = request.form.get("replacing") or None
    make_recovery_link(device(), replacing)
    if replacing and recovery_key(device()):
        flash("The old link no longer works. Save this one in its place.")
    elif replacing:
        flash("That link was already replaced from another browser. Make a new one for this one.")
    return redirect(url_for(".show"))


@blueprint.route("/<key>", methods=["GET", "POST"])
@limited("join")
def arrive(key: str) -> ResponseReturnValue:
    sources = covered_by(key) or _unknown()
    # Whoever has the link would get this browser's own games too, so that is never assumed.
    cover = BooleanField("This is my own phone", default=not belongings(device()).anything)
    form = Form({"cover": cover})

    def save() -> ResponseReturnValue:
        if not recover(key, device(), cover=form.data["cover"]):
            _unknown()
        flash("Your games are back.")
        return redirect(url_for("home.index"))

    return form.respond(
        "moving/recover.html",
        save,
        belongings=belongings(*sources),
        has_link=recovery_key(device()) is not None,
    )


def _unknown() -> NoReturn:
    abort(
        404, "This recovery link doesn’t work. It may have been mistyped, or replaced by a new one."
    )
