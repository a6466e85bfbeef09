"""How others can join a room or a class."""

from dataclasses import dataclass, field
from functools import lru_cache

import segno

from cosmopolis_app.web.addresses import Origin


@dataclass(frozen=True)
class Invite:
    letters: list[str] = field(default_factory=list)
    address: str = ""
    link: str = ""
    qr: str = ""  # empty if no other device could follow the link


def qr_code(link: str) -> str:
    return segno.make_qr(link[:500]).svg_data_uri(dark="#1b2a30", border=2, omitsize=True)


@lru_cache(maxsize=1024)
def invite(code: str, origin: Origin, route: str = "r") -> Invite:
    link = f"{origin.url}/{route}/{code}"
    return Invite(
        list(code), origin.url.removeprefix("http://"), link, qr_code(link) if origin.reachable else ""
    )
