"""Games in a few words, to show what a way of reading them gives."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.scoring import score_game
from scorekeeper.text import number_text, plural


def in_words(games: Sequence[Found]) -> str:
    """The first of them: "Aces 506, Kings 361, after 8 hands"."""
    if not games:
        return "No games"
    game, sheet = games[0].game, score_game(games[0].game)
    has_scores = sheet.rows or game.start or (game.final and game.final.scores)
    winner = sheet.outcome.winner
    if has_scores:
        sides = zip(game.side_names, sheet.scores, strict=True)
        text = ", ".join(f"{name} {number_text(score)}" for name, score in sides)
    else:
        text = " vs. ".join(game.side_names)
    if sheet.rows:
        text += f", after {plural(len(sheet.rows), 'hand')}"
    if sheet.outcome.status == "playing":
        text += ", unfinished"
    elif winner is not None and not has_scores:
        text += f", won by {game.side_name(winner)}"
    return text + (", and more games" if games[1:] else "")


def gist(games: Sequence[Found]) -> object:
    """Equal for readings that give the same people the same results, in any order."""
    results = Counter[object]()
    for found in games:
        sheet = score_game(found.game)
        won = [side == sheet.outcome.winner for side in range(len(sheet.scores))]
        sides = zip(map(people_in, found.game.side_names), sheet.scores, won, strict=True)
        results[frozenset(sides)] += 1
    return frozenset(results.items())
