"""`scorekeeper` on a computer whose Wi-Fi address is a name that the tests' browser maps to
loopback. Run it as a module; importing it would stub this process too."""

from benchmarks.chromium import HOME_WIFI_HOST
from scorekeeper.web.http import addresses

addresses.lan_addresses = lambda: [
    addresses.Address("ethernet.test", addresses.OTHER, "enp3s0"),
    addresses.Address(HOME_WIFI_HOST, addresses.WIFI, "wlan0"),
    addresses.Address("virtual.test", addresses.VIRTUAL, "VirtualBox Host-Only Network"),
]

if __name__ == "__main__":
    from scorekeeper.cli import main

    main()
