"""Rows made ready outside the transaction, so that tables in play hardly wait for an import."""

from collections import defaultdict
from datetime import datetime, timedelta

from sqlalchemy import inspect

from scorekeeper.clock import now
from scorekeeper.exchange.archive.games import GameRecord
from scorekeeper.scoring import Game
from scorekeeper.scoring.log.change import SETUP
from scorekeeper.scoring.log.state import GameState
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.values import Json
from scorekeeper.store.models.games import TABLE, GameRow


class Batch:
    def __init__(self, import_id: str) -> None:
        self.import_id = import_id
        self.rows: defaultdict[str, list[Json]] = defaultdict(list)
        self.made: defaultdict[str, list[str]] = defaultdict(list)
        self._moment = now()
        self._written_rules: dict[Rules, Json] = {}

    def add(self, table: str, /, **values: object) -> None:
        self.rows[table].append(values)

    def make(self, table: str, /, **values: object) -> None:
        """Add a season, player or team that undoing the import should take out again."""
        self.add(table, **values)
        self.made[table].append(str(values["id"]))

    def next_moment(self) -> datetime:
        """Each is later than the last, which keeps the file's order among one day's games."""
        self._moment += timedelta(microseconds=1)
        return self._moment

    def add_game(
        self,
        game_id: str,
        game: Game,
        league_id: str | None,
        record: GameRecord | None,
        marks: tuple[str, str],
    ) -> None:
        """`marks` are its fingerprint and its source, by which it is known if it comes again."""
        changes = record.changes if record else []
        state = record.state_of(game) if record else GameState.of(game)
        setup = state.slots[SETUP]
        setup["rules"] = self._written_rules.setdefault(game.rules, setup["rules"])
        row = GameRow(id=game_id, file_id=game.id or game_id, league_id=league_id, kind=TABLE)
        row.version = max((change["version"] for change in changes), default=0)
        row.created_at = row.updated_at = self.next_moment()
        for name, time in record.times.items() if record else ():
            setattr(row, name, time)
        row.store(state)
        columns = inspect(GameRow).columns.items()
        self.add("games", **{column.name: getattr(row, key) for key, column in columns})
        for change in changes:
            self.add("changes", game_id=game_id, **change)
        self.add(
            "imported_games",
            game_id=game_id,
            import_id=self.import_id,
            fingerprint=marks[0],
            source=marks[1],
            version=row.version,
        )
