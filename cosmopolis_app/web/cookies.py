"""The cookie that is a browser, and the middleware that hands it out and binds tab tokens to it."""

import hashlib
import re
import secrets
from urllib.parse import parse_qsl, urlencode

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "cosmopolis"
LANGUAGE_COOKIE = "cosmopolis-language"  # set by the page, in assets/js/catalogue.js
_LIFETIME = 400 * 24 * 3600  # the most that browsers allow


def cookie_in(header: str) -> str:
    """Empty unless the header has a cookie such as we hand out."""
    value = cookie_parser(header).get(COOKIE, "")
    return value if re.fullmatch(r"[\w-]{43}", value, re.ASCII) else ""


def language_in(header: str) -> str:
    return cookie_parser(header).get(LANGUAGE_COOKIE, "")


def set_cookie(headers: MutableHeaders, scope: Scope, name: str, value: str) -> None:
    secure = "; Secure" if scope["scheme"] == "https" else ""  # over plain http, browsers would drop it
    headers.append(
        "Set-Cookie", f"{name}={value}; Max-Age={_LIFETIME}; Path=/; HttpOnly; SameSite=Lax{secure}"
    )


def _bound(query: bytes, cookie: str) -> bytes:
    """Whoever sends a tab token gets that tab's state. Mixed with the cookie, a copied one is worthless."""
    pairs = dict(parse_qsl(query.decode("latin-1")))
    secret = cookie or secrets.token_urlsafe()
    pairs["token"] = hashlib.sha256(f"{secret}/{pairs.get('token')}".encode()).hexdigest()[:32]
    return urlencode(pairs).encode()


class CookieMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        cookie = cookie_in("; ".join(Headers(scope=scope).getlist("cookie")))
        path: str = scope["path"]
        if scope["type"] == "websocket":
            scope = {**scope, "query_string": _bound(scope["query_string"], cookie)}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if path.startswith(("/assets/", "/fonts/")) and message["status"] < 400:
                    headers["Cache-Control"] = "public, max-age=31536000, immutable"
                elif path.endswith((".svg", ".webp")) and message["status"] < 400:
                    headers["Cache-Control"] = (
                        "public, max-age=86400"  # cards need these while the link is down
                    )
                else:
                    headers.setdefault("Cache-Control", "no-cache")
                    # Sending it again keeps it from expiring.
                    value = cookie or secrets.token_urlsafe(32)
                    # A form posted from another site comes without the cookie; a new one would replace it.
                    if cookie or scope["method"] in ("GET", "HEAD"):
                        set_cookie(headers, scope, COOKIE, value)
            await send(message)

        await self.app(scope, receive, send_with_headers)
