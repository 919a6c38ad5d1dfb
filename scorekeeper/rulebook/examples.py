"""A worked example for each option. Every figure and verdict in one comes from the scorer."""

from collections.abc import Callable

from scorekeeper.play.cards import SPADES, card_text, deck_for
from scorekeeper.play.tricks import legal_cards
from scorekeeper.rulebook.relevance import idle_because
from scorekeeper.rulebook.trials import (
    allowed,
    contract,
    ends,
    nil,
    nil_hand,
    scored,
    some_nil,
    usual_bid,
    worth,
)
from scorekeeper.scoring.bids import BLIND_NIL, NIL
from scorekeeper.scoring.endings import Position
from scorekeeper.scoring.game import Game, Hand
from scorekeeper.scoring.rules import Rules
from scorekeeper.text import listed, number_text, plural, signed


def example(key: str, rules: Rules) -> str:
    why = idle_because(key, rules)
    return f"This makes no difference {why}." if why else EXAMPLES[key](rules)


def _over(rules: Rules, books: int) -> str:
    return contract(rules, usual_bid(rules), usual_bid(rules) + books)


def _table(rules: Rules) -> str:
    seating = rules.seating
    return f"{seating.tricks} books a hand, and {seating.sides} scores to keep. {_over(rules, 0)}"


def _deck(rules: Rules) -> str:
    highest = deck_for(rules).suits[SPADES][:-6:-1]
    return f"The top trumps, highest first: {listed(map(card_text, highest))}."


def _lead_spades(rules: Rules) -> str:
    leads = listed(map(card_text, legal_cards(("AS", "9H"), (), rules)), "or")
    return f"No spade has been played, and you hold A♠ and 9♥: you may lead {leads}."


def _bidding(rules: Rules) -> str:
    if rules.bidding == "suicide":
        return nil(rules, NIL, 0)
    bid = usual_bid(rules)
    choice = {"free": "what you like", "whiz": f"{bid} or nil", "mirror": bid}[rules.bidding]
    return f"Holding {plural(bid, 'spade')}, you bid {choice}. {_over(rules, 0)}"


def _bids_by(rules: Rules) -> str:
    if rules.bids_by == "team":
        return f"Partners agree on 7, and take 7: {worth(scored(rules, (7,), (7,)))}."
    return f"You bid 4, partner 3, and together take 7: {worth(scored(rules, (4, 3), (7,)))}."


def _first_hand(rules: Rules) -> str:
    if rules.first_hand_bids_itself:
        return f"Nobody bids, and you take 6: {worth(scored(rules, (), (6,)))}."
    return _over(rules, 2)


def _blind_team_bid(rules: Rules) -> str:
    if (blind := rules.blind_team_bid) is None:
        return f"Seen or unseen, a bid scores the same. {contract(rules, 6, 6)}"
    takes = (blind.min, blind.min - 1)
    return " ".join(contract(rules, f"blind {blind.min}", take) for take in takes)


def _blind_behind(rules: Rules) -> str:
    bids = (BLIND_NIL, *[None] * (rules.seating.players_per_side - 1))
    return " ".join(
        f"A blind bid when {f'{number_text(gap)} behind' if gap else 'level'}: "
        f"{allowed('blind_behind', rules, bids, behind=gap)}."
        for gap in _around(rules.blind_behind, least=0)
    )


def _around(limit: int, least: int = 1) -> list[int]:
    """Just under a least value, and on it."""
    return [limit - 1, limit] if limit > least else [least]


def _side_bids(key: str, rules: Rules, bids: list[int]) -> str:
    who = "A team bid" if rules.seating.has_partners else "A bid"
    return " ".join(f"{who} of {bid}: {allowed(key, rules, (bid,))}." for bid in bids)


def _min_player_bid(rules: Rules) -> str:
    partner = [None] * (rules.seating.players_per_side - 1)
    return " ".join(
        f"A player bids {bid}: {allowed('min_player_bid', rules, (bid, *partner))}."
        for bid in _around(rules.min_player_bid)
    )


