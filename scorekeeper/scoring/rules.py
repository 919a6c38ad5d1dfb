"""The house rules: one frozen value. Each option is declared here, once, with its wording."""

from dataclasses import dataclass, field, fields
from typing import Any

from scorekeeper.scoring.option_kinds import (
    MOST_POINTS,
    MOST_TRICKS,
    BidList,
    BigBid,
    BigBids,
    BlindTeamBid,
    BothNil,
    Choice,
    Flag,
    Kind,
    Number,
    NumberGroup,
    Renege,
    RenegePenalty,
)
from scorekeeper.scoring.seating import SEATINGS, Seating

TABLE, BIDDING, LIMITS = "The table", "Bidding", "Limits on bids"
NIL, SCORING, ENDING = "Nil", "Scoring a hand", "Ending the game"


@dataclass(frozen=True)
class Option:
    key: str
    default: Any
    topic: str
    label: str
    kind: Kind


def _option(default: Any, topic: str, label: str, kind: Kind) -> Any:
    return field(default=default, metadata={"topic": topic, "label": label, "kind": kind})


# fmt: off
@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Make one with `read_rules`, which checks the values."""

    table: str = _option("partners", TABLE, "Who plays", Choice({
        "partners": "two teams of two",
        "dummy": "three players and a dead hand",
        "solo4": "Cutthroat for four",
        "solo3": "Cutthroat for three, 17 cards each",
        "solo3_short": "Cutthroat for three, with a suit out",
        "solo2": "two players"}))
    deck: str = _option("standard", TABLE, "Deck", Choice({
        "standard": "no jokers, ace high",
        "jokers": "jokers high",
        "jokers_deuces": "joker, joker, deuce, deuce"}))
    lead_spades: str = _option("when_broken", TABLE, "Leading spades", Choice({
        "when_broken": "spades must be broken first",
        "any_time": "spades may be led any time"}))

    bidding: str = _option("free", BIDDING, "Form of bidding", Choice({
        "free": "bid what you like",
        "suicide": "Suicide: one partner bids nil, the other 4 or more",
        "whiz": "Whiz: bid your spades, or nil",
        "mirror": "Mirror: bid your spades"}))
    bids_by: str = _option("player", BIDDING, "Who bids", Choice({
        "player": "each player bids",
        "team": "partners bid as a team"}))
    first_hand_bids_itself: bool = _option(False, BIDDING, "First hand", Flag(
        yes="the first hand bids itself", no="the first hand is bid like any other"))
    blind_team_bid: BlindTeamBid | None = _option(None, BIDDING, "Blind team bid", NumberGroup(
        BlindTeamBid,
        {"min": ("Least blind bid", 1, MOST_TRICKS),
         "made": ("Points a book if made", 0, MOST_POINTS),
         "set": ("Points lost a book if set", 0, MOST_POINTS)},
        "blind {min} or more wins {made} a book or loses {set}", "no blind team bids"))
    blind_behind: int = _option(0, BIDDING, "Bidding blind", Number(
        0, MOST_POINTS, "blind only when {} behind", {0: "blind at any score"}))

    min_team_bid: int = _option(0, LIMITS, "Board (least team bid)", Number(
        0, MOST_TRICKS, "board is {}", {0: "no board"}))
    min_player_bid: int = _option(0, LIMITS, "Least bid for a player", Number(
        0, MOST_TRICKS, "each player bids at least {}", {0: "no least bid for a player"}))
    max_team_bid: int | None = _option(None, LIMITS, "Highest team bid", Number(
        1, MOST_TRICKS, "a side bids at most {}", {None: "a side may bid every book"}))
    banned_team_bids: tuple[int, ...] = _option((), LIMITS, "Team bids not allowed", BidList(
        "no team bid of {}", "no team bid is banned"))
    min_table_bid: int = _option(0, LIMITS, "Least total of all bids", Number(
        0, 2 * MOST_TRICKS, "the bids add up to at least {}", {0: "no least total of bids"}))
    table_bid_may_equal_tricks: bool = _option(True, LIMITS, "Bids that add up exactly", Flag(
        yes="the bids may add up to every book", no="the bids may not add up to every book"))

    nil_points: int | None = _option(100, NIL, "Nil", Number(
        0, MOST_POINTS, "nil is worth {}", {None: "no nil"}))
    blind_nil_points: int | None = _option(200, NIL, "Blind nil", Number(
        0, MOST_POINTS, "blind nil is worth {}", {None: "no blind nil"}))
    zero_bid: str = _option("nil", NIL, "A bid of 0", Choice({
        "nil": "a bid of 0 is a nil",
        "plain": "a bid of 0 is not a nil"}))
    blind_nil_pass: int = _option(0, NIL, "Cards swapped on a blind nil", Number(
        0, 2, "a blind nil swaps {} cards",
        {0: "a blind nil swaps no cards", 1: "a blind nil swaps 1 card"}))
    failed_nil_tricks: str = _option("bags", NIL, "A failed nil’s books", Choice({
        "bags": "a failed nil’s books are bags",
        "help": "a failed nil’s books help partner",
        "ignored": "a failed nil’s books count for nothing"}))
    nil_bags_score: bool = _option(True, NIL, "Points for a failed nil’s bags", Flag(
        yes="a failed nil’s bags score", no="a failed nil’s bags score nothing"))
    nil_bags_when_set: bool = _option(True, NIL, "A failed nil beside a set partner", Flag(
        yes="a failed nil’s bags count when partner is set",
        no="a failed nil’s bags are dropped when partner is set"))
    failed_nil_is_set: bool = _option(False, NIL, "A failed nil as a set", Flag(
        yes="a failed nil counts as a set", no="a failed nil is not a set"))
    both_nil: BothNil | None = _option(None, NIL, "Both partners bid nil", NumberGroup(
        BothNil,
        {"made": ("Both made", -MOST_POINTS, MOST_POINTS),
         "one_fails": ("One fails", -MOST_POINTS, MOST_POINTS),
         "both_fail": ("Both fail", -MOST_POINTS, MOST_POINTS)},
        "double nil scores {made} ({one_fails} if one fails, {both_fail} if both do)",
        "each nil is scored alone"))

    set_score: str = _option("minus_bid", SCORING, "Being set", Choice({
        "minus_bid": "a set loses 10 for each book bid",
        "zero": "a set scores nothing",
        "minus_short": "a set loses 10 for each book short"}))
    overtrick_points: int = _option(1, SCORING, "Points for each book over", Number(
        -1000, 1000, "each book over scores {}", {0: "books over score nothing"}))
    bag_limit: int | None = _option(10, SCORING, "Bags to a penalty", Number(
        1, 1000, "a penalty at {} bags", {None: "no bags", 1: "a penalty for every bag"}))
    bag_penalty: int = _option(100, SCORING, "Bag penalty", Number(
        0, MOST_POINTS, "the bag penalty is {}"))
    bags_carry: bool = _option(True, SCORING, "Bags after a penalty", Flag(
        yes="extra bags carry over", no="bags return to 0 after a penalty"))
    big_bids: tuple[BigBid, ...] = _option((), SCORING, "Big bids (10 for 200)", BigBids())
    boston: int | str | None = _option(None, SCORING, "Boston (taking every book)", Number(
        0, MOST_POINTS, "Boston earns {}",
        {None: "no bonus for Boston", "wins": "Boston wins the game"}))
    overtrick_set: int | str | None = _option(None, SCORING, "Too many books over", Number(
        1, MOST_TRICKS, "{} over is a set",
        {None: "books over never set you", "double": "taking double your bid is a set"}))
    renege: Renege = _option(Renege("tricks", 3), SCORING, "Renege", RenegePenalty(
        {"tricks": "a renege gives the other side {} of your books",
         "forfeit_tricks": "a renege forfeits {} of your books",
         "set": "a renege is a set",
         "loses": "a renege loses the game",
         "points": "a renege costs {} points"},
        {"tricks": MOST_TRICKS, "forfeit_tricks": MOST_TRICKS, "points": MOST_POINTS}))

    target: int | None = _option(500, ENDING, "Play to", Number(
        1, MOST_POINTS, "to {}", {None: "no target"}))
    floor: int | None = _option(None, ENDING, "Losing score", Number(
        -MOST_POINTS, MOST_POINTS, "falling to {} loses", {None: "no losing score"}))
    max_sets: int | None = _option(None, ENDING, "Sets that lose the game", Number(
        1, 1000, "{} sets lose", {None: "no limit on sets", 1: "one set loses"}))
    max_sets_in_a_row: int | None = _option(None, ENDING, "Sets in a row that lose", Number(
        1, 1000, "{} sets in a row lose", {None: "no limit on sets in a row", 1: "any set loses"}))
    max_hands: int | None = _option(None, ENDING, "Number of hands", Number(
        1, 1000, "at most {} hands", {None: "no limit on hands", 1: "one hand only"}))
    minutes: int | None = _option(None, ENDING, "Game clock, in minutes", Number(
        1, 10_000, "{} minutes", {None: "no clock", 1: "1 minute"}))
    # fmt: on

    def __repr__(self) -> str:
        """Only what is not Standard, so that a new option changes no id derived from it."""
        own = {k: value for k in OPTIONS if (value := getattr(self, k)) != OPTIONS[k].default}
        return f"Rules({', '.join(f'{key}={value!r}' for key, value in sorted(own.items()))})"

    @property
    def seating(self) -> Seating:
        return SEATINGS[self.table]

    @property
    def highest_team_bid(self) -> int:
        return self.max_team_bid or self.seating.tricks

    @property
    def spades_in_deck(self) -> int:
        """Jokers and a promoted 2♦ count as spades."""
        return {"standard": 13, "jokers": 15, "jokers_deuces": 16}[self.deck]


OPTIONS = {f.name: Option(f.name, f.default, **f.metadata) for f in fields(Rules)}
STANDARD = Rules()
