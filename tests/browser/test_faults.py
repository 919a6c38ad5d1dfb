"""Three keepers, a bad network and `kill -9`: no hand is lost or doubled, and all agree."""

import json
import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import Server

SEED, GAMES, HANDS, KILL_EVERY = 4, 30, 34, 240
FAULTS = ["none"] * 4 + ["request lost", "reply lost", "repeated", "delayed"]
CLIENT = Path(__file__).with_name("faulty_client.js").read_text().rstrip(";\n")


class Client:
    def __init__(self, page):
        page.goto("/deleted")
        self.page, self.script = page, page.evaluate_handle(CLIENT)

        self.steps = []

    def later(self, action, value=None):
        """A step that needs no network can wait for the next that does: far fewer round trips."""
        self.steps.append([action, value])

    def do(self, action, value=None):
        steps, self.steps = [*self.steps, [action, value]], []
        return json.loads(self.script.evaluate("(run, steps) => run(steps)", json.dumps(steps)))


class Night:
    def __init__(self, server, clients):
        self.server, self.clients = server, clients
        self.random, self.counts = random.Random(SEED), Counter()

    def deal(self):
        taken = self.random.randint(2, 10)
        bids = [[self.random.randint(1, 4) for _ in range(2)] for _ in range(2)]
        return {"bids": bids, "tricks": [taken, 13 - taken]}

    def play_game(self):
        api = self.clients[0].page.request
        made = api.post("/api/v1/games", data={"rules": {"target": None}, "hands": []}).json()
        for client in self.clients:
            client.do("join", {"id": made["id"], "key": made["keeper_key"]})
        hands, disputed = [], set()
        for number in range(HANDS):
            hands.append(self.deal())
            if self.play_hand(hands.copy()):
                disputed.add(number)
            self.counts["hands"] += 1
            if self.counts["hands"] % KILL_EVERY == 0:
                self.kill_in_mid_request()
            for client in self.random.sample(self.clients, self.random.choice((0, 1, 1))):
                self.send_badly(client)

        self.let_everything_arrive()
        assert disputed <= set(self.clients[0].do("choose", hands))
        self.counts["disputes"] += len(disputed)
        self.enter_a_hand_too_many_and_undo_it()

        stored = api.get(f"/api/v1/games/{made['id']}").json()
        assert [
            {k: hand[k] for k in ("bids", "tricks")} for hand in stored["game"]["hands"]
        ] == hands
        state = api.get(f"/api/v1/games/{made['id']}/changes").json()["state"]
        assert state["conflicts"] == []
        for client in self.clients:
            assert client.do("view") == {"state": state, "scores": stored["result"]["scores"]}

    def play_hand(self, hands):
        """One to three keepers enter it. Returns whether one of them leaves it wrong."""
        first, *others = self.random.sample(self.clients, self.random.choice((1, 2, 2, 3)))
        ours, theirs = hands[-1]["tricks"]
        slips = self.random.random() < 0.1
        slip = hands[-1] | {"tricks": [ours + 1, theirs - 1]}
        first.later("keep", [*hands[:-1], slip] if slips else hands)
        if slips and not others:
            self.send_badly(first)
            first.later("correctLast", hands[-1])
        for client in others:
            client.later("keep", hands)
        return slips and bool(others)

    def send_badly(self, client):
        self.counts[fault := self.random.choice(FAULTS)] += 1
        client.do("send", fault)
        if self.random.random() < 0.1:
            client.do("deliverLate", self.random.random())
        if self.random.random() < 0.05:
            client.later("reload")

    def kill_in_mid_request(self):
        for client in self.clients:
            client.do("startSending")
        self.server.kill()
        for client in self.clients:
            client.do("finishSending")
        self.server.start()
        self.counts["kills"] += 1
        self.assert_every_answer_is_stored()

    def enter_a_hand_too_many_and_undo_it(self):
        client = self.clients[0]
        client.later("enter", self.deal())
        client.do("send", "delayed")
        client.do("send", "none")
        client.later("undo")
        client.later("undo")
        self.let_everything_arrive()
        for each in self.clients:
            while each.do("deliverLate", self.random.random()):
                pass
        self.let_everything_arrive()

    def let_everything_arrive(self):
        for client in self.clients * 2:
            assert not all(client.do("send", "none") for _ in range(20))

    def assert_every_answer_is_stored(self):
        with closing(sqlite3.connect(self.server.folder / "scorekeeper.sqlite")) as database:
            stored = dict(database.execute("SELECT id, verdict FROM changes"))
        for client in self.clients:
            assert client.do("answers").items() <= stored.items()
        return Counter(stored.values())


@pytest.mark.slow
def test_a_thousand_hands_survive_a_bad_night(new_phone, migrated_folder, tmp_path):
    with Server(shutil.copytree(migrated_folder, tmp_path / "site")) as server:
        night = Night(server, [Client(new_phone(server.url)) for _ in range(3)])
        for _ in range(GAMES):
            night.play_game()
        verdicts = night.assert_every_answer_is_stored()
    print(dict(night.counts), dict(verdicts))
    assert night.counts["hands"] >= 1000
    assert min(night.counts[each] for each in [*FAULTS, "disputes"]) > 40
    assert verdicts.keys() == {"applied", "same", "conflict"}
