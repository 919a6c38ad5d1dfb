"""A full disk and a lost connection: a clear answer, the entry kept, and recovery."""

import re
from contextlib import contextmanager, nullcontext

import pytest
from sqlalchemy import event, make_url

from scorekeeper.store.database import db
from tests.support.client import Visitor, text_of
from tests.support.postgres import administer, scratch_database
from tests.support.site import close, open_app


@contextmanager
def full_disk(app):
    """SQLite gives the same error at its page limit as on a full disk."""

    def stop_growing(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    with app.app_context():
        engine = db.engine
    event.listen(engine, "checkout", stop_growing)
    yield
    event.remove(engine, "checkout", stop_growing)
    engine.dispose()


@contextmanager
def lost_connection(app):
    name = make_url(app.config["SETTINGS"].database).database
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    administer(
        f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    yield
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@pytest.fixture(params=["full disk", pytest.param("lost connection", marks=pytest.mark.ci_only)])
def failing(request, tmp_path):
    on_disk = request.param == "full disk"
    with nullcontext() if on_disk else scratch_database() as url:
        app = open_app(tmp_path, url)
        yield Visitor(app), (full_disk if on_disk else lost_connection)(app)
        close(app)


# Large enough that storing it needs new pages.
LONG_HAND = {"bids": [7, 6], "tricks": [8, 5], "note": "♠" * 2000}


def test_a_queued_hand_is_told_to_try_again_and_then_goes_in(failing):
    visitor, failure = failing
    game, change = visitor.create(), {"id": "a", "slot": "hand:h1", "value": LONG_HAND}
    with failure:
        refused = visitor.send(game, change)
    assert (refused.status_code, refused.json["detail"][:9]) == (503, "Not saved")
    assert visitor.send(game, change).json["version"] == 1


def test_a_form_keeps_its_entry_for_another_try(failing):
    visitor, failure = failing
    game = visitor.create({"hands": [LONG_HAND]})
    form = {"once": "x", "bids_side0": "4", "bids_side1": "6", "tricks_side0": "7"}
    form["tricks_side1"] = "6"
    with failure:
        refused = visitor.post(f"/games/{game}/hands/h1", form)
    assert (refused.status_code, "Not saved" in text_of(refused)) == (503, True)
    kept = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w*)"', refused.text))
    assert "We 43" in text_of(visitor.post(f"/games/{game}/hands/h1", kept, follow_redirects=True))


@pytest.mark.ci_only
def test_a_read_only_postgresql_is_reported_and_refuses_saves_calmly(tmp_path):
    with scratch_database() as url:
        app = open_app(tmp_path, url)
        visitor = Visitor(app)
        game = visitor.create()
        administer(
            f"ALTER DATABASE {make_url(url).database} SET default_transaction_read_only = on"
        )
        close(app)  # only new connections take the setting
        health = visitor.get("/healthz")
        refused = visitor.send(game, {"id": "a", "slot": "hand:h1", "value": LONG_HAND})
        close(app)
    assert (health.status_code, health.json) == (503, {"status": "read-only"})
    assert (refused.status_code, "read-only" in refused.json["detail"]) == (503, True)
