"""CSRF protection, response headers and size limits."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Response, current_app, request, session
from flask_wtf.csrf import CSRFProtect, generate_csrf
from werkzeug.middleware.proxy_fix import ProxyFix

from scorekeeper.web.http import cookies

MAX_REQUEST_BYTES = 2_500_000
"""A view that takes larger uploads says so with `allows_bytes`."""

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}

View = TypeVar("View", bound=Callable[..., object])
csrf = CSRFProtect()


def install(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        WTF_CSRF_TIME_LIMIT=None,  # a game outlasts any limit
    )
    if proxies := app.config["SETTINGS"].proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1)  # type: ignore[method-assign]
    cookies.install(app)
    app.before_request(_apply_size_limit)
    csrf.init_app(app)
    app.context_processor(lambda: {"csrf_token": csrf_token})
    app.jinja_env.globals["csrf_token"] = csrf_token
    app.after_request(_add_headers)


def csrf_token() -> str:
    if "csrf_token" not in session:
        session.permanent = True
    return str(generate_csrf())


def allows_bytes(limit: int, *, in_files: int = 0) -> Callable[[View], View]:
    """Raise one view's size limit. It must be known before the CSRF check reads the form.

    `in_files` is a higher one for uploaded files, which go to the disk and not into memory.
    """

    def mark(view: View) -> View:
        vars(view).update(max_bytes=limit, max_file_bytes=max(limit, in_files))
        return view

    return mark


def size_limit(view: object, content_type: str) -> int:
    name = "max_file_bytes" if content_type.startswith("multipart/form-data") else "max_bytes"
    return int(getattr(view, name, MAX_REQUEST_BYTES))


def _apply_size_limit() -> None:
    view = current_app.view_functions.get(request.endpoint or "")
    if limit := getattr(view, "max_bytes", None):
        request.max_form_memory_size = limit
        request.max_content_length = size_limit(view, request.content_type or "")


def _add_headers(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")
    if request.endpoint != "static":
        own = set(response.headers.keys())
        response.headers.extend(item for item in _HEADERS.items() if item[0] not in own)
    return response
