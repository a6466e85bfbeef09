"""Tells browsers what our pages never do."""

import base64
import hashlib
import re
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'{scripts}; connect-src 'self'{socket}; "
    "style-src 'self' 'unsafe-inline'; "  # React sets style attributes, and Reflex makes <style> elements
    "img-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; media-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# Scripts, styles and fonts obey their page's policy, and one of their own is half of each small file's bytes.
_PARTS = ("/assets/", "/fonts/", "/js/")
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",  # some addresses hold a key
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
}
_OVER_HTTPS = {"Strict-Transport-Security": "max-age=31536000", "Cross-Origin-Opener-Policy": "same-origin"}


def inline_script_hashes(pages: Path) -> list[str]:
    scripts = {
        script
        for page in pages.rglob("*.html")
        for script in re.findall(r"<script\b[^>]*>(.*?)</script>", page.read_text("utf-8"), re.DOTALL)
    }
    digests = (hashlib.sha256(script.encode()).digest() for script in scripts if script)
    return sorted(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


class SecurityHeaders:
    def __init__(self, app: ASGIApp, pages: Path) -> None:
        self.app, self._scripts = app, "".join(f" {each}" for each in inline_script_hashes(pages))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                host = Headers(scope=scope).get("host", "")
                # To Safari before 15.4, which old school tablets have, 'self' doesn't cover sockets.
                socket = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]+", host) else ""
                headers = MutableHeaders(scope=message)
                if message["status"] >= 400 or not scope["path"].startswith(_PARTS):
                    headers["Content-Security-Policy"] = _POLICY.format(scripts=self._scripts, socket=socket)
                else:  # Reflex adds Origin, which would void what the home page has fetched ahead
                    headers["Vary"] = "Accept-Encoding"
                headers.update(_ALWAYS | _OVER_HTTPS if scope["scheme"] == "https" else _ALWAYS)
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
