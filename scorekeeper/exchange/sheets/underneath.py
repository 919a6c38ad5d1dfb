"""Paper sheets add up as they go: a hand's points, a line, and the new total under it."""

from dataclasses import replace

from scorekeeper.exchange.sheets.written import WrittenHand

_LARGEST_SLIP, _MOST_IN_A_HAND, _USUAL_TARGET = 20, 250, 500


def with_totals_beside(hands: list[WrittenHand]) -> list[WrittenHand]:
    """Each line of totals, or of penalties, becomes part of the hand above it."""
    folded: list[WrittenHand] = []
    totals, count, has_totals = list[int](), 0, False
    for at, hand in enumerate(hands):
        last = folded[-1] if folded else None
        if last and _is_penalty(hand) and _has_points(last):
            folded[-1] = _with_penalty(last, hand)
            totals = _added(totals, _figures(hand))
        elif last and _lacks_totals(last) and _is_total(hands, at, totals, count, has_totals):
            totals, has_totals = _figures(hand), has_totals or not hand.is_total
            sides = (replace(s, total=total) for s, total in zip(last.sides, totals, strict=True))
            folded[-1] = replace(last, sides=tuple(sides))
        elif not hand.is_total:
            # Under a game's last total, the sums start again.
            if hand.after_gap and last and max(totals, default=0) >= _USUAL_TARGET:
                totals, count = [], 0
            folded.append(hand)
            totals, count = _added(totals, _figures(hand)), count + 1
    return folded


def _figures(hand: WrittenHand) -> list[int]:
    return [next(iter(side.figures), 0) for side in hand.sides]


def _added(totals: list[int], points: list[int]) -> list[int]:
    return [a + b for a, b in zip(totals or [0] * len(points), points, strict=True)]


def _has_points(hand: WrittenHand) -> bool:
    return all(side.points is not None for side in hand.sides)


def _lacks_totals(hand: WrittenHand) -> bool:
    return all(
        side.total is None and (side.points is not None or side.tricks) for side in hand.sides
    )


def _is_penalty(hand: WrittenHand) -> bool:
    """−100 under one side alone."""
    points = [side.points for side in hand.sides if side.points]
    is_bare = not hand.was_played and not hand.number and any(s.points is None for s in hand.sides)
    return is_bare and bool(points) and all(each % 50 == 0 for each in points)


def _with_penalty(hand: WrittenHand, penalty: WrittenHand) -> WrittenHand:
    sides = (
        replace(side, points=(side.points or 0) + points, total=side.total and side.total + points)
        for side, points in zip(hand.sides, _figures(penalty), strict=True)
    )
    return replace(hand, sides=tuple(sides))


def _is_total(
    hands: list[WrittenHand], at: int, totals: list[int], count: int, is_habit: bool
) -> bool:
    hand = hands[at]
    if hand.is_total:
        return True
    if (
        hand.was_played
        or hand.number
        or not _has_points(hand)
        or any(s.total is not None for s in hand.sides)
    ):
        return False
    figures = _figures(hand)
    gaps = [abs(a - b) for a, b in zip(figures, totals, strict=True)]
    # The two lines after a total are a hand, and that total with the hand added.
    after = [_figures(each) for each in hands[at + 1 : at + 3]]
    is_carried_on = len(after) == 2 and _added(figures, after[0]) == after[1]
    if not any(gaps):
        return count > 1 or is_carried_on or hands[at - 1].was_played
    is_near = min(gaps) == 0 or max(gaps) <= _LARGEST_SLIP
    is_habit |= not after and count > 2 and max(figures) > _MOST_IN_A_HAND
    return count > 1 and (is_carried_on or hands[at - 1].was_played or (is_habit and is_near))
