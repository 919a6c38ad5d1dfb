"""The answers in an import's preview: what its form holds, and what a post of it means.

A field sends whatever it shows. A guess of ours must not come back as the user's word, or it
would stay in force after another answer had overturned it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.exchange.reading import Reading
from scorekeeper.queries.imports.abridged import (
    LAYOUTS,
    MOST_QUESTIONS,
    is_layout,
    start_of_column_keys,
)
from scorekeeper.queries.imports.plan import is_about_reading

ANSWER, GUESSED, SHOWN = "answer:", "guessed:", "shown:"
_MOST_CHANGED = 2 * MOST_QUESTIONS
"""No page shows more layouts, and each is compared with every answer."""


@dataclass(frozen=True)
class AnswerFields:
    guesses: Mapping[str, str]
    """By key, those that the fields show."""
    hidden: Mapping[str, str]
    """By field name: each layout as it is shown, and the answers that have no field."""


def answer_fields(reading: Reading, answers: Mapping[str, str]) -> AnswerFields:
    shown = {key: value for key, value in reading.answers_used.items() if is_about_reading(key)}
    unseen = {k: v for k, v in answers.items() if is_about_reading(k) and k not in shown}
    return AnswerFields(
        guesses={key: value for key, value in shown.items() if value and answers.get(key) != value},
        hidden={SHOWN + key: value for key, value in shown.items() if is_layout(key)}
        | {ANSWER + key: value for key, value in unseen.items()},
    )


def posted_answers(form: Mapping[str, str]) -> dict[str, str]:
    answers, guesses, layouts = (_named(form, prefix) for prefix in (ANSWER, GUESSED, SHOWN))
    changed = [
        key for key, shown in layouts.items() if is_layout(key) and answers.get(key, shown) != shown
    ][:_MOST_CHANGED]
    return {
        key: value
        for key, value in answers.items()
        if value and value != guesses.get(key) and not any(_rests_on(key, each) for each in changed)
    }


def _rests_on(key: str, layout_key: str) -> bool:
    """What was said of a block's columns holds only for the layout that it was said of."""
    name, at, block = layout_key.partition("@")
    finer = [f"{each}{at}{block}" for each in LAYOUTS[LAYOUTS.index(name) + 1 :]]
    return key in finer or key.startswith(start_of_column_keys(block))


def _named(form: Mapping[str, str], prefix: str) -> dict[str, str]:
    """A key may quote a cell, whose line breaks a browser sends as CR LF."""
    return {
        name.removeprefix(prefix).replace("\r\n", "\n"): value.replace("\r\n", "\n")
        for name, value in form.items()
        if name.startswith(prefix)
    }
