"""Tests start the real site the way that benchmarks do."""

from benchmarks.server import ROOT, Server, free_port

__all__ = ["ROOT", "Server", "free_port"]
