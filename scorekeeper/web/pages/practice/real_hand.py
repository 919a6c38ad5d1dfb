"""Counting a hand of real cards."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.play.cards import deck_for
from scorekeeper.play.coach.evaluator import evaluate
from scorekeeper.play.expert import warmup
from scorekeeper.play.expert.warmup import Readiness
from scorekeeper.scoring import SpadesError, values
from scorekeeper.scoring.rules import Rules
from scorekeeper.web.http.rate_limits import limited

blueprint = Blueprint("real_hand", __name__, url_prefix="/practice")

DECKS = {"standard": "52 cards", "jokers": "Jokers", "jokers_deuces": "Jokers, deuces"}
_QUARTERS = ("", "¼", "½", "¾")


@blueprint.get("/hand")
def real_hand() -> ResponseReturnValue:
    return _render()


@blueprint.get("/hand/worth")
@limited("think")
def estimate() -> ResponseReturnValue:
    try:
        found = evaluate(_cards(), _rules(), compiled=warmup.readiness() is Readiness.READY)
    except SpadesError as error:
        return _render(str(error)), 422
    deck = deck_for(_rules())
    return render_template(
        "practice/estimate.html",
        estimate=found,
        cards=deck.sorted(_cards()),
        deck=deck,
        deck_name=_rules().deck,
    )


@blueprint.app_template_filter("quarters")
def quarters(books: float) -> str:
    """To the nearest quarter, like 3¾."""
    whole, part = divmod(round(4 * books), 4)
    return f"{whole or ''}{_QUARTERS[part]}" or "0"


def _cards() -> list[str]:
    return request.args.getlist("card")


def _rules() -> Rules:
    return Rules(deck=values.one_of(request.args.get("deck", "standard"), "the deck", DECKS))


def _render(problem: str | None = None) -> str:
    rules = _rules()
    return render_template(
        "practice/real_hand.html",
        decks=DECKS,
        deck_name=rules.deck,
        deck=deck_for(rules),
        cards=deck_for(rules).sorted(_cards()),
        problem=problem,
    )
