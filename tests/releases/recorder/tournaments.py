"""Each kind of tournament, in a league of its own. Whoever was listed first always wins."""

from tests.support.night import Night, new_club

WHO = "host"
TEAMS = ["Spades", "Hearts", "Clubs", "Diamonds"]


def record(r):
    _round_robins(r)
    _knockout_with_a_ruling(r)
    _double_knockout(r)
    _rotation(r)
    _swiss_under_way(r)
    r.export(WHO, "/export/all.json", "tournaments.json", whole=True, games=())


def _begin(r, format, names=TEAMS, **form):
    host = r.visitor(WHO)
    club = new_club(host, name=format)
    return Night.of(host, format, 0, club, names="\n".join(names), **form)


def _expect(r, league, night, rows, *, in_league=None):
    r.page(WHO, f"{night.url}/standings", *(" ".join(map(str, row)) for row in rows))
    r.standings(WHO, league, "Season 1", in_league or rows)


def _round_robins(r):
    night = _begin(r, "round_robin", days_apart="7").play_out()
    final = night.playoff(2, best_of=3)
    final.finish_round().finish_round()
    rows = [["Spades", 3, 0], ["Hearts", 2, 1], ["Clubs", 1, 2], ["Diamonds", 0, 3]]
    with_final = [["Spades", 5, 0], ["Hearts", 2, 3], *rows[2:]]
    _expect(r, "round_robin", night, rows, in_league=with_final)
    r.page(WHO, final.url, "Champions Spades")
    r.page(WHO, f"{night.url}/schedule", "Mar 21")  # two weeks after the first round

    twice = _begin(r, "double_round_robin", TEAMS[:3])
    twice.drop("Clubs", "forfeit")
    rows = [["Spades", 4, 0], ["Hearts", 2, 2], ["Clubs", 0, 4]]
    r.standings(WHO, "double_round_robin", "Season 1", rows)
    r.page(WHO, f"{twice.play_out().url}/standings", "Spades 4 0", "Hearts 2 2")


def _knockout_with_a_ruling(r):
    """After the final, a semifinal turns out to have gone the other way. The bracket stands."""
    night = _begin(r, "knockout").play_out()
    night.reverse(["Spades", "Diamonds"])
    night.post("/settle", do="let_stand", match="W1.1", team=night.number("Spades"))
    r.standings(
        WHO, "knockout", "Season 1", [["Diamonds", 1, 0], ["Spades", 1, 1], ["Clubs", 0, 1]]
    )
    r.page(WHO, night.url, "Champions Spades")


def _double_knockout(r):
    night = _begin(r, "double_knockout", TEAMS[:3]).play_out()
    # Hearts beat Clubs, lose to Spades, beat Clubs again, and lose the final.
    rows = [["Spades", 2, 0], ["Hearts", 2, 2], ["Clubs", 0, 2]]
    r.standings(WHO, "double_knockout", "Season 1", rows)
    r.page(WHO, night.url, "Champions Spades")


def _rotation(r):
    night = _begin(r, "rotation", ["Pam", "Quin", "Rex", "Sue"], rounds="3").play_out()
    # Each of the others wins only beside Pam.
    r.page(WHO, f"{night.url}/standings", "Pam 3 0")
    r.standings(WHO, "rotation", "Season 1", [["Pam", 3, 0, 1500, 900]])
    r.standings(WHO, "rotation", "Season 1", [["Sue", 1, 2, 1100, 1300]])


def _swiss_under_way(r):
    night = _begin(r, "swiss", rounds="2", minutes="30").finish_round()
    night.next_round()
    r.post(WHO, f"{night.url}/round", {"do": "start", "round": 2})
    [top] = (f for f in night.now.in_round(2) if (night.number("Spades"),) in map(tuple, f.sides))
    game_id = r.post(WHO, f"{night.url}/fixtures/{top.row.id}/play").rpartition("/")[2]
    r.put(WHO, game_id, "hand:h1", {"bids": [9, 3], "tricks": [10, 3]})
    r.standings(WHO, "swiss", "Season 1", [["Spades", 1, 0, 500, 300]])
    r.page(WHO, f"{night.url}/wall", "Spades", "91", "30")
    code = r.link(WHO, f"{night.url}/codes", rf"/join/\w+/{night.id}/{top.row.table_number}")
    r.page(None, code, "Spades", "91", "30", role={"game": game_id, "keeps": True})
