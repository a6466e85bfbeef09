"""The routes about the server itself: its health, its passwords, and who runs it."""

import asyncio
import hmac
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import visits
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.web.cookies import cookie_in, keep_switches, set_cookie
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import language_of
from cosmopolis_app.web.server.guards.callers import PASS_COOKIES, Passwords, pass_for
from cosmopolis_app.web.server.privacy import Operator, privacy_page

_PATIENCE = 4  # seconds
_LONGEST_FORM = 4096


async def _database_answers() -> bool:
    try:
        return await asyncio.wait_for(Hub.running().call(visits.is_beating), _PATIENCE)
    except (Refusal, TimeoutError):
        return False


async def _typed_password(request: Request) -> str:
    form = b""
    async for chunk in request.stream():
        if len(form := form + chunk) > _LONGEST_FORM:
            return ""
    return parse_qs(form.decode(errors="replace")).get("password", [""])[0].strip()


def server_routes(backend: Backend, passwords: Passwords, operator: Operator) -> Starlette:
    async def health(_: Request) -> Response:
        database, bus = await asyncio.gather(_database_answers(), asyncio.to_thread(backend.bus.answers))
        status = 200 if database and bus else 503
        return JSONResponse({"database": database, "bus": bus}, status, {"Cache-Control": "no-store"})

    async def give_password(request: Request) -> Response:
        """A real post, since only a response can set a cookie that scripts cannot read."""
        typed, cookie = await _typed_password(request), cookie_in(request.headers.get("cookie", ""))
        asks_for_class = "class" in request.query_params
        password = passwords[is_for_classes := asks_for_class and bool(passwords.for_classes)]
        response = RedirectResponse("/host" if is_for_classes else "/", 303)
        try:
            if not cookie:
                raise Refusal("no_cookie")
            if password:
                backend.limits.note_password(right=hmac.compare_digest(typed.encode(), password.encode()))
                set_cookie(
                    response.headers, request.scope, PASS_COOKIES[is_for_classes], pass_for(password, cookie)
                )
        except Refusal as refusal:
            return RedirectResponse(f"/password?{refusal.reason}{'&class' * asks_for_class}", 303)
        return response

    async def privacy(request: Request) -> Response:
        return HTMLResponse(privacy_page(language_of(request), operator, backend))

    return Starlette(
        routes=[
            Route("/healthz", health),
            Route("/password", give_password, methods=["POST"]),
            Route("/privacy", privacy),
            Route("/switches", keep_switches, methods=["POST"]),
        ]
    )
