"""Random true games, scored here by the standard rules and not by the site."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import accumulate

PEOPLE = [
    "Ana",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Mom",
    "Dad",
    "Grandma Jo",
    "DeShawn",
    "Zoë",
    "Tiny",
    "Lou",
]
TEAMS = ["Aces", "Kings", "Queens", "Bag Ladies", "Set Happens", "Full House", "Nil Chance", "IT"]


@dataclass
class Truth:
    sides: list
    """Each is a team's name alone, or two players'."""
    day: date
    hands: list = field(default_factory=list)
    """For each hand and side: the bid, whether there was a nil beside it, the books, the points."""

    @property
    def running(self):
        return list(zip(*(accumulate([h[n][3] for h in self.hands]) for n in (0, 1)), strict=True))

    @property
    def scores(self):
        return self.running[-1]

    @property
    def winner(self):
        return int(self.scores[1] > self.scores[0])


def played(rng, sides, day):
    game, bags = Truth(sides, day), [0, 0]
    while not game.hands or max(game.scores) < 500 or len(set(game.scores)) == 1:
        first, hand = rng.randint(4, 9), []
        for side, books in enumerate((first, 13 - first)):
            bid, nil = books - rng.choice((-1, 0, 0, 0, 1, 1, 1, 2)), rng.random() < 0.08
            over = max(0, books - bid)
            penalties, bags[side] = divmod(bags[side] + over, 10)
            points = 10 * bid + over if books >= bid else -10 * bid
            hand.append((bid, nil, books, points + 100 * (nil - penalties)))
        game.hands.append(hand)
    return game


def true_games(rng, count, who):
    """`who` is "two" sides throughout, "teams" in a league, or "people" who change partners."""
    people, teams = rng.sample(PEOPLE, rng.randint(4, 6)), rng.sample(TEAMS, 4)
    two = rng.choice([[people[:2], people[2:4]], [teams[:1], teams[1:2]], [["Us"], ["Them"]]])
    day, games = date(rng.randint(2019, 2024), rng.randint(1, 4), rng.randint(13, 28)), []
    for _ in range(count):
        four, pair = rng.sample(people, 4), rng.sample(teams, 2)
        sides = {"two": two, "teams": [pair[:1], pair[1:]], "people": [four[:2], four[2:]]}[who]
        if games and rng.random() < 0.3:
            sides = games[-1].sides
        elif games:
            day += timedelta(days=rng.choice((1, 7, 7, 14, 23)))
        games.append(played(rng, sides, day))
    return games
