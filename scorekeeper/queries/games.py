"""A browser's games, and the changes made to one."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import defer

from scorekeeper.queries.access import visible_games
from scorekeeper.queries.history.newest import newest_games
from scorekeeper.scoring.log.change import Verdict
from scorekeeper.store.database import db
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.games import TABLE, ChangeRow, GameRow


def restorable_games(device: str) -> Select[GameRow]:
    mine = visible_games(device, Role.MANAGER) & GameRow.deleted_at.is_not(None)
    query = select(GameRow).options(defer(GameRow.state_json)).where(mine)
    return query.order_by(GameRow.deleted_at.desc(), GameRow.id)


def recent_games(device: str, *, running: bool, limit: int) -> Sequence[GameRow]:
    playing = GameRow.status == "playing"
    return newest_games(
        device, GameRow.kind == TABLE, playing if running else ~playing, limit=limit
    )


def earlier_names(device: str) -> tuple[list[str], list[str]]:
    """The players and the teams of the browser's latest games, to offer again."""
    games = newest_games(device, GameRow.kind == TABLE, limit=50)
    players = [player["name"] for game in games for side in game.players for player in side]
    teams = [
        name
        for game in games
        for name, side in zip(game.side_names, game.players, strict=True)
        if name not in ("We", "They") and not any(player["name"] in name for player in side)
    ]
    return list(dict.fromkeys(players)), list(dict.fromkeys(teams))


def is_more_work_than(games_and_hands: int, which: ColumnElement[bool]) -> bool:
    """Whether these games and their hands are more than so many. It stops counting there."""
    some = select(GameRow.hand_count).where(which).limit(games_and_hands + 1).subquery()
    return (db.session.scalar(select(func.sum(some.c.hand_count + 1))) or 0) > games_and_hands


def change_record(game_id: str) -> Sequence[ChangeRow]:
    """Every change that the game took in, oldest first."""
    taken = (ChangeRow.game_id == game_id) & (ChangeRow.verdict != Verdict.REFUSED.value)
    return db.session.scalars(select(ChangeRow).where(taken).order_by(ChangeRow.version)).all()


def has_changes(game_id: str, change_ids: Collection[str]) -> bool:
    """Whether the log holds all of these. It may not, once a backup has been restored."""
    logged = select(ChangeRow.id).where(ChangeRow.game_id == game_id, ChangeRow.id.in_(change_ids))
    return set(db.session.scalars(logged)) == set(change_ids)
