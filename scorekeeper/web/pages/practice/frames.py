"""The card table as HTML. One tap gives several frames, which the page shows one after another."""

from typing import Any

from flask import render_template

from scorekeeper.actions.practice.games import SPEEDS
from scorekeeper.actions.practice.turns import Turn, level_in_play, waits_for_expert
from scorekeeper.play import expert
from scorekeeper.play.coach.hints import Hint
from scorekeeper.play.expert import warmup
from scorekeeper.play.view import Phase
from scorekeeper.queries.practice.sitting import Sitting
from scorekeeper.scoring.values import Json
from scorekeeper.scoring.verdict import headline, reason_text
from scorekeeper.web.pages.practice.narration import advice, caption, news
from scorekeeper.web.pages.practice.scene import Scene

_MOVE_MS, _BOOK_MS, _HAND_MS, _WARMING_MS = 600, 1200, 5000, 1000
_LEAST_WATCHING_SPEED = 0.4
"""Even at once, a watcher sees each book, and stays within the rate limit."""


def frames(turn: Turn, hint: Hint | None = None, problem: str | None = None) -> list[Json]:
    """Each has its `html` and the `pause` after it. The last is the table at rest."""
    sitting = turn.sitting
    shown = [
        {"html": _draw(_context(sitting, scene)), "pause": _pause(sitting, scene)}
        for scene in _passing_scenes(turn)
    ]
    return [*shown, {"html": _draw(at_rest(sitting, hint, problem)), "pause": 0}]


def at_rest(
    sitting: Sitting, hint: Hint | None = None, problem: str | None = None
) -> dict[str, Any]:
    """What `practice/scene.html` needs to draw the table as it stands."""
    over = sitting.deal.phase is Phase.OVER
    scene = _scene(sitting, len(sitting.deal.moves), holding=sitting.watching and not over)
    warming = waits_for_expert(sitting)
    return _context(sitting, scene) | {
        "resting": True,
        "hint": hint,
        "advice": advice(scene, hint) if hint else None,
        "coach_is_warming": bool(hint and hint.points is None and _could_simulate(scene)),
        "problem": problem,
        "warming": warming,
        "go_on_after": _WARMING_MS if warming else _go_on_after(sitting, scene),
        "stand_in": level_in_play(sitting) != sitting.level,
        "headline": headline(sitting.game, sitting.sheet),
        "reason": reason_text(sitting.game, sitting.sheet),
    }


def _could_simulate(scene: Scene) -> bool:
    return expert.can_search(scene.view) and warmup.is_available()


def _passing_scenes(turn: Turn) -> list[Scene]:
    sitting, end = turn.sitting, len(turn.sitting.deal.moves)
    if turn.first_new_step is None or not SPEEDS[sitting.speed]:
        return []
    steps = range(turn.first_new_step + 1, end + 1)
    scenes = [_scene(sitting, step, holding=True) for step in steps]
    rests_on_book = sitting.watching and sitting.deal.phase is not Phase.OVER
    if scenes and (rests_on_book or not scenes[-1].holding):
        scenes.pop()
    return [scene for scene in scenes if scene.is_news and scene.view.phase is not Phase.DRAW]


def _scene(sitting: Sitting, step: int, *, holding: bool) -> Scene:
    return Scene(sitting, sitting.hand, step, face_up=sitting.watching, holding=holding)


def _context(sitting: Sitting, scene: Scene) -> dict[str, Any]:
    return {"sitting": sitting, "scene": scene, "caption": caption(scene), "news": news(scene)}


def _draw(context: dict[str, Any]) -> str:
    return render_template("practice/scene.html", **context)


def _pause(sitting: Sitting, scene: Scene) -> int:
    return round(SPEEDS[sitting.speed] * (_BOOK_MS if scene.holding else _MOVE_MS))


def _go_on_after(sitting: Sitting, scene: Scene) -> int | None:
    """Milliseconds until the page asks for more by itself; `None` when it waits for a person."""
    if sitting.is_over or not (sitting.watching or sitting.computer_is_next):
        return None
    pause = _HAND_MS if scene.view.phase is Phase.OVER else _BOOK_MS if scene.holding else _MOVE_MS
    return round(pause * max(SPEEDS[sitting.speed], _LEAST_WATCHING_SPEED))
