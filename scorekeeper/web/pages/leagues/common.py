"""What a league's views share."""

from decimal import Decimal
from typing import Any

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import values
from scorekeeper.store.models.leagues import League, Season
from scorekeeper.web.forms import TypedField

LEAGUE_URL = "/leagues/<league_id>"
ALL_TIME = "all"
MAX_REASON = 200


def figure(value: Decimal | None, signed: bool = False) -> str:
    """A percentage as ".667", a margin as "+12.5"."""
    if value is None:
        return "–"
    text = f"{value:+}" if signed and value else str(value)
    return (text if signed else text.replace("0.", ".", 1)).replace("-", "−")


class ReasonField(TypedField):
    def __init__(self, label: str, **options: Any) -> None:
        typing = {"maxlength": MAX_REASON, "autocomplete": "off"}
        super().__init__(label, render_kw=typing, **options)

    def read(self, typed: str) -> str:
        return values.text(typed, "the reason", MAX_REASON)


def chosen_season(league: League) -> Season | None:
    """The season in the address, else the current one. None is all time."""
    wanted = request.args.get("season") or league.season.id
    return None if wanted == ALL_TIME else season_of(league, wanted)


def season_of(league: League, season_id: str) -> Season:
    found = next((season for season in league.seasons if season.id == season_id), None)
    return found or abort(404, "This league has no such season.")


def go(endpoint: str, league: League, **more: Any) -> ResponseReturnValue:
    return redirect(url_for(endpoint, league_id=league.id, **more))
