"""The routes beside the built files: the home page, the catalogue, maps, uploads and downloads."""

import json
from functools import cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cosmopolis_app.engine.record import IllegalMove, NotARecord, read_record
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.services import replay
from cosmopolis_app.services.playing import download_record
from cosmopolis_app.web.classes import routes as class_routes
from cosmopolis_app.web.decks import routes as deck_routes
from cosmopolis_app.web.desk import routes as desk_routes
from cosmopolis_app.web.home import routes as home_routes
from cosmopolis_app.web.live import shells
from cosmopolis_app.web.live.prepared import Prepared
from cosmopolis_app.web.live.requests import (
    attachment,
    explaining,
    for_caller,
    language_of,
    private,
    receiving,
    slowly,
    uploaded,
)
from cosmopolis_app.web.paper import routes as paper_routes
from cosmopolis_app.web.progress import routes as progress_routes
from cosmopolis_app.web.server import maps
from cosmopolis_app.web.ui.catalogue import browser_catalogue


@cache
def _script(language: Language) -> Prepared:
    catalogue = json.dumps(browser_catalogue(language), separators=(",", ":"), ensure_ascii=False)
    root = "Object.assign(document.documentElement, {lang: catalogue.lang, dir: catalogue.dir});"
    text = f"window.catalogue = {catalogue};\n{root}\n"
    return Prepared(text, "text/javascript")


async def _catalogue(request: Request) -> Response:
    return _script(language_of(request)).answer(request)


async def _no_script(request: Request) -> Response:
    """Without scripts a page is blank, and only a stylesheet can still put words on it."""
    words = language_of(request).text("Cosmopolis needs JavaScript. Switch it on in this browser’s settings.")
    look = "display: block; padding: 24px; background: #fff; color: #000; font: 18px sans-serif"
    css = f"body::before {{ content: {json.dumps(words, ensure_ascii=False)}; {look} }}"
    return Prepared(css, "text/css").answer(request)


async def _record(request: Request) -> Response:
    name, record = await for_caller(request, download_record, request.path_params["table"])
    return attachment(name, record, "application/json")


async def _upload_record(request: Request) -> dict[str, str]:
    language, too_big = language_of(request), NotARecord("record_too_big", most=replay.MOST_MEGABYTES)
    try:
        await slowly(read_record, content := await uploaded(request, replay.MOST_BYTES, too_big))
    except NotARecord as refusal:
        cause = explain(language, refusal)
        return {"problem": language.text("This file is not a game record: {cause}.", cause=cause)}
    except IllegalMove as illegal:
        where = {"move": illegal.move + 1, "round": illegal.round + 1}
        rule = explain(language, illegal.refusal)
        return {
            "problem": language.text("Move {move} of round {round} breaks a rule. {rule}", rule=rule, **where)
        }
    await for_caller(request, replay.keep_upload, content)
    return {}


def routes() -> Starlette:
    return Starlette(
        routes=[
            Route("/", private(home_routes.show)),
            Route("/", private(home_routes.go), methods=["POST"]),
            *shells.routes(),
            Route("/catalogue.js", _catalogue),
            Route("/no-script.css", _no_script),
            Route("/maps/{deck}.json", explaining(maps.borders)),
            Route("/records", receiving(_upload_record), methods=["POST"]),
            Route("/r/{code}/record/{table}", private(_record)),
            Route("/host/{code}/list", receiving(class_routes.class_list), methods=["POST"]),
            Route("/host/{code}/deck", receiving(deck_routes.upload), methods=["POST"]),
            Route("/host/{code}/decks/{deck}.json", private(deck_routes.download)),
            Route("/host/{code}/slips", private(class_routes.slips)),
            *(
                Route(f"/host/{{code}}/{name}", private(progress_routes.page), methods=["GET", "POST"])
                for name in ("progress", "report", "markbook")
            ),
            Route("/host/{code}/progress/parents", private(progress_routes.for_parents)),
            Route("/host/{code}/progress/comment", receiving(progress_routes.comment), methods=["POST"]),
            Route("/host/{code}/pupils/{pupil}.json", private(progress_routes.all_about)),
            Route("/host/{code}/report.{kind}", private(progress_routes.check_results)),
            Route("/host/{code}/markbook/{file}", private(progress_routes.marks_file)),
            Route("/host/{code}/paper/{what}", private(paper_routes.paper)),
            Route("/host/{code}/key", private(desk_routes.key)),
            Route("/desk/key", private(desk_routes.key)),
            Route("/desk/units", receiving(desk_routes.upload), methods=["POST"]),
            Route("/desk/units/{unit}.json", private(desk_routes.download)),
            Route("/host/{code}/results/{number:int}.{kind}", private(progress_routes.tournament_results)),
        ]
    )
