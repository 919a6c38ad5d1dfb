"""Where the data lives, and how the site is set up. `SCOREKEEPER_*` variables mirror the flags."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
RESOURCES = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE
"""Holds `templates` and `static`: a wheel carries them inside the package."""
_HANDED_OVER = "_SCOREKEEPER_SETTINGS"


@dataclass(frozen=True)
class Settings:
    data: Path
    database: str | None = None
    lan: bool = False
    """Whether the server listens on the network as well as on this computer."""
    proxies: int = 0
    """How many proxies in front of it are trusted to say who is asking."""
    passphrase: str | None = None

    @classmethod
    def find(cls, data: Path | None = None, database: str | None = None) -> "Settings":
        """From the flags, else the environment, else the defaults."""
        default = (
            RESOURCES / "instance"
            if IN_CHECKOUT
            else platformdirs.user_data_path("spades-scorekeeper", appauthor=False)
        )
        folder = Path(data or os.environ.get("SCOREKEEPER_DATA") or default)
        return cls(
            folder.expanduser().resolve(), database or os.environ.get("SCOREKEEPER_DATABASE")
        )

    def hand_over(self) -> None:
        """Leave these settings where the worker processes will look."""
        os.environ[_HANDED_OVER] = json.dumps(asdict(self), default=str)

    @classmethod
    def handed_over(cls) -> "Settings | None":
        given = json.loads(os.environ.get(_HANDED_OVER, "null"))
        return cls(**given | {"data": Path(given["data"])}) if given else None

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def database_url(self) -> str:
        return self.database or sqlite_url(self.data / "scorekeeper.sqlite")


def sqlite_url(file: Path) -> str:
    """In a URL, "?" would end the path and "%" would begin an escape."""
    return "sqlite:///" + str(file).replace("%", "%25").replace("?", "%3F")
