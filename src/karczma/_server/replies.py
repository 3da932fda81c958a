"""Answers and errors as HTTP responses."""

import msgspec
from pydantic_core import to_jsonable_python
from starlette.datastructures import Headers
from starlette.responses import Response

from karczma._errors import Problem
from karczma._hosting.failures import failure_of, status_of
from karczma._texts import language_of

_NO_STORE = {"cache-control": "no-store"}
_RETRY_SECONDS = 10
# As pydantic would, in a third of the time.
encode = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


def reply(content: object, status: int = 200) -> Response:
    """Bytes are JSON already."""
    if content is None:
        return Response(status_code=status)
    body = content if isinstance(content, bytes) else encode(content)
    return Response(body, status, _NO_STORE, "application/json")


def explain(error: Problem, headers: Headers) -> Response:
    status, language = status_of(error), language_of(headers.get("accept-language", ""))
    response = reply(failure_of(error, language), status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = str(_RETRY_SECONDS)
    return response
