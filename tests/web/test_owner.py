"""What the site says about its data, to its owner and to everyone else."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.actions.backups import Watch
from scorekeeper.store.database import db
from scorekeeper.store.models.access import SERVER, Role
from scorekeeper.store.snapshots import snapshot
from tests.support.client import Visitor, text_of
from tests.support.damage import zero_a_page
from tests.support.site import close, open_app

HAND = {"bids": [7, 6], "tricks": [8, 5]}
CHANGE = {"id": "a", "slot": "hand:h1", "value": HAND}


class Site:
    """Always on SQLite, with one game and its owner."""

    def __init__(self, folder):
        self.app, self.file = open_app(folder), folder / "scorekeeper.sqlite"
        self.backups = folder / "backups"
        self.player, self.owner = Visitor(self.app), Visitor(self.app).join(SERVER, "", Role.OWNER)
        self.game = self.player.create()

    def health(self):
        answer = self.player.get("/healthz")
        return answer.status_code, answer.json

    def damage(self, table):
        close(self.app)
        zero_a_page(self.file, table)


@pytest.fixture
def own(migrated_folder, tmp_path):
    site = Site(shutil.copytree(migrated_folder, tmp_path / "data"))
    yield site
    close(site.app)


def hands_in(response, tmp_path):
    with response:
        (file := tmp_path / "downloaded.sqlite").write_bytes(response.data)
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT hand_count FROM games").fetchall()


def test_only_the_owner_finds_the_page_or_gets_a_backup(visitor, new_visitor):
    owner = new_visitor().join(SERVER, "", Role.OWNER)
    assert ['href="/owner"' in who.get("/").text for who in (owner, visitor)] == [True, False]
    refused = visitor.get("/owner"), visitor.get("/owner/backup"), visitor.post("/owner/backup")
    assert [answer.status_code for answer in refused] == [403] * 3
    assert owner.client.post("/owner/backup").status_code == 400


def test_the_owner_downloads_everything_as_it_stands(visitor, tmp_path):
    visitor.join(SERVER, "", Role.OWNER).create({"hands": [HAND]})
    assert visitor.get("/healthz").json == {"status": "ready"}
    assert "no sound backup yet" in text_of(visitor.get("/owner"))
    download = visitor.post("/owner/backup")
    assert download.is_streamed and hands_in(download, tmp_path) == [(1,)]
    page = text_of(visitor.get("/owner"))
    assert "Games are being saved" in page and "Last sound backup" in page


def test_damage_that_no_page_meets_is_found_and_told(own, tmp_path):
    Watch(own.app).look()
    own.damage("moves")
    assert "games are damaged" in text_of(own.owner.get("/owner"))
    assert own.health() == (503, {"status": "damaged"})
    assert ["are damaged" in who.get("/").text for who in (own.owner, own.player)] == [True, False]
    assert "No backup was made" in text_of(own.owner.post("/owner/backup"))
    assert hands_in(own.owner.get("/owner/backup"), tmp_path) == [(0,)]


def test_the_hourly_look_finds_damage_after_the_days_backup(own):
    Watch(own.app).look()
    own.damage("moves")
    Watch(own.app).look()
    assert own.health() == (503, {"status": "damaged"})


def test_damaged_games_give_a_calm_503_and_send_the_owner_to_help(own):
    own.damage("games")
    for answer in own.player.get(f"/games/{own.game}"), own.player.send(own.game, CHANGE):
        assert (answer.status_code, "games are damaged" in answer.text) == (503, True)
    assert own.health() == (503, {"status": "damaged"})
    assert "What to do" in text_of(own.owner.get("/", follow_redirects=True))


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
@pytest.mark.parametrize(
    ("mishap", "status"),
    [
        (lambda backup, file: file.unlink(), "missing"),
        (os.replace, "replaced"),
        (shutil.copyfile, "replaced"),
    ],
)
def test_no_save_is_acknowledged_once_the_file_is_not_ours(own, tmp_path, mishap, status):
    snapshot(own.file, backup := tmp_path / "backup.sqlite")
    mishap(backup, own.file)
    refused = own.player.send(own.game, CHANGE)
    assert (refused.status_code, refused.json["detail"][:9]) == (503, "Not saved")
    assert own.health() == (503, {"status": status})
    assert "What to do" in text_of(own.owner.get("/owner"))


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
def test_a_file_that_is_put_back_takes_saves_again(own, tmp_path):
    away = own.file.rename(tmp_path / "away")
    assert own.player.send(own.game, CHANGE).status_code == 503
    with own.app.app_context(), db.engine.connect():  # the next request needs a new connection
        assert own.player.get("/").status_code == 503
    assert not own.file.exists()
    away.rename(own.file)
    assert own.player.send(own.game, CHANGE).json["version"] == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let go of an open file")
@pytest.mark.parametrize("replaced", [False, True])
def test_a_deleted_database_is_rescued_to_its_last_hand(own, tmp_path, replaced):
    snapshot(own.file, older := tmp_path / "older.sqlite")
    own.player.send(own.game, CHANGE)
    older.replace(own.file) if replaced else own.file.unlink()
    watch = Watch(own.app)
    watch.look(), watch.look()
    assert [file.name[:7] for file in own.backups.iterdir()] == ["rescued"]
    assert hands_in(own.owner.get("/owner/backup"), tmp_path) == [(1,)]


def test_a_read_only_folder_is_told(own, monkeypatch):
    # Permissions do not bind root, who may be running this.
    monkeypatch.setattr(os, "access", lambda path, _: Path(path) != own.file.parent)
    assert own.health() == (503, {"status": "read-only"})
    assert "Nothing can be saved" in text_of(own.owner.get("/"))


def test_the_owner_hears_when_backups_stop(own):
    snapshot(own.file, own.backups / "daily-2020-01-01-120000.sqlite")
    assert "Backups have stopped" in text_of(own.owner.get("/"))
    Watch(own.app).look()
    assert "Backups have stopped" not in text_of(own.owner.get("/"))
