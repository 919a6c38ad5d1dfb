"""Reading a file with the answers given on the command line."""

import json
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

import click

from scorekeeper.cli._questions import flag, question_json, questions_text
from scorekeeper.exchange.any_file import read_file
from scorekeeper.exchange.reading import Choices, Reading
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.rules import STANDARD, Rules
from scorekeeper.text import listed

Command = TypeVar("Command", bound=Callable[..., None])
_MOST_NAMED = 12


def answer_options(command: Command) -> Command:
    command = click.option(
        "--columns",
        "list_columns",
        is_flag=True,
        help="Only list a sheet's columns, and what each is taken for.",
    )(command)
    return click.option(
        "--answer",
        "given",
        metavar="KEY=VALUE",
        multiple=True,
        callback=_split,
        help="Answer a question about a sheet, or say what a column is. Repeat it.",
    )(command)


def _split(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    answers = {}
    for pair in pairs:
        key, _sign, value = (part.strip() for part in pair.rpartition("="))
        if not (key and value):
            raise click.BadParameter(f"write “{pair}” as KEY=VALUE, such as dates=mdy.")
        answers[key] = value
    return answers


class Unanswered(SpadesError):
    """A file that cannot be read until its questions are answered."""

    def __init__(self, message: str, reading: Reading) -> None:
        super().__init__(message)
        self.questions, self._has_columns = reading.unanswered, bool(reading.columns)

    def as_text(self) -> str:
        advice = "\n\nTo see or change what each column is taken for, give --columns."
        return f"{self}\n\n{questions_text(self.questions)}{advice * self._has_columns}"

    def as_json(self) -> str:
        return json.dumps({"error": str(self), "questions": [*map(question_json, self.questions)]})


class Answers:
    """Every `--answer` must serve some file. `flags` are other options' answers, which need not."""

    def __init__(
        self, given: Mapping[str, str], flags: Mapping[str, str] | None = None, file_count: int = 1
    ) -> None:
        self._given, self._flags, self._file_count = given, flags or {}, file_count
        self._unused = dict.fromkeys(given)

    def read(self, data: bytes, rules: Rules = STANDARD, *, must_be_whole: bool = True) -> Reading:
        reading = read_file(data, Choices(rules, {**self._flags, **self._given}))
        if reading.questions or reading.columns or not reading.problems:
            self._check(reading)
        if must_be_whole or not reading.columns:
            _check_is_whole(reading)
        return reading

    def check_all_were_used(self) -> None:
        """With one file, reading it has already said so."""
        if self._file_count > 1 and (key := next(iter(self._unused), None)):
            raise SpadesError(f"{flag(key, self._given[key])} answers nothing in these files")

    def _check(self, reading: Reading) -> None:
        for key, value in self._given.items():
            offered = _offered(reading, key)
            if offered and not any(value in each or not each for each in offered):
                choices = _some([*dict.fromkeys(choice for each in offered for choice in each)])
                hint = "--columns lists them" if key.startswith("column:") else f"give {choices}"
                raise SpadesError(f"{flag(key, value)} is not one of the choices: {hint}")
            if offered:
                self._unused.pop(key, None)
            elif self._file_count == 1:
                raise SpadesError(f"{flag(key, value)} answers nothing here. {_keys_of(reading)}")


def _check_is_whole(reading: Reading) -> None:
    try:
        reading.checked()
    except SpadesError as error:
        if not reading.unanswered:
            raise
        # A fault would otherwise hide behind a question, which is printed in full anyway.
        message = reading.faults[0] if reading.faults else str(error)
        raise Unanswered(message, reading) from None


def _offered(reading: Reading, key: str) -> list[Collection[str]]:
    """The choices of each question or column that `key` answers. A name to type has none."""
    if any(column.key == key for column in reading.columns):
        from scorekeeper.exchange.sheets.columns import ROLES  # a game file need not load it

        return [[role for group in ROLES.values() for role in group]]
    return [
        question.options
        for question in reading.questions.values()
        if question.key in (key, f"{key}@{question.block}")
    ]


def _keys_of(reading: Reading) -> str:
    keys = list(reading.questions)
    questions = f"The key can be {_some(keys)}" if keys else "This file raises no question"
    return questions + ("; --columns lists the keys of its columns" if reading.columns else "")


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return listed([*(f"“{name}”" for name in names[:_MOST_NAMED]), *more], "or")
