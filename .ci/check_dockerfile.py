"""Replay the Dockerfile's steps in a clean folder, with no Docker engine, and use the site.

This computer's Python stands in for FROM and this user for USER. Expert is left out, for speed.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

from check_wheel import Server, use

ROOT = Path(__file__).parents[1]
BUILD_ARGUMENTS = {"EXTRAS": "postgres"}


class Container(Server):
    def build(self) -> None:
        self.cwd = self.folder
        self.env = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "PIP_COMPILE": "0"}
        for line in (ROOT / "Dockerfile").read_text().splitlines():
            if line and not line.startswith("#"):
                line = re.sub(r"(?<=[ =])/(app|venv|data)\b", rf"{self.folder}/\1", line)
                self.step(*line.replace("10001", str(os.getuid())).split(" ", 1))
        self.env |= {"PORT": str(self.port), "SCOREKEEPER_HOST": "127.0.0.1"}

    def step(self, instruction: str, rest: str) -> None:
        match instruction:
            case "ARG" | "ENV":
                given = shlex.split(Template(rest).substitute(self.env))
                self.env |= dict(each.split("=", 1) for each in given) | BUILD_ARGUMENTS
            case "WORKDIR":
                self.cwd = Path(rest)
                self.cwd.mkdir(exist_ok=True)
            case "COPY":
                *sources, target = rest.split()
                for source in sources:
                    assert f"!{source}" in (ROOT / ".dockerignore").read_text().split(), source
                    copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
                    copy(ROOT / source, self.cwd / target)
            case "RUN":
                subprocess.run(
                    rest, shell=True, cwd=self.cwd, env=os.environ | self.env, check=True
                )
            case "CMD":
                self.words: list[str] = json.loads(rest)
            case _:
                assert instruction in ("FROM", "VOLUME", "USER", "EXPOSE"), instruction

    def command(self) -> list[str]:
        return self.words


with tempfile.TemporaryDirectory() as name:
    container = Container(name)
    container.build()
    with container:
        use(container.url)
        container.process.terminate()  # as `docker stop` does
        assert container.process.wait(30) == 0
    assert [file.name for file in Path(name).glob("data/scorekeeper.*")] == ["scorekeeper.sqlite"]
