"""A list or a deck's file that a teacher sends in, and a deck's file to take away."""

import json
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from cosmopolis_app.language.decks import translated_file
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.rows import MOST_BYTES, MOST_MEGABYTES
from cosmopolis_app.services.classes import decks
from cosmopolis_app.syllabus.drafts import from_upload
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import attachment, file_name, for_caller, language_of, uploaded


async def upload(request: Request) -> dict[str, Any]:
    content = await uploaded(request, MOST_BYTES, Refusal("cities_too_big", most=MOST_MEGABYTES))
    make = partial(Hub.running().heavy.child.call, from_upload, language_of(request), content)
    return {"deck": await for_caller(request, decks.add_decks, make)}


async def download(request: Request) -> Response:
    draft = (await for_caller(request, decks.shelf, request.path_params["deck"])).draft
    if not (draft and draft.deck):
        raise Refusal("no_such_deck")
    file = json.dumps(translated_file(language_of(request), draft.deck), indent=1, ensure_ascii=False)
    return attachment(file_name(draft.name), file, "application/json")
