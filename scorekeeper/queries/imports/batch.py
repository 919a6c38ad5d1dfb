"""The rows of an import, made ready outside any transaction."""

from collections import defaultdict
from datetime import datetime, timedelta

from scorekeeper.clock import now
from scorekeeper.exchange.archive.games import GameRecord
from scorekeeper.scoring import Game
from scorekeeper.scoring.log.state import GameState
from scorekeeper.scoring.values import Json
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.store.models.games import PRACTICE, TABLE, columns_for

Rows = dict[str, list[Json]]
"""By table."""


class Batch:
    def __init__(self, import_id: str) -> None:
        self.import_id = import_id
        self.made: defaultdict[str, list[str]] = defaultdict(list)
        self.last_rows: defaultdict[str, list[Json]] = defaultdict(list)
        """Those that cannot be hidden, and so go in with the transaction that shows the rest."""
        self._rows: defaultdict[str, list[Json]] = defaultdict(list)
        self._moment = now()

    def take(self) -> Rows:
        """What has been added since the last time."""
        rows, self._rows = self._rows, defaultdict(list)
        return rows

    def add(self, table: str, /, **values: object) -> None:
        self._rows[table].append(values)

    def make(self, table: str, /, **values: object) -> None:
        """Add a season, player or team that undoing the import should take out again."""
        self.add(table, import_id=self.import_id, **values)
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
        moment = self.next_moment()
        row: Json = {
            "id": game_id,
            "file_id": game.id or game_id,
            "kind": PRACTICE if record and record.is_practice else TABLE,
            "league_id": league_id,
            "import_id": self.import_id,
            "version": max((change["version"] for change in changes), default=0),
            "created_at": moment,
            "updated_at": moment,
            "finished_at": None,
            "deleted_at": None,
        } | (record.times if record else {})
        self.add("games", **row | columns_for(state, row["created_at"], row["finished_at"]))
        for change in changes:
            self.add("changes", game_id=game_id, **change)
        if record and record.cards:
            self.add("practice_tables", id=game_id, game_id=game_id, **record.cards)
        self.add(
            "imported_games",
            game_id=game_id,
            import_id=self.import_id,
            fingerprint=marks[0],
            source=marks[1],
            version=row["version"],
        )

    def give_game(self, game_id: str, device: str) -> None:
        self.add("grants", device=device, scope=GAME, scope_id=game_id, role=int(Role.MANAGER))
