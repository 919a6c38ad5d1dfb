"""A league with two seasons and every kind of result, another from elsewhere, and their exports."""

from tests.releases.recorder.games import WHO
from tests.support.client import Visitor
from tests.support.importing import import_file, upload
from tests.support.league import Club
from tests.support.night import new_club
from tests.support.site import close, open_app

NAME = "Sunday Club"
SHEET = "Date,Home,Away,Home,Away\n{}\n"


def record(r):
    teams = "Aces: Ana, Bo\nKings: Cy, Di\nJacks: Ed, Flo"
    club = new_club(r.visitor(WHO), name=NAME, teams=teams, players="Sub, Anna, Old Tom")
    _organize(r, club)
    _first_season(r, club)
    _second_season(r, club)
    _league_from_elsewhere(r)
    _exports(r)
    waiting = upload(r.visitor(WHO), SHEET.format("2025-04-01,Ashes,Limes,517,288"))
    r.page(WHO, waiting.location, "Ashes", "517", "Limes 288")


def _organize(r, club):
    def member(name, verb, form):
        r.post(WHO, f"{club.url}/members/{club.ids[name]}/{verb}", form)

    points = {"win_points": "3", "draw_points": "1", "loss_points": "0"}
    r.post(WHO, f"{club.url}/ranking", {"by": "league_points", "tie0": "points_for"} | points)
    divisions = {f"in_{club.ids[team]}": "North" for team in ("Aces", "Kings", "Jacks")}
    r.post(WHO, f"{club.url}/divisions", divisions)
    member("Anna", "merge", {"into": club.ids["Ana"]})
    member("Old Tom", "edit", {"name": "Tom", "retired": "y"})
    member("Aces", "rules", {"rules": "short"})
    member("Kings", "deduct", {"amount": "1", "unit": "league_points", "reason": "Late"})


def _form(club, home, away, day, **more):
    return {"team0": club.ids[home], "team1": club.ids[away], "day": day} | more


def _id(path):
    return path.rpartition("/")[2]


def _first_season(r, club):
    new = f"{club.url}/results/new"
    form = _form(club, "Aces", "Kings", "2025-03-02", score0="400", score1="500")
    corrected = r.post(WHO, new, form)
    form |= {"score0": "500", "score1": "400", "reason": "Misread"}
    r.post(WHO, f"{corrected}/correct", form)
    r.game(WHO, _id(corrected), ["Aces", "Kings"], [500, 400], "won", 0)

    form = _form(club, "Kings", "Jacks", "2025-03-03", seat2=club.ids["Sub"])
    at_table = _id(r.post(WHO, f"{club.url}/play", form))
    r.put(WHO, at_table, "hand:h1", {"points": [450, 120]})
    r.put(WHO, at_table, "hand:h2", {"bids": [7, 6], "tricks": [7, 6]})
    r.game(WHO, at_table, ["Kings", "Jacks"], [520, 180], "won", 0)

    forfeit = r.post(WHO, new, _form(club, "Jacks", "Aces", "2025-03-04", how="forfeit0"))
    r.game(WHO, _id(forfeit), ["Jacks", "Aces"], [0, 0], "won", 1)

    void = r.post(WHO, new, _form(club, "Jacks", "Kings", "2025-03-05", score0="555", score1="5"))
    r.post(WHO, f"{void}/void", {"reason": "A friendly"})

    import_file(r.visitor(WHO), SHEET.format("2025-03-06,Aces,Jacks,505,300"), into=club.id)
    r.game(WHO, None, ["Aces", "Jacks"], [505, 300], "won", 0)

    sides = [{"name": "Kings", "players": ["Cy", "Di"]}, {"name": "Aces", "players": ["Ana", "Bo"]}]
    moved = r.visitor(WHO).create({"sides": sides, "hands": [{"points": [510, 200]}]})
    r.post(WHO, f"{club.url}/move-in/{moved}")
    r.game(WHO, moved, ["Kings", "Aces"], [510, 200], "won", 0)

    rows = [
        ["Aces", 3, 1, 500 + 505 + 200, 400 + 300 + 510],
        ["Kings", 2, 1, 400 + 520 + 510, 500 + 180 + 200],
        ["Jacks", 0, 3, 180 + 300, 520 + 505],
    ]
    r.standings(WHO, NAME, "Season 1", rows)
    r.page(WHO, f"{club.url}/record", "Misread", "A friendly", "Aces 400, Kings 500")
    r.page(WHO, f"{club.url}/results/{at_table}", "Cy & Sub")
    r.page(WHO, f"{club.url}/players", "Ana", "Tom")


def _second_season(r, club):
    r.post(WHO, f"{club.url}/seasons/new", {"name": "Spring"})
    form = _form(club, "Jacks", "Kings", "2025-04-06", score0="530", score1="−38")
    result = r.post(WHO, f"{club.url}/results/new", form)
    r.game(WHO, _id(result), ["Jacks", "Kings"], [530, -38], "won", 0)
    r.standings(WHO, NAME, "Spring", [["Jacks", 1, 0, 530, -38], ["Kings", 0, 1, -38, 530]])

    form = _form(club, "Aces", "Jacks", "2025-04-07", rules="home")
    running = _id(r.post(WHO, f"{club.url}/play", form))
    r.put(WHO, running, "hand:h1", {"bids": [8, 4], "tricks": [9, 4]})
    r.game(WHO, running, ["Aces", "Jacks"], [81, 40])

    # Three points a win, and the Kings had one taken away.
    all_time = ("Aces 3 1 9", "Kings* 2 2 5", "Jacks 1 3 3")
    r.page(WHO, f"{club.url}?season=all", *all_time)
    r.page(WHO, f"{club.url}?season=all&view=players", "Ana 3 1 9", "Cy 2 2 6")
    r.page(WHO, f"{club.url}/stats", "Ana")
    r.expected["league"] = {"url": club.url, "running": running}


def _league_from_elsewhere(r):
    site = open_app(r.scratch / "elsewhere")
    organizer = Visitor(site)
    device = organizer.device
    with site.app_context():
        Club(device, name="Old League", teams="Reds\nBlues").play("Reds", "Blues", (525, 410))
    import_file(r.visitor(WHO), organizer.get("/export/all.json").data, name="old.json")
    close(site)
    r.game(WHO, None, ["Reds", "Blues"], [525, 410], "won", 0)
    r.standings(
        WHO, "Old League", "Season 1", [["Reds", 1, 0, 525, 410], ["Blues", 0, 1, 410, 525]]
    )
    r.page(WHO, "/leagues", NAME, "Old League")


def _exports(r):
    games = [game for game in r.expected["games"] if game["who"] == WHO]
    by_hand = [
        game
        for game in games
        if game["id"] and r.visitor(WHO).get(f"/games/{game['id']}/game.json").json["hands"]
    ]
    r.export(WHO, "/export/all.json", "whole-copy.json", games, whole=True)
    r.export(WHO, "/export/all.xlsx", "workbook.xlsx", games)
    # Alone, the sheet of games has no hands to carry on from, and that of hands no early ends.
    finished = [game for game in games if game["result"]["status"] != "playing"]
    r.export(WHO, "/export/games.csv", "games.csv", finished, count=len(games))
    played_on = [game for game in by_hand if not game.get("ended_early")]
    r.export(WHO, "/export/hands.csv", "hands.csv", played_on, count=len(by_hand))
    r.files["standings.csv"] = r.visitor(WHO).get("/export/standings.csv").data
