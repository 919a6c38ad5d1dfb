"""Rows that read as games or hands, but that the sheet itself casts doubt on."""

import re
from itertools import pairwise

from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.evidence import surprise_of_hand
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.text import capital

_WARNING = re.compile(
    r"\b(void(ed)?|half ?time|so far|ignore this|duplicate|crossed out"
    r"|(does|did)(n['’]?t| not) count)\b",
    re.IGNORECASE,
)
_COUNT_OR_LEAVE = {"count": "Count it", "leave": "Leave it out"}
_MOST_ASKED, _SHORTEST_RUN = 200, 4


def is_meant(source: Source, row: Row, *, words_matter: bool = True) -> bool:
    """Whether to read a row, which may be struck out or marked void."""
    if row.is_struck:
        return is_said_to_count(source, row, "is struck out")
    if words_matter and not source.table.is_our_export and (said := _WARNING.search(row.text)):
        return is_said_to_count(source, row, f"says “{said[0]}”")
    return True


def is_said_to_count(source: Source, row: Row, why: str) -> bool:
    reading = source.reading
    fact = f"{source.table.grid.place(row)} (“{row.text[:60]}”) {why}"
    key = f"row:{row.number if len(reading.questions) < _MOST_ASKED else 'later'}"
    if reading.ask(key, f"{capital(fact)}. Does it count?", _COUNT_OR_LEAVE, fact) == "count":
        return True
    source.leave(row, "as rows that do not count")
    return False


def without_corrected(found: list[Found], source: Source, corrections: set[str]) -> list[Found]:
    """`corrections` has the places of games that say they correct an earlier one."""
    replaced = set[int]()
    for at in (at for at, each in enumerate(found) if each.place in corrections):
        sides = set(found[at].game.sides)
        earlier = next(
            (n for n in range(at - 1, -1, -1) if set(found[n].game.sides) == sides), None
        )
        if earlier is not None:
            fact = f"{found[at].place} may correct {found[earlier].place}"
            options = {"replace": "It takes that game’s place", "both": "They are two games"}
            key, text = f"correction:{found[at].place}", f"{capital(fact)}. Does it?"
            if source.reading.ask(key, text, options, fact) == "replace":
                replaced.add(earlier)
    return _without(found, replaced, source, "as corrected later")


def without_running_totals(found: list[Found], source: Source) -> list[Found]:
    """Among finished games, someone may once have written down every hand."""
    runs: list[list[int]] = []
    for at, (before, after) in enumerate(pairwise([None, *found])):
        assert after is not None
        if runs and runs[-1][-1] == at - 1 and before and _is_next_hand(before, after):
            runs[-1].append(at)
        elif after.game.final and _is_hand(after.game.final.scores):
            runs.append([at])
    along_the_way = set[int]()
    for run in [run for run in runs if _SHORTEST_RUN <= len(run) < len(found)][:_MOST_ASKED]:
        first, last = found[run[0]].place, found[run[-1]].place
        fact = f"the scores from {first} to {last} look like one game, hand by hand"
        options = {"one": "One game: keep its last score", "each": "Each is a game"}
        if source.reading.ask(f"run:{first}", f"{capital(fact)}.", options, fact) == "one":
            along_the_way.update(run[:-1])
    return _without(found, along_the_way, source, "as scores along the way")


def _is_hand(points: tuple[int, ...]) -> bool:
    return len(points) == 2 and max(points) < 200 and surprise_of_hand(points) < 1.3


def _is_next_hand(before: Found, after: Found) -> bool:
    old, new = before.game.final, after.game.final
    if not (old and new and len(new.scores) == 2) or before.game.sides != after.game.sides:
        return False
    return _is_hand(tuple(b - a for a, b in zip(old.scores, new.scores, strict=True)))


def _without(found: list[Found], dropped: set[int], source: Source, why: str) -> list[Found]:
    source.reading.passed_over([found[at].place for at in sorted(dropped)], why)
    return [each for at, each in enumerate(found) if at not in dropped] if dropped else found


def ask_if_alone(source: Source, row: Row, scores: list[int | None]) -> None:
    """Three or four scores that do not pair up are Cutthroat, unless they nearly do."""
    known, target = [score for score in scores if score], source.reading.choices.rules.target
    if len(known) < 3 or not source.reading.choices.rules.seating.has_partners:
        return
    if len(set(known)) == len(known) - 1:
        fact = "two players have the same score, and the rest do not"
    elif len(known) == 4 and target and min(max(known[:2]), max(known[2:])) >= target:
        fact = "two of the four have a winning score"
    else:
        return
    problem = f"{source.table.grid.place(row)}: {fact}"
    text = f"In {problem}. If they did not each play alone, correct the sheet."
    source.reading.ask(f"alone:{row.number}", text, {"alone": "Each played alone"}, problem)
