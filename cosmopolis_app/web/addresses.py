"""An address at which other devices can reach this server, read from its interfaces."""

from ipaddress import IPv4Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

# Adapters that lead only to containers, virtual machines and tunnels.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "tun",
    "utun",
    "tailscale",
)


_INSIDE = (".localhost", ".local", ".lan", ".internal", ".intranet", ".home", ".home.arpa")


def lan_addresses() -> list[str]:
    """The likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                found.append((virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found, key=lambda entry: entry[:2])]


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def is_local(host: str) -> bool:
    """Whether the host means, to every computer, that computer itself."""
    try:
        return ip_address(host).is_loopback or is_everywhere(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class Listener(NamedTuple):
    host: str
    port: int
    public_url: str = ""  # of a proxy or a tunnel in front

    def url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    def own_url(self) -> str:
        return self.url("localhost" if is_everywhere(self.host) else self.host)

    def shared_urls(self) -> list[str]:
        if self.public_url:
            return [self.public_url]
        if is_everywhere(self.host):
            return [self.url(address) for address in lan_addresses()]
        return [] if is_local(self.host) else [self.url(self.host)]

    def has_left(self, printed: str, origin: "Origin") -> bool:
        """Whether an address that was printed no longer leads here, now that `origin` does."""
        if not printed or not origin.reachable or printed == origin.url or printed in self.shared_urls():
            return False
        old = urlsplit(printed)
        is_name = not (old.hostname or "").replace(".", "").isdigit()
        return bool(self.public_url) or not is_name or old.port != urlsplit(origin.url).port

    def invitation(self, origin: str) -> "Origin":
        """Where to send others, given the origin that one browser used."""
        if self.public_url:
            return Origin(self.public_url, True)
        try:
            host = urlsplit(origin).hostname
        except ValueError:
            host = None
        if host and not is_local(host):
            return Origin(origin, True)
        shared = self.shared_urls()
        return Origin(shared[0], True) if shared else Origin(origin if host else self.own_url(), False)


class Origin(NamedTuple):
    url: str
    reachable: bool  # from other devices

    @property
    def is_on_the_internet(self) -> bool:
        """As far as its name tells: a firewall may still be in the way."""
        host = urlsplit(self.url).hostname or ""
        try:
            return ip_address(host).is_global
        except ValueError:
            return "." in host and not host.endswith(_INSIDE)
