"""Small turns of phrase."""

from scorekeeper.scoring.rules import OPTIONS, Rules
from scorekeeper.text import capital


def said(key: str, rules: Rules) -> str:
    """An option's value, in its declared wording."""
    return capital(OPTIONS[key].kind.say(getattr(rules, key)))


def side_word(rules: Rules) -> str:
    return "team" if rules.seating.has_partners else "player"
