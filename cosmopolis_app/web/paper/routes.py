"""/host/CODE/paper/WHAT. The browser prints it, or saves it as a PDF."""

import re

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.printing import Originals, originals
from cosmopolis_app.web.live.requests import for_caller, language_of, slowly
from cosmopolis_app.web.paper import sheets
from cosmopolis_app.web.paper.land import cities_on_a_map
from cosmopolis_app.web.paper.sheets import cards
from cosmopolis_app.web.ui.printed import rendered

_USES_LETTER = re.compile(r"\w+-(US|CA|MX|PH|CL|CO|VE)\b", re.IGNORECASE)
_PRINTOUTS = {  # each with its title, its template, and what fills that
    "cards": (later("Cards"), "cards", cards),
    "rules": (later("Rules"), "rules", sheets.rules),
    "map": (later("Labelled map"), "map", cities_on_a_map),
    "blank": (later("Blank map"), "map", cities_on_a_map),
    "blank-key": (later("Key to the map"), "map", cities_on_a_map),
    "test": (later("Test"), "test", sheets.test),
    "key": (later("Key to the test"), "test", sheets.test),
    "seating": (later("Seating plan"), "seating", sheets.seating_plan),
}


def _page(language: Language, found: Originals, what: str, **wishes: object) -> str:
    _, template, fill = _PRINTOUTS[what]
    tabs = {each: language.text(title) for each, (title, *_) in _PRINTOUTS.items()}
    return rendered(
        template, language, code=found.code, what=what, tabs=tabs, **wishes, **fill(language, found)
    )


async def paper(request: Request) -> Response:
    """`version` numbers a class's printings of a test. Each has its own questions, and its own key."""
    what, wishes = request.path_params["what"], request.query_params
    found = await for_caller(request, originals, task := wishes.get("task", ""))
    version = wishes.get("version", "1")
    size = wishes.get(
        "size", "letter" if _USES_LETTER.match(request.headers.get("accept-language", "")) else "a4"
    )
    if what not in _PRINTOUTS or size not in ("a4", "letter") or not re.fullmatch("[0-9]{1,4}", version):
        raise Refusal("no_such_setting")
    language, found = language_of(request).on(found.deck), found._replace(seed=found.seed + version)
    return HTMLResponse(
        await slowly(_page, language, found, what, size=size, task=task, version=int(version))
    )
