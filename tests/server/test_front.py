"""No client, however slow, short or odd, holds up a table."""

import asyncio
import json
import select
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from werkzeug.exceptions import ServiceUnavailable

from scorekeeper.server.bodies import IN_MEMORY_BYTES, Body, Room
from scorekeeper.server.connections import make_room
from scorekeeper.web.http.admission import PAGES, TABLE, lane_of
from tests.support.impatient_site import CONNECTIONS, QUIET_SECONDS, ImpatientServer
from tests.support.server import Server
from tests.support.wire import Wire, answer_on

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
GAME = json.dumps({"sides": ["Aces", "Kings"], "hands": []}).encode()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ImpatientServer(tmp_path_factory.mktemp("front")) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def wire(server):
    return Wire(server)


def assert_a_table_plays_on(wire, game):
    assert wire.poll(game, 0).status == 304
    assert wire.save(game, 1).status == 200
    assert [wire.poll(game, version).status for version in (0, 1)] == [200, 304]
    assert [wire.ask("GET", path).status for path in (f"/games/{game}", "/healthz")] == [200, 200]


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


class FewFiles(Server):
    def command(self):
        limit = [] if sys.platform == "win32" else ["sh", "-c", 'ulimit -n 256; exec "$@"', "sh"]
        return [*limit, *super().command()]


@pytest.mark.parametrize("kind", [Server, FewFiles])
def test_with_500_stalled_uploads_saves_and_polls_go_on(tmp_path, kind):
    make_room()  # for this process's ends of the connections
    with kind(tmp_path) as server, ExitStack() as stalled:
        wire = Wire(server)
        game = wire.new_game()
        for number in range(500):
            path = f"/api/v1/games/{game}/changes" if number % 2 else "/import"
            half = b"x" * (100_000 if number % 5 == 0 else 20)
            promised = {"Content-Length": 2 * len(half)}
            stalled.enter_context(wire.begin("POST", path, promised, half))
        assert_a_table_plays_on(wire, game)
        assert wire.ask("GET", "/history").status == 200
    assert "Traceback" not in server.log.read_text()


def test_a_table_never_waits_behind_slow_pages(wire):
    game = wire.new_game()
    with ExitStack() as stack:
        paths = ["/slow", "/practice/slow"] * (CONNECTIONS // 3)
        slow = [stack.enter_context(wire.begin("GET", path)) for path in paths]
        assert_a_table_plays_on(wire, game)
        assert wire.ask("GET", "/slow").status == 503  # no more may hold a connection
        assert select.select(slow, [], [], 0)[0] == []
        wire.ask("GET", "/api/v1/games/release")
        assert {answer_on(each).text for each in slow} == {"True"}


def test_every_route_of_the_table_is_in_its_lane(app):
    routes = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("table.")]
    paths = [rule.build(dict.fromkeys(rule.arguments, "undo"))[1] for rule in routes]
    assert paths and [path for path in paths if lane_of(path) is not TABLE] == []
    assert {lane_of(path) for path in ("/stats", "/import", "/games/a/review")} == {PAGES}


@pytest.mark.parametrize("chunked", [False, True])
def test_a_form_cut_short_changes_nothing(wire, chunked):
    form = b"name=Fridayclose+Night+Spades+Club"
    size = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": len(form)}
    sent = b"%x\r\n%s\r\n0\r\n\r\n" % (len(form), form) if chunked else form
    with wire.begin("POST", "/leagues/new", FORM | size, sent[:-17]) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert is_closed(connection)
    with wire.begin("POST", "/leagues/new", FORM | size, sent) as connection:
        assert answer_on(connection).status == 302
    listed = wire.ask("GET", "/leagues").text
    assert listed.count("Fridayclose") == listed.count("Fridayclose Night Spades Club") == 1


def test_silence_and_a_trickle_both_run_out_of_time(server, wire):
    with (
        socket.create_connection(wire.address, timeout=20) as nothing_sent,
        wire.begin("POST", "/games", {"Content-Length": 9}, b"half") as half_sent,
        wire.begin("POST", "/games", {"Content-Length": 9000}) as trickle,
    ):
        with pytest.raises(ConnectionError):
            for _ in range(QUIET_SECONDS * 100):
                trickle.sendall(b"x")
                time.sleep(0.1)
        assert is_closed(nothing_sent) and is_closed(half_sent)


@pytest.mark.parametrize(
    ("path", "size", "said"),
    [("/api/v1/games", 2_500_001, "at most 2.5 MB"), ("/import", 10**12, "Too large")],
)
def test_what_is_too_large_is_refused_before_it_is_sent(wire, path, size, said):
    with wire.begin("POST", path, {"Content-Length": size}) as connection:
        refusal = answer_on(connection)
    assert (refusal.status, said in refusal.text) == (413, True)


def test_a_chunked_body_is_read_whole_and_has_the_same_limit(wire):
    padded = [GAME[:9], *[b" " * 50_000] * 4, GAME[9:]]
    made = wire.ask("POST", "/api/v1/games", iter(padded))
    assert made.status == 201
    wire.ask("GET", "/join/" + json.loads(made.text)["watch_url"].rpartition("/")[2])
    assert "Aces" in wire.ask("GET", "/").text
    assert wire.ask("POST", "/api/v1/games", iter([GAME, b" " * 2_500_000])).status == 413


def test_an_offer_of_http2_does_not_lose_the_body(wire):
    offer = {"Connection": "Upgrade", "Upgrade": "h2c", "Content-Length": len(GAME)}
    with wire.begin("POST", "/api/v1/games", offer, GAME) as connection:
        assert answer_on(connection).status == 201


def test_endless_headers_are_refused(wire):
    with socket.create_connection(wire.address, timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 128_000)
        assert answer_on(connection).status == 400


def test_another_apps_cookie_with_an_accent_costs_no_game(wire):
    game = wire.new_game()
    wire.headers["Cookie"] = f"name=José; {wire.headers['Cookie']}".encode()
    assert_a_table_plays_on(wire, game)


def test_a_passphrase_may_have_an_accent(tmp_path):
    with Server(tmp_path, env={"SCOREKEEPER_PASSPHRASE": "piqué"}) as server:
        wire = Wire(server)
        tries = [{"X-Passphrase": word.encode()} for word in ("pique", "piqué")]
        assert [wire.ask("POST", "/api/v1/games", GAME, each).status for each in tries] == [
            403,
            201,
        ]


def test_a_long_response_is_streamed_whole_and_may_be_left(wire):
    wire.begin("GET", "/long?word=" + "x" * 100).close()
    assert wire.ask("GET", "/long?word=ace").text == "ace" * 500_000


@pytest.mark.parametrize("room", [Room(files=1), Room(bytes=3 * IN_MEMORY_BYTES)])
def test_long_bodies_share_a_bounded_room_that_short_ones_never_need(room):
    def take(size):
        async def receive():
            return {"type": "http.request", "body": b"x" * size, "more_body": False}

        body = Body(room)
        stack.callback(body.close)
        # Playwright may have left its own event loop running in this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, body.read(receive, size, lambda: size)).result()
        return body

    before = Room(room.files, room.bytes)
    with ExitStack() as stack:
        assert take(2 * IN_MEMORY_BYTES).file.read() == b"x" * 2 * IN_MEMORY_BYTES
        with pytest.raises(ServiceUnavailable):
            take(2 * IN_MEMORY_BYTES)
        assert take(IN_MEMORY_BYTES).size == IN_MEMORY_BYTES
    assert room == before
