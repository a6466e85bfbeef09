"""The cookie that is a browser, those that hold its choices, and the middleware that hands them out.

After seven days, Safari drops whatever a script has stored, but not a cookie that a response has set.
"""

import hashlib
import re
import secrets
from urllib.parse import parse_qsl, urlencode

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request, cookie_parser
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "cosmopolis"
LANGUAGE_COOKIE = "cosmopolis-language"  # assets/js/catalogue.js sets it, and the reload makes it ours
SWITCHES_COOKIE = "cosmopolis-switches"  # see assets/js/switches.js
# These are sent back as they came, so nothing else may pass for one.
_CHOICES = {
    LANGUAGE_COOKIE: re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8}){0,2}"),
    SWITCHES_COOKIE: re.compile(r"([a-z0-9_-]{1,40}=(yes|on|off)&?){0,40}"),
}
_LIFETIME = 400 * 24 * 3600  # the most that browsers allow


def cookie_in(header: str) -> str:
    """Empty unless the header has a cookie such as we hand out."""
    value = cookie_parser(header).get(COOKIE, "")
    return value if re.fullmatch(r"[\w-]{43}", value, re.ASCII) else ""


def language_in(header: str) -> str:
    return cookie_parser(header).get(LANGUAGE_COOKIE, "")


def set_cookie(headers: MutableHeaders, scope: Scope, name: str, value: str) -> None:
    hidden = "" if name in _CHOICES else "; HttpOnly"  # the page changes its language, and reads its switches
    secure = "; Secure" if scope["scheme"] == "https" else ""  # over plain http, browsers would drop it
    headers.append("Set-Cookie", f"{name}={value}; Max-Age={_LIFETIME}; Path=/{hidden}; SameSite=Lax{secure}")


def _renew_choices(headers: MutableHeaders, scope: Scope, sent: str) -> None:
    for name, value in cookie_parser(sent).items():
        if name in _CHOICES and _CHOICES[name].fullmatch(value):
            set_cookie(headers, scope, name, value)


async def keep_switches(request: Request) -> Response:
    switches = request.scope["query_string"].decode("latin-1")
    if not _CHOICES[SWITCHES_COOKIE].fullmatch(switches):
        return Response(status_code=400)
    response = Response(status_code=204)
    set_cookie(response.headers, request.scope, SWITCHES_COOKIE, switches)
    return response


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
        sent = "; ".join(Headers(scope=scope).getlist("cookie"))
        cookie = cookie_in(sent)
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
                        _renew_choices(headers, scope, sent)
            await send(message)

        await self.app(scope, receive, send_with_headers)
