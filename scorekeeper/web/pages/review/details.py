"""The form for a game's date and notes."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from wtforms.widgets import TextArea, TimeInput

from scorekeeper.scoring import Game, SpadesError, values
from scorekeeper.scoring.hand_json import MAX_NOTE
from scorekeeper.store.models.games import GameRow
from scorekeeper.web.forms import DayField, EditForm, TypedField, required


class ClockField(TypedField):
    widget: Any = TimeInput()

    def read(self, typed: str) -> str:
        try:
            return f"{datetime.strptime(typed.strip(), '%H:%M'):%H:%M}"
        except ValueError:
            raise SpadesError(f"the time must be like 20:30, not {values.shown(typed)}") from None


class NotesField(TypedField):
    widget: Any = TextArea()

    def read(self, typed: str) -> str:
        return values.text(typed, "the note", MAX_NOTE)


def details_form(row: GameRow) -> EditForm:
    day, _, time = row.played_at.partition("T")
    fields = {
        "day": DayField("Date", [required("Give the day that the game was played.")], default=day),
        "time": ClockField("Time", default=time),
        "notes": NotesField(
            "Notes", default=row.game().notes, render_kw={"maxlength": MAX_NOTE, "rows": 6}
        ),
    }
    return EditForm(fields, row)


def with_details(game: Game, typed: Mapping[str, Any]) -> Game:
    date = f"{typed['day']}T{typed['time']}" if typed["time"] else typed["day"]
    return replace(game, date=date, notes=typed["notes"] or "")
