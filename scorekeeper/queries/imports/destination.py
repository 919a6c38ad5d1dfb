"""What an import needs to know of the league, or the browser's games, that it goes into."""

from sqlalchemy import func, select

from scorekeeper.exchange.duplicates import KnownGames, digest
from scorekeeper.exchange.reading import Choices
from scorekeeper.queries.access import granted_ids, visible_games
from scorekeeper.queries.rule_sets import rule_sets_of
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.presets import PRESETS
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.database import db
from scorekeeper.store.hidden import shown
from scorekeeper.store.models.access import GAME
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.imports import Import, ImportedGame, Upload
from scorekeeper.store.models.leagues import League, PlayerRow, Season, TeamRow


def league_of(upload: Upload) -> League | None:
    league = db.session.get(League, upload.league_id) if upload.league_id else None
    if upload.league_id and league is None:
        raise SpadesError("this league is no longer here")
    return league


def rule_choices(upload: Upload) -> dict[str, tuple[str, Rules]]:
    """The name and the rules of each; the first is the default."""
    league = league_of(upload)
    own = {"league": ("The league’s rules", league.rules)} if league else {}
    presets = {key: (each.name, read_rules({"preset": key})) for key, each in PRESETS.items()}
    saved = {row.id: (row.name, row.rules) for row in rule_sets_of(upload.device)}
    return own | {"standard": presets["standard"]} | saved | presets


def choices_for(upload: Upload) -> Choices:
    offered = rule_choices(upload)
    _, rules = offered.get(upload.answers.get("rules", ""), next(iter(offered.values())))
    return Choices(rules, upload.answers)


def destination_stamp(upload: Upload) -> str:
    """Changes whenever a plan's idea of duplicates, people or seasons may no longer hold."""
    league_id = upload.league_id
    theirs = Import.league_id == league_id if league_id else Import.device == upload.device
    tables = [model.__table__ for model in (PlayerRow, TeamRow, Season) if league_id]
    queries = [
        select(func.count(), func.count(Import.undone_at)).where(theirs, Import.has_happened()),
        *(select(t).where(t.c.league_id == league_id, shown(t.c)).order_by(t.c.id) for t in tables),
    ]
    return digest(*(db.session.execute(query).all() for query in queries))


def known_games(upload: Upload) -> KnownGames:
    """A void result still holds its place in a league; a deleted casual game does not."""
    if upload.league_id:
        there = theirs = GameRow.league_id == upload.league_id
    else:
        there = visible_games(upload.device) & GameRow.deleted_at.is_(None)
        theirs = GameRow.id.in_(granted_ids(upload.device, GAME)) & GameRow.deleted_at.is_(None)
    stored = select(GameRow.file_id, GameRow.hand_count, GameRow.winner, GameRow.scores)
    marks = select(ImportedGame.fingerprint, ImportedGame.source).join(GameRow).where(theirs)
    known = KnownGames()
    for row in db.session.execute(stored.where(there).execution_options(yield_per=1000)):
        known.add_stored(*row)
    known.add_imported(db.session.execute(marks.execution_options(yield_per=1000)))
    return known
