"""One change: a new value for one slot of a game."""

from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.scoring import values
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.values import Json

SETUP, ENDED, CLOCK, HAND = "setup", "ended", "clock", "hand:"
_REFERENCES = ("base", "undoes", "settles")


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    slot: str
    """`setup`, `ended`, `clock`, or `hand:` and the hand's id."""
    value: Json | None
    """The slot's whole new value. `None` removes a hand, or reopens an ended game."""
    base: str | None = None
    """The slot's revision as its sender saw it: the id of the change that last set it."""
    ahead_of: str | None = None
    """For an inserted hand, the slot that it goes in front of."""
    undoes: str | None = None
    settles: str | None = None
    """The conflict that this change decides."""
    novel: bool = False
    """Its sender saw no hand just like it on either side. If there is one, the table is asked."""


class Verdict(StrEnum):
    APPLIED = "applied"
    SAME = "same"
    """Someone had already entered this."""
    CONFLICT = "conflict"
    """Someone entered something else. Both are kept until the table chooses."""
    REFUSED = "refused"


def read_change(data: object) -> Change:
    """Check a change's envelope. Its value is checked against the game when it is applied."""
    keys = ("id", "slot", "value", "ahead_of", "novel", *_REFERENCES)
    given = values.fields(data, "a change", keys, strict=True)
    if "value" not in given or not isinstance(given["value"], dict | None):
        raise SpadesError("a change needs a value: an object in braces, or null")
    ahead_of = given.get("ahead_of")
    return Change(
        id=values.identifier(given.get("id"), "a change’s id"),
        slot=read_slot(given.get("slot")),
        value=given["value"],
        novel=values.flag(given.get("novel", False), "novel"),
        ahead_of=None if ahead_of is None else read_slot(ahead_of),
        **{k: values.identifier(given[k], k) for k in _REFERENCES if given.get(k) is not None},
    )


def read_slot(value: object) -> str:
    if isinstance(value, str) and value.startswith(HAND):
        return HAND + values.identifier(value.removeprefix(HAND), "a hand’s id")
    return values.one_of(value, "a slot that is not “hand:” and an id", (SETUP, ENDED, CLOCK))
