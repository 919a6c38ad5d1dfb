"""Where a form may send the browser next."""

import re

_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


def own_path(wanted: str) -> str:
    """That path if it is on this site, or else the home page."""
    return wanted if _OWN_PATH.fullmatch(wanted) else "/"
