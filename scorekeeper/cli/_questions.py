"""A sheet's questions, guesses and columns as the commands print them, with the flags to give."""

import json
import os
import shlex
import subprocess
import textwrap

from scorekeeper.exchange.reading import Question, Reading
from scorekeeper.scoring.values import Json

_MOST_PRINTED, _MOST_OTHERS = 20, 3
_A_NAME = "NAME"


def flag(key: str, value: str) -> str:
    pair = f"{key}={value}"
    # The Windows command prompt knows only double quotes.
    return f"--answer {subprocess.list2cmdline([pair]) if os.name == 'nt' else shlex.quote(pair)}"


def questions_text(questions: list[Question]) -> str:
    parts = [_asked(question) for question in questions[:_MOST_PRINTED]]
    if more := len(questions) - len(parts):
        parts.append(f"And {more:,} more, once these are answered.")
    return "\n\n".join(parts)


def _asked(question: Question) -> str:
    lines = [_wording(question)]
    for value, label in question.options.items():
        lines.append(f"  {label}")
        if example := question.examples.get(value):
            lines.append(f"    {example}")
        lines.append(f"    {flag(question.key, value)}")
    return "\n".join(lines if question.options else [*lines, f"  {flag(question.key, _A_NAME)}"])


def _wording(question: Question) -> str:
    return f"{question.block}: {question.text}" if question.block else question.text


def question_json(question: Question) -> Json:
    """One with no options takes a name."""
    options = [
        {
            "value": value,
            "label": label,
            "example": question.examples.get(value),
            "flag": flag(question.key, value),
        }
        for value, label in question.options.items()
    ]
    return {"key": question.key, "text": question.text, "block": question.block, "options": options}


def guesses_text(reading: Reading) -> str:
    """Those that are worth a look, and that the user has not settled."""
    answers = reading.choices.answers
    unsure = [
        each
        for each in reading.questions.values()
        if not (each.sure or each.problem)
        and each.answer not in (answers.get(each.key), answers.get(_for_any_block(each)))
    ]
    lines = []
    for each in unsure[:_MOST_PRINTED]:
        lines.append(f"{_wording(each)} Taken as: {each.options.get(each.answer or '')}")
        others = [(value, label) for value, label in each.options.items() if value != each.answer]
        for value, label in others[:_MOST_OTHERS]:
            lines.append(f"  For “{label}”, give {flag(each.key, value)}")
        if len(others) > _MOST_OTHERS:
            lines.append("  And so on.")
    if len(unsure) > _MOST_PRINTED:
        lines.append(f"And {len(unsure) - _MOST_PRINTED:,} more guesses.")
    return "\n".join(lines)


def _for_any_block(question: Question) -> str:
    return question.key.removesuffix(f"@{question.block}")


def columns_json(reading: Reading) -> str:
    columns = {each.key: each for each in reading.columns}.values()
    rows = [{"key": each.key, "heading": each.heading, "role": each.role} for each in columns]
    return json.dumps({"columns": rows})


def columns_text(name: str, reading: Reading) -> str:
    from scorekeeper.exchange.sheets.columns import ROLES  # a game file need not load it

    if not reading.columns:
        return f"{name} has no columns."
    labels = {role: label for group in ROLES.values() for role, label in group.items()}
    rows = [("Key", "Heading", "Role", "")] + [
        (each.key, " ".join(each.heading.split()), each.role, labels.get(each.role, ""))
        for each in {each.key: each for each in reading.columns}.values()
    ]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    table = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    of_a_side = [role.removesuffix(":0") for role in labels if role.endswith(":0")]
    plain = [role for role in labels if ":" not in role]
    advice = (
        f"To change one, give {flag(reading.columns[0].key, 'ROLE')}.",
        f"Roles: {', '.join(plain)}.",
        f"A side’s, with :0 for the first side, up to :3: {', '.join(of_a_side)}.",
    )
    return "\n".join([name, *table, "", *(textwrap.fill(line, 100) for line in advice)])
