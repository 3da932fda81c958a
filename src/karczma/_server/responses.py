"""Answers and errors as HTTP responses."""

import msgspec
from aiohttp import web
from pydantic_core import to_jsonable_python

from karczma._errors import Problem
from karczma._hosting.failures import failure_of, status_of
from karczma._texts import language_of

_NO_STORE = {"Cache-Control": "no-store"}
_RETRY_SECONDS = 10
# It gives the same JSON as pydantic, in a third of the time.
encode = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


def json_response(content: object, status: int = 200) -> web.Response:
    """Return the content as JSON. Bytes are JSON already, and None is an empty body."""
    if content is None:
        return web.Response(status=status)
    body = content if isinstance(content, bytes) else encode(content)
    return web.Response(
        body=body, status=status, headers=_NO_STORE, content_type="application/json"
    )


def error_response(error: Problem, request: web.Request) -> web.Response:
    """Explain the error in the request's language."""
    status, language = status_of(error), language_of(request.headers.get("Accept-Language", ""))
    response = json_response(failure_of(error, language), status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = str(_RETRY_SECONDS)
    return response
