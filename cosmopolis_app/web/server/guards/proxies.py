"""Believes what a named proxy says of a request's address, scheme and host, and nobody else."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from cosmopolis_app.web.server.guards.refusing import address_of

Network = IPv4Network | IPv6Network
_FORWARDED = (b"x-forwarded-", b"forwarded", b"x-real-ip")


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.rpartition("]" if text.startswith("[") else ":")[0].lstrip("[")
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _household(address: IPv4Address | IPv6Address) -> str:
    """A single line is given a whole /64, any part of which a caller could pick."""
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False).network_address)
    return str(address)


class TrustedProxies:
    def __init__(self, app: ASGIApp, proxies: Sequence[Network]) -> None:
        self.app, self._proxies = app, proxies

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app(scope if scope["type"] == "lifespan" else self._as_sent(scope), receive, send)

    def _as_sent(self, scope: Scope) -> Scope:
        headers, client, scheme = Headers(scope=scope), _parsed(address_of(scope)), scope["scheme"]
        kept = [(name, value) for name, value in scope["headers"] if not name.startswith(_FORWARDED)]
        if self._is_proxy(client):
            # Each proxy adds whom it heard from. What comes before the first stranger, the stranger wrote.
            hops = ",".join(headers.getlist("x-forwarded-for")).split(",")
            while self._is_proxy(client) and hops and (hop := _parsed(hops.pop())):
                client = hop
            if headers.get("x-forwarded-proto", "").split(",")[0].strip() in ("https", "wss"):
                scheme = "https" if scope["type"] == "http" else "wss"
            if host := headers.get("x-forwarded-host", "").split(",")[0].strip():
                kept = [(b"host", host.encode("latin-1")), *(pair for pair in kept if pair[0] != b"host")]
        return {
            **scope,
            "headers": kept,
            "scheme": scheme,
            "client": (_household(client) if client else "", 0),
        }
