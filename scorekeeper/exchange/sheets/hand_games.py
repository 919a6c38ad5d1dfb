"""Written hands → games: what the scores are, where a game ends, and by which rules."""

import re
from dataclasses import replace

from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.evidence import MARGIN, surprise_of_games, surprise_of_hand
from scorekeeper.exchange.sheets.examples import gist, in_words
from scorekeeper.exchange.sheets.names import rules_for, sides_for_table
from scorekeeper.exchange.sheets.replay import WHOSE_SCORES, Replay
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.underneath import with_totals_beside
from scorekeeper.exchange.sheets.written import WrittenGame, WrittenHand
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.bids import NIL
from scorekeeper.scoring.game import Ended, Game
from scorekeeper.scoring.rules import STANDARD, Rules
from scorekeeper.text import capital, folded, number_text, plural

_TARGET = re.compile(r"(?<![0-9] )\b(?:to|target)\b[:,]? *([1-9][0-9]?[05]0)\b")
_SCORES = {"totals": "Running totals", "points": "Each hand’s points"}
_WELL_ALONG, _CLEARLY = 150, 1.2


def games_from(written: list[WrittenGame], source: Source) -> list[Found]:
    rules = _rules(source)
    as_totals = _scores_are_totals(written, source, rules)
    games = _Games(source, source.reading, rules, as_totals)
    for game in written:
        games.add(game)
    return games.finished()


def _rules(source: Source) -> Rules:
    """A title may say "to 300"."""
    rules, said = source.reading.choices.rules, " ; ".join(map(folded, source.table.captions))
    found = _TARGET.search(said[:2000])
    if rules != STANDARD or not found or int(found[1]) == rules.target:
        return rules
    options = {found[1]: f"To {found[1]}, as the sheet says", "rules": f"To {rules.target}"}
    answer = source.reading.guess("target", "What were the games played to?", options, found[1])
    return rules if answer == "rules" else replace(rules, target=int(answer))


def _scores_are_totals(written: list[WrittenGame], source: Source, rules: Rules) -> bool:
    """Whether a column headed only Score holds running totals."""
    if all(side.score is None for game in written for h in game.hands for side in h.sides):
        return True
    reading, tried, costs = source.reading, {}, {}
    for key in _SCORES:
        games = _Games(source, trial := reading.trial(), rules, key == "totals")
        for game in written[:10]:
            games.add(replace(game, hands=game.hands[:60]))
        tried[key] = games.finished()
        costs[key] = surprise_of_games(tried[key]) + 2 * len(trial.problems)
    costs["totals"] += MARGIN * any(heading.field == "points" for heading in source.table.headings)
    text, examples = "What are the scores?", {key: in_words(tried[key]) for key in tried}
    guess = min(costs, key=costs.__getitem__)
    if abs(costs["totals"] - costs["points"]) >= MARGIN or len(set(map(gist, tried.values()))) == 1:
        return reading.guess("scores", text, _SCORES, guess, examples=examples) == "totals"
    where = f"{reading.block}: " if reading.block else ""
    problem = f"{where}the scores may be running totals, or each hand’s points"
    return (reading.ask("scores", text, _SCORES, problem, examples=examples) or guess) == "totals"


