"""The README's two commands and the launchers, with the installing and the venv stubbed."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they are shell scripts")

SERVE = "site expert\n-m scorekeeper serve"
PREPARE = """
ROOT, PYTHON = ".", "/bin/echo"

def prepare(*needs):
    print(*needs, flush=True)
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "My Games"
    for name in ("scripts", "launchers"):
        shutil.copytree(ROOT / name, folder / name)
    (folder / "scripts/_prepare.py").write_text(PREPARE)
    return folder


def run(*words, path=""):
    env = os.environ | {"PATH": f"{path}{os.environ['PATH']}"}
    return subprocess.run(words, env=env, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("scripts/start --port 9", f"{SERVE} --port 9"),
        (
            "scripts/start --database postgres://db/a",
            "site expert postgres\n-m scorekeeper serve --database postgres://db/a",
        ),
        (
            "scripts/test -q",
            "test expert browser\n-m pytest --numprocesses 4 --dist worksteal -q",
        ),
        ("launchers/start-on-macos.command", SERVE),
    ],
)
def test_each_installs_what_it_needs_and_hands_on_its_arguments(checkout, command, printed):
    script, *arguments = command.split()
    assert run(checkout / script, *arguments) == printed


def test_the_linux_launcher_opens_a_terminal_for_itself(checkout, tmp_path):
    terminal = tmp_path / "x-terminal-emulator"
    terminal.write_text(f"#!{sys.executable}\nimport pty, sys\npty.spawn(sys.argv[2:])\n")
    terminal.chmod(0o755)
    assert run(checkout / "launchers/start-on-linux.sh", path=f"{tmp_path}:") == SERVE
