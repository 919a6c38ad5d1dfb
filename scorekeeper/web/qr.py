"""QR codes, and what templates need to offer a link to other phones."""

import segno
from flask import Flask
from markupsafe import Markup

from scorekeeper.web.http import network
from scorekeeper.web.http.addresses import is_local
from scorekeeper.web.http.network import phones_can_join, public_url

_MOST_CHARACTERS = 1100
"""The code of a longer link is too fine to scan from a phone's screen."""


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        qr=qr, public_url=public_url, phones_can_join=phones_can_join, network=network
    )


def qr(url: str, label: str) -> Markup:
    """Dark on white in either color scheme. A link that no phone could use gets no code."""
    if is_local(url) or len(url) > _MOST_CHARACTERS:
        return Markup()
    svg = segno.make(url, micro=False, error="m").svg_inline(
        omitsize=True, svgclass="qr", lineclass=None, light="#fff", border=3
    )
    return Markup('<svg role="img" aria-label="{}"').format(label) + Markup(svg[len("<svg") :])
