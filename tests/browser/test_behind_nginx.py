"""The hosting page's nginx block, with HTTPS and a passphrase, on loopback."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_usable
from tests.support.server import ROOT, Server, free_port
from tests.support.table import Table

pytestmark = pytest.mark.ci_only


@contextmanager
def nginx(folder, upstream):
    port = free_port()
    [block] = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"))
    block = block.replace("443", f"127.0.0.1:{port}").replace(":8000", f":{upstream}")
    scratch = "".join(
        f"{kind}_temp_path {folder};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ {scratch} {block.replace('/etc/ssl/spades', str(folder))} }}"
    )
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while True:
                assert process.poll() is None
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


def test_a_game_over_https_with_a_passphrase(new_phone, tmp_path):
    server = Server(tmp_path / "data", "--proxies", "1", env={"SCOREKEEPER_PASSPHRASE": "two aces"})
    with server, nginx(tmp_path, server.port) as url:
        phone = new_phone(url, ignore_https_errors=True)
        phone.goto("/")
        phone.get_by_role("button", name="Start a game").click()
        assert_usable(phone)
        phone.get_by_label("Passphrase").fill("two aces")
        phone.get_by_role("button", name="Continue").click()
        table = Table(phone).tap(3, 3, 4, 3, 8).wait_until_saved()
        assert [cookie["secure"] for cookie in phone.context.cookies()] == [True, True]
        table.menu("Share")
        expect(phone.locator("main")).to_contain_text("watch")
        assert f"{url}/join/" in phone.content()
