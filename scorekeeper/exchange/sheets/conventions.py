"""What a whole results sheet may mean by its rows: forfeits, and games listed twice."""

from collections import Counter
from dataclasses import replace

from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.scoring.game import Ended, Final, Game

FORFEIT_SCORES: dict[tuple[int, ...], int | None] = {(1, 0): 1, (0, 1): 0, (0, 0): None}
"""The side that forfeited, or both."""


def with_forfeits(found: list[Found], reading: Reading) -> list[Found]:
    def is_forfeit(game: Game) -> bool:
        return bool(game.final and game.final.scores in FORFEIT_SCORES)

    if not any(is_forfeit(each.game) for each in found):
        return found
    options = {
        "forfeits": "A forfeit, and a double forfeit",
        "scores": "Real scores",
        "wins": "Who won, and not played",
    }
    meaning = reading.guess("forfeits", "What do 1–0 and 0–0 mean?", options, "forfeits")
    changed = []
    for each in found:
        game = each.game
        if game.final and is_forfeit(game) and meaning != "scores":
            first, second = game.final.scores
            loser = FORFEIT_SCORES[first, second]
            if meaning == "forfeits":
                game = replace(game, final=None, ended=Ended("forfeited", loser))
            elif loser is None:
                continue
            else:
                game = replace(game, final=Final(winner=1 - loser))
        changed.append(replace(each, game=game))
    return changed


def without_mirror_images(found: list[Found], reading: Reading) -> list[Found]:
    """Some sheets list every game twice, once from each team's side."""
    unmatched, firsts = Counter[object](), []
    for each in found:
        game = each.game
        scores = game.final.scores if game.final else ()
        mirror = (game.date, game.sides[::-1], scores[::-1])
        if unmatched[mirror]:
            unmatched[mirror] -= 1
        else:
            unmatched[game.date, game.sides, scores] += 1
            firsts.append(each)
    scored = sum(bool(each.game.final and each.game.final.scores) for each in firsts)
    if unmatched.total() or scored < 3:
        return found
    options = {"once": "Count each once", "twice": "They are different games"}
    text = "Every game is listed twice, once for each team."
    if reading.guess("mirrored", text, options, "once", sure=False) == "twice":
        return found
    reading.notes.append(f"{text} Each is counted once.")
    return firsts
