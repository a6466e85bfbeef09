"""The teacher's changes to a deck. Each is saved at once, and the address says which deck is open."""

from collections.abc import Callable
from typing import Any, ParamSpec

import reflex as rx

from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.deck_file import LONGEST_NAME, MOST_POINTS
from cosmopolis_app.atlas.generics import without_generics
from cosmopolis_app.atlas.places import CITY, POINTS
from cosmopolis_app.language.places import LONGEST_REGION
from cosmopolis_app.services.classes import decks
from cosmopolis_app.services.people.names import read_name
from cosmopolis_app.syllabus import editing
from cosmopolis_app.syllabus.drafts import Draft, from_country, from_places
from cosmopolis_app.syllabus.own_places import DRAWN_KINDS
from cosmopolis_app.web.decks.presenter import ShownDraft, ShownShelf, shown_draft, shown_shelf
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.state import PageState, typed_in

P = ParamSpec("P")
LONGEST_PLACE = 30


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _apart(function: Callable[P, Draft], *args: P.args, **kwargs: P.kwargs) -> Draft:
    """For whatever searches the gazetteer."""
    return Hub.running().heavy.child.call(function, *args, **kwargs)


class DeckState(PageState):
    shelf: rx.Field[ShownShelf] = rx.field(default_factory=ShownShelf)
    draft: rx.Field[ShownDraft] = rx.field(default_factory=ShownDraft)
    deck: rx.Field[str] = rx.field("")
    kind: rx.Field[str] = rx.field(CITY)  # of the place that is being drawn
    outline: rx.Field[list[list[int]]] = rx.field(default_factory=list)
    degrees: rx.Field[str] = rx.field("")

    def _open_id(self) -> str:
        return self.router.url.query_parameters.get("deck", "")

    def _show(self, deck_id: Any = "") -> Any:
        return rx.redirect(f"/host/{self.shelf.code}/decks" + (f"?deck={deck_id}" if deck_id else ""))

    async def _read(self) -> None:
        language, id = self._language(), self._open_id()
        found = await self._do(decks.shelf, id)
        draft = found and found.draft
        self.shelf = shown_shelf(language, found) if found else ShownShelf()
        if self.draft.id != id:  # another deck must not stay on the page if this one cannot be drawn
            self.draft, self.deck = ShownDraft(), ""
        with self._unless_busy():
            lane = Hub.running().heavy.brief
            self.draft = await lane.run(shown_draft, language, id, draft) if draft else ShownDraft()
            self.deck = deck_field(language, draft.deck) if draft and draft.deck else ""

    async def _change(self, change: Callable[[Draft], Draft]) -> None:
        if await self._do(decks.change_deck, self._open_id(), change):
            self.outline, self.degrees = [], ""
            await self._read()

    @rx.event
    async def open(self) -> None:
        await Hub.running().depart(self._tab())
        await self._read()

    @rx.event
    async def make_of_country(self, form: Any = None) -> Any:
        language, code = self._language(), _text(typed_in(form, "country"))
        made = await self._do(decks.add_decks, lambda: [_apart(from_country, language, code)])
        return self._show(made) if made else None

    @rx.event
    async def use(self) -> Any:
        used = await self._do(decks.use_deck, self._open_id())
        return rx.redirect(f"/host/{self.shelf.code}") if used else None

    @rx.event
    async def delete(self) -> Any:
        return self._show() if await self._do(decks.delete_deck, self._open_id()) else None

    @rx.event
    async def settle(self, text: Any = None, meant: Any = None) -> None:
        language = self._language()
        await self._change(lambda draft: _apart(editing.settle, draft, language, _text(text), _text(meant)))

    @rx.event
    async def leave_out_the_rest(self) -> None:
        await self._change(editing.leave_out_the_rest)

    @rx.event
    async def set_larger(self, wanted: Any = None) -> None:
        await self._change(lambda draft: _apart(editing.set_larger, draft, wanted is True))

    @rx.event
    async def make_of_larger(self) -> Any:
        language, found = self._language(), await self._do(decks.shelf, self._open_id())
        larger = found.draft.larger if found and found.draft else ()
        made = larger and await self._do(
            decks.add_decks, lambda: Hub.running().heavy.child.call(from_places, language, larger)
        )
        return self._show(made) if made else None

    async def _draw(self, outline: list[list[int]]) -> None:
        if found := await self._do(decks.shelf, self._open_id()):
            frame = ((found.draft and found.draft.deck) or WORLD).frame
            self.outline = outline[-1:] if self.kind in POINTS else outline[:MOST_POINTS]
            self.degrees = "; ".join("{:.3f}, {:.3f}".format(*frame.place(*spot)) for spot in self.outline)

    @rx.event
    async def choose_kind(self, kind: Any = None) -> None:
        self.kind = kind if kind in DRAWN_KINDS else CITY
        await self._draw([*map(list, self.outline)])

    @rx.event
    async def take_back(self) -> None:
        await self._draw([*map(list, self.outline)][:-1])

    @rx.event
    async def begin_drawing(self, name: Any = None) -> None:
        """ "River Wear" is drawn as a river."""
        said = without_generics(bare_words(_text(name)[:LONGEST_NAME]) or [""])[1]
        self.kind, self.outline, self.degrees = (
            next((kind for kind in DRAWN_KINDS if kind in said), CITY),
            [],
            "",
        )

    @rx.event
    async def point(self, tap: Any = None) -> None:
        spot = [typed_in(tap, axis) for axis in "xy"]
        if all(type(n) is int and abs(n) < 10**6 for n in spot):
            await self._draw([*map(list, self.outline), spot])

    @rx.event
    async def place(self, form: Any = None) -> None:
        text, name, kind, degrees = (
            _text(typed_in(form, key)) for key in ("text", "name", "kind", "degrees")
        )
        await self._change(
            lambda draft: _apart(editing.place, draft, text, read_name(name, LONGEST_PLACE), kind, degrees)
        )

    @rx.event
    async def add(self, form: Any = None) -> None:
        language, typed = self._language(), _text(typed_in(form, "city"))
        await self._change(lambda draft: _apart(editing.add, draft, language, typed))

    @rx.event
    async def retype(self, form: Any = None) -> None:
        text, typed = (_text(typed_in(form, key)) for key in ("text", "city"))
        language = self._language()
        await self._change(lambda draft: _apart(editing.retype, draft, language, text, typed))

    @rx.event
    async def regroup(self) -> None:
        await self._change(lambda draft: _apart(editing.regroup, draft))

    @rx.event
    async def drop(self, city: Any = None) -> None:
        await self._change(lambda draft: _apart(editing.drop, draft, _text(city)))

    @rx.event
    async def set_focus(self, city: Any = None, wanted: Any = None) -> None:
        await self._change(lambda draft: editing.set_focus(draft, _text(city), wanted is True))

    @rx.event
    async def swap(self, form: Any = None) -> None:
        one, other = (_text(typed_in(form, key)) for key in ("one", "other"))
        await self._change(lambda draft: editing.swap(draft, one, other))

    @rx.event
    async def rename(self, form: Any = None) -> None:
        name = _text(typed_in(form, "name"))
        await self._change(lambda draft: editing.rename(draft, read_name(name, LONGEST_NAME)))

    @rx.event
    async def rename_region(self, form: Any = None) -> None:
        language = self._language()
        (region, name) = (_text(typed_in(form, key)) for key in ("region", "name"))
        await self._change(
            lambda draft: editing.rename_region(draft, language, region, read_name(name, LONGEST_REGION))
        )
