"""What a teacher sends to her desk and takes away from it: a unit's file, and her key."""

from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.services.desk import keys, unit_file, units
from cosmopolis_app.web.classes.routes import origin_of, tickets_page
from cosmopolis_app.web.live.requests import attachment, file_name, for_caller, language_of, slowly, uploaded
from cosmopolis_app.web.ui.invitation import qr_code


async def key(request: Request) -> Response:
    secret, language, origin = (
        await for_caller(request, keys.show_key),
        language_of(request),
        origin_of(request),
    )
    about = language.text("Keep it private: whoever has it controls your classes.")
    ticket = "Cosmopolis", about, in_groups(secret), qr_code(f"{origin.url}/k/{secret}")
    return HTMLResponse(tickets_page(language, language.text("Teacher’s key"), origin, "/host", [ticket]))


async def upload(request: Request) -> dict[str, Any]:
    too_big = Refusal("unit_too_big", most=unit_file.MOST_MEGABYTES)
    await for_caller(request, keys.has_a_key)  # nothing is read from a stranger
    return {
        "unit": await for_caller(
            request, units.add_file, await uploaded(request, unit_file.MOST_BYTES, too_big)
        )
    }


async def download(request: Request) -> Response:
    file = await for_caller(request, units.as_file, request.path_params["unit"])
    return attachment(
        file_name("unit", file.name), await slowly(unit_file.write_unit, file), "application/json"
    )
