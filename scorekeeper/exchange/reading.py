"""What a reader understood of a file, and what the user may say otherwise."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from scorekeeper import progress
from scorekeeper.exchange.packed import PackedList
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.rules import STANDARD, Rules

if TYPE_CHECKING:
    from scorekeeper.exchange.archive.document import Archive
    from scorekeeper.exchange.archive.games import GameRecord


@dataclass(frozen=True)
class Choices:
    rules: Rules = STANDARD
    """For games whose file does not give their rules."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """By the key of a `Question` or a `ColumnChoice`. Without its "@…", a key serves any block."""


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    text: str
    options: Mapping[str, str]
    """Empty where the answer is a name, to be typed."""
    answer: str | None
    """The user's, else our guess. With neither, the file cannot be read."""
    sure: bool
    block: str = ""
    """The title of the block that it is about, where a file has several."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """By option, the first game as it would be read."""
    problem: str = ""
    """Its line among the reading's problems while it has no answer. Empty for a guess."""


@dataclass(frozen=True, slots=True)
class ColumnChoice:
    key: str
    place: str
    """Such as "column C"."""
    heading: str
    role: str


@dataclass(frozen=True, slots=True)
class ShownRow:
    place: str
    cells: tuple[str, ...]
    """One for each of the block's columns."""
    is_used: bool


@dataclass(frozen=True, slots=True)
class Block:
    """A tab, or a part of one that has its own header, as a preview shows it."""

    title: str
    """Empty where the file has only one."""
    columns: tuple[ColumnChoice, ...]
    rows: tuple[ShownRow, ...]
    """Only the first few."""
    row_count: int
    game_count: int
    first_game: "Found | None" = None


@dataclass(frozen=True, slots=True)
class Difference:
    """A figure on the sheet that is not what the rules give."""

    place: str
    hand: int
    side: int
    what: str
    written: int
    ours: int


@dataclass(frozen=True, slots=True)
class Found:
    game: Game
    place: str = ""
    """Such as "row 12"."""
    label: str = ""
    """The sheet's own name or number for the game."""
    season: str = ""
    differences: tuple[Difference, ...] = ()
    record: "GameRecord | None" = None
    """What an archive has besides the game file."""


@dataclass
class Reading:
    """Readers write in it as they go, so that a preview can show every fault at once."""

    choices: Choices = field(default_factory=Choices)
    kind: str = ""
    games: list[Found] | PackedList[Found] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    questions: dict[str, Question] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What was assumed."""
    left_out: list[str] = field(default_factory=list)
    """Every filled cell that is not used, in a line for each reason."""
    problems: list[str] = field(default_factory=list)
    """What stops the file from being used."""
    archive: "Archive | None" = None
    """All of one of our own exports, which holds more than games."""
    block: str = ""
    """The title of the block being read, which has answers of its own."""
    is_trial: bool = False

    @property
    def columns(self) -> list[ColumnChoice]:
        return [column for block in self.blocks for column in block.columns]

    @property
    def answers_used(self) -> dict[str, str]:
        """The user's, or else our guesses."""
        roles = {column.key: column.role for column in self.columns}
        return roles | {key: question.answer or "" for key, question in self.questions.items()}

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions.values() if question.answer is None]

    @property
    def faults(self) -> list[str]:
        """The problems that are not questions."""
        asked = {question.problem for question in self.unanswered}
        return [problem for problem in self.problems if problem not in asked]

    def trial(self) -> "Reading":
        """An empty one, for trying how something would read."""
        return Reading(self.choices, block=self.block, is_trial=True)

    @contextmanager
    def within(self, block: str) -> Iterator[None]:
        outer, self.block = self.block, block
        try:
            yield
        finally:
            self.block = outer

    def given(self, key: str) -> str:
        """The user's answer for this block, or else for the whole file."""
        answers = self.choices.answers
        return answers.get(self._own(key)) or answers.get(key, "")

    def _own(self, key: str) -> str:
        return f"{key}@{self.block}" if self.block else key

    def _is_asked(self, key: str) -> bool:
        return key in self.questions and bool(self.questions[key].problem)

    def guess(
        self,
        key: str,
        text: str,
        options: Mapping[str, str],
        guess: str,
        *,
        sure: bool = True,
        examples: Mapping[str, str] | None = None,
    ) -> str:
        """The user's answer, or else the guess, which a preview offers to change."""
        given, key = self.given(key), self._own(key)
        answer = given if given in options else guess
        if not self._is_asked(key):
            shown = examples or {}
            self.questions[key] = Question(key, text, options, answer, sure, self.block, shown)
        return answer

    def ask(
        self,
        key: str,
        text: str,
        options: Mapping[str, str],
        problem: str,
        *,
        examples: Mapping[str, str] | None = None,
    ) -> str | None:
        """The user's answer to what the file leaves open. Without one, that is a problem."""
        given, key = self.given(key), self._own(key)
        answer = given if given in options or (given and not options) else None
        if not self._is_asked(key):
            shown = examples or {}
            question = Question(key, text, options, answer, False, self.block, shown, problem)
            self.questions[key] = question
            if answer is None:
                self.problems.append(problem)
        return answer

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note a fault inside as a problem at `place`, and go on."""
        progress.advance(not self.is_trial)
        try:
            yield
        except SpadesError as error:
            self.add_problem(place, error)

    def add_problem(self, place: str, error: SpadesError) -> None:
        self.problems.append(f"{place}: {error}" if place else str(error))

    def passed_over(self, places: list[str], why: str) -> None:
        if places:
            more = f" and {len(places) - 5:,} more" if len(places) > 5 else ""
            self.left_out.append(f"Left out, {why}: {', '.join(places[:5])}{more}.")

    def checked(self) -> "Reading":
        """This reading, if nothing is wrong with it."""
        if self.problems:
            more = len(self.problems) - 1
            raise SheetError(self.problems[0] + (f" (and {more:,} more)" if more else ""))
        return self
