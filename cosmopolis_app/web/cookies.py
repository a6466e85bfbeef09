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


def _opens_a_page(scope: Scope, response: Message) -> bool:
    """Any other request may come without the cookie that the browser has, and a new one would replace it.

    Forms posted from other sites do, and so do the manifest, icons and older Safari's module scripts.
    """
    asked, names_a_file = Headers(scope=scope), "." in scope["path"].rpartition("/")[2]
    is_html = Headers(raw=response["headers"]).get("content-type", "").startswith("text/html")
    is_page = not names_a_file if response["status"] == 304 else is_html  # a 304 names no type
    if scope["method"] not in ("GET", "HEAD") or not is_page:
        return False
    if destination := asked.get("sec-fetch-dest"):  # never sent over plain http, nor by older Safari
        return destination == "document"
    accepted = asked.get("accept", "*/*")
    # Programs accept anything. So does Safari when it looks for an icon, and gets the page that says 404.
    return "text/html" in accepted or (not names_a_file and not accepted.startswith("image/"))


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
                    if _opens_a_page(scope, message):  # sending it again keeps it from expiring
                        set_cookie(headers, scope, COOKIE, cookie or secrets.token_urlsafe(32))
            await send(message)

        await self.app(scope, receive, send_with_headers)
