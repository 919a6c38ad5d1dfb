"""Schemathesis sends made-up requests to a real server, and holds its answers to the document."""

import json
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.server import Server

# The readers forgive ("7" for 7), and no schema can say that tricks add up to 13.
NOT_PROMISED = "negative_data_rejection,positive_data_acceptance"
# These want 401 for a missing key, where we say 404. `test_games_api` checks keys.
NOT_PROMISED += ",ignored_auth,missing_required_header"


@pytest.mark.ci_only
@pytest.mark.slow
def test_the_api_keeps_to_its_openapi_document(tmp_path):
    with Server(tmp_path / "site") as server:
        game = json.dumps({"hands": [{"bids": [7, 6], "tricks": [7, 6]}]}).encode()
        with build_opener(ProxyHandler({})).open(f"{server.url}/api/v1/games", game) as answer:
            made = json.load(answer)
        (tmp_path / "schemathesis.toml").write_text(
            f'[parameters]\n"path.game_id" = "{made["id"]}"\n'
        )
        run = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run"),
                f"{server.url}/api/v1/openapi.json",
                *("--header", f"Authorization: Bearer {made['keeper_key']}"),
                *("--checks", "all", "--exclude-checks", NOT_PROMISED),
                *("--phases", "examples,coverage,fuzzing", "--max-examples", "30", "--seed", "4"),
                *("--generation-database", "none", "--suppress-health-check", "all"),
                "--no-color",
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 7" in run.stdout
