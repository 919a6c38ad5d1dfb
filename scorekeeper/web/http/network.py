"""Whether phones can reach the site, and the address to give them."""

from typing import Protocol
from urllib.parse import urlsplit

from flask import current_app, g, request, session

from scorekeeper.store.settings import Settings
from scorekeeper.web.http import addresses
from scorekeeper.web.http.addresses import EVERYWHERE, Address, is_local


class Listener(Protocol):
    """Our own server leaves one in `app.extensions["listener"]`."""

    address: str

    def move_to(self, address: str) -> None: ...


def switch() -> Listener | None:
    """The listener, if this start leaves it to the owner whether phones are let in."""
    listener: Listener | None = current_app.extensions.get("listener")
    return listener if _settings().switchable else None


def is_open() -> bool:
    """Whether the server listens on the network as well as on this computer."""
    return listener.address == EVERYWHERE if (listener := switch()) else _settings().lan


def on_this_computer() -> bool:
    return is_local(request.host_url)


def choices() -> list[Address]:
    """The addresses that could stand in for "localhost", the one in use first."""
    if _settings().url or not (on_this_computer() and is_open()):
        return []
    if "addresses" not in g:
        picked = session.get("address")
        g.addresses = sorted(addresses.lan_addresses(), key=lambda each: each.host != picked)
    return list(g.addresses)


def public_url(path: str) -> str:
    """An absolute link, for another device if there is an address that one could reach."""
    here = urlsplit(request.host_url)
    if found := choices():
        return f"{here.scheme}://{found[0].host}{f':{here.port}' if here.port else ''}{path}"
    return (_settings().url or f"{here.scheme}://{here.netloc}") + path


def phones_can_join() -> bool:
    return not is_local(public_url("/"))


def _settings() -> Settings:
    settings: Settings = current_app.config["SETTINGS"]
    return settings
