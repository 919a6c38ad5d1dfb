"""Questions, guesses and columns, as `score` and `standings` print and take them."""

import json
import re
import shlex

import pytest
from click.testing import CliRunner

from scorekeeper.cli import _answers, main

SHEET = "Date,Home,Away,Home,Away\n1/2/2024,Aces,Kings,510,300\n8/2/2024,Aces,Kings,505,90\n"
both = pytest.mark.parametrize("command", ["score", "standings"])


def run(command, *flags, sheet=SHEET):
    return CliRunner().invoke(main, [command, "-", *map(str, flags)], input=sheet)


@pytest.fixture
def asking(monkeypatch):
    def read_and_ask(*given, read_file=_answers.read_file):
        reading = read_file(*given)
        with reading.within("Mom's tab"):
            options, examples = {"a": "Totals", "b": "Points"}, {"a": "Aces 510, Kings 300"}
            reading.ask("sums", "What are they?", options, "say what they are", examples=examples)
        reading.left_out.append("Left out: row 9.")
        return reading

    monkeypatch.setattr(_answers, "read_file", read_and_ask)


@both
def test_a_question_is_printed_with_the_flag_that_answers_it(command, asking):
    result = run(command)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Mom's tab: What are they?\n  Totals\n    Aces 510, Kings 300\n" in result.stderr
    flag = re.search("--answer .*", result.stderr)[0]
    for flags in (shlex.split(flag), ["--answer", "sums=b"]):
        answered = run(command, *flags)
        assert answered.exit_code == 0 and "Left out: row 9." in answered.output
    refusal = json.loads(run(command, "--json").stdout)
    assert refusal["error"] == "say what they are"
    assert refusal["questions"][0]["options"][0]["flag"] == flag


def test_json_notes_hold_what_was_left_out_and_no_flags(asking):
    result = run("score", "--json", "--answer", "sums=a")
    assert "Left out: row 9." in json.loads(result.stdout)["notes"]
    assert "--answer" not in result.stdout


@both
def test_an_unsure_guess_names_the_flag_that_changes_it(command):
    flag = re.search("--answer dates=.*", run(command).stderr)[0]
    assert "--answer dates" not in run(command, *shlex.split(flag)).stderr


@both
def test_columns_are_listed_and_answered(command):
    columns = json.loads(run(command, "--columns", "--json").stdout)["columns"]
    first, second = (each["key"] for each in columns[3:])
    assert re.search(f"{first} +Home +final:0", run(command, "--columns").stdout)
    swapped = run(command, "--json", f"--answer={first}=final:1", f"--answer={second}=final:0")
    printed = json.loads(swapped.stdout)
    if command == "score":
        assert printed["games"][0]["scores"] == [300, 510]
    else:
        assert printed["standings"][0]["team"] == "Kings"


@both
@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("dates", "as KEY=VALUE"),
        ("dates=", "as KEY=VALUE"),
        ("days=mdy", "answers nothing here"),
        ("dates=soon", "is not one of the choices: give"),
        ("column::9=date", "answers nothing here"),
        ("column::0=day", "--columns lists them"),
    ],
)
def test_an_answer_that_matches_nothing_is_refused(command, answer, message):
    result = run(command, "--answer", answer)
    assert result.exit_code and not result.stdout and message in result.stderr


def test_among_several_files_an_answer_need_serve_only_one(tmp_path):
    (game := tmp_path / "game.json").write_text('{"hands": []}')
    assert run("score", game, "--answer", "dates=mdy").exit_code == 0
    result = run("score", game, "--answer", "days=mdy")
    assert result.exit_code == 1 and "answers nothing in these files" in result.stderr
