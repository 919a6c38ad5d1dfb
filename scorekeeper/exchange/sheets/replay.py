"""A written game → a game. The sheet's own arithmetic is checked, and settles what it left out."""

from dataclasses import replace

from scorekeeper.exchange.reading import Choices, Difference, Found, Reading
from scorekeeper.exchange.sheets.arithmetic import (
    BAGS,
    Ledger,
    sides_with_unsplit_nil,
    split_tricks,
)
from scorekeeper.exchange.sheets.names import rules_for, sides_for_table
from scorekeeper.exchange.sheets.written import (
    MISDEAL,
    START,
    TIME_UP,
    WrittenGame,
    WrittenHand,
    WrittenSide,
)
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring import values
from scorekeeper.scoring.bids import NIL, bids_text
from scorekeeper.scoring.endings import PLAYING, Position, judge
from scorekeeper.scoring.game import Adjustment, Game, Hand, HandInPlay, Start
from scorekeeper.scoring.gamefile import MAX_HANDS
from scorekeeper.scoring.hand_json import MAX_MISDEALS, MAX_NOTE
from scorekeeper.scoring.hand_score import score_hand
from scorekeeper.scoring.possible import check_hand
from scorekeeper.scoring.rules import Rules

_USUAL_POINTS = range(20, 136)


def replay(written: list[WrittenGame], reading: Reading, says_points: bool) -> list[Found]:
    """`says_points` is whether the headings lean toward each hand's points, not totals."""
    as_totals = _scores_are_totals(written, reading, says_points)
    return [found for game in written for found in _games(game, as_totals, reading)]


def _games(written: WrittenGame, as_totals: bool, reading: Reading) -> list[Found]:
    if not written.hands:
        return []
    replays: list[_Replay] = []
    with reading.at(written.hands[0].place):
        tricks = sum(sum(side.tricks) for side in written.hands[0].sides)
        rules = rules_for(written.rules or reading.choices.rules, len(written.sides), tricks)
        if rules.table == "partners" and not written.rules and _is_head_to_head(written):
            rules = replace(rules, table="solo2")
        game = Game(rules=rules, sides=sides_for_table(written.sides, rules), date=written.date)
        for hand in written.hands:
            if not replays or (hand.after_gap and replays[-1].is_over):
                replays.append(_Replay(game, hand.place, as_totals, reading))
            with reading.at(hand.place):
                replays[-1].add(hand)
    return [each.found(written.label) for each in replays if each.hands or each.game != game]


def _is_head_to_head(written: WrittenGame) -> bool:
    """Only a player can bid nil, so a side that does so is one player."""
    bids = [side.bids for hand in written.hands for side in hand.sides]
    alone = all(
        len(side.players) < 2 and side.name not in ("We", "They", "Us", "Them")
        for side in written.sides
    )
    return alone and (NIL,) in bids and all(len(each) < 2 for each in bids)


def _scores_are_totals(written: list[WrittenGame], reading: Reading, says_points: bool) -> bool:
    """Whether a column headed only Score holds running totals."""
    if all(side.score is None for game in written for h in game.hands for side in h.sides):
        return True

    def implausibility(as_totals: bool) -> int:
        trial = Reading(Choices(reading.choices.rules))
        sample = [replace(game, hands=game.hands[:40]) for game in written[:10]]
        games = [found for game in sample for found in _games(game, as_totals, trial)]
        points = [each for found in games for hand in found.game.hands for each in hand.points]
        odd = [p for p in points if p not in _USUAL_POINTS and not (p % 10 == 0 and -131 < p < 0)]
        mismatches = sum(len(found.differences) for found in games)
        return mismatches + len(trial.problems) + len(odd) + 3 * len(trial.notes)

    totals, points = implausibility(True) + says_points, implausibility(False)
    options = {"totals": "Running totals", "points": "Each hand’s points"}
    guess, sure = "totals" if totals <= points else "points", abs(totals - points) > 1
    answer = reading.guess("scores", "What are the scores?", options, guess, sure=sure)
    if not sure and any(len(game.hands) > 1 for game in written):
        reading.notes.append(f"The scores are read as {options[answer].lower()}.")
    return answer == "totals"


