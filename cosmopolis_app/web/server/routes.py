"""The routes beside the built files: the home page, the catalogue, maps, uploads and downloads."""

import asyncio
import gzip
import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from cosmopolis_app.atlas.borders import outlines
from cosmopolis_app.atlas.projection import Frame, read_frame
from cosmopolis_app.engine.record import IllegalMove, NotARecord, read_record
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import replay, visits
from cosmopolis_app.services.playing import download_record
from cosmopolis_app.web.classes import routes as class_routes
from cosmopolis_app.web.classes.unit import markbook
from cosmopolis_app.web.decks import routes as deck_routes
from cosmopolis_app.web.home.early_page import early_page
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import attachment, cookie_of, for_caller, language_of, private, uploaded
from cosmopolis_app.web.paper import routes as paper_routes
from cosmopolis_app.web.ui.catalogue import browser_catalogue

_LONGEST_FORM = 4096
_MAPMAKER = ThreadPoolExecutor(1, "maps")  # so that a class which asks for one map has it drawn once


class _Prepared:
    """A text in one language, packed once, which a browser may keep for as long as its tag holds."""

    def __init__(self, text: str, media_type: str) -> None:
        self._body, self._media_type = text.encode(), media_type
        self._packed = gzip.compress(self._body)
        self._tag = f'W/"{hashlib.sha256(self._body).hexdigest()[:16]}"'

    def answer(self, request: Request) -> Response:
        body, headers = self._body, {"ETag": self._tag, "Vary": "Accept-Language, Accept-Encoding, Cookie"}
        if request.headers.get("if-none-match") == self._tag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = self._packed, "gzip"
        return Response(body, media_type=self._media_type, headers=headers)


@cache
def _script(language: Language) -> _Prepared:
    catalogue = json.dumps(browser_catalogue(language), separators=(",", ":"), ensure_ascii=False)
    root = "Object.assign(document.documentElement, {lang: catalogue.lang, dir: catalogue.dir});"
    text = f"window.catalogue = {catalogue};\n{root}\n"
    return _Prepared(text, "text/javascript")


@cache
def _home_page(language: Language) -> _Prepared:
    return _Prepared(early_page(language), "text/html")


async def _catalogue(request: Request) -> Response:
    return _script(language_of(request)).answer(request)


async def _no_script(request: Request) -> Response:
    """Without scripts a page is blank, and only a stylesheet can still put words on it."""
    words = language_of(request).text("Cosmopolis needs JavaScript. Switch it on in this browser’s settings.")
    look = "display: block; padding: 24px; background: #fff; color: #000; font: 18px sans-serif"
    css = f"body::before {{ content: {json.dumps(words, ensure_ascii=False)}; {look} }}"
    return _Prepared(css, "text/css").answer(request)


@lru_cache(maxsize=64)
def drawn(frame: Frame) -> _Prepared:
    return _Prepared(json.dumps(outlines(frame), separators=(",", ":")), "application/json")


async def _map(request: Request) -> Response:
    """Its name holds the frame, so a deck that is only in an uploaded record has a map too."""
    try:
        frame = read_frame(request.path_params["name"])
    except ValueError:
        return Response(status_code=404)
    return (await asyncio.get_running_loop().run_in_executor(_MAPMAKER, drawn, frame)).answer(request)


async def _home(request: Request) -> Response:
    return _home_page(language_of(request)).answer(request)


async def _join(request: Request) -> Response:
    """The code box, for a page whose scripts or socket are not there yet."""
    language, typed = language_of(request), ""
    try:
        form = await uploaded(request, _LONGEST_FORM, Refusal("not_a_code"))
        typed = parse_qs(form.decode(errors="replace")).get("code", [""])[0]
        return RedirectResponse(await Hub.running().call(visits.knock, cookie_of(request), typed), 303)
    except Refusal as refusal:
        return HTMLResponse(early_page(language, typed, explain(language, refusal)), 422)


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
            Route("/", _home),
            Route("/", private(_join), methods=["POST"]),
            Route("/catalogue.js", _catalogue),
            Route("/no-script.css", _no_script),
            Route("/maps/{name}.json", _map),
            Route("/records", private(_upload_record), methods=["POST"]),
            Route("/r/{code}/record/{table}", private(_record)),
            Route("/host/{code}/list", private(class_routes.class_list), methods=["POST"]),
            Route("/host/{code}/deck", private(deck_routes.upload), methods=["POST"]),
            Route("/host/{code}/decks/{deck}.json", private(deck_routes.download)),
            Route("/host/{code}/slips", private(class_routes.slips)),
            Route("/host/{code}/report.{kind}", private(class_routes.check_results)),
            Route("/host/{code}/markbook", private(markbook.page)),
            Route("/host/{code}/markbook/{file}", private(markbook.download)),
            Route("/host/{code}/paper/{what}", private(paper_routes.paper)),
            Route("/host/{code}/key", private(class_routes.key)),
            Route("/host/{code}/results/{number:int}.{kind}", private(class_routes.tournament_results)),
        ]
    )
