"""Firefox and WebKit as Debian builds them, driven by Mozilla's Marionette and by Selenium.

Only `.ci/run` installs them and their libraries, so those are imported late.
"""

import gc
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from tests.support.server import free_port

WAIT_SECONDS = 60

# Finds a button or link by its name or its class, but only when a tap would reach it.
_TAPPABLE = """
const [name] = arguments;
if (document.readyState !== "complete" || document.querySelector(".shield")) return null;
if (name[0] === ".") return document.querySelector(name);
const within = document.querySelector(".overlay.open") ?? document;
return [...within.querySelectorAll("button:enabled, a")].find((each) =>
  each.offsetWidth && (each.getAttribute("aria-label") ?? each.textContent.trim()) === name
) ?? null;"""
_TEXTS = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"


def eventually(read, holds=bool):
    deadline = time.monotonic() + WAIT_SECONDS
    while not holds(value := read()):
        assert time.monotonic() < deadline, f"it is still {value!r}"
        time.sleep(0.05)
    return value


class Window:
    """The same few verbs for both drivers."""

    def __init__(self, *, go, back, run):
        self.go, self.back, self.run = go, back, run

    def tap(self, *names):
        for name in names:
            eventually(lambda name=name: self.run(_TAPPABLE, str(name))).click()

    def expect(self, selector, *texts):
        eventually(lambda: self.run(_TEXTS, selector), lambda found: found == list(texts))


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    # Marionette turns off updates and telemetry. With no DNS, what is left can reach nothing.
    prefs = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}
    driver = Marionette(
        bin=shutil.which("firefox-esr"),
        app="fxdesktop",
        port=free_port(),
        headless=True,
        prefs=prefs,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        with driver.using_context("chrome"):  # A window is otherwise at least 500 px wide.
            driver.execute_script("document.documentElement.style.minWidth = '0'")
        driver.set_window_rect(width=390, height=844)
        yield Window(
            go=driver.navigate,
            back=driver.go_back,
            run=lambda script, *arguments: driver.execute_script(script, arguments),
        )
    finally:
        driver.cleanup()
        gc.collect()  # Marionette leaks a socket, which must not be blamed on a later test.


@contextmanager
def _virtual_screen():
    """Yields its DISPLAY. WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKService

    # The driver's own small browser makes no requests but the page's.
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    with _virtual_screen() as display:
        settings = homes | {
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "no_proxy": "*",
        }
        service = WebKitGTKService(env=os.environ | settings, log_output=str(folder / "webkit.log"))
        with WebKitGTK(service=service) as driver:
            driver.set_window_size(390, 844)  # Its toolbar holds it at about 450 px.
            yield Window(go=driver.get, back=driver.back, run=driver.execute_script)
