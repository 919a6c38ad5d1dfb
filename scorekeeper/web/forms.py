"""WTForms fields that read what people type with the scorer's own readers and messages."""

import re
from typing import Any

from flask import request
from wtforms import Field, Form
from wtforms.widgets import DateInput, TextInput

from scorekeeper.scoring import SpadesError, values
from scorekeeper.scoring.gamefile import MAX_NAME, read_date, read_name
from scorekeeper.text import sentence

FIRST_YEAR, LAST_YEAR = 1900, 2199


class TypedField(Field):
    """Shows again exactly what was typed. `data` is `None` when it is left blank."""

    widget: Any = TextInput()
    data: Any

    def read(self, typed: str) -> Any:
        raise NotImplementedError

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = None
        if valuelist and valuelist[0].strip():
            try:
                self.data = self.read(valuelist[0])
            except ValueError as error:
                raise ValueError(sentence(error)) from None

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)


class NameField(TypedField):
    def __init__(self, label: str, **options: Any) -> None:
        typing = {"maxlength": MAX_NAME, "autocomplete": "off", "autocapitalize": "words"}
        super().__init__(label, render_kw=typing | options.pop("render_kw", {}), **options)

    def read(self, typed: str) -> str:
        return read_name(typed, "a name")


class WholeField(TypedField):
    def __init__(self, label: str, low: int, high: int, **options: Any) -> None:
        # A phone's digits-only keyboard has no minus sign; its number keyboard does.
        keyboard = {"inputmode": "numeric"} if low >= 0 else {"type": "number", "step": 1}
        super().__init__(label, render_kw=keyboard | options.pop("render_kw", {}), **options)
        self.low, self.high = low, high

    def read(self, typed: str) -> int:
        digits = re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed)
        return values.whole(digits, str(self.label.text), self.low, self.high)


class DayField(TypedField):
    """Its data is the day as "2025-03-07"."""

    widget: Any = DateInput()

    def read(self, typed: str) -> Any:
        day = read_date(typed)[:10]
        if not FIRST_YEAR <= int(day[:4]) <= LAST_YEAR:
            raise SpadesError(f"the year must be from {FIRST_YEAR} to {LAST_YEAR}, not {day[:4]}")
        return day


def build_form(fields: dict[str, Any], **initial: Any) -> Form:
    """A form whose fields depend on the game, filled from the request if it is a POST."""
    form_class: type[Form] = type("BuiltForm", (Form,), fields)
    return form_class(request.form if request.method == "POST" else None, data=initial)
