"""The documents of the pages at which people play, which name all their scripts at once.

Reflex's own is the same for every page, so a slow link would find the scripts one round trip after another.
"""

import json
from functools import cache, partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cosmopolis_app.web.built import PAGES
from cosmopolis_app.web.live.prepared import Prepared

PLAYED_AT = ("r", "c")  # how their addresses begin


def _needs(part: dict[str, Any]) -> list[str]:
    return [part["module"], *part["imports"]]


@cache
def scripts_of(kind: str) -> list[str]:
    (path,) = (PAGES / "assets").glob("manifest-*.js")
    manifest = json.loads(path.read_text("utf-8").partition("=")[2].strip("; \n"))
    routes = {each.get("path"): each for each in manifest["routes"].values()}
    parts = (manifest["entry"], manifest["routes"]["root"], routes[f"{kind}/:room_code"])
    return [*dict.fromkeys([manifest["url"], *(script for part in parts for script in _needs(part))])]


@cache
def _shell(kind: str) -> Prepared:
    built = (PAGES / "404.html").read_text("utf-8")
    links = "".join(
        f'<link rel="modulepreload" href="{each}"/>' for each in scripts_of(kind) if each not in built
    )
    return Prepared(built.replace("</head>", f"{links}</head>"), "text/html")


async def _answer(kind: str, request: Request) -> Response:
    return _shell(kind).answer(request)


def routes() -> list[Route]:
    return [Route(f"/{kind}/{{code}}", partial(_answer, kind)) for kind in PLAYED_AT]
