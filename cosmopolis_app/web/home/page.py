"""The home page. The server writes it whole, so that it works before React could even have arrived."""

import re
from functools import cache
from typing import Any, NamedTuple

from cosmopolis_app.atlas.built_in import FEATURED
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import Language, languages
from cosmopolis_app.language.names import GAME_HOOKS, GAME_NAMES, LEVEL_NAMES
from cosmopolis_app.learning.next_step import FIRST_LEVEL
from cosmopolis_app.web.built import PAGES
from cosmopolis_app.web.home.next_step import shown_next
from cosmopolis_app.web.home.presenter import Own
from cosmopolis_app.web.live.shells import PLAYED_AT, scripts_of
from cosmopolis_app.web.ui.basics import ICONS
from cosmopolis_app.web.ui.deck_facts import deck_facts
from cosmopolis_app.web.ui.printed import rendered

_STYLES = ("fonts", "tokens", "base", "cards", "older-safari", "map", "sheets", "home", "sights", "lobby")
_STYLES += ("console", "deck_search", "scripts")
_FAN = {"havana": "warsaw", "nairobi": "athens", "tokyo": "seattle"}  # three capitals, and their backs
_NAMED_ON_THE_RIGHT = ("havana", "nairobi", "vancouver", "new-york", "moscow", "bangkok", "rio-de-janeiro")
_NAMED_ON_THE_LEFT = ("tokyo", "london", "cairo", "mumbai", "sydney")


class _Files(NamedTuple):
    styles: str  # that come with the document
    modules: list[str]  # which a browser would otherwise find one round trip after another
    ahead: list[str]  # what a room or a lesson will need


def _imports(script: str) -> list[str]:
    named = re.findall(r'^import .*"\./(.+)";$', (PAGES / "js" / script).read_text("utf-8"), re.MULTILINE)
    return [each for name in named for each in (name, *_imports(name))]


@cache
def _files() -> _Files:
    css = "".join((PAGES / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    # Safari before 16.4 cannot read `width < N`. The build does the same to the full stylesheet.
    css = re.sub(r"\(width < (\d+)px\)", lambda found: f"(max-width: {int(found[1]) - 0.02}px)", css)
    (stylesheet,) = (PAGES / "assets").glob("*.css")
    scripts = dict.fromkeys(script for kind in PLAYED_AT for script in scripts_of(kind))
    return _Files(
        re.sub(r"\s*/\*.*?\*/", "", css, flags=re.DOTALL),
        [*dict.fromkeys(_imports("home.js"))],
        [f"/assets/{stylesheet.name}", *scripts],
    )


@cache
def _for_everyone(language: Language) -> dict[str, Any]:
    text = language.text
    return {
        "files": _files(),
        "icons": ICONS,
        "languages": [*languages().values()],
        "tag": lambda each: each.code.replace("_", "-"),
        "world": deck_facts(language),
        "fan": _FAN,
        "sights": dict.fromkeys(_NAMED_ON_THE_RIGHT, 1) | dict.fromkeys(_NAMED_ON_THE_LEFT, -1),
        "games": [(id, text(GAME_NAMES[id]), text(GAME_HOOKS[id]), rules) for id, rules in GAMES.items()],
        "levels": {level: text(LEVEL_NAMES[level]) for level in LEVELS},
        "level": FIRST_LEVEL,
    }


def home_page(language: Language, own: Own, typed: str | None, problem: str) -> str:
    """`typed` is a code that has just been refused."""
    names = {**own.decks, **{id: language.names.of_deck(id) for id in FEATURED}}
    return rendered(
        "home",
        language,
        **_for_everyone(language),
        own=own,
        step=shown_next(language, own.step),
        decks=[{"id": id, "name": name} for id, name in names.items()],
        typed=typed,
        problem=problem,
    )
