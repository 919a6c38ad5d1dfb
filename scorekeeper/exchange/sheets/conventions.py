"""What a whole results sheet may mean by its rows: forfeits, and games listed twice."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile

from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.examples import in_words
from scorekeeper.scoring.game import Ended, Final, Game
from scorekeeper.text import capital, plural

FORFEIT_SCORES: dict[tuple[int, ...], int | None] = {(1, 0): 1, (0, 1): 0, (0, 0): None}
"""The side that forfeited, or both."""
_DAYS_TO_REPORT, _MOST_ASKED, _MOST_COMPARED = 2, 50, 20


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
    is_tally = len(found) > 2 and all(is_forfeit(each.game) for each in found)
    guess = "wins" if is_tally else "forfeits"
    meaning = reading.guess("forfeits", "What do 1–0 and 0–0 mean?", options, guess)
    changed, unplayed = [], []
    for each in found:
        game = each.game
        if game.final and is_forfeit(game) and meaning != "scores":
            first, second = game.final.scores
            loser = FORFEIT_SCORES[first, second]
            if meaning == "forfeits":
                game = replace(game, final=None, ended=Ended("forfeited", loser))
            elif loser is None:
                unplayed.append(each.place)
                continue
            else:
                game = replace(game, final=Final(winner=1 - loser))
        changed.append(replace(each, game=game))
    reading.passed_over(unplayed, "as not played")
    return changed


def without_second_reports(found: list[Found], reading: Reading, by_each: bool) -> list[Found]:
    """Some sheets list a game from each team's side. `by_each` if the headings suggest it."""
    again, differing = _second_reports(found)
    scored = {at for at in again if _scores(found[at].game)}
    is_every_game = 2 * len(again) == len(found) and (
        len(scored) > 2 or (by_each and len(again) > 1)
    )
    if not is_every_game:
        again = {at for at in scored if by_each or found[at].game.date}
    is_habit = by_each or is_every_game or 1 < len(again) > len(found) / 10
    if again:
        options = {"once": "Count each once", "twice": "They are different games"}
        some = "Every game is" if is_every_game else plural(len(again), "game is", "games are")
        text = f"{some} listed twice, once for each team."
        # A stray pair, under plain headings, may be a rematch that ended the same.
        guess = "once" if is_habit else "twice"
        if reading.guess("mirrored", text, options, guess, sure=False) == "twice":
            reading.notes.append(f"{text} Both are counted.")
            return found
        reading.passed_over([found[at].place for at in sorted(again)], "as the other team’s report")
    unmatched = [pair for pair in differing if again.isdisjoint(pair)] if is_habit else []
    for first, second in unmatched[:_MOST_ASKED]:
        again |= _wrong_report(found, first, second, reading)
    return [each for at, each in enumerate(found) if at not in again]


def _scores(game: Game) -> tuple[int, ...]:
    return game.final.scores if game.final else ()


def _result(game: Game) -> tuple[int, ...]:
    """Equal, when reversed, for the two reports of a game."""
    winner = game.final.winner if game.final else None
    return _scores(game) or (() if winner is None else (1 - winner, winner))


def _second_reports(found: list[Found]) -> tuple[set[int], list[tuple[int, int]]]:
    """The games that mirror an earlier one, and the pairs that nearly do."""
    waiting, again, firsts = defaultdict[object, list[int]](list), set[int](), set[int]()
    nearly: list[tuple[int, int]] = []
    for at, each in enumerate(found):
        game, theirs = each.game, waiting.get(each.game.sides[::-1], [])
        latest = reversed(theirs[-_MOST_COMPARED:])
        recent = list(takewhile(partial(_is_same_night, game, found), latest))
        if same := [n for n in recent if _result(found[n].game) == _result(game)[::-1]]:
            theirs.remove(same[0])
            firsts.add(same[0])
            again.add(at)
            continue
        for earlier in recent:
            both = zip(_scores(found[earlier].game), _scores(game)[::-1], strict=False)
            if (gaps := [abs(a - b) for a, b in both]) and (min(gaps) == 0 or max(gaps) <= 10):
                nearly.append((earlier, at))
        waiting[game.sides].append(at)
    return again, [pair for pair in nearly if firsts.isdisjoint(pair)]


def _is_same_night(game: Game, found: list[Found], at: int) -> bool:
    first, second = game.date, found[at].game.date
    if not (first and second):
        return first == second
    apart = date.fromisoformat(first[:10]) - date.fromisoformat(second[:10])
    return abs(apart.days) <= _DAYS_TO_REPORT


def _wrong_report(found: list[Found], first: int, second: int, reading: Reading) -> set[int]:
    one, other = found[first], found[second]
    options = {
        "first": f"One game, as in {one.place}",
        "second": f"One game, as in {other.place}",
        "both": "Two games",
    }
    examples = {"first": in_words([one]), "second": in_words([other])}
    problem = f"{one.place} and {other.place} look like two reports of one game, and they differ"
    text = f"{capital(problem)}. Which is right?"
    answer = reading.ask(f"reports:{other.place}", text, options, problem, examples=examples)
    if answer in examples:
        reading.passed_over([(other if answer == "first" else one).place], "as you asked")
    return {"first": {second}, "second": {first}}.get(answer or "", set())