def _max_team_bid(rules: Rules) -> str:
    most = min(rules.highest_team_bid, rules.seating.tricks)
    return _side_bids("max_team_bid", rules, [most, most + 1][: 1 + (most < rules.seating.tricks)])


def _totals(key: str, rules: Rules, totals: list[int]) -> str:
    return " ".join(
        f"The bids add up to {total}: {allowed(key, rules, (total // 2,), (total - total // 2,))}."
        for total in totals
    )


def _nil(rules: Rules, bid: str, points: int | None) -> str:
    if points is None:
        still_blind = bid == NIL and rules.blind_nil_points is not None
        return f"Nobody may bid {bid}{', unless it is blind' * still_blind}."
    made, failed = (
        sum(ln.points for ln in nil_hand(rules, bid, take)[1].lines if ln.player is not None)
        for take in (0, 1)
    )
    return f"Bid {bid} and take no book: {signed(made)}. Take any: {signed(failed)}."


def _blind_nil_pass(rules: Rules) -> str:
    cards = plural(rules.blind_nil_pass, "card")
    swap = f"Pass partner {cards} and get as many back." if rules.blind_nil_pass else ""
    return f"{swap or 'Play the cards you were dealt.'} {nil(rules, BLIND_NIL, 0)}"


def _failed_nil_is_set(rules: Rules) -> str:
    story, score = nil_hand(rules, some_nil(rules), 1)
    after = Position.opening(Game(rules=rules)).after(Hand(), [score] * rules.seating.sides, rules)
    return f"{story}: {'that is' if after.sets[0] else 'that is not'} a set."


def _both_nil(rules: Rules) -> str:
    bids = (some_nil(rules),) * 2
    outcomes = {"Both made": (0, 0), "One takes a book": (0, 1), "Each takes a book": (1, 1)}
    return " ".join(f"{how}: {worth(scored(rules, bids, take))}." for how, take in outcomes.items())


def _bags(rules: Rules, past_the_limit: int) -> str:
    if rules.bag_limit is None:
        return f"Books over never add up to a penalty. {_over(rules, 3)}"
    # Where books over can set a side, as few as will do.
    held = max(0, rules.bag_limit - (1 if rules.overtrick_set else 2))
    over = rules.bag_limit - held + past_the_limit
    bid = min(usual_bid(rules), rules.seating.tricks - over)
    score = scored(rules, (bid,), (bid + over,), bags=held)
    story = f"With {plural(held, 'bag')}, bid {bid} and take {bid + over}"
    return f"{story}: {signed(score.points)}, leaving {plural(score.bags, 'bag')}."


def _big_bids(rules: Rules) -> str:
    bid = min(rules.big_bids[0].at_least if rules.big_bids else 10, rules.seating.tricks)
    return f"{contract(rules, bid, bid)} {contract(rules, bid, bid - 1)}"


def _boston(rules: Rules) -> str:
    books = rules.seating.tricks
    score = scored(rules, (9,), (books,))
    result = "you win the game" if rules.boston == "wins" and score.boston else worth(score)
    return f"Bid 9, take all {books}: {result}."


def _overtrick_set(rules: Rules) -> str:
    limit = rules.overtrick_set if isinstance(rules.overtrick_set, int) else usual_bid(rules)
    bid = max(1, min(usual_bid(rules), rules.seating.tricks - limit))
    takes = [bid + limit - 1, bid + limit] if rules.overtrick_set else [bid + limit]
    return " ".join(dict.fromkeys(contract(rules, bid, take) for take in takes))


def _renege(rules: Rules) -> str:
    bid = usual_bid(rules)
    take = min(bid + 1, rules.seating.tricks)
    score = scored(rules, (bid,), (take,), renege=True)
    points = "set, " * score.is_set + worth(score)
    result = "you lose the game" if rules.renege.how == "loses" else points
    return f"Bid {bid} and take {take}, but fail to follow suit: {result}."


