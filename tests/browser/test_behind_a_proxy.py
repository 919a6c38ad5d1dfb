"""The hosting page's Caddy and nginx recipes, with HTTPS and a passphrase, on loopback."""

import os
import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOME_WIFI_HOST, assert_usable
from tests.support.server import ROOT, Server, free_port, wait_until
from tests.support.table import Table

pytestmark = pytest.mark.ci_only


def recipe(language, upstream):
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    [block] = re.findall(rf"(?s)```{language}\n(.*?)```", page)
    return block.replace(":8000", f":{upstream}")


@contextmanager
def running(command, folder):
    home = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with subprocess.Popen(command, env=home) as process:
        try:
            yield
        finally:
            process.terminate()


def answers(port, authority):
    """Over TLS, with a certificate for the site's name that this authority has signed."""
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=10) as plain:
        context = ssl.create_default_context(cafile=authority)
        context.wrap_socket(plain, server_hostname=HOME_WIFI_HOST).close()
        return True
    return False


@contextmanager
def nginx(folder, upstream):
    port = free_port()
    block = recipe("nginx", upstream).replace("listen 443", f"listen 127.0.0.1:{port}")
    scratch = "".join(
        f"{kind}_temp_path {folder};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ {scratch} {block.replace('/etc/ssl/spades', str(folder))} }}"
    )
    certificate = (
        f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOME_WIFI_HOST} "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    with running(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"], folder):
        wait_until(lambda: answers(port, folder / "fullchain.pem"))
        yield port


@contextmanager
def caddy(folder, upstream):
    """Its own authority stands in for Let's Encrypt, and nothing leaves this computer."""
    port = free_port()
    options = (
        f"local_certs; skip_install_trust; admin off; default_bind 127.0.0.1; https_port {port}; "
        f"http_port {free_port()}; auto_https disable_redirects; storage file_system {folder}"
    )
    block = recipe("caddyfile", upstream).replace("spades.example.org", HOME_WIFI_HOST)
    (folder / "Caddyfile").write_text("\n".join(["{", *options.split("; "), "}", block]))
    with running(["caddy", "run", "--config", folder / "Caddyfile"], folder):
        wait_until(lambda: answers(port, folder / "pki/authorities/local/root.crt"))
        yield port


@pytest.mark.parametrize("proxy", [caddy, nginx])
def test_a_game_over_https_with_a_passphrase(new_phone, tmp_path, proxy):
    server = Server(tmp_path / "data", "--proxies", "1", env={"SCOREKEEPER_PASSPHRASE": "two aces"})
    with server, proxy(tmp_path, server.port) as port:
        url = f"https://{HOME_WIFI_HOST}:{port}"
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
