"""The addresses at which phones can reach this computer."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def lan_addresses() -> list[str]:
    """Read from the network interfaces, the likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips:
            if isinstance(each.ip, str):
                address = IPv4Address(each.ip)
                if not (address.is_loopback or address.is_link_local):
                    found.append((virtual, not each.ip.startswith("192.168."), each.ip))
    return [address for *_, address in sorted(found)]
