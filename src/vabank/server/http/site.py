"""The names that the room answers to, and the proxies that it believes."""

import ipaddress
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias
from urllib.parse import urlsplit

from vabank.errors import Malformed, VabankError

Network: TypeAlias = ipaddress.IPv4Network | ipaddress.IPv6Network

_HOST = re.compile(r"(?:([a-z0-9_.-]{1,253})|\[([0-9a-f:.]{2,45})\])(?::[0-9]{1,5})?")
_PRIVATE = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal", ".test")
"""Nobody can register a name under these."""
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")


class WrongHost(VabankError):
    """Any site can point its own name at a home network, and its page would then count as the room's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CallerOrigin:
    """How one caller came in."""

    origins: tuple[str, ...]
    """Of the room's own page."""
    secure: bool
    link_address: str | None
    """For links, where the caller's own way in would not do for others."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    public_url: str | None = None
    proxies: tuple[Network, ...] = ()
    network_url: str | None = None

    def trusts(self, peer: str) -> bool:
        with suppress(ValueError):
            return any(ipaddress.ip_address(plain_address(peer)) in network for network in self.proxies)
        return False

    def caller_origin(self, host: str, https: bool, proxied: bool) -> CallerOrigin:
        """`host` is the header. Without a public URL, a trusted proxy vouches for it."""
        host, public = host.lower(), self.public_url
        name = found[1] or found[2] if (found := _HOST.fullmatch(host)) else ""
        known = _is_private(name) or (proxied and not public)
        if public:
            parts = urlsplit(public)
            # nginx's $host leaves out the port.
            if host == parts.netloc or host.strip("[]") == parts.hostname:
                return CallerOrigin(origins=(public,), secure=parts.scheme == "https", link_address=public)
            known = known or name == parts.hostname
        if not (name and known):
            raise WrongHost("the room does not know this name: start it with --public-url", "wrong-host")
        own = (f"https://{host}",) if https else (f"http://{host}", f"https://{host}")
        return CallerOrigin(
            origins=(*own, public) if public else own,
            secure=https or (proxied and (public or "").startswith("https:")),
            link_address=public or (self.network_url if name in _THIS_MACHINE else None),
        )


def plain_address(peer: str) -> str:
    """A port on `::` gives an IPv4 caller as `::ffff:1.2.3.4`."""
    return peer.removeprefix("::ffff:") if "." in peer else peer


def read_public_url(text: str) -> str:
    """As a browser writes it in an Origin header."""
    with suppress(ValueError):
        parts = urlsplit(text.strip() if "://" in text else f"https://{text.strip()}")
        name = (parts.hostname or "").encode("idna").decode()
        host = f"[{name}]" if ":" in name else name
        if parts.port not in (None, 443 if parts.scheme == "https" else 80):
            host += f":{parts.port}"
        more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        if parts.scheme in ("http", "https") and _HOST.fullmatch(host) and not more:
            return f"{parts.scheme}://{host}"
    raise Malformed("--public-url must be a site's address with no path, such as https://poker.example.org")


def read_proxies(texts: Iterable[str]) -> tuple[Network, ...]:
    found = []
    for word in " ".join(texts).replace(",", " ").split():
        try:
            words = ("127.0.0.1", "::1") if word == "localhost" else (word,)
            found += [ipaddress.ip_network(one, strict=False) for one in words]
        except ValueError:
            raise Malformed(
                f"--trusted-proxy takes an address or a network, like 127.0.0.1 or 10.0.0.0/8, not {word!r}"
            ) from None
    return tuple(found)


def _is_private(name: str) -> bool:
    name = name.removesuffix(".")
    return "." not in name or name.endswith(_PRIVATE) or ":" in name or name.replace(".", "").isdigit()
