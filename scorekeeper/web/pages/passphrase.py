"""The host's passphrase, asked once of each browser that wants to start something."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.web.http.rate_limits import remember_passphrase, try_passphrase
from scorekeeper.web.http.redirects import own_path

blueprint = Blueprint("passphrase", __name__)


@blueprint.post("/passphrase")
def check() -> ResponseReturnValue:
    then, resend = own_path(request.args.get("then", "")), "resend" in request.args
    if not try_passphrase(request.form.get("passphrase", "")):
        return render_template("home/passphrase.html", then=then, resend=resend, wrong=True), 403
    remember_passphrase()
    # A 307 sends the same form on, so what was typed before the question is not lost.
    return redirect(then, 307 if resend else 303)