def _target(rules: Rules) -> str:
    ours, theirs = (rules.target or 500) + 30, (rules.target or 500) + 10
    verdict = ends("target", rules, ours, theirs)
    until = "" if rules.target else " until the table stops"
    return f"You have {number_text(ours)} to their {number_text(theirs)}: {verdict}{until}."


def _floor(rules: Rules) -> str:
    low = -200 if rules.floor is None else rules.floor
    return f"You fall to {number_text(low)}: {ends('floor', rules, low, low + 300)}."


def _max_sets(rules: Rules) -> str:
    sets = rules.max_sets or 3
    return f"Ahead, but on set number {sets}: {ends('max_sets', rules, 200, 100, sets=sets)}."


def _max_sets_in_a_row(rules: Rules) -> str:
    sets = rules.max_sets_in_a_row or 2
    verdict = ends("max_sets_in_a_row", rules, 200, 100, sets_in_a_row=sets)
    return f"Ahead, but set {f'{sets} hands running' if sets > 1 else 'once'}: {verdict}."


def _max_hands(rules: Rules) -> str:
    hands = rules.max_hands or 8
    return f"You lead after hand {hands}: {ends('max_hands', rules, 200, 100, hands=hands)}."


def _minutes(rules: Rules) -> str:
    verdict = ends("minutes", rules, 200, 100, time_up=True)
    time = plural(rules.minutes or 30, "minute")
    return f"After {time} you finish the hand, and are ahead: {verdict}."


EXAMPLES: dict[str, Callable[[Rules], str]] = {
    "table": _table,
    "deck": _deck,
    "lead_spades": _lead_spades,
    "bidding": _bidding,
    "bids_by": _bids_by,
    "first_hand_bids_itself": _first_hand,
    "blind_team_bid": _blind_team_bid,
    "blind_behind": _blind_behind,
    "min_team_bid": lambda r: _side_bids("min_team_bid", r, _around(r.min_team_bid)),
    "min_player_bid": _min_player_bid,
    "max_team_bid": _max_team_bid,
    "banned_team_bids": lambda r: _side_bids("banned_team_bids", r, [*r.banned_team_bids, 9][:1]),
    "min_table_bid": lambda r: _totals("min_table_bid", r, _around(r.min_table_bid, least=2)),
    "table_bid_may_equal_tricks": lambda r: _totals(
        "table_bid_may_equal_tricks", r, [r.seating.tricks]
    ),
    "nil_points": lambda r: _nil(r, NIL, r.nil_points),
    "blind_nil_points": lambda r: _nil(r, BLIND_NIL, r.blind_nil_points),
    "zero_bid": lambda r: nil(r, 0, 0),
    "blind_nil_pass": _blind_nil_pass,
    "failed_nil_tricks": lambda r: nil(r, some_nil(r), 2, partner_short=1),
    "nil_bags_score": lambda r: nil(r, some_nil(r), 2),
    "nil_bags_when_set": lambda r: nil(r, some_nil(r), 2, partner_short=1),
    "failed_nil_is_set": _failed_nil_is_set,
    "both_nil": _both_nil,
    "set_score": lambda r: _over(r, -1),
    "overtrick_points": lambda r: _over(r, 2),
    "bag_limit": lambda r: _bags(r, 0),
    "bag_penalty": lambda r: _bags(r, 0),
    "bags_carry": lambda r: _bags(r, 1),
    "big_bids": _big_bids,
    "boston": _boston,
    "overtrick_set": _overtrick_set,
    "renege": _renege,
    "target": _target,
    "floor": _floor,
    "max_sets": _max_sets,
    "max_sets_in_a_row": _max_sets_in_a_row,
    "max_hands": _max_hands,
    "minutes": _minutes,
}
