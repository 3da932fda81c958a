"""A request that is turned down, and how that is answered."""

from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.responses import Response

from karczma._errors import Problem
from karczma._texts import LANGUAGES, Text


class Refusal(Problem):
    def __init__(self, status: int, text: Text) -> None:
        super().__init__(text)
        self.status = status


def reply(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, {"cache-control": "no-store"}, "application/json")


def explain(error: Problem, headers: Headers) -> Response:
    """Any other bad input is a 422. `code` is the innermost cause, for the page to act on."""
    language = headers.get("accept-language", "")[:2].lower()
    detail = error.text.say(language if language in LANGUAGES else "en")
    cause = error.text.values.get("why")
    code = cause.key if isinstance(cause, Text) else error.text.key
    status = error.status if isinstance(error, Refusal) else 422
    response = reply({"detail": detail, "_code": code}, status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = "10"
    return response
