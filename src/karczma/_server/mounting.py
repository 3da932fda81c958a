"""Serving under a path. A proxy may pass the path on or take it off, so both are answered."""

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class Mounted:
    def __init__(self, app: ASGIApp, path: str) -> None:
        self.app = app
        self.path = path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = scope.get("path", "")
        if asked == self.path and scope["type"] == "http":  # the page's addresses are relative
            await RedirectResponse(f"{self.path}/")(scope, receive, send)
        elif asked.startswith(f"{self.path}/"):
            await self.app({**scope, "path": asked.removeprefix(self.path)}, receive, send)
        else:
            await self.app(scope, receive, send)
