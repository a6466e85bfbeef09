"""The home page, and where its forms lead."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.learning.next_step import Step
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import visits
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.learning import next_steps
from cosmopolis_app.services.rooms import daily, visiting
from cosmopolis_app.web.home.page import home_page
from cosmopolis_app.web.home.presenter import for_browser, for_newcomer
from cosmopolis_app.web.live.prepared import Prepared
from cosmopolis_app.web.live.requests import for_caller, language_of, uploaded
from cosmopolis_app.web.ui.state import PASSWORD_PAGES

_LONGEST_FORM = 4096


def _written(backend: Backend, actor: Actor, language: Language, typed: str | None, problem: str) -> Prepared:
    own = for_newcomer(backend, language)
    try:
        own = for_browser(backend, actor, language) if actor.digest else own
    except Refusal as refusal:
        problem = problem or explain(language, refusal)
    return Prepared(home_page(language, own, typed, problem), "text/html")


async def show(request: Request, typed: str | None = None, problem: str = "") -> Response:
    return (await for_caller(request, _written, language_of(request), typed, problem)).answer(request)


async def _address(request: Request, form: Mapping[str, str]) -> str:
    match form.get("do"):
        case None:
            return await for_caller(request, visits.knock, form.get("code", ""))
        case "room":
            return "/r/" + await for_caller(request, visiting.make_room)
        case "today":
            return "/r/" + await for_caller(request, daily.play)
        case "class":  # a teacher who has one already goes to her desk
            if any(each.teaches for each in await for_caller(request, teaching.known_classes)):
                return "/host"
            return "/host/" + await for_caller(request, teaching.make_class)
        case kind:
            game, level, deck, mode = (form.get(name, "") for name in ("game", "level", "deck", "mode"))
            return await for_caller(
                request, next_steps.take, Step(kind, game, level, deck, mode == "explorer")
            )


async def go(request: Request) -> Response:
    form: dict[str, str] = {}
    try:
        sent = await uploaded(request, _LONGEST_FORM, Refusal("not_a_code"))
        form = dict(parse_qsl(sent.decode(errors="replace")))
        return RedirectResponse(await _address(request, form), 303)
    except Refusal as refusal:
        if refusal.reason in PASSWORD_PAGES:
            return RedirectResponse(PASSWORD_PAGES[refusal.reason], 303)
        typed = None if "do" in form else form.get("code", "")
        page = await show(request, typed, explain(language_of(request), refusal))
        page.status_code = 422
        return page
