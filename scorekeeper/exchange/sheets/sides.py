"""Which side each column belongs to."""

from scorekeeper.exchange.sheets.columns import Column
from scorekeeper.exchange.sheets.headings import Heading, place_of

Headings = dict[int, Heading]
"""By the column's index."""

COMPASS = (["north", "east", "south", "west"], ["n", "e", "s", "w"])


def having(headings: Headings, *fields: str) -> Headings:
    return {index: heading for index, heading in headings.items() if heading.field in fields}


def in_order(owners: list[str]) -> list[str]:
    """We before They, Home before Away and the winner first; otherwise as they came."""
    places = {owner: {"winner": 0, "loser": 1}.get(owner, place_of(owner)) for owner in owners}
    if len(places) == 2 and "" in places:
        places[""] = 0 if any(places.values()) else 1  # Team and Opponent
    if None in places.values() or len(set(places.values())) < len(places):
        return list(places)
    return sorted(places, key=lambda owner: places[owner] or 0)


def by_side(headings: Headings, sides: int) -> list[Column]:
    """By the owners that the headings name, or else from left to right."""
    columns, seen, from_left = [], list[str](), list(range(sides))
    for field in sorted({heading.field for heading in headings.values()}, key=_naming_first):
        group = having(headings, field)
        as_written = list(dict.fromkeys(heading.owner for heading in group.values()))
        owners = seen if set(as_written) == set(seen) else in_order(as_written)
        if len(owners) == sides and not seen:
            seen, from_left = owners, [owners.index(owner) for owner in as_written]
        for position, (index, heading) in enumerate(group.items()):
            # Player 1 and Player 2, twice over, are each side's partners.
            are_partners = field == "player" and [h.owner for h in group.values()] == ["1", "2"] * 2
            if (len(owners) == sides and not are_partners) or owners in COMPASS:
                side = owners.index(heading.owner) % sides
            elif len(group) < sides and heading.owner in seen:
                side = seen.index(heading.owner)
            elif len(group) <= 2 * sides:
                side = from_left[position * sides // len(group)]
            else:
                continue
            is_partner = field == "name" and len(group) == 2 * sides
            columns.append(Column(index, "player" if is_partner else field, side, heading.name))
    return columns


def _naming_first(field: str) -> tuple[bool, bool, str]:
    return field not in ("name", "bid"), field != "player", field
