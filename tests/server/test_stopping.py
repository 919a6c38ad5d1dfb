"""However the server is asked to stop, it frees its port and leaves one whole file."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from scorekeeper.server.connections import listen
from tests.support.server import Server, wait_until, workers_of
from tests.support.wire import Wire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses POSIX signals and /proc")


@pytest.mark.parametrize(
    ("name", "workers", "to_all"),
    [("SIGINT", 1, True), ("SIGTERM", 1, False), ("SIGHUP", 2, True)],
)
def test_an_orderly_stop_leaves_every_game_in_the_one_file(tmp_path, name, workers, to_all):
    with Server(tmp_path / "data", "--workers", str(workers)) as server:
        wire = Wire(server)
        games = [wire.new_game() for _ in range(3)]
        with wire.begin("POST", "/games", {"Content-Length": 9}, b"half"):
            assert wire.poll(games[0], 0).status == 304
            (os.killpg if to_all else os.kill)(server.process.pid, getattr(signal, name))
            assert server.process.wait(30) == 0
    listen("127.0.0.1", server.port).close()
    assert [file.name for file in server.folder.glob("scorekeeper.*")] == ["scorekeeper.sqlite"]
    copy = shutil.copy(server.folder / "scorekeeper.sqlite", tmp_path)
    [backup] = server.folder.glob("backups/at-stop-*")
    assert games_in(copy) == games_in(backup) == set(games)
    assert "Traceback" not in server.log.read_text()


def test_a_file_deleted_just_before_the_stop_is_rescued(tmp_path):
    with Server(tmp_path) as server:
        game = Wire(server).new_game()
        (tmp_path / "scorekeeper.sqlite").unlink()
        server.process.terminate()
        assert server.process.wait(30) == 0
    [rescued] = tmp_path.glob("backups/rescued-*")
    assert games_in(rescued) == {game}


def games_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return {row[0] for row in connection.execute("SELECT id FROM games")}


class UnderNohup(Server):
    def command(self):
        return ["nohup", *super().command()]


def test_it_outlives_a_worker_and_under_nohup_its_terminal_but_not_its_supervisor(tmp_path):
    with UnderNohup(tmp_path) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        [worker] = workers_of(server)
        os.kill(worker, signal.SIGKILL)
        wait_until(lambda: worker not in workers_of(server) and server.is_ready())
        server.process.kill()
        wait_until(lambda: not server.is_ready())
