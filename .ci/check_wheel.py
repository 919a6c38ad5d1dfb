"""Build the wheel, install it alone in a new environment, and use the site that it serves."""

import re
import signal
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

# Not through PYTHONPATH, which would let the installed server import the checkout too.
sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.server import Server

PAGES = ("/", "/history", "/leagues", "/practice", "/rules", "/import", "/games/new")
browser = urllib.request.build_opener(
    urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
)


class InstalledServer(Server):
    """The wheel's own command, with no flags, run outside the checkout."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.cwd = folder
        self.env = {"XDG_DATA_HOME": str(folder), "SCOREKEEPER_PORT": str(self.port)}

    def command(self) -> list[str]:
        return [str(self.folder / "venv/bin/scorekeeper")]


def use(site: str) -> None:
    pages = [browser.open(site + path).read().decode() for path in PAGES]
    [token, *_] = re.findall(r'name="csrf_token" value="([^"]+)"', pages[0])
    pages.append(browser.open(f"{site}/games", f"csrf_token={token}".encode()).read().decode())
    assert "Hand 1" in pages[-1]
    assets = set(re.findall(r'"(/static/[^"]+)"', "".join(pages)))
    assert assets and all(browser.open(site + path).read() for path in assets)
    print(f"It served {len(pages)} pages and {len(assets)} assets.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, "."], check=True)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
        install = ["--python", folder / "venv/bin/python", "install", "--no-compile"]
        subprocess.run([*pip, *install, *folder.glob("*.whl")], check=True)
        with InstalledServer(folder) as server:
            use(server.url)
            assert (folder / "spades-scorekeeper/scorekeeper.sqlite").exists()
            server.process.send_signal(signal.SIGINT)
            server.process.wait(30)


if __name__ == "__main__":
    main()
