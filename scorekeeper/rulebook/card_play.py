"""The first half of "How we play": the cards, the deal, bidding and the play."""

from collections.abc import Iterator

from scorekeeper.play.cards import SPADES, card_text, deck_for
from scorekeeper.rulebook.relevance import idle_because
from scorekeeper.rulebook.words import side_word
from scorekeeper.scoring.rules import STANDARD, Rules
from scorekeeper.scoring.rules_json import SUICIDE_LEAST_BID
from scorekeeper.text import listed, number_text, plural

_SEATS = {
    "partners": "Four play, in two teams. Partners sit opposite each other.",
    "dummy": "Three play, in two teams. One player’s partner is a dead hand, dealt opposite them: "
    "that player alone sees it, bids for it and plays it in its turn.",
    "solo4": "Four play, each with their own score.",
    "solo3": "Three play, each with their own score.",
    "solo3_short": "Three play, each with their own score.",
    "solo2": "Two play, each with their own score.",
}


def cards(rules: Rules) -> Iterator[str]:
    deck = deck_for(rules)
    out = [card for card in deck_for(STANDARD).cards if card not in deck.cards]
    whole_suit = [] if deck.suits["C"] else ["all the clubs"]
    removed = whole_suit + [card_text(card) for card in out if not (whole_suit and card[1] == "C")]
    jokers = "no jokers" if rules.deck == "standard" else "both jokers"
    without = f" Take out {listed(removed)}." if removed else ""
    yield f"Use {len(deck.cards)} cards, with {jokers}.{without}"
    trumps = [card_text(card).removeprefix("the ") for card in reversed(deck.suits[SPADES])]
    top = ", ".join(trumps[: trumps.index("Q♠") + 1])
    yield f"Spades are trumps. From the top: {top}, down to {trumps[-1]}."
    if rules.deck != "standard":
        promoted = "The jokers" if rules.deck == "jokers" else "The jokers and 2♦"
        yield f"{promoted} are spades in every way."
    yield "In the other suits the ace is high."


def deal(rules: Rules) -> Iterator[str]:
    yield _SEATS[rules.table]
    if rules.table == "solo2":
        yield (
            "Draw in turn from the face-down deck, the dealer second. Look at the top card: keep "
            "it and discard the next, or discard it and keep the next. Each ends with 13 cards."
        )
    else:
        yield f"Deal {rules.seating.tricks} cards each, one at a time, clockwise."
    skip = ", skipping the dead hand" if rules.table == "dummy" else ""
    yield f"The deal passes to the left after each hand{skip}."


def bidding(rules: Rules) -> Iterator[str]:
    partners = rules.seating.has_partners
    if rules.bids_by == "team" and partners:
        yield "Partners agree on one bid, their contract. The team on the dealer’s left bids first."
    else:
        total = "Partners’ bids add up to their" if partners else "Your bid is your"
        yield f"From the dealer’s left, each bids the books they will take. {total} contract."
    or_nil = ", or nil" if rules.nil_points is not None else ""
    none_is_nil = " No spades means nil." if _zero_is_nil(rules) else ""
    yield from {
        "free": [],
        "suicide": [f"Suicide: one partner bids nil, and the other {SUICIDE_LEAST_BID} or more."],
        "whiz": [f"Whiz: bid exactly the number of spades you hold{or_nil}."],
        "mirror": [f"Mirror: you must bid the number of spades you hold.{none_is_nil}"],
    }[rules.bidding]
    if rules.first_hand_bids_itself:
        board = rules.min_team_bid
        short = f" Taking fewer than {board} is a set." if board else ""
        yield f"The first hand bids itself: what you take is your contract.{short}"
    if rules.bidding != "mirror":
        yield from _limits(rules)
    yield from _nil_bids(rules)
    if rules.bidding != "mirror" and (blind := rules.blind_team_bid):
        yield f"Before looking, a {side_word(rules)} may bid blind: {blind.min} or more."
    if rules.blind_behind and not idle_because("blind_behind", rules):
        yield f"To bid blind you must be {number_text(rules.blind_behind)} or more behind the lead."


def _zero_is_nil(rules: Rules) -> bool:
    return rules.zero_bid == "nil" and rules.nil_points is not None


def _limits(rules: Rules) -> Iterator[str]:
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


def _nil_bids(rules: Rules) -> Iterator[str]:
    if rules.nil_points is None:
        yield "There is no nil" + (
            ", unless it is blind." if rules.blind_nil_points is not None else "."
        )
    else:
        zero = "is a nil" if _zero_is_nil(rules) else "is not a nil, and risks nothing"
        yield f"Nil is a promise to take no book at all. A bid of 0 {zero}."
    if rules.blind_nil_points is not None:
        swap = ""
        if rules.seating.has_partners:
            passed = plural(rules.blind_nil_pass, "card") if rules.blind_nil_pass else "no cards"
            swap = f" The bidder swaps {passed} with partner."
        yield f"Blind nil is a nil bid before you look at your cards.{swap}"
    elif rules.nil_points is not None:
        yield "There is no blind nil."


def play(rules: Rules) -> Iterator[str]:
    yield (
        "The player on the dealer’s left leads. Follow suit if you can; "
        "if you can’t, play any card."
    )
    yield (
        "The highest spade takes the book, or with no spade the highest card of the suit led. "
        "Whoever takes it leads next."
    )
    if rules.lead_spades == "any_time":
        yield "Spades may be led at any time."
    else:
        yield "Spades may not be led until one has been played, unless you hold nothing else."
