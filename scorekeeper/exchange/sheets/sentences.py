"""What one line of prose says of a game: "Ana & Cy beat Bo & Di 512-340"."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from scorekeeper.exchange.files.cells import number


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_FIGURE = r"(?:(?<![\w-])-)?(?<![\w$#])(?<!\d[.,])[0-9]{1,4}(?![\w%]|[.,][0-9])"
_SCORE = _pattern(_FIGURE)
_BOTH_SCORES = _pattern(rf"({_FIGURE}) *(?:-|/|:|\bto\b|\bvs?\b\.?) *(-?[0-9]{{1,4}})\b")
_WON = (
    "beats?|def|d|defeated|over|smoked|crushed|whooped|whupped|spanked|killed|destroyed|edged|"
    "topped|swept|took down|took out|won against|won over|won vs"
)
_LOST = "lost to|lose to|fell to|lost against|got beat by|beaten by"
_BETWEEN = _pattern(rf"\b(?:({_LOST})|({_WON})|vs?|versus|against)\b\.?(?= )| / ")
_OUTCOME = _pattern(r"\b(?:(won|wins?|took it)|(lost|lose))\b")
_BID = r"(?:blind nil|nil|board|[0-9]{1,2})"
_BID_AND_BOOKS = _pattern(
    rf"\bbid:? ({_BID}(?: ?(?:\+|,|and a|and|&|with a?) ?"
    rf"(?:\w+ (?:went )?)?{_BID})?)[^0-9]{{0,24}}?"
    r"\b(?:made|got|took|won|had|with|books|tricks):? ([0-9]{1,2})\b"
)
_CLAUSE_END = _pattern(r"[,:;!?()\[\]=|\"]|\.{2,}|(?<=\w{4})\. | - |[^\w\s&+/.'’-]")
_JOINT = _pattern(r" w/ ?| ?[&+/] ?| and | n ")
_FILLER_WORDS = (
    "final finals score scores tonight today yesterday last night game games result results so ok "
    "okay and but then for record was is it its it's to vs at on in by with got had has have "
    "won win wins lost lose again lol lmao haha pts points just finally update first second third "
    "next rematch of from - mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday "
    "thursday friday saturday sunday winner winners loser losers spades ended went scored"
)
_FILLER = frozenset(_FILLER_WORDS.split())
_MOST_WORDS, _LOWEST_SCORE = 4, 20


@dataclass(frozen=True)
class Told:
    names: tuple[str, ...] = ()
    scores: tuple[str, ...] = ()
    winner: int | None = None
    bids: tuple[str, ...] = ()
    books: tuple[str, ...] = ()
    rest: str = ""
    """The words that were not understood."""

    @property
    def has_result(self) -> bool:
        return bool(self.scores or self.bids) or self.winner is not None

    def turned(self) -> "Told":
        winner = None if self.winner is None else 1 - self.winner
        return Told(
            self.names[::-1],
            self.scores[::-1],
            winner,
            self.bids[::-1],
            self.books[::-1],
            self.rest,
        )

    def beside(self, other: "Told") -> "Told":
        return Told(
            names=self.names + other.names,
            scores=self.scores + other.scores,
            bids=self.bids + other.bids,
            books=self.books + other.books,
            rest=f"{self.rest} {other.rest}".strip(),
        )


def read_sentence(text: str, sender: str = "") -> Told | None:
    """`sender` is who "me" is."""
    text = (
        re.sub(r" by [0-9]+\b", "", text)
        .replace("–", "-")
        .replace("—", "-")
        .replace("−", "-")
        .replace("*", "")
    )
    told = _hand(text) or _with_both_scores(text) or _with_each_score(text) or _matchup(text)
    if (
        told is None
        or not all(told.names)
        or any(_are_scores(*_SCORE.findall(n), "0") for n in told.names)
    ):
        return None
    if not told.scores and "?" in text:
        return None
    said = {*re.findall(r"\w+", " ".join((*told.names, *told.scores, *told.bids, *told.books)))}
    words = re.findall(r"\w+", _BID_AND_BOOKS.sub(" ", _BETWEEN.sub(" ", text)))
    rest = [word for word in words if word not in said | {sender} and word.lower() not in _FILLER]
    names = tuple(re.sub(r"(?i)\b(?:me|I)\b", lambda me: sender or me[0], n) for n in told.names)
    return replace(told, names=names, rest=" ".join(rest))


def pairs_announced(text: str) -> tuple[str, ...]:
    """From a line such as "Switched partners: Ana & Bo vs Cy & Di"."""
    told = _matchup(text[:200])
    is_pairs = told and told.winner is None and all(" & " in name for name in told.names)
    return told.names if told and is_pairs else ()


def _hand(text: str) -> Told | None:
    """Both sides' bids and books, or one side's."""
    found = list(_BID_AND_BOOKS.finditer(text))
    if not 0 < len(found) < 3:
        return None
    edges = [0, *(edge for each in found for edge in each.span()), len(text)]
    first, *after = (text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    both = _BOTH_SCORES.search(after[-1]) if len(found) == 2 else None
    own = [_SCORE.findall(part)[-1:] for part in after]
    return Told(
        names=tuple(_name_ending(_SCORE.sub(",", part)) for part in [first, *after[:-1]]),
        scores=(both[1], both[2]) if both else tuple(each[0] for each in own if all(own)),
        bids=tuple("+".join(re.findall(rf"\b{_BID}\b", each[1].lower())) for each in found),
        books=tuple(each[2] for each in found),
    )


def _with_both_scores(text: str) -> Told | None:
    found = [each for each in _BOTH_SCORES.finditer(text) if _are_scores(each[1], each[2])]
    if len(found) != 1:
        return None
    scores, before, after = (
        (found[0][1], found[0][2]),
        text[: found[0].start()],
        text[found[0].end() :],
    )
    if any(_are_scores(each) for each in _SCORE.findall(f"{before} ; {after}")):
        return None
    told = _matchup(before) or _matchup(after)
    if (
        told is None
        and not re.search(r"\w", re.sub(r"(?i)final|score|total", "", before))
        and _is_a_remark(after)
    ):
        return Told(scores=scores)
    if told is None:
        outcome = _OUTCOME.search(before)
        first = _name_ending(before[: outcome.start()] if outcome else before)
        told = Told((first, _name_beginning(_BETWEEN.sub(" ", after, 1))))
        told = replace(told, winner=int(bool(outcome[2])) if outcome else None)
    if told.winner is not None:  # said either way round: "lost 340-512", or "lost 512-340"
        low, high = sorted(scores, key=int)
        scores = (low, high) if told.winner else (high, low)
    return replace(told, scores=scores)


def _with_each_score(text: str) -> Told | None:
    found = list(_SCORE.finditer(text))
    if len(found) > 2:
        found = [each for each in found if _are_scores(each[0])]
    if not 0 < len(found) < 3 or (len(found) == 2 and not _are_scores(found[0][0], found[1][0])):
        return None
    before, after = text[: found[0].start()], text[found[-1].end() :]
    if len(found) == 1:
        is_alone = not re.search(r"\w{2}.*\s\w", after) and _are_scores(found[0][0], "21")
        return Told((_name_ending(before),), (found[0][0],)) if is_alone else None
    between = _BETWEEN.sub(" ", text[found[0].end() : found[1].start()], 1)
    scores = (found[0][0], found[1][0])
    if not re.search(r"\w", before + between + after):
        return Told(scores=scores)
    if first := _name_ending(before):
        return Told((first, _name_ending(between) or _name_beginning(after)), scores)
    return Told((_name_beginning(between), _name_beginning(after)), scores)


def _matchup(text: str) -> Told | None:
    for found in _BETWEEN.finditer(text):
        names = (_name_ending(text[: found.start()]), _name_beginning(text[found.end() :]))
        if all(names):
            return Told(names, winner=1 if found[1] else 0 if found[2] else None)
    return None


def _is_a_remark(text: str) -> bool:
    """A few words that name nobody, as in "nil!"."""
    return len(text.split()) < _MOST_WORDS and not (
        _JOINT.search(text) or _OUTCOME.search(text) or re.search("[A-Z][a-z]", text)
    )


def _are_scores(*texts: str) -> bool:
    sizes = [abs(number(text) or 0) for text in texts]
    return _LOWEST_SCORE < max(sizes) < 1900


def _name_ending(text: str) -> str:
    return next(filter(None, map(_name, reversed(_CLAUSE_END.split(text)))), "")


def _name_beginning(text: str) -> str:
    return next(filter(None, map(_name, _CLAUSE_END.split(text))), "")


def _name(clause: str) -> str:
    """Two partners, with any capitalized words of theirs, or a team of a few words."""

    def is_filler(word: str) -> bool:
        return word.casefold().strip(".") in _FILLER and word != "IT"

    def is_more_of_it(word: str) -> bool:
        return word[0].isupper() and not is_filler(word)

    words = list(dropwhile(is_filler, clause.strip(" .-/").split()))
    words = list(dropwhile(is_filler, words[::-1]))[::-1]
    halves = [half.split() for half in _JOINT.split(" ".join(words))]
    if len(halves) == 2 and all(halves):
        first = [halves[0][-1], *takewhile(is_more_of_it, halves[0][-2::-1])][::-1]
        second = [halves[1][0], *takewhile(is_more_of_it, halves[1][1:])]
        return f"{' '.join(first)} & {' '.join(second)}"
    is_name = len(words) <= _MOST_WORDS and any(word[0].isalpha() for word in words)
    return " ".join(words) if is_name else ""
