"""Makes tokens and invitations, and the hashes under which they are stored."""

import secrets
from hashlib import sha256

_TOKEN_BYTES = 24
_TOKEN_LENGTH = 32
_INVITE_LENGTH = 24


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def token_from(key: str, game: str) -> str:
    """Derive a game's token from a secret key, so that a repeated request gets the same one."""
    return digest(f"join:{game}:{key}")[:_TOKEN_LENGTH]


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def invite_of(host_token: str, revoked: int = 0) -> str:
    """Derive an invitation from the host's token, so that it can be shown again without being stored."""
    return digest(f"invite{revoked or ''}:{host_token}")[:_INVITE_LENGTH]
