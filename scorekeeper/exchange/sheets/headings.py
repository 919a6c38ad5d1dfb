"""What a column's heading says: which figure it holds, and whose."""

import re
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.text import folded


def _meanings(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split(", ")}


# Whole headings, once any "id", "no" or "number" is taken off the end.
_OF_THE_ROW = _meanings(
    game="game, match, gm, fixture",
    year="year, yr",
    hand="hand, deal",
    round="round, rnd, rd",
    serial="id, no, number, nr, num, #",
    date="date, played, played on, played at, when, timestamp, datetime, datum, fecha, day",
    time="time, start time, started",
    winner="won by, result, outcome, w l, win loss",
    notes="notes, note, comment, comments, remarks",
    season="season",
    rules="rules",
    ended="ended, status, forfeit, forfeited",
    seat="seat",
    table="table",
    events="events",
    adjustment="adjustment, adjustments, adjust",
)
# Words within a heading. Where there are several, the first kind listed here wins.
_OF_A_SIDE = _meanings(
    ignore="margin, diff, difference, spread, division, div, seed, rank, rating, record, week, wk, "
    "table, dealer, location, venue, pct, avg, average, penalty, bonus, losses, hands, rounds",
    nil="nil, nils, blind",
    bags="bags, bag, sandbags, overtricks",
    bid="bid, bids, call, called, contract",
    tricks="tricks, trick, books, book, won, win, wins, made, taken, took, got, actual, "
    "bks, trks, tks",
    total="total, totals, running, cumulative, tot, ttl, cum",
    score="score, scores, final, scored",
    points="points, point, pts",
    player="player, players, partner, member",
    name="team, teams, side, name, names, pair, partnership",
)
_PRECEDENCE = list(dict.fromkeys(_OF_A_SIDE.values()))
_PER_HAND = ("round", "hand", "this")
_FILLER = (*_PER_HAND, "game", "of", "the", "id", "no", "number")
_SHORT = {"pf": "score for", "pa": "score against"}
_PLACES = {
    word: place
    for place, words in enumerate((
        "1, a, one, we, us, our, ours, my, for, home, host, ns, n s, north south, north, n",
        "2, b, two, they, them, their, theirs, opponent, opponents, opp, against, away, visitor, "
        "visitors, visiting, guest, ew, e w, east west, east, e",
        "3, c, three, south, s",
        "4, d, four, west, w",
    ))
    for word in words.split(", ")
}  # fmt: skip
_OUTCOMES = _meanings(winner="winner, winners, winning", loser="loser, losers, losing")
_HINTS = _meanings(
    winner="winner, winners, winning, won, win, wins, w, champs, champions, victors, high, "
    "highest, most",
    loser="loser, losers, losing, lost, loss, lose, l, beat, beaten, defeated, runners, runner, "
    "low, lowest, least",
    first="1, a, we, us, our, ours, my, me, your, you, for, home, ns, north",
    second="2, b, they, them, their, theirs, opponent, opponents, opp, opps, opposing, other, "
    "against, vs, versus, away, visitor, visitors, visiting, guest, ew, east",
)
_PARTNER_WORDS = frozenset(("partner", "partners", "with", "teammate", "mate", "pard"))
_ASIDE_WORDS = (
    "email mail phone address page site room kitty pot dues paid fee money buy cash prize owes "
    "occasion event holiday where place at house host hosts hostess hosted dinner food snack "
    "snacks dessert weather scorer scorekeeper keeper kept reporter submitted reported entered "
    "mvp series streak duration minutes length target excuse quote league stage court dealt day "
    "night month by id # no number"
)
_ASIDES = frozenset(_ASIDE_WORDS.split())
_PAIR_IN_BRACKETS = re.compile(r"\(([^()]{2,}(?: and |[&+/])[^()]{2,})\)")
_WORD = re.compile(r"[^\W\d_]+|\d+|#")


@dataclass(frozen=True, slots=True)
class Heading:
    field: str = ""
    owner: str = ""
    """Whose figure it is, in a form for comparing: "home", "1", "ana cy"."""
    name: str = ""
    """The owner as written."""

    @property
    def place(self) -> int | None:
        """Where the owner stands among the sides, if the word says: Home before Away."""
        return place_of(self.owner)

    @property
    def is_known(self) -> bool:
        return bool(self.field) or self.place is not None or self.owner in _OUTCOMES


def hint_of(text: str) -> str:
    """Whose a column is, by the first word to say: "winner", "loser", "first", "second" or ""."""
    text = re.sub(r"(?i)\b([ne]) ?[-/&]? ?([sw])\b", r"\1\2", text[:100])  # E/W is not a winner
    words = sorted(words_of(text), key=lambda word: len(word) < 2)  # Home, in "Game 2 Home"
    hints = [_HINTS[word] for word in words if word in _HINTS]
    return next((hint for hint in hints if hint in _OUTCOMES), hints[0] if hints else "")


