"""What the routes that are not pages have in common."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.language.catalogue import Language, language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.web.cookies import cookie_in
from cosmopolis_app.web.hub import Hub

T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Response]]
_FORBIDDEN = ("no_cookie", "not_in_room", "removed", "room_locked", "teacher_only")
_STATUSES = {"too_many_guesses": 429, "not_saved": 503}


def language_of(request: Request) -> Language:
    return language_for(request.headers.get("accept-language", ""))


async def for_caller(request: Request, use_case: Callable[..., T], *args: Any) -> T:
    cookie = cookie_in(request.headers.get("cookie", ""))
    return await Hub.running().call(use_case, cookie, request.path_params["code"], *args)


def attachment(name: str, content: str | bytes, media_type: str) -> Response:
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


def private(endpoint: Endpoint) -> Endpoint:
    """Its answer is never cached, and a refusal is a sentence."""

    async def answer(request: Request) -> Response:
        try:
            response = await endpoint(request)
        except Refusal as refusal:
            status = 403 if refusal.reason in _FORBIDDEN else _STATUSES.get(refusal.reason, 404)
            response = PlainTextResponse(explain(language_of(request), refusal), status)
        response.headers["Cache-Control"] = "no-store"
        return response

    return answer
