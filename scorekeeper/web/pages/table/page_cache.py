"""Table pages already drawn. Any process may forget them at any time."""

import re
from collections.abc import Callable
from threading import Lock

from cachetools import LRUCache
from flask import current_app

from scorekeeper.store.ids import new_id
from scorekeeper.web.http.gate import device
from scorekeeper.web.http.security import csrf_token

_MOST_BYTES = 16_000_000
_ONCE = re.compile(rb'(?<=name="once" value=")\w+')
# No page holds these bytes: users' text is refused if it has control characters.
_TOKEN_MARK, _ONCE_MARK = b"\x01", b"\x02"
_pages: LRUCache[tuple[object, ...], bytes] = LRUCache(_MOST_BYTES, getsizeof=len)
_lock = Lock()


def cached_page(game_id: str, draw: Callable[[], tuple[str, bool]]) -> bytes:
    """The page that anyone with this browser's roles was last shown at this version.

    `draw` passes the gate, and returns the page and whether time alone leaves it as it is.
    """
    glance = current_app.extensions["glance"]
    seen, token = glance(game_id, device()), csrf_token().encode()
    key = (current_app.secret_key, game_id, seen)
    with _lock:
        page = _pages.get(key)
    if page is not None:
        return page.replace(_TOKEN_MARK, token).replace(_ONCE_MARK, new_id().encode())
    text, lasting = draw()
    page = text.encode()
    # A second look makes sure that nothing changed while the page was drawn.
    if lasting and seen and len(page) < _MOST_BYTES // 10 and seen == glance(game_id, device()):
        with _lock:
            _pages[key] = _ONCE.sub(_ONCE_MARK, page.replace(token, _TOKEN_MARK))
    return page
