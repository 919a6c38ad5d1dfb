"""This computer's addresses: those that phones can reach, and those that only it can."""

import re
from ipaddress import IPv4Address, ip_address, ip_network
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

EVERYWHERE, THIS_COMPUTER = "0.0.0.0", "127.0.0.1"

# Linux and macOS give an adapter a short name; Windows gives it a description and a label.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]|incus|br-|bridge|virbr|veth|feth|vmnet|vmenet|vnic|vbox"
    r"|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|zerotier|wireguard|hamachi|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_USED_BY_VPNS = ip_network("100.64.0.0/10")
_USED_BY_DOCKER, _DOCKER_MARK = ip_network("172.16.0.0/12"), Path("/.dockerenv")
_KINDS = WIFI, OTHER, VIRTUAL = "Wi-Fi", "Network", "VPN or virtual"


class Address(NamedTuple):
    host: str
    kind: str
    adapter: str


def lan_addresses() -> list[Address]:
    """Read from the network adapters, the likeliest first."""
    found = [
        Address(each.ip, _kind(each.ip, adapter.nice_name, each.nice_name), each.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _could_be_reached(IPv4Address(each.ip))
    ]
    return sorted(found, key=_doubts)


def is_local(url: str) -> bool:
    """Whether the link would lead any other device to itself."""
    host = urlsplit(url).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


def _could_be_reached(address: IPv4Address) -> bool:
    inside_docker = address in _USED_BY_DOCKER and _DOCKER_MARK.exists()
    return not (address.is_loopback or address.is_link_local or inside_docker)


def _kind(address: str, *names: str) -> str:
    if any(map(_VIRTUAL.search, names)):
        return VIRTUAL
    if any(map(_WIRELESS.search, names)):
        return WIFI
    return VIRTUAL if IPv4Address(address) in _USED_BY_VPNS else OTHER


def _doubts(address: Address) -> tuple[int, bool, bool, str]:
    # A computer is usually number 1 only on a network that it made up itself.
    made_up, at_home = address.host.endswith(".1"), address.host.startswith("192.168.")
    return _KINDS.index(address.kind), made_up, not at_home, address.host
