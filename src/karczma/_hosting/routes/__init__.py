"""The routes that a server and a browser's worker share, in the order in which they are matched."""

from karczma._hosting.routes import api, challenges, learning, links, lobby, play, sets

ROUTES = [
    route
    for part in (api, play, lobby, learning, challenges, links, sets)
    for route in part.router.routes
]
