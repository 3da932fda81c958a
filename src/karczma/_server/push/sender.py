"""Encrypting a notification, signing it, and handing it to a push service."""

from base64 import urlsafe_b64encode
from email.utils import mktime_tz, parsedate_tz
from functools import lru_cache
from time import time
from typing import Literal, NamedTuple

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPusher, WebPushException

from karczma._table.protocol.push import Subscription
from karczma._texts import printable

Outcome = Literal["sent", "ended", "refused", "failed"]  # only a failure is retried
_ANSWER_SECONDS = 10
_SENDS_A_SERVICE = 8  # at once, so that one that hangs holds up no other
_KEPT_SECONDS = 3 * 86400  # by the service, for a device that is off
_SIGNED_SECONDS = 12 * 3600
_REUSED_SECONDS = 6 * 3600  # Apple asks for a new token no more than once an hour
_MOST_TOKENS = 256
_LONGEST_CAUSE = 200
_BODY_BYTES = 4096
_ENCODING = "aes128gcm"


class Answer(NamedTuple):
    outcome: Outcome
    cause: str  # for the log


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
        self._authorization = lru_cache(_MOST_TOKENS)(self._sign)
        self._not_before: dict[str, float] = {}  # by endpoint
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit_per_host=_SENDS_A_SERVICE),
            timeout=aiohttp.ClientTimeout(total=_ANSWER_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def send(
        self, subscription: Subscription, service: str, topic: str, content: bytes
    ) -> Answer:
        """Encrypt a notification, post it to the device's push service, and return the outcome.

        A service keeps only the newest notification of a topic. No redirection is followed.
        """
        period_start = int(time()) // _REUSED_SECONDS * _REUSED_SECONDS
        headers = {"Content-Encoding": _ENCODING, "TTL": str(_KEPT_SECONDS), "Topic": topic}
        headers |= {"Urgency": "high", **self._authorization(service, period_start)}
        body = _encrypted(subscription, content)
        try:
            async with self._session.post(
                subscription.endpoint, data=body, headers=headers, allow_redirects=False
            ) as answer:
                outcome = _outcome(answer.status)
                if outcome == "failed":
                    self._hold_back(subscription, answer.headers.get("Retry-After", ""))
                cause = f"{answer.status} {await _explanation(answer)}"
        except (aiohttp.ClientError, TimeoutError) as error:
            outcome, cause = "failed", f"{type(error).__name__} {error}"
        # The rest of the address is the device's secret, and an answer may quote it.
        cause = cause.replace(subscription.endpoint.removeprefix(f"{service}/"), "...")
        return Answer(outcome, printable(" ".join(cause.split()))[:_LONGEST_CAUSE])

    def seconds_to_wait(self, subscription: Subscription) -> float:
        """Return what is left of the pause that the service asked for in `Retry-After`."""
        return max(self._not_before.get(subscription.endpoint, 0) - time(), 0)

    async def close(self) -> None:
        await self._session.close()

    def _sign(self, service: str, since: int) -> dict[str, str]:
        claims = {"aud": service, "sub": self._contact, "exp": since + _SIGNED_SECONDS}
        return dict(self._key.sign(claims))

    def _hold_back(self, subscription: Subscription, retry_after: str) -> None:
        now = time()
        self._not_before = {device: end for device, end in self._not_before.items() if end > now}
        self._not_before[subscription.endpoint] = now + seconds_asked(retry_after, now)


def seconds_asked(retry_after: str, now: float) -> float:
    """Read a `Retry-After` header, which holds either seconds or a date."""
    try:
        date = parsedate_tz(retry_after)
        seconds = mktime_tz(date) - now if date else int(retry_after)
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), _KEPT_SECONDS)


async def _explanation(answer: aiohttp.ClientResponse) -> str:
    """Return the start of the body. The status counts even if that never comes."""
    try:
        return (await answer.content.read(_BODY_BYTES)).decode(errors="replace")
    except (aiohttp.ClientError, TimeoutError):
        return ""


def _outcome(status: int) -> Outcome:
    if 200 <= status < 300:
        return "sent"
    if status in (404, 410):
        return "ended"
    return "failed" if status == 429 or status >= 500 else "refused"