class _Games:
    def __init__(self, source: Source, reading: Reading, rules: Rules, as_totals: bool) -> None:
        self.reading, self.rules, self.as_totals = reading, rules, as_totals
        columns = source.columns
        self.has_one_sides_books = sum(bool(columns.of("tricks", n)) for n in columns.sides) == 1
        self.is_our_export = source.table.is_our_export
        self.found: list[Found] = []
        self.has_found_an_end = False
        """Whether only its totals show that a game stopped short, and another began."""
        self.unfinished: dict[int, bool] = {}
        """By their place in `found`, whether the sheet calls them over."""

    def add(self, written: WrittenGame) -> None:
        hands = with_totals_beside([self._resolved(hand) for hand in written.hands])
        if not hands:
            return
        replays: list[Replay] = []
        with self.reading.at(hands[0].place):
            game = self._game(written)
            gaps_mean_something = 3 * sum(hand.after_gap for hand in hands[1:]) < len(hands)
            for hand in hands:
                if not replays or self._begins_another(replays[-1], hand, gaps_mean_something):
                    replays.append(Replay(game, hand.place, self.reading, self.has_one_sides_books))
                with self.reading.at(hand.place):
                    replays[-1].add(hand)
        for each in replays:
            self._ask_if_the_result_differs(each)
            if each.hands or each.game != game:
                if each.hands and not (each.is_over or each.game.in_play or self.is_our_export):
                    self.unfinished[len(self.found)] = written.is_closed and each is replays[-1]
                self.found.append(each.found(written.label))

    def _ask_if_the_result_differs(self, game: Replay) -> None:
        """A slip in a sum is only pointed out, unless the sheet then has another winner."""
        theirs, ours = [ledger.total for ledger in game.ledgers], game.position.scores
        if not game.differences or tuple(theirs) == ours or self.reading.choices.rules != STANDARD:
            return
        target = game.rules.target or 0
        if max(theirs) >= target and (
            max(ours) < target or theirs.index(max(theirs)) != ours.index(max(ours))
        ):
            sheets, rules = ("–".join(map(number_text, scores)) for scores in (theirs, ours))
            fact = (
                f"the game from {game.place} ends {sheets} on the sheet, and {rules} by the rules"
            )
            problem = f"{fact}: choose the rules that were played, or which score to keep"
            self.reading.ask("arithmetic", f"{capital(fact)}. Which counts?", WHOSE_SCORES, problem)

    def finished(self) -> list[Found]:
        """A table that plays to 300, or until dinner, has games that our rules call unfinished."""
        if not self.unfinished:
            return self.found
        options = {"stopped": "Over: the leader won", "playing": "Unfinished"}
        if len(set(self.unfinished.values())) > 1:
            options["named"] = "Over where the sheet names a winner"
        said = set(self.unfinished.values())
        guess = "named" if len(said) > 1 else "stopped" if True in said else "playing"
        count = plural(len(self.unfinished), "game stops", "games stop")
        is_last = list(self.unfinished) == [len(self.found) - 1]
        text, is_sure = f"{count} before the end, by these rules.", is_last or said == {True}
        if self.has_found_an_end:
            problem = f"{count} before the end, and the totals start again: choose the rules"
            answer = self.reading.ask("unfinished", text, options, problem)
        else:
            answer = self.reading.guess("unfinished", text, options, guess, sure=is_sure)
        for at, is_closed in self.unfinished.items():
            if answer == "stopped" or (answer == "named" and is_closed):
                self.found[at] = replace(
                    self.found[at], game=replace(self.found[at].game, ended=Ended("stopped"))
                )
        return self.found

    def _resolved(self, hand: WrittenHand) -> WrittenHand:
        if all(side.score is None for side in hand.sides):
            return hand
        sides = (
            replace(side, total=side.score, score=None)
            if self.as_totals
            else replace(side, points=side.score, score=None)
            for side in hand.sides
        )
        return replace(hand, sides=tuple(sides))

    def _game(self, written: WrittenGame) -> Game:
        tricks = sum(sum(side.tricks) for side in written.hands[0].sides)
        rules = rules_for(written.rules or self.rules, len(written.sides), tricks)
        named = [side for side in written.sides if side.name or side.players]
        if len(set(named)) < len(named) and not self.is_our_export:
            raise SheetError("one side has two sets of columns")
        if rules.table == "partners" and not written.rules and _is_head_to_head(written):
            rules = replace(rules, table="solo2")
        return Game(rules=rules, sides=sides_for_table(written.sides, rules), date=written.date)

    def _begins_another(self, game: Replay, hand: WrittenHand, gaps_mean_something: bool) -> bool:
        is_numbered_on = bool(hand.number and game.number and hand.number > game.number)
        if not game.hands or self.is_our_export or game.adds_nothing(hand):
            return False
        if game.is_over and hand.after_gap and not is_numbered_on:
            return True
        is_well_along = max(game.position.scores) >= _WELL_ALONG and not is_numbered_on
        if is_well_along and _starts_from_nothing(
            game, hand, is_marked=hand.after_gap or game.is_over
        ):
            self.has_found_an_end |= not game.is_over
            return True
        if game.is_over:
            return self._ask_about_extra_hands(game, hand)
        has_totals = any(side.total is not None for side in hand.sides)
        if is_well_along and hand.after_gap and gaps_mean_something and not has_totals:
            options = {"another": "Another game begins", "same": "The same game goes on"}
            problem = f"{hand.place}: the gap above it may begin another game: number the hands"
            text = f"What follows the gap above {hand.place}?"
            return self.reading.ask("gaps", text, options, problem) == "another"
        return False

    def _ask_about_extra_hands(self, game: Replay, hand: WrittenHand) -> bool:
        if game.has_extra_hands:
            return False
        fact = f"By these rules the game is over before {hand.place}"
        options = {"unscored": "They do not count", "another": "They are another game"}
        text = f"{fact}. If the rules are right, what are the later hands?"
        if self.reading.choices.rules != STANDARD:  # the user has said which rules were played
            answer: str | None = self.reading.guess("extra", text, options, "unscored", sure=False)
        else:
            problem = f"{hand.place}: the game is over before it: choose the rules that were played"
            answer = self.reading.ask("extra", text, options, problem)
        if answer == "unscored":
            self.reading.notes.append(f"{fact}; later hands do not count.")
        game.has_extra_hands = True
        return answer == "another"


def _starts_from_nothing(game: Replay, hand: WrittenHand, *, is_marked: bool) -> bool:
    """Whether its totals are far likelier for a first hand than for the next."""
    totals = tuple(side.total for side in hand.sides if side.total is not None)
    if len(totals) < len(hand.sides):
        return False
    steps = tuple(total - each.total for total, each in zip(totals, game.ledgers, strict=True))
    if not is_marked and (max(steps) >= 0 or hand.was_played):
        return False
    return surprise_of_hand(totals) + _CLEARLY < surprise_of_hand(steps)


def _is_head_to_head(written: WrittenGame) -> bool:
    """Only a player can bid nil, so a side that does so is one player."""
    bids = [side.bids for hand in written.hands for side in hand.sides]
    alone = all(
        len(side.players) < 2 and side.name not in ("We", "They", "Us", "Them")
        for side in written.sides
    )
    return alone and (NIL,) in bids and all(len(each) < 2 for each in bids)
