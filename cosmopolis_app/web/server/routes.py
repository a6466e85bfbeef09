"""The routes that are not pages: the catalogue, and things to send, print and download."""

import asyncio
import gzip
import hashlib
import json
from functools import cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cosmopolis_app.engine.record import IllegalMove, NotARecord, read_record
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import replay
from cosmopolis_app.services.playing import download_record
from cosmopolis_app.web.classes import routes as class_routes
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import attachment, cookie_of, for_caller, language_of, private, uploaded
from cosmopolis_app.web.ui.catalogue import browser_catalogue


@cache
def _script(language: Language) -> tuple[bytes, bytes, str]:
    catalogue = json.dumps(browser_catalogue(language), separators=(",", ":"), ensure_ascii=False)
    text = f"window.catalogue = {catalogue};"
    body = f"{text}\ndocument.documentElement.lang = window.catalogue.lang;\n".encode()
    return body, gzip.compress(body), f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


async def _catalogue(request: Request) -> Response:
    body, packed, tag = _script(language_of(request))
    headers = {"ETag": tag, "Vary": "Accept-Language, Accept-Encoding, Cookie"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = packed, "gzip"
    return Response(body, media_type="text/javascript; charset=utf-8", headers=headers)


async def _record(request: Request) -> Response:
    name, record = await for_caller(request, download_record, request.path_params["table"])
    return attachment(name, record, "application/json")


async def _upload_record(request: Request) -> Response:
    """Answers with what is wrong with the file, or with nothing."""
    language = language_of(request)
    if "x-cosmopolis" not in request.headers:  # which a form on another site cannot send
        raise Refusal("malformed_request")
    try:
        content = await uploaded(
            request, replay.MOST_BYTES, NotARecord("record_too_big", most=replay.MOST_MEGABYTES)
        )
        await asyncio.to_thread(read_record, content)
        await Hub.running().call(replay.keep_upload, cookie_of(request), content)
    except NotARecord as refusal:
        problem = language.text("This file is not a game record: {cause}.", cause=explain(language, refusal))
    except IllegalMove as illegal:
        where = {
            "move": illegal.move + 1,
            "round": illegal.round + 1,
            "rule": explain(language, illegal.refusal),
        }
        problem = language.text("Move {move} of round {round} breaks a rule. {rule}", **where)
    except Refusal as refusal:
        problem = explain(language, refusal)
    else:
        problem = ""
    return PlainTextResponse(problem)


def routes() -> Starlette:
    return Starlette(
        routes=[
            Route("/catalogue.js", _catalogue),
            Route("/records", private(_upload_record), methods=["POST"]),
            Route("/r/{code}/record/{table}", private(_record)),
            Route("/host/{code}/list", private(class_routes.class_list), methods=["POST"]),
            Route("/host/{code}/slips", private(class_routes.slips)),
            Route("/host/{code}/report.{kind}", private(class_routes.check_results)),
            Route("/host/{code}/key", private(class_routes.key)),
            Route("/host/{code}/results/{number:int}.{kind}", private(class_routes.tournament_results)),
        ]
    )
