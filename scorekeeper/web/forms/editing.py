"""A form that changes something which others may change while it is open."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from flask import request

from scorekeeper.actions.edits import Versioned
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.json_text import read_json
from scorekeeper.store.ids import derived_id
from scorekeeper.text import sentence
from scorekeeper.web.forms.fields import values_of
from scorekeeper.web.forms.form import Form


@dataclass(frozen=True)
class Group:
    """Fields that make sense only together, such as two scores. They are never mixed."""

    names: Sequence[str]
    now: str
    """What is stored, as a sentence: "The score is now 510 to 500"."""
    depends_on: Sequence[str] = ()
    """Other fields that give these their meaning, as the teams do for the scores."""


class EditForm(Form):
    """Compares three versions of each field: as it was drawn, as posted, and as stored now.

    A post that does not say how it was drawn is taken as it is.
    """

    def __init__(
        self, fields: Mapping[str, Any], *rows: Versioned, together: Sequence[Group] = ()
    ) -> None:
        super().__init__(fields, *rows)
        self._values = {name: each for field in self for name, each in values_of(field).items()}
        self.conflicts: list[str] = []
        if (drawn := _posted_drawn()) is not None:
            for group in self._groups(together):
                self._merge(group, drawn)
            gone = [name for name in drawn if name not in self._values]
            if any(request.form.get(name, drawn[name]) != drawn[name] for name in gone):
                self.conflicts.append("Something that you changed is no longer on this page")
        if self.conflicts:
            now = " ".join(map(sentence, dict.fromkeys(self.conflicts)))
            self.form_errors.append(
                f"This was changed while you had it open. {now} Save again to use what is below."
            )

    @property
    def drawn(self) -> str:
        stored = {name: value.stored for name, value in self._values.items()}
        return json.dumps(stored, separators=(",", ":"), ensure_ascii=False)

    def _groups(self, together: Sequence[Group]) -> list[Group]:
        grouped = {name for group in together for name in group.names}
        alone = [Group([name], v.now) for name, v in self._values.items() if name not in grouped]
        return [*together, *alone]

    def _merge(self, group: Group, drawn: Mapping[str, Any]) -> None:
        values = {name: self._values[name] for name in group.names if name in self._values}
        stored = [value.stored for value in values.values()]
        was = [drawn.get(name, value.stored) for name, value in values.items()]
        posted = [
            old if value.posted is None or name not in drawn else value.posted
            for (name, value), old in zip(values.items(), was, strict=True)
        ]
        # After Back, the page still says how it was first drawn, though it has saved since.
        key = " ".join(group.names)
        saved_before = self.memory.get(key)
        is_touched = posted != was or saved_before is not None
        for name, value in values.items():
            if not is_touched or value.posted is None or name not in drawn:
                value.use_stored()
        if not is_touched or posted == stored:
            return
        is_own = posted != was and saved_before == derived_id(stored)
        basis = [name for name in group.depends_on if name in drawn and name in self._values]
        if (stored != was and not is_own) or any(drawn[n] != self._values[n].stored for n in basis):
            self.conflicts.append(group.now)
        self.memory[key] = derived_id(posted)

    def _should_save(self) -> bool:
        return super()._should_save() and not self.conflicts


def _posted_drawn() -> dict[str, Any] | None:
    with suppress(SpadesError):
        if isinstance(drawn := read_json(request.form.get("drawn", "null")), dict):
            return drawn
    return None
