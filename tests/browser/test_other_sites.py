"""A real browser keeps its games, whatever a page on another site asks of ours."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import HOME_WIFI_HOST, OTHER_HOST

PAGE = """<!doctype html><title>Elsewhere</title>
<img src="SITE/"><iframe src="SITE/"></iframe><object data="SITE/deleted"></object>
<link rel="stylesheet" href="SITE/history"><script src="SITE/join/wrong"></script>
<form method="post"><button formaction="SITE/api/v1/games">api</button>
<button formaction="SITE/games">start</button><button formaction="SITE/nowhere">error</button>
</form>
<a href="SITE/">link</a>"""


@pytest.fixture(params=[HOME_WIFI_HOST, "localhost"])
def sites(request, site):
    """Browsers say who is asking only to a secure address, which localhost counts as."""
    ours = f"http://{request.param}:{site.port}"

    class Elsewhere(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(PAGE.replace("SITE", ours).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Elsewhere) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield ours, f"http://{OTHER_HOST}:{server.server_port}"
        server.shutdown()


def test_forms_frames_and_pictures_elsewhere_leave_the_cookies_alone(chromium, sites):
    ours, elsewhere = sites
    # Not a `phone`, which fails on the very framing that is refused here.
    with chromium.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(ours)
        page.get_by_role("button", name="Start a game").click()
        page.wait_for_url("**/games/*")
        before = {each["name"]: each["value"] for each in context.cookies()}
        for button in ("api", "start", "error"):
            page.goto(elsewhere)
            page.get_by_role("button", name=button).click()
            page.wait_for_url(f"{ours}/**")
        page.goto(elsewhere)
        page.evaluate(
            "url => fetch(url, {mode: 'no-cors', credentials: 'include'})", f"{ours}/api/v1/token"
        )
        page.get_by_role("link").click()
        expect(page.get_by_role("heading", name="In play")).to_be_visible()
        assert {each["name"]: each["value"] for each in context.cookies()} == before
