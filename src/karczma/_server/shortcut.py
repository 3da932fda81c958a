"""A way past the web framework for what every move takes. Its layers cost as much as the move."""

from fastapi import FastAPI, Request, WebSocket
from starlette.types import Receive, Scope, Send

from karczma._errors import Problem
from karczma._hosting.routes import ROUTES
from karczma._hosting.routing import pattern_of
from karczma._server import sockets
from karczma._server.replies import explain
from karczma._server.routes import endpoint

_BUSIEST = ("/api/games/{id}/moves", "/_/games/{id}/commands")


class Shortcut:
    def __init__(self, app: FastAPI) -> None:
        self.app = app
        self.socket = pattern_of(sockets.PATH)
        self.posts = [(pattern_of(r.path), endpoint(r)) for r in ROUTES if r.path in _BUSIEST]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self.app
        if scope["type"] == "websocket" and (found := self.socket.fullmatch(scope["path"])):
            await sockets.watch(WebSocket(scope, receive, send), found["id"])
            return
        for pattern, answer in self.posts if scope.get("method") == "POST" else ():
            if found := pattern.fullmatch(scope["path"]):
                scope["path_params"] = found.groupdict()
                request = Request(scope, receive)
                try:
                    response = await answer(request)
                except Problem as error:
                    response = explain(error, request.headers)
                await response(scope, receive, send)
                return
        await self.app(scope, receive, send)
