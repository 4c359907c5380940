"""Encrypts a message (RFC 8291), signs for it (RFC 8292) and posts it (RFC 8030).

Its libraries are large, so it is imported only when a room first needs it.
"""

import math
import time
from functools import lru_cache

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher

from vabank.errors import Malformed
from vabank.store.access import hashed
from vabank.store.subscriptions import Subscription

ANSWER_SECONDS = 10
_TOKEN_HOURS = 12
"""RFC 8292 allows 24, and a service's clock may be behind ours."""


class WebPush:
    UNREACHED = aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError
    """After these, no connection was made, so the service has not got the message."""

    def __init__(self, signing_key: str) -> None:
        # The strict check of the contact address refuses one with a port.
        self._vapid = Vapid(Vapid.from_raw(signing_key.encode()).private_key, {"no-strict": True})
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._session: aiohttp.ClientSession | None = None
        self._authorization = lru_cache(maxsize=64)(self._sign)

    def check_keys(self, p256dh: str, auth: str) -> None:
        try:
            _encrypt(p256dh, auth, b"trial")
        except ValueError:
            raise Malformed(
                "keys.p256dh: it is no point on the curve", "malformed", place="keys.p256dh"
            ) from None

    async def post(
        self, to: Subscription, message: bytes, subject: str, seconds_to_live: float
    ) -> tuple[int, str]:
        """Returns the service's status, and its Retry-After header if it has one."""
        headers = {
            "Authorization": self._authorization(to.service, to.site, int(time.time() // 3600)),
            "Content-Encoding": "aes128gcm",
            "TTL": str(math.ceil(seconds_to_live)),
            "Urgency": "high",
            # A later message about a table replaces one that waits. The service is not told the table's id.
            "Topic": hashed(to.auth + subject)[:32],
        }
        self._session = self._session or aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS, sock_connect=ANSWER_SECONDS / 2),
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            trust_env=True,
        )
        body = _encrypt(to.p256dh, to.auth, message)
        # A redirect could lead anywhere.
        async with self._session.post(
            to.endpoint, data=body, headers=headers, allow_redirects=False
        ) as response:
            return response.status, response.headers.get("Retry-After", "")

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _sign(self, service: str, site: str, hour: int) -> str:
        """One token serves for an hour, as Apple asks."""
        claims = {"aud": service, "sub": site, "exp": (hour + _TOKEN_HOURS) * 3600}
        return str(self._vapid.sign(claims)["Authorization"])


def _encrypt(p256dh: str, auth: str, message: bytes) -> bytes:
    pusher = WebPusher({"endpoint": "", "keys": {"p256dh": p256dh, "auth": auth}})
    return bytes(pusher.encode(message, "aes128gcm")["body"])
