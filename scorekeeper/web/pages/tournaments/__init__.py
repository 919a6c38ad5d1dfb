"""A league's tournaments: drawing them, following them, and running them."""

from scorekeeper.web.pages.tournaments import creating, matches, running, viewing
from scorekeeper.web.pages.tournaments.common import blueprint as blueprint

_VIEWS = (creating, matches, running, viewing)
