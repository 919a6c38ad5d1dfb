"""The limits on bids, in words."""

from collections.abc import Iterator

from scorekeeper.rulebook.trials import (
    allowed,
    around,
)
from scorekeeper.rulebook.words import Examples, side_word
from scorekeeper.scoring.rules import Rules
from scorekeeper.text import listed


def limits(rules: Rules) -> Iterator[str]:
    side, books = side_word(rules), rules.seating.tricks
    nil = rules.nil_points is not None
    if rules.min_team_bid:
        unless = ", unless both bid nil" if rules.seating.has_partners else ", or nil"
        yield f"Board is {rules.min_team_bid}: a {side} bids at least that{unless * nil}."
    if rules.min_player_bid:
        yield f"Each player bids at least {rules.min_player_bid}{', or nil' * nil}."
    if rules.max_team_bid:
        yield f"A {side} bids at most {rules.max_team_bid}."
    if rules.banned_team_bids:
        yield f"A {side} may not bid {listed(rules.banned_team_bids, 'or')}."
    if rules.min_table_bid:
        yield f"All the bids must add up to at least {rules.min_table_bid}."
    if not rules.table_bid_may_equal_tricks:
        yield f"The bids may not add up to exactly {books}."


def _side_bids(key: str, rules: Rules, bids: list[int]) -> str:
    who = "A team bid" if rules.seating.has_partners else "A bid"
    return " ".join(f"{who} of {bid}: {allowed(key, rules, (bid,))}." for bid in bids)


def _min_player_bid(rules: Rules) -> str:
    partner = [None] * (rules.seating.players_per_side - 1)
    return " ".join(
        f"A player bids {bid}: {allowed('min_player_bid', rules, (bid, *partner))}."
        for bid in around(rules.min_player_bid)
    )


def _max_team_bid(rules: Rules) -> str:
    most = min(rules.highest_team_bid, rules.seating.tricks)
    return _side_bids("max_team_bid", rules, [most, most + 1][: 1 + (most < rules.seating.tricks)])


def _totals(key: str, rules: Rules, totals: list[int]) -> str:
    return " ".join(
        f"The bids add up to {total}: {allowed(key, rules, (total // 2,), (total - total // 2,))}."
        for total in totals
    )


EXAMPLES: Examples = {
    "min_team_bid": lambda r: _side_bids("min_team_bid", r, around(r.min_team_bid)),
    "min_player_bid": _min_player_bid,
    "max_team_bid": _max_team_bid,
    "banned_team_bids": lambda r: _side_bids("banned_team_bids", r, [*r.banned_team_bids, 9][:1]),
    "min_table_bid": lambda r: _totals("min_table_bid", r, around(r.min_table_bid, least=2)),
    "table_bid_may_equal_tricks": lambda r: _totals(
        "table_bid_may_equal_tricks", r, [r.seating.tricks]
    ),
}
