"""The routes that are not pages: the catalogue, and records to download."""

import gzip
import hashlib
import json
from functools import cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.language.catalogue import Language, language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.services.playing import download_record
from cosmopolis_app.web.cookies import cookie_in
from cosmopolis_app.web.hub import Hub
from cosmopolis_app.web.present.catalogue import browser_catalogue

_FORBIDDEN = ("no_cookie", "not_in_room", "removed", "room_locked")


@cache
def _script(language: Language) -> tuple[bytes, bytes, str]:
    text = f"window.catalogue = {json.dumps(browser_catalogue(language), separators=(',', ':'))};"
    body = f"{text}\ndocument.documentElement.lang = window.catalogue.lang;\n".encode()
    return body, gzip.compress(body), f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


async def _catalogue(request: Request) -> Response:
    body, packed, tag = _script(language_for(request.headers.get("accept-language", "")))
    headers = {"ETag": tag, "Vary": "Accept-Language, Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = packed, "gzip"
    return Response(body, media_type="text/javascript", headers=headers)


async def _record(request: Request) -> Response:
    cookie, given = cookie_in(request.headers.get("cookie", "")), request.path_params
    try:
        name, record = await Hub.running().call(download_record, cookie, given["code"], given["table"])
    except Refusal as refusal:
        sentence = explain(language_for(request.headers.get("accept-language", "")), refusal)
        return PlainTextResponse(sentence, 403 if refusal.reason in _FORBIDDEN else 404)
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(record, media_type="application/json", headers=headers)


def routes() -> Starlette:
    return Starlette(routes=[Route("/catalogue.js", _catalogue), Route("/r/{code}/record/{table}", _record)])
