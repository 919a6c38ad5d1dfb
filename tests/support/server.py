"""Tests start the real site the way that benchmarks do."""

import time
from pathlib import Path

from benchmarks.server import ROOT, Server, free_port

__all__ = ["ROOT", "Server", "free_port", "wait_until", "workers_of"]


def workers_of(server):
    pid = server.process.pid
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
