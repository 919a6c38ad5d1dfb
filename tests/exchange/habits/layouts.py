"""The ways that people write games down. Each gives a sheet's rows, and the games in it."""

from itertools import combinations, zip_longest

from tests.exchange.habits.truth import TEAMS, played, true_games

DATES = [
    lambda day: day.isoformat(),
    lambda day: f"{day.month}/{day.day}/{day.year}",
    lambda day: f"{day.month}/{day.day}/{day:%y}",
    lambda day: f"{day:%b} {day.day}, {day.year}",
    lambda day: f"{day:%a} {day.month}/{day.day}",
    lambda day: f"{day:%B} {day.day}",
]


class Habits:
    def __init__(self, rng):
        self.rng, self.pick = rng, rng.choice
        self.joint = rng.choice([" & ", " & ", " and ", "/", " + ", ", "])
        self.spell = rng.choice(DATES)
        self.dash = rng.choice(["-", " - ", " to ", "–"])
        self.is_dated = self.has_scores = True

    def sometimes(self, chance=0.3):
        return self.rng.random() < chance

    def name(self, side):
        return self.joint.join(side)

    def both(self, first, second):
        return f"{first}{' to ' if min(first, second) < 0 else self.dash}{second}"

    def games(self, *who, least=3, most=9):
        return true_games(self.rng, self.rng.randint(least, most), self.pick(who))


def _with_dates_and_extras(h, games, header, rows):
    """A results table, with what people add to one."""
    if h.sometimes():
        heading = h.pick(["Notes", "Host", "Where", "Margin", "Game #"])
        for n, (game, row) in enumerate(zip(games, rows, strict=True), 1):
            figures = {"Margin": abs(game.scores[0] - game.scores[1]), "Game #": n}
            row.append(figures.get(heading, h.pick(["Lake house", "", "Kitchen"])))
        header = [*header, heading]
    how = h.pick(["column", "column", "once a night", "above", "none"])
    h.is_dated = how != "none"
    lines, last = (
        [header if how in ("above", "none") else [h.pick(["Date", "When", ""]), *header]],
        None,
    )
    for game, row in zip(games, rows, strict=True):
        if how == "above" and game.day != last:
            lines += [[], [h.spell(game.day)]][not h.sometimes() :]
        day = h.spell(game.day) if how == "column" or game.day != last else ""
        lines.append(row if how in ("above", "none") else [day, *row])
        last = game.day
    return lines, games


def teams_in_columns(h):
    games = h.games("teams", "people")
    first, second = h.pick(
        [("Home", "Away"), ("Team 1", "Team 2"), ("Team", "Opponent"), ("Pair", "Pair")]
    )
    again, last, rows = h.pick([None, None, '"', "same", ""]), None, []
    for game in games:
        is_again = again is not None and game.sides == last
        rows.append([*(again if is_again else h.name(s) for s in game.sides), *game.scores])
        last = game.sides
    header = [first, second, *h.pick([("Score", "Score"), (f"{first} pts", f"{second} pts")])]
    order = h.pick([(0, 1, 2, 3), (0, 2, 1, 3), (0, 2, 3, 1)])
    header, *rows = ([row[at] for at in order] for row in (header, *rows))
    if h.sometimes():
        header.append(h.pick(["Winner", "Who won?", "Won"]))
        for game, row in zip(games, rows, strict=True):
            row.append(h.name(game.sides[game.winner]))
    return _with_dates_and_extras(h, games, header, rows)


def winners_and_losers(h):
    games = h.games("teams", "people")
    names = h.pick(
        [("Winners", "Losers"), ("Won", "Lost"), ("Champs", "Beat"), ("Who won", "Who lost")]
    )
    scores = h.pick([["Score"], ["Final"], ["Winning score", "Losing score"], []])
    h.has_scores, rows = bool(scores), []
    for game in games:
        figures = sorted(game.scores, reverse=True)
        sides = [h.name(game.sides[side]) for side in (game.winner, 1 - game.winner)]
        rows.append([*sides, *[[], [h.both(*figures)], figures][len(scores)]])
    return _with_dates_and_extras(h, games, [*names, *scores], rows)