class _Replay:
    def __init__(self, game: Game, place: str, as_totals: bool, reading: Reading) -> None:
        self.game, self.place, self.as_totals, self.reading = game, place, as_totals, reading
        self.rules: Rules = game.rules
        self.position = Position.opening(game)
        self.hands: list[Hand] = []
        self.differences: list[Difference] = []
        self.is_over = self.noted_extra_hands = False
        self.number: int | None = None
        self.ledgers = [Ledger(self.rules) for _ in self.position.scores]

    def found(self, label: str) -> Found:
        game = replace(self.game, hands=tuple(self.hands))
        return Found(game, self.place, label, differences=tuple(self.differences))

    def add(self, written: WrittenHand) -> None:
        written = replace(written, sides=tuple(map(self._with_score_resolved, written.sides)))
        sides = written.sides
        if written.number == START and not self.hands and not written.was_played:
            self._start(written)
        elif self.game.in_play and written.was_played:
            self.game = replace(self.game, in_play=None)
            raise SheetError("the hand before this one has no tricks")
        elif any(side.tricks for side in sides):
            self._record(self._played(written), written)
        elif written.was_played:
            in_play = HandInPlay(bids=tuple(side.bids or (None,) for side in sides))
            check_hand(in_play, self.rules)
            self.game = replace(self.game, in_play=in_play)
        elif not self._adds_nothing(written):
            self._record(self._points_only(written), written)

    def _with_score_resolved(self, side: WrittenSide) -> WrittenSide:
        if max(len(side.bids), len(side.tricks)) > self.rules.seating.players_per_side:
            raise SheetError("it has two players’ figures for a side of one")
        if side.score is None:
            return side
        return (
            replace(side, total=side.score) if self.as_totals else replace(side, points=side.score)
        )

    def _start(self, written: WrittenHand) -> None:
        scores = tuple(side.figures[-1] if side.figures else 0 for side in written.sides)
        bags = tuple(values.whole(side.bags or 0, "the bags", 0, 1000) for side in written.sides)
        if any(scores + bags):
            self.game = replace(self.game, start=Start(scores, bags))
            self.position = Position.opening(self.game)
            self.ledgers = [Ledger(self.rules, *each) for each in zip(scores, bags, strict=True)]

    def _adds_nothing(self, written: WrittenHand) -> bool:
        """A row that formulas filled in ahead of play, or a line for the totals so far."""
        if not any(figure for side in written.sides for figure in side.figures):
            return True
        may_be_subtotal = bool(self.hands) and not self.hands[-1].points
        so_far = zip(written.sides, self.position.scores, self.ledgers, strict=True)
        return all(
            side.figures[-1:] in ([ours], [ledger.total])
            and (may_be_subtotal or side.total is not None)
            for side, ours, ledger in so_far
        )

    def _points_only(self, written: WrittenHand) -> Hand:
        points = []
        for side, ledger in zip(written.sides, self.ledgers, strict=True):
            if not side.figures:
                raise SheetError("one of the scores is missing")
            change = side.figures[0] - ledger.total if side.points is None else side.points
            points.append(values.whole(change - side.adjustment, "a hand’s points"))
        return replace(self._details(written), points=tuple(points))

    def _details(self, written: WrittenHand) -> Hand:
        sides = list(enumerate(written.sides))
        return Hand(
            renege=next((n for n, side in sides if "renege" in side.events), None),
            adjust=tuple(Adjustment(n, side.adjustment) for n, side in sides if side.adjustment),
            time_up=any(TIME_UP in side.events for _, side in sides),
            misdeals=min(max(side.events.count(MISDEAL) for _, side in sides), MAX_MISDEALS),
            note=values.text(written.note, "the note", MAX_NOTE),
        )

    def _played(self, written: WrittenHand) -> Hand:
        bids = tuple(side.bids for side in written.sides)
        if not any(bids) and self.game.bids_itself(len(self.hands)):
            bids = ()
        elif not all(bids):
            raise SheetError("a bid is missing")
        if not all(side.tricks for side in written.sides):
            raise SheetError("a side’s tricks are missing")
        tricks = tuple(side.tricks for side in written.sides)
        hand = replace(self._details(written), bids=bids, tricks=tricks)
        check_hand(split_tricks(hand, self.rules, {}), self.rules)
        nil_took = {}
        for side in sides_with_unsplit_nil(hand, self.rules):
            before = (self.position.scores[side], self.position.bags)
            shares = self.ledgers[side].possible_nil_tricks(
                hand, side, written.sides[side], *before
            )
            nil_took[side] = shares[0] if shares else self._ask_about_nil(hand, side, written.place)
            if len(shares) > 1:
                remark = f"The sheet fits a nil that took from {shares[0]} to {shares[-1]}."
                hand = replace(hand, note=f"{hand.note} {remark}".strip()[:MAX_NOTE])
        return split_tricks(hand, self.rules, nil_took)

    def _ask_about_nil(self, hand: Hand, side: int, place: str) -> int:
        who, bid = self.game.side_name(side), bids_text(hand.bids[side], self.rules)
        taken = hand.tricks[side][0]
        answer = self.reading.ask(
            f"nil:{place}:{side}",
            f"In {place}, {who} bid {bid} and took {taken}. How many did the nil take?",
            {str(took): str(took or "None: it was made") for took in range(taken + 1)},
            f"{place}: the score does not show whether the nil of {who} was made: "
            f"write each partner’s tricks, such as {taken}+0",
        )
        return int(answer or 0)

    def _record(self, hand: Hand, written: WrittenHand) -> None:
        if len(self.hands) == MAX_HANDS:
            raise SheetError(f"a game may have at most {MAX_HANDS:,} hands")
        self._note_hand_order(written)
        scores = score_hand(hand, self.position.bags, self.rules)
        for side, (figures, score) in enumerate(zip(written.sides, scores, strict=True)):
            ledger = self.ledgers[side]
            for what, theirs, ours in ledger.mismatches(figures, score, self.position.scores[side]):
                number = len(self.hands) + 1
                self.differences.append(Difference(written.place, number, side, what, theirs, ours))
                if what != BAGS and self._keeps_sheets_scores():
                    fix = Adjustment(side, theirs - ours, "as on the sheet")
                    hand = replace(hand, adjust=(*hand.adjust, fix))
            ledger.enter(figures, score)
        if hand.adjust:
            scores = score_hand(hand, self.position.bags, self.rules)
        self.hands.append(hand)
        self.position = self.position.after(hand, scores, self.rules)
        self.is_over = self.is_over or judge(self.position, scores, self.rules) != PLAYING

    def _keeps_sheets_scores(self) -> bool:
        options = {
            "ours": "Score by the rules",
            "sheet": "Keep the sheet’s score",
        }
        text = "Where the sheet’s arithmetic differs"
        return self.reading.guess("arithmetic", text, options, "ours", sure=False) == "sheet"

    def _note_hand_order(self, written: WrittenHand) -> None:
        if self.is_over and not self.noted_extra_hands:
            self.noted_extra_hands = True
            self.reading.notes.append(
                f"By these rules the game is over before {written.place}; later hands do not count."
            )
        if written.number and self.number and written.number != self.number + 1:
            self.reading.notes.append(
                f"Hand {written.number} follows hand {self.number} in {written.place}."
            )
        self.number = written.number
