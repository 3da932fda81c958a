"""Who sits at a table. This is stored as JSON: a new field needs a default."""

import secrets
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import Field

from karczma._checking import Strict
from karczma._components.schema import Face, Words
from karczma._server.refusal import Refusal
from karczma._texts import Text

HOST = 0


class Answer(Strict):
    """To a question that is still to come."""

    round: Annotated[int, Field(ge=1, le=99)]
    phase: Literal["evening", "filling", "closing"]
    move: Words


class Orders(Strict):
    """What a person has left for the server to do. Only that person sees them."""

    draft: Literal["ask", "faces", "bot"] = "ask"
    faces: Annotated[list[Face], Field(max_length=6)] = []
    answers: Annotated[list[Answer], Field(max_length=40)] = []
    # Never played by the server: it is offered when the turn of `plan_round` comes.
    plan: Annotated[list[Words], Field(max_length=40)] = []
    plan_round: Annotated[int, Field(ge=0, le=99)] = 0


class Chair(Strict):
    """A person's seat has a member, and a bot too while it is left to one. An open seat has neither."""

    name: str | None = None
    member: int | None = None
    bot: str | None = None
    orders: Orders = Orders()

    @property
    def open(self) -> bool:
        return self.member is None and self.bot is None


class Seating(Strict):
    chairs: list[Chair]
    tokens: list[str]  # a hash for each member
    invite: str  # a hash too
    online: bool = False  # it has had an open seat
    hints: bool = False
    known_deal: bool = False
    rematch: str | None = None

    def member(self, token: str | None) -> int | None:
        """None for a spectator. A wrong token is refused rather than taken for one."""
        if token is None:
            return None
        if (hashed := digest(token)) not in self.tokens:
            raise Refusal(401, Text("no_token"))
        return self.tokens.index(hashed)

    def required(self, token: str | None) -> int:
        if (member := self.member(token)) is None:
            raise Refusal(401, Text("no_token"))
        return member

    def seats_of(self, member: int | None) -> list[int]:
        return [i for i, c in enumerate(self.chairs) if member is not None and c.member == member]

    def with_chair(self, seat: int, **changes: Any) -> "Seating":
        chairs = [
            c.model_copy(update=changes) if i == seat else c for i, c in enumerate(self.chairs)
        ]
        return self.model_copy(update={"chairs": chairs})

    @property
    def waiting(self) -> bool:
        return any(chair.open for chair in self.chairs)

    @property
    def allows_hints(self) -> bool:
        return self.hints or sum(c.member is not None or c.open for c in self.chairs) <= 1

    def players(self) -> list[dict[str, Any]]:
        """As a saved game lists them."""
        return [
            {"name": c.name} if c.name else {"bot": c.bot} if c.bot else {} for c in self.chairs
        ]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def invite_of(host_token: str) -> str:
    """Derived, so that the host can be told it again although only its hash is stored."""
    return digest(f"invite:{host_token}")[:24]