def partners_in_columns(h):
    games = h.games("people")
    names = h.pick([
        ["A1", "A2", "B1", "B2"], ["Team 1", "", "Team 2", ""], ["We", "", "They", ""],
        ["Player 1", "Player 2", "Player 3", "Player 4"], ["Name", "Partner", "Opp 1", "Opp 2"],
        ["North", "South", "East", "West"], ["Red", "Red", "Blue", "Blue"],
    ])  # fmt: skip
    order = h.pick([(0, 1, 2, 3, 4, 5), (0, 1, 4, 2, 3, 5)])
    lines = [[*names, "Score", "Score"], *([*g.sides[0], *g.sides[1], *g.scores] for g in games)]
    header, *rows = ([row[at] for at in order] for row in lines)
    return _with_dates_and_extras(h, games, header, rows)


def under_each_name(h):
    games = h.games("people")
    people = sorted({person for game in games for side in game.sides for person in side})
    h.has_scores, absent, rows = not h.sometimes(), h.pick(["", "-", 0, "out"]), []
    for game in games:
        marks = game.scores if h.has_scores else "LW" if game.winner else "WL"
        own = {person: marks[n] for n, side in enumerate(game.sides) for person in side}
        rows.append([own.get(person, absent if h.has_scores else "") for person in people])
    return _with_dates_and_extras(h, games, people, rows)


def tally(h):
    games = h.games("two")
    mark = h.pick([None, None, "X", "W", "✓"])
    h.has_scores = mark is None
    rows = [[mark * (g.winner == n) if mark else g.scores[n] for n in (0, 1)] for g in games]
    if mark:
        rows = [[h.spell(game.day), *row] for game, row in zip(games, rows, strict=True)]
        return [["Date", *map(h.name, games[0].sides)], *rows], games
    lines, _ = _with_dates_and_extras(h, games, [*map(h.name, games[0].sides)], rows)
    if h.sometimes() and len(lines[0]) == 3 and lines[0][0] in ("Date", "When", ""):
        lines.append([h.pick(["Total", ""]), *(sum(g.scores[n] for g in games) for n in (0, 1))])
    return lines, games


def several_in_a_row(h):
    nights, games, rows, is_split = h.games("teams", most=4), [], [], h.sometimes(0.5)
    for night in nights:
        games += (own := [played(h.rng, night.sides, night.day) for _ in range(h.pick((2, 3)))])
        scores = [c for g in own for c in (g.scores if is_split else [h.both(*g.scores)])]
        rows.append([h.spell(night.day), *map(h.name, night.sides), *scores])
    each = [f"G{n} {side}" for n in (1, 2, 3) for side in ("Home", "Away")]
    return [
        ["Date", "Home", "Away", *(each if is_split else ["Game 1", "Game 2", "Game 3"])],
        *rows,
    ], games


def cross_table(h):
    teams, day = h.rng.sample(TEAMS, h.pick((3, 4))), h.games("two")[0].day
    games = [played(h.rng, [[a], [b]], day) for a, b in combinations(teams, 2)]
    how, cells, h.is_dated = h.pick(["both ways", "once", "own score"]), {}, False
    for game in games:
        (a,), (b,) = game.sides
        cells[a, b] = game.scores[0] if how == "own score" else h.both(*game.scores)
        cells[b, a] = {"own score": game.scores[1], "once": ""}.get(how, h.both(*game.scores[::-1]))
    itself = h.pick(["x", "", "-"])
    return [["", *teams], *([a, *(cells.get((a, b), itself) for b in teams)] for a in teams)], games


def both_teams_report(h):
    games, rows = h.games("teams"), []
    for game in games:
        for us in h.pick([(0,), (1,), (0, 1), (1, 0)]):
            names = [h.name(game.sides[n]) for n in (us, 1 - us)]
            rows.append([h.spell(game.day), *names, game.scores[us], game.scores[1 - us]])
    return [["Timestamp", "Your team", "Opposing team", "Your score", "Their score"], *rows], games


