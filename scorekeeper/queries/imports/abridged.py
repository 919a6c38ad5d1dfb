"""As much of a reading as a preview has room for."""

from dataclasses import replace

from scorekeeper.exchange.reading import Block, Question, Reading

MOST_FAULTS, MOST_NOTES, MOST_LEFT_OUT, LONGEST_LINE = 20, 10, 100, 600
MOST_UNANSWERED, MOST_QUESTIONS, MOST_BLOCKS, MOST_COLUMNS = 20, 100, 12, 200
LAYOUTS = ("prose", "shape", "layout")
"""The choices between whole readings of a block. Each is made within the one before it."""
_ABOUT_COLUMNS = (*LAYOUTS, "unused", "unread")


def is_layout(key: str) -> bool:
    return key.partition("@")[0] in LAYOUTS


def asks_about_columns(question: Question) -> bool:
    """Whether saying what the columns hold is another way to answer it."""
    name = question.key.partition("@")[0].partition(":")[0]
    return bool(question.problem) and name in _ABOUT_COLUMNS


def start_of_column_keys(block: str) -> str:
    return f"column:{block}:"


def abridged(reading: Reading) -> tuple[Reading, dict[str, int]]:
    """Without its games, and with only faults for problems; and how much there was of each."""
    faults, questions, blocks = reading.faults, _questions(reading), _blocks(reading)
    left_out = list(dict.fromkeys(reading.left_out))
    short = replace(
        reading,
        games=[],
        archive=None,
        blocks=blocks,
        questions={each.key: each for each in questions},
        problems=faults[:MOST_FAULTS],
        notes=_lines(reading.notes[:MOST_NOTES]),
        left_out=_lines(left_out[:MOST_LEFT_OUT]),
    )
    guesses = sum(not each.problem for each in reading.questions.values())
    return short, {
        "faults": len(faults),
        "unanswered": len(reading.unanswered),
        "more_faults": len(faults) - len(short.problems),
        "more_notes": len(reading.notes) - len(short.notes),
        "more_left_out": len(left_out) - len(short.left_out),
        "more_unanswered": len(reading.unanswered) - len(short.unanswered),
        "more_guesses": guesses - sum(not each.problem for each in questions),
        "more_blocks": len(_distinct(reading.blocks)) - len(blocks),
    }


def _lines(lines: list[str]) -> list[str]:
    return [line[:LONGEST_LINE] + "…" * (len(line) > LONGEST_LINE) for line in lines]


def _questions(reading: Reading) -> list[Question]:
    """Each answer makes room for another question, so that all can be reached."""
    asked, unanswered = list[Question](), 0
    for question in (each for each in reading.questions.values() if each.problem):
        unanswered += question.answer is None
        if unanswered <= MOST_UNANSWERED or question.answer is not None:
            asked.append(question)
    answered = [each.key for each in asked if each.answer is not None]
    surplus = set(answered[:-MOST_QUESTIONS])
    guesses = [each for each in reading.questions.values() if not each.problem]
    # The questions about the whole file, such as its season, must never be crowded out.
    wanted = sorted(guesses, key=lambda each: (bool(each.block), each.sure))[:MOST_QUESTIONS]
    keys = {each.key for each in wanted}
    return [
        *(each for each in asked if each.key not in surplus),
        *(each for each in guesses if each.key in keys),
    ]


def _distinct(blocks: list[Block]) -> list[Block]:
    """A large export of ours is read in parts, each of which has the same columns."""
    first: dict[str, Block] = {}
    for block in (each for each in blocks if each.columns):
        first.setdefault(block.columns[0].key, block)
    return list(first.values())


def _blocks(reading: Reading) -> list[Block]:
    """In the file's order. Where not all fit, those that need a look come before the rest."""
    questions = reading.questions.values()
    asked = tuple({start_of_column_keys(each.block) for each in questions if each.problem})

    def is_fine(block: Block) -> bool:
        is_changed = any(each.key in reading.choices.answers for each in block.columns)
        is_asked_about = block.columns[0].key.startswith(asked)
        return bool(block.game_count) and not (is_asked_about or is_changed)

    blocks, chosen, columns = _distinct(reading.blocks), set[int](), 0
    for block in sorted(blocks, key=is_fine)[:MOST_BLOCKS]:
        columns += len(block.columns)
        if columns <= MOST_COLUMNS or not chosen:
            chosen.add(id(block))
    return [block for block in blocks if id(block) in chosen]
