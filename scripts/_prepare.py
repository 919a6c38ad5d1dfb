"""Make `.venv` and install the project into it. Needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NAMES = {"site": "the site", "expert": "the Expert practice player"}
# These have no build for some machines, and everything else works without them.
OPTIONAL = {"expert": "The Expert practice player could not be installed here."}


def run(*arguments: str | Path) -> bool:
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, check=False).returncode == 0


def make_venv() -> None:
    if PYTHON.exists() and run("-c", "import pip"):
        return
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python cannot make a virtual environment. Install python3-venv, and retry.")


def install(extra: str) -> None:
    """Once for each extra, and again when the project's needs change or its folder moves."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(
        f"Installing {NAMES.get(extra, f'the {extra} extra')} (only the first time)...", flush=True
    )
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    builds = ["--only-binary", "numba,llvmlite"]
    if not run(*pip, *builds, "--editable", "." if extra == "site" else f".[{extra}]"):
        if extra not in OPTIONAL:
            sys.exit("The installation failed; pip's reason is above.")
        print(f"{OPTIONAL[extra]} To try again, delete {stamp}")
    stamp.write_text(wanted)


def install_browser() -> None:
    """An installed Chrome or Chromium; else the system's package if we may; else Playwright's."""
    if run("-m", "tests.support.browser"):
        return
    print("Installing Chromium for the browser tests...", flush=True)
    if sys.platform == "linux" and os.geteuid() == 0:
        apt = "apt-get update -qq && apt-get install -y -qq chromium"
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(apt, shell=True, env=quiet, stdout=subprocess.DEVNULL, check=False)
    if not (run("-m", "tests.support.browser") or run("-m", "playwright", "install", "chromium")):
        sys.exit("No browser could be installed. Install Chrome or Chromium, and retry.")


def prepare(*needs: str) -> None:
    make_venv()
    for name in needs:
        install_browser() if name == "browser" else install(name)


if __name__ == "__main__":
    prepare(*sys.argv[1:])