def chat(h):
    games, lines, stamp = h.games("teams", "people"), [], h.pick(["[{}, 9:41 PM] Lou: ", "{} ", ""])
    h.is_dated, h.joint = bool(stamp), h.pick([" & ", " and ", "/"])
    for game in games:
        order = (game.winner, 1 - game.winner)
        (a, b), (x, y) = [h.name(game.sides[n]) for n in order], [game.scores[n] for n in order]
        told = [f"{a} {x}, {b} {y}", f"{b} {y} {a} {x}", f"{a} beat {b} {h.both(x, y)}"]
        told += [f"{b} lost to {a} {h.both(x, y)} lol", f"Final: {a} over {b}, {h.both(x, y)}"]
        lines.append(stamp.format(h.spell(game.day)) + h.pick(told))
        if h.sometimes():
            lines.append(stamp.format(h.spell(game.day)) + h.pick(["good game", "see you at 7:30"]))
    return lines, games


def _hand_columns(h, game, fields):
    def figure(field, side, hand, totals):
        bid, nil, books, points = hand[side]
        bid = f"{bid}+nil" if nil else "board" if bid == 4 and h.says_board else bid
        figures = {"bid": bid, "books": books, "points": points, "total": totals[side]}
        return figures.get(field, f"{bid}/{books}")

    return [
        [figure(field, side, *each) for side in (0, 1) for field in fields]
        for each in zip(game.hands, game.running, strict=True)
    ]


def hand_by_hand(h):
    games, h.says_board = h.games("two", least=1, most=3), h.sometimes(0.2)
    fields = h.pick([
        ("total",), ("points",), ("points", "total"), ("bid", "total"), ("bid", "points"),
        ("bid", "books", "total"), ("bid", "books", "points", "total"), ("both", "total"),
    ])  # fmt: skip
    words = h.pick([
        {"bid": "Bid", "books": "Books", "points": "Score", "total": "Total", "both": "Bid/made"},
        {"bid": "Called", "books": "Got", "points": "Pts", "total": "Running", "both": "Bid/got"},
        {"bid": "B", "books": "M", "points": "+/-", "total": "Tot", "both": "B/M"},
    ])  # fmt: skip
    names = list(map(h.name, games[0].sides))
    above = [name * (not n) for name in names for n in range(len(fields))]
    beside = [f"{name} {words[field]}" for name in names for field in fields]
    header = h.pick([[above, [words[f] for f in fields] * 2], [beside]]) if fields[1:] else [names]
    is_underneath = fields[-1] == "points" and h.sometimes(0.6)
    is_numbered, blocks = not is_underneath and h.sometimes(0.5), []
    for game in games:
        rows = _hand_columns(h, game, fields)
        for at in range(len(rows), 1, -1) if is_underneath else ():
            pad = [""] * (len(fields) - 1)
            rows.insert(at, [cell for total in game.running[at - 1] for cell in (*pad, total)])
        labels = [*[""] * (len(header) - 1), "Hand", *range(1, len(rows) + 1)]
        block = [[n, *row][not is_numbered :] for n, row in zip(labels, header + rows, strict=True)]
        blocks.append(block)
    return _arranged(h, games, blocks, len(header), can_turn=is_numbered), games


def _arranged(h, games, blocks, header_rows, can_turn):
    how = h.pick(
        ["stacked", "stacked", "one header", "side by side", "across" * can_turn or "stacked"]
    )
    h.is_dated, lines = how != "side by side" and h.sometimes(0.5), []
    if how == "side by side":
        blank = [""] * len(blocks[0][0])
        return [[c for row in rows for c in (*(row or blank), "")] for rows in zip_longest(*blocks)]
    for number, (game, block) in enumerate(zip(games, blocks, strict=True)):
        lines += [[]] * bool(number) + [[h.spell(game.day)]] * h.is_dated
        if how == "across":
            block = list(map(list, zip(*block, strict=True)))
        lines += block[header_rows:] if how == "one header" and number else block
    return lines


LAYOUTS = [
    *(teams_in_columns, winners_and_losers, partners_in_columns, under_each_name, tally),
    *(several_in_a_row, cross_table, both_teams_report, chat, hand_by_hand),
]
