"""The second half of "How we play": scoring, nil and the end, with the scorer's examples."""

from collections.abc import Iterator

from scorekeeper.rulebook.examples import example
from scorekeeper.rulebook.relevance import idle_because
from scorekeeper.rulebook.trials import contract, usual_bid
from scorekeeper.rulebook.words import said
from scorekeeper.scoring.hand_score import POINTS_PER_TRICK
from scorekeeper.scoring.rules import Rules
from scorekeeper.text import number_text, plural, signed

Told = Iterator[str | tuple[str, str]]
"""A sentence, alone or with its example."""


def scoring(rules: Rules) -> Told:
    bid = usual_bid(rules)
    yield f"A contract made scores {POINTS_PER_TRICK} for each book bid.", contract(rules, bid, bid)
    yield f"Take fewer and you are set. {said('set_score', rules)}.", example("set_score", rules)
    points = number_text(rules.overtrick_points) if rules.overtrick_points else "nothing"
    bag = ", and is a bag" if rules.bag_limit else ". There are no bags"
    yield f"Each book over scores {points}{bag}.", example("overtrick_points", rules)
    if rules.bag_limit:
        after = "Extra bags carry over" if rules.bags_carry else "Your bags then return to 0"
        cost = f"Reaching {plural(rules.bag_limit, 'bag')} costs {number_text(rules.bag_penalty)}"
        yield f"{cost}. {after}.", example("bags_carry", rules)
    if rules.overtrick_set:
        more = "" if rules.overtrick_set == "double" else ", and so is more"
        yield f"{said('overtrick_set', rules)}{more}.", example("overtrick_set", rules)
    if rules.big_bids:
        reach = "A higher bid scores the same way" + ", up to the next" * (len(rules.big_bids) > 1)
        yield f"Big bids: {said('big_bids', rules)}. {reach}.", example("big_bids", rules)
    if (blind := rules.blind_team_bid) and not idle_because("blind_team_bid", rules):
        stakes = f"wins {number_text(blind.made)} a book, or loses {number_text(blind.set)} a book"
        yield f"A blind bid {stakes}.", example("blind_team_bid", rules)
    if rules.boston is not None:
        prize = "wins the game" if rules.boston == "wins" else f"earns {rules.boston:,} extra"
        yield f"Taking all {rules.seating.tricks} books, a Boston, {prize}."
    yield (
        f"Not following suit when you could is a renege. {_renege(rules)}.",
        example("renege", rules),
    )


def _renege(rules: Rules) -> str:
    if rules.renege.how == "tricks" and rules.seating.sides > 2:
        return f"It costs {rules.renege.amount} of your books, which go to nobody"
    return said("renege", rules).replace("A renege", "It")


def nil(rules: Rules) -> Told:
    if idle_because("failed_nil_tricks", rules):
        return
    partners = rules.seating.has_partners
    for name, points in (("Nil", rules.nil_points), ("Blind nil", rules.blind_nil_points)):
        if points is not None:
            yield f"{name} scores {signed(points)} if made, and {signed(-points)} if not."
    if partners:
        yield "Partner’s contract is scored beside it, as usual."
    yield _failed_nil_books(rules), example("failed_nil_tricks", rules)
    if partners and (both := rules.both_nil):
        yield (
            f"When both partners bid nil they score {signed(both.made)} if both are made, "
            f"{signed(both.one_fails)} if one fails, and {signed(both.both_fail)} if both do."
        )
    elif partners and rules.bidding != "suicide":
        yield "When both partners bid nil, each is scored alone."


def _failed_nil_books(rules: Rules) -> str:
    partners = rules.seating.has_partners
    if rules.failed_nil_tricks == "ignored":
        return "A failed nil’s books count for nothing."
    if rules.failed_nil_tricks == "help":
        return (
            f"A failed nil’s books {'help partner’s contract' if partners else 'are books over'}."
        )
    points = rules.overtrick_points if rules.nil_bags_score else 0
    text = "A failed nil’s books " + "don’t help partner. They " * partners
    text += "are bags, and " * bool(rules.bag_limit)
    text += f"score {number_text(points)} each" if points else "score nothing"
    if partners and not rules.nil_bags_when_set:
        return f"{text}. If partner is set, they are dropped."
    return f"{text}{', even if partner is set' * partners}."


def ending(rules: Rules) -> Told:
    if rules.target:
        yield f"Game is {number_text(rules.target)}. If two pass it in one hand, the higher wins."
    if rules.max_hands:
        yield f"The game ends after {plural(rules.max_hands, 'hand')}, and the highest score wins."
    if rules.minutes:
        yield f"After {plural(rules.minutes, 'minute')}, finish the hand: the highest score wins."
    if not (rules.target or rules.max_hands or rules.minutes):
        yield "There is no target. Play until the table stops, and the highest score wins."
    if losing := list(_losing(rules)):
        yield from losing
        if rules.seating.sides > 2:
            yield "When a player loses that way, the game ends and the highest of the others wins."
        else:
            yield "Losing is judged before winning. If both sides lose at once, the higher wins."
    yield "Only a finished hand ends the game. If the scores that decide are level, play another."


def _losing(rules: Rules) -> Iterator[str]:
    if rules.floor is not None:
        yield f"Falling to {number_text(rules.floor)} or below loses."
    if rules.max_sets:
        yield f"Being set {_times(rules.max_sets)} loses."
    if rules.max_sets_in_a_row:
        running = " in a row" if rules.max_sets_in_a_row > 1 else ", in any hand,"
        yield f"Being set {_times(rules.max_sets_in_a_row)}{running} loses."
    if not idle_because("failed_nil_is_set", rules):
        yield f"{said('failed_nil_is_set', rules)}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
