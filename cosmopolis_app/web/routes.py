"""The routes that are not pages: the catalogue, and things to send, print and download."""

import gzip
import hashlib
import json
from functools import cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.playing import download_record
from cosmopolis_app.web import class_routes
from cosmopolis_app.web.present.catalogue import browser_catalogue
from cosmopolis_app.web.requests import attachment, for_caller, language_of, private


@cache
def _script(language: Language) -> tuple[bytes, bytes, str]:
    text = f"window.catalogue = {json.dumps(browser_catalogue(language), separators=(',', ':'))};"
    body = f"{text}\ndocument.documentElement.lang = window.catalogue.lang;\n".encode()
    return body, gzip.compress(body), f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


async def _catalogue(request: Request) -> Response:
    body, packed, tag = _script(language_of(request))
    headers = {"ETag": tag, "Vary": "Accept-Language, Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = packed, "gzip"
    return Response(body, media_type="text/javascript", headers=headers)


async def _record(request: Request) -> Response:
    name, record = await for_caller(request, download_record, request.path_params["table"])
    return attachment(name, record, "application/json")


def routes() -> Starlette:
    return Starlette(
        routes=[
            Route("/catalogue.js", _catalogue),
            Route("/r/{code}/record/{table}", private(_record)),
            Route("/host/{code}/list", private(class_routes.class_list), methods=["POST"]),
            Route("/host/{code}/slips", private(class_routes.slips)),
            Route("/host/{code}/key", private(class_routes.key)),
            Route("/host/{code}/results/{number:int}.{kind}", private(class_routes.tournament_results)),
        ]
    )
