"""Hands as a phone sends them: four bids and then the books, each a change of its own."""

import random
from collections.abc import Iterator
from itertools import count

from scorekeeper.scoring.values import Json
from scorekeeper.store.ids import new_id

TAPS_A_HAND = 5


def taps(seed: str) -> Iterator[Json]:
    """An endless game. Its hands differ from other games', as real ones do."""
    chance = random.Random(seed)
    for number in count(1):
        north, east, south, west = (chance.randint(1, 4) for _ in range(4))
        books, base = chance.randint(4, 9), None
        for value in (
            {"bids": [[north, None], None]},
            {"bids": [[north, None], [east, None]]},
            {"bids": [[north, south], [east, None]]},
            {"bids": [[north, south], [east, west]]},
            {"bids": [[north, south], [east, west]], "tricks": [books, 13 - books]},
        ):
            change = {"id": new_id(12), "slot": f"hand:h{number}", "value": value, "base": base}
            base = change["id"]
            yield change
