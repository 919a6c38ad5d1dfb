import pytest

from scorekeeper.store.models.access import LEAGUE, Role
from tests.support.league import Club


@pytest.fixture
def club(app, visitor):
    """Run by `visitor`."""
    organizer = visitor.device
    with app.app_context():
        return Club(organizer)


@pytest.fixture
def keeper(club, new_visitor):
    return new_visitor().join(LEAGUE, club.id, Role.KEEPER)


@pytest.fixture
def watcher(club, new_visitor):
    return new_visitor().join(LEAGUE, club.id, Role.WATCHER)
