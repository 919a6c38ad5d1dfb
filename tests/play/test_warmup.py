import subprocess
import sys
import threading

import pytest

from scorekeeper.play import expert
from scorekeeper.play.expert import warmup
from scorekeeper.play.expert.warmup import Readiness
from tests.support.server import ROOT

KEEP_SCORE = """
import sys, threading
from pathlib import Path
from tests.support.client import Visitor
from tests.support.site import open_app

visitor = Visitor(open_app(Path(sys.argv[1])))
for page in ("/", f"/games/{visitor.create()}", "/practice"):
    assert visitor.get(page).status_code == 200
print("numba" in sys.modules, threading.active_count())
"""


@pytest.fixture
def cold(monkeypatch):
    """A process in which Expert has not been asked for. Gives a way to wait for the warm-up."""
    monkeypatch.setattr(warmup, "_begun", threading.Lock())
    monkeypatch.setattr(warmup, "_failed", threading.Event())
    monkeypatch.setattr(warmup, "_compile_elsewhere", lambda: None)
    monkeypatch.setattr(expert, "is_ready", lambda: False)
    earlier = set(threading.enumerate())
    return lambda: [thread.join() for thread in set(threading.enumerate()) - earlier]


def test_keeping_score_neither_loads_nor_warms_expert(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-c", KEEP_SCORE, tmp_path], cwd=ROOT, capture_output=True, text=True
    )
    assert ran.stdout.split() == ["False", "1"], ran.stderr


def test_the_warm_up_runs_once_and_nobody_waits_for_it(cold, monkeypatch):
    finish, calls = threading.Event(), []
    monkeypatch.setattr(expert, "warm_up", lambda: calls.append(finish.wait()))
    assert [warmup.readiness() for _ in range(3)] == [Readiness.WARMING] * 3
    finish.set()
    cold()
    assert calls == [True]


def test_an_expert_that_will_not_load_counts_as_missing(cold, monkeypatch, caplog):
    def broken():
        raise ImportError("numba needs an older NumPy")

    monkeypatch.setattr(expert, "warm_up", broken)
    warmup.readiness()
    cold()
    assert warmup.readiness() is Readiness.MISSING
    assert "older NumPy" in caplog.text
