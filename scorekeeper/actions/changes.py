"""The one way that a stored game changes: by appending to its log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from scorekeeper.clock import now
from scorekeeper.scoring import Game, SpadesError
from scorekeeper.scoring.log.change import SETUP, Change, Verdict
from scorekeeper.scoring.log.judge import checked, settle
from scorekeeper.scoring.log.state import GameState, setup_of
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import db, writing
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.games import ChangeRow, GameRow

_GAME = (
    select(GameRow).where(GameRow.id == bindparam("id")).execution_options(populate_existing=True)
)
_EARLIER = select(ChangeRow).where(
    ChangeRow.game_id == bindparam("game_id"), ChangeRow.id.in_(bindparam("ids", expanding=True))
)


@dataclass(frozen=True)
class Answer:
    id: str
    verdict: Verdict
    message: str | None = None


def submit_changes(game_id: str, changes: Sequence[Change]) -> tuple[GameRow, list[Answer]]:
    """Take changes in order, each exactly once however often it is sent."""
    with writing(f"game {game_id}"):
        game = _fresh(game_id)
        state, version = game.state(), game.version
        ids = {each for change in changes for each in (change.id, change.base) if each}
        earlier = db.session.scalars(_EARLIER, {"game_id": game_id, "ids": list(ids)})
        log = {row.id: row for row in earlier}
        for change in changes:
            if change.id not in log:
                log[change.id] = row = _take(change, log.get(change.base or ""), state)
                version += row.verdict != Verdict.REFUSED
                row.game_id, row.version = game_id, version
                db.session.add(row)
        if version != game.version:
            game.store(state)
            game.version, game.updated_at = version, now()
        rows = [log[change.id] for change in changes]
        return game, [Answer(row.id, Verdict(row.verdict), row.message) for row in rows]


def submit_change(game_id: str, change: Change) -> Verdict:
    """As `submit_changes`, but a refusal is raised and leaves no trace."""
    with writing(f"game {game_id}"):
        _, [answer] = submit_changes(game_id, [change])
        if answer.verdict is Verdict.REFUSED:
            raise SpadesError(answer.message)
        return answer.verdict


def set_slot(game_id: str, slot: str, value: Json | None) -> None:
    """Set a slot whatever stands there, as a step that can be undone."""
    with writing(f"game {game_id}"):
        state = _fresh(game_id).state()
        if state.slots.get(slot) != value:
            submit_change(game_id, state.change(new_id(), slot, value))


def edit_setup(game_id: str, edit: Callable[[Game], Game]) -> None:
    """Change the rules, names, start, first dealer, date, notes or final result."""
    with writing(f"game {game_id}"):
        set_slot(game_id, SETUP, setup_of(edit(_fresh(game_id).state().setup())))


def _fresh(game_id: str) -> GameRow:
    return db.session.scalars(_GAME, {"id": game_id}).one()


def _take(change: Change, base: ChangeRow | None, state: GameState) -> ChangeRow:
    row = ChangeRow(id=change.id, slot=change.slot, undoes=change.undoes)
    was = state.slots.get(change.slot)
    try:
        change = checked(change, state)
        row.verdict = settle(change, base.value if base else None, state).value
        row.value, row.was = change.value, was
    except SpadesError as error:
        row.verdict, row.message = Verdict.REFUSED.value, str(error)
    return row
