"""What a teacher sends and takes away: class lists and slips."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.class_lists import ENCODINGS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.columns import Columns
from cosmopolis_app.roster.reading import Choices, read_roster
from cosmopolis_app.roster.rows import MOST_BYTES, MOST_MEGABYTES
from cosmopolis_app.services.classes import pupils
from cosmopolis_app.services.classes.pupils import Slip
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.classes.list_preview import preview
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.requests import for_caller, language_of, slowly, uploaded
from cosmopolis_app.web.ui.invitation import qr_code
from cosmopolis_app.web.ui.printed import rendered


def origin_of(request: Request) -> Origin:
    return Hub.running().listener.invitation(f"{request.url.scheme}://{request.url.netloc}")


async def slips(request: Request) -> Response:
    name, listed = await for_caller(request, pupils.slips, None)
    if origin_of(request).reachable:
        await for_caller(request, pupils.note_slips_address, origin_of(request).url)
    page = await slowly(slips_page, language_of(request), origin_of(request), name, listed)
    return HTMLResponse(page)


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


def tickets_page(
    language: Language, title: str, origin: Origin, path: str, tickets: list[tuple[str, ...]]
) -> str:
    address = origin.url.removeprefix("http://") + path
    return rendered(
        "tickets", language, title=title, address=address, reachable=origin.reachable, tickets=tickets
    )


def slips_page(language: Language, origin: Origin, class_name: str, slips: Sequence[Slip]) -> str:
    tickets: list[tuple[str, ...]] = [
        (
            language.person(name),
            " · ".join(filter(None, (class_name, id))),
            in_groups(code),
            qr_code(f"{origin.url}/p/{code}"),
        )
        for name, id, code in slips
    ]
    return tickets_page(language, language.text("Personal codes"), origin, "", tickets)
