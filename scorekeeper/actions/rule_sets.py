"""Saving, changing, removing and copying named rules."""

from collections.abc import Sequence
from itertools import count

from sqlalchemy import delete

from scorekeeper.actions.access import grant
from scorekeeper.clock import now
from scorekeeper.queries.rule_sets import (
    MAX_RULE_SETS,
    rule_sets_of,
)
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.gamefile import MAX_NAME, read_name
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import write_rules
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.access import Grant, Role
from scorekeeper.store.models.rule_sets import RULE_SET, RuleSetRow
from scorekeeper.store.transactions import writing
from scorekeeper.text import folded


def save_rule_set(device: str, name: str, rules: Rules) -> RuleSetRow:
    """Saving the same again changes nothing. Other rules by that name are never overwritten."""
    name = _checked_name(name)
    with writing():
        mine = rule_sets_of(device)
        if namesake := _named(name, mine):
            if namesake.rules != rules:
                raise _name_taken(namesake)
            return namesake
        if len(mine) >= MAX_RULE_SETS:
            raise SpadesError(f"a phone keeps at most {MAX_RULE_SETS} saved rules: remove some")
        db.session.add(row := RuleSetRow(id=new_id(), name=name, rules_json=write_rules(rules)))
        grant(device, RULE_SET, row.id, Role.MANAGER)
        return row


def keep_copy(device: str, name: str, rules: Rules) -> RuleSetRow:
    """Save rules that came from elsewhere, numbering the name if it is taken."""
    name = _checked_name(name)
    with writing():
        mine, numbers = rule_sets_of(device), count(2)
        free = name
        while (namesake := _named(free, mine)) and namesake.rules != rules:
            free = f"{name[: MAX_NAME - 6].rstrip()} ({next(numbers)})"
        return save_rule_set(device, free, rules)


def change_rule_set(device: str, row: RuleSetRow, name: str, rules: Rules) -> RuleSetRow:
    """Games already begun hold their own rules, and stay as they are."""
    name = _checked_name(name)
    with writing():
        if namesake := _named(name, [each for each in rule_sets_of(device) if each is not row]):
            raise _name_taken(namesake)
        row.name, row.rules_json, row.updated_at = name, write_rules(rules), now()
        return row


def remove_rule_set(rule_set_id: str) -> None:
    with writing():
        db.session.execute(delete(Grant).filter_by(scope=RULE_SET, scope_id=rule_set_id))
        db.session.execute(delete(RuleSetRow).filter_by(id=rule_set_id))


def _checked_name(typed: str) -> str:
    if name := read_name(typed, "the name"):
        return name
    raise SpadesError("give these rules a name")


def _named(name: str, rows: Sequence[RuleSetRow]) -> RuleSetRow | None:
    return next((row for row in rows if folded(row.name) == folded(name)), None)


def _name_taken(row: RuleSetRow) -> SpadesError:
    return SpadesError(f"you already have other rules called “{row.name}”")
