"""Links for other phones, and their QR codes."""

from urllib.parse import urlsplit

import segno
from flask import Flask, current_app, request
from markupsafe import Markup

from scorekeeper.web.http.addresses import lan_addresses


def install(app: Flask) -> None:
    app.jinja_env.globals.update(qr=qr, public_url=public_url, phones_can_join=phones_can_join)


def public_url(path: str) -> str:
    """An absolute link. "localhost" means nothing to a phone, so the LAN address stands in."""
    here = urlsplit(request.host_url)
    if _opened_locally() and current_app.config["SETTINGS"].lan and (lan := lan_addresses()):
        return f"{here.scheme}://{lan[0]}{f':{here.port}' if here.port else ''}{path}"
    return f"{here.scheme}://{here.netloc}{path}"


def phones_can_join() -> bool:
    return not _opened_locally() or bool(current_app.config["SETTINGS"].lan)


def qr(url: str, label: str) -> Markup:
    """Dark on white in either color scheme, as scanners expect."""
    svg = segno.make(url, micro=False, error="m").svg_inline(
        omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3
    )
    return Markup('<svg role="img" aria-label="{}"').format(label) + Markup(svg[len("<svg") :])


def _opened_locally() -> bool:
    return urlsplit(request.host_url).hostname in ("localhost", "127.0.0.1", "::1")
