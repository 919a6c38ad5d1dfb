"""What the practice pages share."""

from flask import Blueprint, abort

from scorekeeper.actions.practice.sitting import Sitting, game_id_of, sit_down
from scorekeeper.play.cards import SUIT_NAMES
from scorekeeper.play.coach.reasons import percent
from scorekeeper.store.models.access import Role
from scorekeeper.web.http.gate import load_game
from scorekeeper.web.pages.practice import faces

blueprint = Blueprint("practice", __name__, url_prefix="/practice")
blueprint.add_app_template_filter(faces.face, "card_face")
blueprint.add_app_template_filter(faces.by_suit, "by_suit")
blueprint.add_app_template_filter(SUIT_NAMES.__getitem__, "suit_name")
blueprint.add_app_template_filter(percent, "sampled_percent")


def load_sitting(table_id: str) -> Sitting:
    """The cards are for whoever started the game; a watch link shows only its score sheet."""
    game_id = game_id_of(table_id)
    load_game(game_id or table_id, need=Role.MANAGER)
    if game_id is None:
        abort(404, "Only this game’s scores are here, not its cards.")
    return sit_down(table_id)
