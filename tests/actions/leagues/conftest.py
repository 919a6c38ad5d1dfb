import pytest

from tests.support.league import Club


@pytest.fixture
def club(store):
    return Club("organizer")
