"""How a guard turns a request or a socket away."""

import time

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.cookies import cookie_in, language_in


def address_of(scope: Scope) -> str:
    return (scope.get("client") or ("",))[0]


def cookies_of(scope: Scope) -> str:
    return "; ".join(Headers(scope=scope).getlist("cookie"))


def browser_of(scope: Scope) -> str:
    """Whom to count against. All who have no cookie at one address count as one."""
    return cookie_in(cookies_of(scope)) or address_of(scope)


def clock_setting() -> str:
    """Changes when the clock is set. Counts expire by that clock, so they must then start afresh."""
    return str(round(time.time() - time.monotonic()))


def sentence(scope: Scope, refusal: Refusal) -> str:
    accepted = Headers(scope=scope).get("accept-language", "")
    return explain(language_for(accepted, language_in(cookies_of(scope))), refusal)


async def refuse(scope: Scope, receive: Receive, send: Send, refusal: Refusal, status: int) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})  # before it is accepted, this is a 403
    else:
        response = PlainTextResponse(sentence(scope, refusal), status, {"Cache-Control": "no-store"})
        await response(scope, receive, send)
