"""The real `scorekeeper serve`, on loopback, for benchmarks, tests and the wheel's check."""

import contextlib
import http.client
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Self

ROOT = Path(__file__).parents[1]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """Keeps its data and its log in `folder`. To run another program, override `command`."""

    cwd = ROOT

    def __init__(self, folder: Path | str, *flags: str, env: dict[str, str] | None = None) -> None:
        self.folder, self.flags, self.env = Path(folder), flags, env or {}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / f"server-{self.port}.log"

    def command(self) -> list[str]:
        where = ["--port", str(self.port), "--data", str(self.folder)]
        return [sys.executable, "-m", "scorekeeper", "serve", *where, *self.flags]

    def start(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        # The shell's own settings could point the server at a real database.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SCOREKEEPER_")}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.cwd,
                env=inherited | self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 120
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(self.log.read_text(errors="replace"))
            time.sleep(0.1)
        return self

    def is_ready(self) -> bool:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        with contextlib.closing(connection), contextlib.suppress(OSError):
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        return False

    def kill(self) -> None:
        """As `kill -9` would, with its workers. It can be started again on the same port."""
        if os.name == "nt":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)], check=False)
        elif self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        while self._port_is_open():
            time.sleep(0.02)

    def megabytes(self) -> float:
        """The proportional memory of the server and its worker. Linux only."""
        pid = self.process.pid
        family = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
        totals = "".join(Path(f"/proc/{each}/smaps_rollup").read_text() for each in family)
        return sum(map(int, re.findall(r"^Pss: +(\d+)", totals, re.MULTILINE))) / 1024

    def _port_is_open(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
