"""The push services that the room posts to. A browser names its own, so any other address is refused."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from vabank.errors import Malformed

_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
# Narrower than a URL, so that no two parsers can read different hosts in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[A-Za-z0-9._~%:/?&=+@!$,;*-]*")
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class PushServices:
    listed: tuple[str, ...] = ()
    """The origins that the room's owner has added."""

    def service_of(self, endpoint: str) -> str | None:
        """The endpoint's origin, if the room may post there."""
        origin = _origin(found[1]) if (found := _ENDPOINT.fullmatch(endpoint)) else None
        return origin if origin and (origin in self.listed or _KNOWN.fullmatch(origin)) else None


def read_services(texts: Iterable[str]) -> PushServices:
    origins = []
    for word in " ".join(texts).replace(",", " ").split():
        found = _ENDPOINT.fullmatch((word if "://" in word else f"https://{word}").lower().rstrip("/") + "/")
        if not (found and found[0] == found[1] + "/" and (origin := _origin(found[1]))):
            raise Malformed(
                f"--push-service takes an address with no path, like https://push.example.org, not {word!r}"
            )
        origins.append(origin)
    return PushServices(tuple(origins))


def _origin(address: str) -> str | None:
    with suppress(ValueError):
        parts = urlsplit(address)
        port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
        return f"{parts.scheme}://{parts.hostname}{port}"
    return None
