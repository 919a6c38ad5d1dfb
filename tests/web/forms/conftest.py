from tests.web.leagues.conftest import club, keeper

__all__ = ["club", "keeper"]
