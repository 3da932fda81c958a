"""JSON replies, and the HTTP status of each kind of error."""

import orjson
from pydantic import BaseModel
from starlette.datastructures import Headers
from starlette.responses import Response

from karczma._errors import Problem
from karczma._table.protocol.updates import Failure
from karczma._table.refusals import Conflict, Forbidden, UnknownToken
from karczma._texts import Text, language_of

NO_STORE = {"cache-control": "no-store"}
_RETRY_SECONDS = 10
_STATUSES: dict[type[Problem], int] = {UnknownToken: 401, Forbidden: 403, Conflict: 409}
_BAD_INPUT = 422


class HttpError(Problem):
    """A refusal that is the server's own, not a table's."""

    def __init__(self, status: int, text: Text) -> None:
        super().__init__(text)
        self.status = status


def status_of(error: Problem) -> int:
    return error.status if isinstance(error, HttpError) else _STATUSES.get(type(error), _BAD_INPUT)


def to_json(content: object) -> bytes:
    return orjson.dumps(content, default=BaseModel.model_dump)


def reply(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, NO_STORE, "application/json")


def explain(error: Problem, headers: Headers) -> Response:
    cause, status = error.text.values.get("why"), status_of(error)
    language = language_of(headers.get("accept-language", ""))
    failure: Failure = {
        "detail": error.text.say(language),
        "_shown": error.text.on_screen().say(language),
        "_code": cause.key if isinstance(cause, Text) else error.text.key,
    }
    response = reply(failure, status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = str(_RETRY_SECONDS)
    return response