def is_partner_heading(text: str) -> bool:
    words = words_of(text)
    return not _PARTNER_WORDS.isdisjoint(words if len(words) < 4 else {*words} - {"with"})


def is_aside(text: str) -> bool:
    """Whether a heading is of something kept beside the games: Host, Kitty, Margin."""
    field = read_heading(text).field
    return (
        field == "ignore"
        or words_of(text)[-1:] == ["by"]
        or (not field and not _ASIDES.isdisjoint(words_of(text)))
        or "$" in text
    )


def place_of(owner: str) -> int | None:
    return _PLACES.get(owner)


def owner_key(name: str) -> str:
    words = [word for word in words_of(name) if word != "and"]
    if len(words) == 2 and words[0] in ("team", "side", "player", "t", "p") and words[1] in _PLACES:
        words = words[1:]
    key = " ".join(words) or name
    return _OUTCOMES.get(key, key)


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    text = text[:100].replace("+/-", " hand points")
    if (pair := _PAIR_IN_BRACKETS.search(text)) and not _OF_A_SIDE.keys() & words_of(pair[1]):
        outer = read_heading(text.replace(pair[0], " ").strip())  # "Us (Ana & Cy)"
        if outer.place is not None and outer.field not in ("name", "player"):
            return Heading(outer.field, outer.owner, pair[1])
    text = re.sub(r"\((bids?\b.*)\)$", "bid", text, flags=re.IGNORECASE)  # "Us (bid/made)"
    text = re.sub(r"\(.*\)$|['’]s\b", "", text[:100]).strip() or text[:100]
    words = words_of(_SHORT.get(folded(text), text))
    stem = words[:-1] if len(words) > 1 and _OF_THE_ROW.get(words[-1]) == "serial" else words
    if field := _OF_THE_ROW.get(" ".join(stem)) or ("date" if "date" in words else ""):
        return Heading(field)
    in_name = _words_of_a_name(words)
    fields = {_OF_A_SIDE[word] for word in words if word in _OF_A_SIDE and word not in in_name}
    if not fields and _is_numbered_partner(words):
        return Heading("player", owner_key(words[0]), text)
    if not fields:
        return Heading("", owner_key(text), text)
    field = min(fields, key=_PRECEDENCE.index)
    if field in ("total", "score", "points") and set(words) & set(_PER_HAND):
        field = "hand points"
    rest = [
        word for word in words if word in in_name or not (word in _OF_A_SIDE or word in _FILLER)
    ]
    if field == "player" and len(rest) > 1:
        rest = rest[:1]  # "Home player 2" is Home's
    return Heading(field, owner_key(" ".join(rest)), _name(text, rest))


def _words_of_a_name(words: list[str]) -> set[str]:
    """Bag, in "Bag Ladies" or "Bag Ladies score"."""
    known = (*_OF_A_SIDE, *_PLACES, *_FILLER, "count", "result", "by", "who", "bidder")
    last = max(
        (at for at, word in enumerate(words) if word not in known and word.isalpha()), default=0
    )
    if _OF_A_SIDE.keys() & words[last:]:
        own = {word for word in words[:last] if _OF_A_SIDE.get(word) in ("bags", "nil", "tricks")}
        return own - {*words[last:]}
    return {"bag", "nil", "book", "trick"} & {*words[:last]}


def _is_numbered_partner(words: list[str]) -> bool:
    """As in "Winner 2" or "Home 1"."""
    sides = (*_OUTCOMES, "home", "away", "opponent", "opp")
    return len(words) == 2 and words[0] in sides and words[1] in ("1", "2")


def words_of(text: str) -> list[str]:
    return _WORD.findall(folded(_spaced(text[:100])))


def _spaced(text: str) -> str:
    """ "homeScore" and "home_score" as two words, but "DeShawn" as one."""

    def split(hump: re.Match[str]) -> str:
        word = hump[0].lower()
        known = word in _OF_A_SIDE or word in _OF_THE_ROW or word in _PLACES
        return f" {hump[0]}" if known else hump[0]

    return re.sub(r"(?<=[a-z])[A-Z][a-z]*", split, text).replace("_", " ")


def _name(text: str, owner: list[str]) -> str:
    """The heading without the words that say which figure it is."""
    is_numbered = len(owner) == 1 and len(owner[0]) == 1
    kept = ("name", "player") if is_numbered else ()

    def keep(word: re.Match[str]) -> str:
        said = folded(word[0])
        return word[0] if said in owner or said == "and" or _OF_A_SIDE.get(said) in kept else ""

    return " ".join(_WORD.sub(keep, _spaced(text)).split()).strip(" -:/.,") if owner else ""
