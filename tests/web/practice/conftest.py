import pytest

from scorekeeper.play.expert import warmup
from scorekeeper.play.expert.warmup import Readiness


@pytest.fixture(autouse=True)
def expert_is(monkeypatch):
    """Expert is warming up until a test says otherwise, so nothing compiles behind its back."""

    def set_to(state):
        monkeypatch.setattr(warmup, "readiness", lambda: state)
        monkeypatch.setattr(warmup, "is_available", lambda: state is not Readiness.MISSING)

    set_to(Readiness.WARMING)
    return set_to


@pytest.fixture(autouse=True)
def same_shuffles(monkeypatch):
    seeds = (f"seed-of-game-{number}" for number in range(1000))
    monkeypatch.setattr("scorekeeper.actions.practice.games.new_key", lambda: next(seeds))
