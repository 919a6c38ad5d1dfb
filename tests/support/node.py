"""The page's own scorer, run by Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")


def ask_node(questions):
    """Each asks to score a `game`, or to apply `changes` to a `state` and perhaps `score` it."""
    done = subprocess.run(
        ["node", Path(__file__).parents[1] / "scoring/replay.js"],
        input="\n".join(map(json.dumps, questions)),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
