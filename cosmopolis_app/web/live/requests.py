"""What the routes that are not pages have in common."""

from collections.abc import Awaitable, Callable
from typing import Any, ParamSpec, TypeVar

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response

from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.language.catalogue import Language, language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import query
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.web.cookies import language_in
from cosmopolis_app.web.live.actors import own_browser
from cosmopolis_app.web.live.heavy import Busy
from cosmopolis_app.web.live.hub import Hub

P = ParamSpec("P")
T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Response]]
_IS_TEACHER = query(as_teacher)
_FORBIDDEN = ("no_cookie", "not_in_room", "removed", "room_locked", "teacher_only", "owner_only", "no_desk")
_STATUSES = {"too_many_guesses": 429, "too_much_waiting": 429, "not_saved": 503, "server_busy": 503}


def language_of(request: Request) -> Language:
    return language_for(
        request.headers.get("accept-language", ""), language_in(request.headers.get("cookie", ""))
    )


def actor_of(request: Request) -> Actor:
    return Actor(own_browser(), request.path_params.get("code", ""))


async def for_caller(request: Request, use_case: Callable[..., T], *args: Any) -> T:
    return await Hub.running().call(use_case, actor_of(request), *args)


async def slowly(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """When it is the caller's turn in the queue for slow work."""
    return await Hub.running().heavy.slow.run(function, *args, **kwargs)


async def uploaded(request: Request, most_bytes: int, too_big: Refusal) -> bytes:
    """The page says how large its file is, and doesn't send one that is too large."""
    for size in (request.query_params.get("size", ""), request.headers.get("content-length", "")):
        if size.isascii() and size.isdigit() and int(size[:18]) > most_bytes:
            raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_big
    return bytes(body)


def file_name(*words: str, ending: str = "json") -> str:
    """Of what may be anybody's text."""
    return "-".join(["cosmopolis", *filter(str.isascii, bare_words(" ".join(words)))]) + f".{ending}"


def attachment(name: str, content: str | bytes, media_type: str) -> Response:
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )


def explaining(endpoint: Endpoint) -> Endpoint:
    """A refusal is a sentence."""

    async def answer(request: Request) -> Response:
        try:
            return await endpoint(request)
        except Refusal as refusal:
            if refusal.reason in ("teacher_only", "no_desk") and "text/html" in request.headers.get(
                "accept", ""
            ):
                return RedirectResponse("/host", 303)  # a bookmark on a new laptop: that page takes the key
            status = 403 if refusal.reason in _FORBIDDEN else _STATUSES.get(refusal.reason, 404)
            return PlainTextResponse(explain(language_of(request), refusal), status)

    return answer


def private(endpoint: Endpoint) -> Endpoint:
    """The same, and its answer is never cached."""

    async def answer(request: Request) -> Response:
        response = await explaining(endpoint)(request)
        response.headers["Cache-Control"] = "no-store"
        return response

    return answer


def receiving(endpoint: Callable[[Request], Awaitable[dict[str, Any]]]) -> Endpoint:
    """For a file that is sent in. What is wrong with it comes back as its `problem`."""

    async def answer(request: Request) -> Response:
        if "x-cosmopolis" not in request.headers:  # which a form on another site cannot send
            raise Refusal("teacher_only")
        if "code" in request.path_params:  # of a class: nothing is read from a stranger
            await for_caller(request, _IS_TEACHER)
        try:
            return JSONResponse(await endpoint(request))
        except Busy:
            raise  # it is no fault of the file
        except Refusal as refusal:
            return JSONResponse({"problem": explain(language_of(request), refusal)})

    return private(answer)
