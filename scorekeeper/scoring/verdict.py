"""A game's outcome in the table's words."""

from collections.abc import Iterable

from scorekeeper.scoring.game import Game
from scorekeeper.scoring.sheet import Sheet
from scorekeeper.text import number_text


def headline(game: Game, sheet: Sheet) -> str:
    if (winner := sheet.outcome.winner) is not None:
        return f"{game.side_name(winner)} won"
    return {"playing": "In play", "drawn": "A tie", "void": "No result"}[sheet.outcome.status]


def reason_text(game: Game, sheet: Sheet) -> str:
    """Why the game ended; empty while it goes on."""
    rules, loser = game.rules, game.ended.side if game.ended else None
    target, position = rules.target or 0, sheet.position

    def losers(meets: Iterable[bool]) -> str:
        sides = [side for side, met in enumerate(meets) if met and side != sheet.outcome.winner]
        return " and ".join(map(game.side_name, sides))

    match sheet.outcome.reason:
        case "target" if sum(score >= target for score in sheet.scores) > 1:
            who = "Both sides" if len(sheet.scores) == 2 else "More than one"
            return f"{who} reached {number_text(target)}, and the higher score wins."
        case "target":
            return f"First to {number_text(target)}."
        case "floor":
            who = losers(score <= (rules.floor or 0) for score in position.scores)
            return f"{who} fell to {number_text(rules.floor or 0)}, which loses the game."
        case "max_sets":
            who = losers(sets >= (rules.max_sets or 0) for sets in position.sets)
            return f"{who} got set {_times(rules.max_sets)}, which loses the game."
        case "max_sets_in_a_row":
            run = rules.max_sets_in_a_row or 0
            who = losers(sets >= run for sets in position.sets_in_a_row)
            return f"{who} got set {_times(run)} in a row, which loses the game."
        case "renege":
            who = losers(side in position.reneged for side in range(len(position.scores)))
            return f"{who} reneged, which loses the game."
        case "max_hands":
            return f"Ahead after hand {len(sheet.rows)}, the last."
        case "conceded" | "forfeited" as how:
            return f"{game.side_name(loser) if loser is not None else 'Both sides'} {how}."
        case reason:
            return _PLAIN_REASONS[reason]


def _times(count: int | None) -> str:
    return {1: "once", 2: "twice"}.get(count or 0, f"{count} times")


_PLAIN_REASONS = {
    None: "",
    "minutes": "Ahead when time ran out.",
    "boston": "Boston: they took every book.",
    "stopped": "Ended as it stood.",
    "abandoned": "The game was abandoned.",
    "final": "Only the result was recorded.",
}
