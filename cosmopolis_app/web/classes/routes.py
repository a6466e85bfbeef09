"""What a teacher sends and takes away: class lists, slips and the key."""

from dataclasses import asdict
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from cosmopolis_app.language.class_lists import ENCODINGS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.columns import Columns
from cosmopolis_app.roster.reading import Choices, read_roster
from cosmopolis_app.roster.rows import MOST_BYTES, MOST_MEGABYTES
from cosmopolis_app.services.classes import keys, pupils
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.classes import printouts
from cosmopolis_app.web.classes.list_preview import preview
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import for_caller, language_of, slowly, uploaded


def _origin(request: Request) -> Origin:
    return Hub.running().listener.invitation(f"{request.url.scheme}://{request.url.netloc}")


async def slips(request: Request) -> Response:
    name, listed = await for_caller(request, pupils.slips, None)
    if _origin(request).reachable:
        await for_caller(request, pupils.note_slips_address, _origin(request).url)
    page = await slowly(printouts.slips_page, language_of(request), _origin(request), name, listed)
    return HTMLResponse(page)


async def key(request: Request) -> Response:
    name, secret = await for_caller(request, keys.show_key)
    return HTMLResponse(
        printouts.key_page(
            language_of(request), _origin(request), name or request.path_params["code"], secret
        )
    )


def _choices(request: Request) -> Choices:
    def numbers(name: str) -> list[int]:
        return [int(n) for n in wishes[name].split(",")] if wishes.get(name) else []

    wishes = request.query_params
    if (encoding := wishes.get("encoding") or None) and encoding not in ENCODINGS:
        raise Refusal("malformed_request")
    try:
        columns = Columns(*(None if n < 0 else n for n in chosen)) if (chosen := numbers("columns")) else None
        ticked, unticked = frozenset(numbers("ticked")), frozenset(numbers("unticked"))
    except (ValueError, TypeError):
        raise Refusal("malformed_request") from None
    return Choices(columns, wishes.get("sheet") or None, encoding, ticked, unticked)


async def class_list(request: Request) -> dict[str, Any]:
    """The file comes again for each preview and for saving, so the server never keeps it."""
    choices = _choices(request)
    content = await uploaded(request, MOST_BYTES, Refusal("list_too_big", most=MOST_MEGABYTES))
    roster = await slowly(Hub.running().heavy.child.call, read_roster, content, choices)
    if "save" in request.query_params:
        await for_caller(request, pupils.import_list, roster.pupils)
    known = await for_caller(request, pupils.already_listed, roster.pupils)
    return asdict(await slowly(preview, language_of(request), roster, known))
