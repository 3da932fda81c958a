"""Encrypting a notice, signing it, and handing it to a push service."""

from base64 import urlsafe_b64encode
from time import time
from typing import Literal

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPusher, WebPushException

from karczma._table.protocol.push import Subscription

Outcome = Literal["sent", "ended", "refused", "failed"]  # only the last may pass
_ANSWER_SECONDS = 10
_SENDS_A_SERVICE = 8  # at once, so that one that hangs holds up no other
_KEPT_SECONDS = 3 * 86400  # by the service, for a device that is off
_SIGNED_SECONDS = 12 * 3600
_ENCODING = "aes128gcm"


def new_private_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def can_encrypt_for(subscription: Subscription) -> bool:
    try:
        _encrypted(subscription, b"?")
    except (ValueError, IndexError, WebPushException):
        return False
    return True


def _encrypted(subscription: Subscription, content: bytes) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(pusher.encode(content, _ENCODING)["body"])


class Sender:
    def __init__(self, private_key: str, contact: str) -> None:
        self._key = Vapid.from_pem(private_key.encode())
        self._key.conf["no-strict"] = True  # it would refuse a contact with a port or a path
        self._contact = contact
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit_per_host=_SENDS_A_SERVICE),
            timeout=aiohttp.ClientTimeout(total=_ANSWER_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def send(
        self, subscription: Subscription, service: str, topic: str, content: bytes
    ) -> Outcome:
        """A service keeps only the newest notice of a topic. No redirection is followed."""
        claims = {"aud": service, "sub": self._contact, "exp": int(time()) + _SIGNED_SECONDS}
        headers = {"Content-Encoding": _ENCODING, "TTL": str(_KEPT_SECONDS), "Topic": topic}
        headers |= {"Urgency": "high", **self._key.sign(claims)}
        body = _encrypted(subscription, content)
        try:
            async with self._session.post(
                subscription.endpoint, data=body, headers=headers, allow_redirects=False
            ) as answer:
                return _outcome(answer.status)
        except (aiohttp.ClientError, TimeoutError):
            return "failed"

    async def close(self) -> None:
        await self._session.close()


def _outcome(status: int) -> Outcome:
    if 200 <= status < 300:
        return "sent"
    if status in (404, 410):
        return "ended"
    return "failed" if status == 429 or status >= 500 else "refused"
