"""A list or a deck's file that a teacher sends in, and a deck's file to take away."""

import json
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.language.decks import translated_file
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.rows import MOST_BYTES, MOST_MEGABYTES
from cosmopolis_app.services.classes import decks
from cosmopolis_app.syllabus.drafts import from_upload
from cosmopolis_app.web.live.heavy import Busy
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import attachment, for_caller, language_of, uploaded


async def upload(request: Request) -> Response:
    language = language_of(request)
    if "x-cosmopolis" not in request.headers:  # which a form on another site cannot send
        raise Refusal("teacher_only")
    await for_caller(request, decks.shelf)  # before anything is read from a stranger
    try:
        content = await uploaded(request, MOST_BYTES, Refusal("cities_too_big", most=MOST_MEGABYTES))
        make = partial(Hub.running().heavy.child.call, from_upload, language, content)
        made = await for_caller(request, decks.add_decks, make)
    except Busy:
        raise  # it is no fault of the list
    except Refusal as refusal:
        return JSONResponse({"problem": explain(language, refusal)})
    return JSONResponse({"deck": made})


async def download(request: Request) -> Response:
    draft = (await for_caller(request, decks.shelf, request.path_params["deck"])).draft
    if not (draft and draft.deck):
        raise Refusal("no_such_deck")
    name = "-".join(["cosmopolis", *filter(str.isascii, bare_words(draft.name))])
    file = json.dumps(translated_file(language_of(request), draft.deck), indent=1, ensure_ascii=False)
    return attachment(f"{name}.json", file, "application/json")
