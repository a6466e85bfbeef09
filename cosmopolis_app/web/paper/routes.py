"""/host/CODE/paper/WHAT. The browser prints it, or saves it as a PDF."""

import re
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.printing import Originals, originals
from cosmopolis_app.web.live.requests import for_caller, language_of, slowly
from cosmopolis_app.web.paper import maps, sheets
from cosmopolis_app.web.paper.cards import cards
from cosmopolis_app.web.ui.printed import link, printed

_SIZES = {"a4": "A4", "letter": "Letter"}
_USES_LETTER = re.compile(r"\w+-(US|CA|MX|PH|CL|CO|VE)\b", re.IGNORECASE)
_TITLES = {
    "cards": later("Cards"),
    "rules": later("Rules"),
    "map": later("Labelled map"),
    "blank": later("Blank map"),
    "test": later("Test and key"),
    "seating": later("Seating plan"),
}
_ADVICE = {
    "cards": later(
        "Print on both sides, flipping on the long edge, at 100%. Thick paper hides the other side best. "
        "Each table needs one deck."
    ),
    "test": later(
        "The key is on the last page. To choose the questions, set a test, and print it from its page."
    ),
}


def _page(language: Language, found: Originals, what: str, size: str, task: str) -> str:
    text, here = language.text, f"/host/{found.code}/paper"
    main = {
        "cards": lambda: cards(language),
        "rules": lambda: sheets.rules(language),
        "map": lambda: maps.labelled_map(language),
        "blank": lambda: maps.blank_map(language),
        "test": lambda: sheets.test_and_key(language, found),
        "seating": lambda: sheets.seating_plan(language, found),
    }[what]()
    turned = "landscape" if what in ("map", "blank") and maps.is_lying(language) else "portrait"

    def tab(name: str, what_then: str, size_then: str) -> str:
        query = urlencode({"size": size_then} | ({"task": task} if task else {}))
        shown = link(name, f"{here}/{what_then}?{query}")
        return (
            shown.replace("<a", '<a aria-current="page"', 1)
            if (what_then, size_then) == (what, size)
            else shown
        )

    tools = [
        f"<nav>{''.join(tab(text(title), each, size) for each, title in _TITLES.items())}</nav>",
        *(tab(name, what, each) for each, name in _SIZES.items()),
    ]
    return printed(
        language,
        f"{text(_TITLES[what])} · {language.names.deck}",
        f'<style>@page {{ size: {size} {turned}; margin: 10mm; }}</style><div class="{turned}">{main}</div>',
        advice=text(_ADVICE[what]) if what in _ADVICE else "",
        tools=tools,
        look="paper",
    )


async def paper(request: Request) -> Response:
    what, task = request.path_params["what"], request.query_params.get("task", "")
    found = await for_caller(request, originals, task)
    usual = "letter" if _USES_LETTER.match(request.headers.get("accept-language", "")) else "a4"
    if what not in _TITLES or (size := request.query_params.get("size", usual)) not in _SIZES:
        raise Refusal("no_such_setting")
    language = language_of(request).on(found.deck)
    return HTMLResponse(await slowly(_page, language, found, what, size, task))
