"""Seeded random rules and possible games, as game-file JSON."""

from scorekeeper.scoring import RulesError
from scorekeeper.scoring.rules_json import read_rules, write_rules

CHOICES = {
    "table": ["dummy", "solo4", "solo3", "solo3_short", "solo2"],
    "deck": ["jokers", "jokers_deuces"],
    "lead_spades": ["any_time"],
    "bidding": ["suicide", "whiz", "mirror"],
    "bids_by": ["team"],
    "first_hand_bids_itself": [True],
    "blind_team_bid": [{"min": 6, "made": 20, "set": 10}, {"min": 1, "made": 15, "set": 0}],
    "blind_behind": [1, 100],
    "min_team_bid": [2, 4, 5],
    "min_player_bid": [1, 2],
    "max_team_bid": [8, 10],
    "banned_team_bids": [[9], [0, 5, 6]],
    "min_table_bid": [10, 11],
    "table_bid_may_equal_tricks": [False],
    "nil_points": [None, 0, 50],
    "blind_nil_points": [None, 0, 150],
    "zero_bid": ["plain"],
    "blind_nil_pass": [1, 2],
    "failed_nil_tricks": ["help", "ignored"],
    "nil_bags_score": [False],
    "nil_bags_when_set": [False],
    "failed_nil_is_set": [True],
    "both_nil": [{"made": 400, "one_fails": 0, "both_fail": -200}],
    "set_score": ["zero", "minus_short"],
    "overtrick_points": [0, -10, 10],
    "bag_limit": [None, 1, 5],
    "bag_penalty": [0, 50],
    "bags_carry": [False],
    "big_bids": [
        [{"from": 10, "made": 200, "set": -100}],
        [{"from": 7, "made": {"bonus": 50}, "set": {"per_trick": 20}}, {"from": 9, "set": 0}],
        [{"from": 5, "made": {"per_trick": 0}, "set": {"bonus": 30}}],
    ],
    "boston": [0, 200, "wins"],
    "overtrick_set": [1, 3, "double"],
    "renege": [{"tricks": 0}, {"tricks": 5}, {"forfeit_tricks": 2}, "set", "loses", {"points": 70}],
    "target": [None, 50, 200, 1000],
    "floor": [-200, -50, 0],
    "max_sets": [1, 3],
    "max_sets_in_a_row": [2],
    "max_hands": [1, 4],
    "minutes": [30],
}


def random_rules(random):
    while True:
        chosen = {key: random.choice(v) for key, v in CHOICES.items() if random.random() < 0.25}
        try:
            return read_rules(chosen)
        except RulesError:
            continue


def random_hand(random, rules, *, bids_itself=False):
    seating = rules.seating
    hand = {}
    if not bids_itself and random.random() < 0.05:
        hand["points"] = [random.randrange(-100, 200, 50) for _ in range(seating.sides)]
    else:
        weights = [random.choice([0.001, 1, 1, 1, 2]) for _ in range(seating.seats)]
        winners = random.choices(range(seating.seats), weights, k=seating.tricks)
        taken = [winners.count(seat) for seat in range(seating.seats)]
        sides = [_side(random, rules, taken[s :: seating.sides]) for s in range(seating.sides)]
        hand["tricks"] = [tricks for _, tricks in sides]
        if not bids_itself:
            hand["bids"] = [bids for bids, _ in sides]
        if random.random() < 0.15:
            hand["renege"] = random.randrange(seating.sides)
    if random.random() < 0.1:
        side, points = random.randrange(seating.sides), random.randint(-60, 60)
        hand["adjust"] = [{"side": side, "points": points, "reason": random.choice(["", "talk"])}]
    if random.random() < 0.1:
        hand["time_up"] = True
    if random.random() < 0.1:
        hand["dealer"] = random.randrange(seating.seats)
        hand |= {"misdeals": hand["dealer"]} if hand["dealer"] else {}
    return hand


def _side(random, rules, taken):
    def near(count):
        return min(rules.seating.tricks, max(0, count + random.randint(-3, 1)))

    def bid(count):
        nils = ["nil"] * (rules.nil_points is not None)
        nils += ["blind nil"] * (rules.blind_nil_points is not None)
        return random.choice(nils) if nils and random.random() < 0.6 / (1 + count) else near(count)

    total = sum(taken)
    if rules.blind_team_bid and random.random() < 0.15:
        return f"blind {max(1, near(total))}", total
    if len(taken) == 1:
        return bid(total), total
    if random.random() < 0.3:
        return near(total), random.choice([total, taken])
    bids = [bid(count) for count in taken]
    plain = all(isinstance(each, int) and each for each in bids)
    return bids, total if plain and random.random() < 0.5 else taken


def random_game(random):
    rules = random_rules(random)
    sides = range(rules.seating.sides)
    game = {"rules": write_rules(rules)}
    if carried_on := random.random() < 0.25:
        game["start"] = {
            "scores": [random.choice([-190, 10, 440, 450]) for _ in sides],
            "bags": [random.randrange(12) for _ in sides],
        }
    game["hands"] = [
        random_hand(
            random, rules, bids_itself=rules.first_hand_bids_itself and not (n or carried_on)
        )
        for n in range(random.randrange(9))
    ]
    if random.random() < 0.5:
        names, each = ["", "Ana", "Bo", {"id": "p1", "name": "=Cy"}], rules.seating.players_per_side
        game["sides"] = [
            {
                "name": random.choice(["", "Aces"]),
                "players": random.sample(names, random.randint(0, each)),
            }
            for _ in sides
        ]
        game["first_dealer"] = random.randrange(rules.seating.seats)
    if random.random() < 0.15:
        how = random.choice(["conceded", "forfeited", "stopped", "abandoned"])
        named = how == "conceded" or (how == "forfeited" and random.random() < 0.5)
        game["ended"] = {"how": how} | ({"side": random.choice(sides)} if named else {})
    if not game["hands"] and random.random() < 0.5:
        scores = [random.choice([361, 506]) for _ in sides]
        game["final"] = random.choice([{"scores": scores}, {"winner": random.choice(sides)}])
    return game
