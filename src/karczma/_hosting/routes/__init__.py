"""Every route that needs no network of its own. They are tried in this order."""

from karczma._hosting.routes import api, challenges, lobby, play, sets

ROUTES = [route for part in (api, play, lobby, challenges, sets) for route in part.router.routes]
