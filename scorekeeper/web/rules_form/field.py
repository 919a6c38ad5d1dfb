"""The rule editor as one field of a form. Each option is merged, or refused, by itself."""

import json
from functools import partial
from typing import Any

from wtforms import ValidationError

from scorekeeper.rulebook.words import said
from scorekeeper.scoring import RulesError, SpadesError
from scorekeeper.scoring.rules import OPTIONS
from scorekeeper.scoring.rules_json import write_rules
from scorekeeper.web.forms.fields import CompoundField, Value
from scorekeeper.web.rules_form import RulesForm


class RulesField(CompoundField):
    """The rules to save are `editor.rules`."""

    def __init__(self, editor: RulesForm, **options: Any) -> None:
        super().__init__(**options)
        self.editor, self.wants_redraw = editor, editor.wants_redraw

    def pre_validate(self, form: object) -> None:
        if self.editor.errors:
            raise ValidationError("Check the rules.")

    def values(self) -> dict[str, Value]:
        editor, stored = self.editor, write_rules(self.editor.stored)
        return {
            question.name: Value(
                json.dumps(question.written),
                json.dumps(stored[key]),
                f"“{OPTIONS[key].label}” is now “{said(key, editor.stored)}”",
                partial(editor.use_stored, key),
            )
            for key, question in editor.questions.items()
        }

    def show(self, error: SpadesError) -> bool:
        if isinstance(error, RulesError):
            self.editor.refuse(error.option or "table", str(error))
            self.errors = ["Check the rules."]
        return isinstance(error, RulesError)
