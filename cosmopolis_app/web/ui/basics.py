"""Labels, icons, buttons, and what a tab keeps to itself.

Inside a component, a value annotated with a plain type is really a Reflex Var of that type.
"""

from functools import partial
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.web.live.internals import call, hook, in_browser, raw, scripted
from cosmopolis_app.web.ui.deck_facts import CityFacts, RegionFacts

svg, path, use = raw("svg"), raw("path"), raw("use")
plain_link = raw("a")  # to a page outside the app
link = partial(rx.el.a, class_name="btn")
home_link = partial(plain_link, href="/", class_name="btn")
KEPT = "cosmopolis"  # the scope of a note that the browser keeps
DECK = hook("deck", "useDeck", returns=dict)  # that of the nearest `on_deck`
_deck_scope = scripted("deck", "DeckScope")

ICONS = {
    "globe": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM12 2c-6 5-6 15 0 20 6-5 6-15 0-20zM3 8.5h18M3 15.5h18",
    "book": "M12 6C10 4 6 4 3 4.5V19c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V4.5C18 4 14 4 12 6zv14",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "bot": "M5 9h14v11H5zM12 9V4M9.5 13.5v1M14.5 13.5v1M2 13v3M22 13v3",
    "check": "m5 13 4.5 4.5L19 7",
    "plus": "M12 5v14M5 12h14",
    "turn": "M4 10a8 8 0 0 1 15-2M20 3v5.5h-5.5M20 14a8 8 0 0 1-15 2M4 21v-5.5h5.5",
    "arrow": "M4 12h16m-6-6 6 6-6 6",
    "left": "m15 5-7 7 7 7",
    "right": "m9 5 7 7-7 7",
    "close": "m6 6 12 12M18 6 6 18",
    "copy": "M9 9h11v11H9zM15 9V4H4v11h5",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
    "unlocked": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5",
    "ticket": "M2 6h20v4a2 2 0 0 0 0 4v4H2v-4a2 2 0 0 0 0-4zM7 10.5h5M7 13.5h3M16 6v2m0 3v2m0 3v2",
    "download": "M12 4v11m-5-5 5 5 5-5M5 20h14",
    "upload": "M12 15V4M7 9l5-5 5 5M5 20h14",
    "screen": "M2 4h20M4 4v11h16V4M12 15v3l-4 3m4-3 4 3",
    "pause": "M9 5v14M15 5v14",
    "play": "M7 4.5v15L19 12z",
    "pencil": "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "speech": "M3 5h10M8 3v2m3 0c-1 4-4 7-7 8m1.5-5c1 2.5 3 4 5.5 5M12 21l4.5-11L21 21m-7.5-3.5h6",
    "sound": "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6m3-9c3 3 3 9 0 12",
    "mute": "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5m0-5-5 5",
    "expand": "M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6",
    "compass": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM16 8l-2.5 5.5L8 16l2.5-5.5z",
    "bulb": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
    "cards": "M8 7h12v14H8zM4 17V3h12",
    "smile": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM8 14c2 3 6 3 8 0M9 9v1M15 9v1",
    "wow": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM9 8v1.5M15 8v1.5M12 13c-2.6 0-2.6 5 0 5s2.6-5 0-5z",
    "thumb": "M3 11h4v10H3zM7 11l4-8c3 0 3 3 2 6h6c2 0 2 2 2 2l-2 8c0 1-1 2-3 2H7",
    "heart": "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z",
    "star": "m12 2 3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
}
_POINTING = ("arrow", "left", "right")  # onward or back, which depends on the script


def label(message: str) -> Any:
    """Reflex compiles literals in, so every one is looked up in the browser's catalogue."""
    return call("catalogue", "labelFor", message)


def person_name(name: Any) -> Any:
    return call("catalogue", "personName", name)


def name_of(name: Any, **props: Any) -> rx.Component:
    """A person's or a bot's."""
    return rx.el.bdi(person_name(name), **props)


def on_deck(field: Any, *content: Any) -> rx.Component:
    """Its content names the cities of the deck in that field: see deck_facts.py.

    Content that names one in a loop or a condition must be a memo, or Reflex looks for the deck outside.
    """
    return _deck_scope(*content, facts=field)


def on_world(*content: rx.Component) -> rx.Component:
    return on_deck(WORLD_ID, *content)


def time_ends(since_1970: Any) -> rx.Component:
    return rx.fragment(label("Your time ends:"), " ", rx.el.b(call("times", "momentOf", since_1970)))


def city_facts(city: str) -> CityFacts:
    return call("deck", "cityFacts", DECK, city, returns=CityFacts)


def region_facts(region: str) -> RegionFacts:
    return call("deck", "regionFacts", DECK, region, returns=RegionFacts)


def count(items: Any) -> Any:
    return items.length()


def among(item: Any, items: Any) -> Any:
    return items.contains(item)


def classes(always: str, **when: Any) -> Any:
    names = [rx.cond(condition, f" {name.replace('_', '-')}", "") for name, condition in when.items()]
    return always + "".join(f"{name}" for name in names)


def counted(name: str, items: Any, *sizes: int, **when: Any) -> Any:
    """With `from-N` for each size that the items reach. Under `:has()`, every tap would restyle them all."""
    return classes(name, **{f"from_{size}": count(items) >= size for size in sizes}, **when)


def of_region(region: Any) -> dict[str, Any]:
    return {"data-region": region_facts(region).look}


def icon(name: str) -> rx.Component:
    return svg(
        path(d=ICONS[name]),
        class_name=f"icon {name}-sign" if name in _POINTING else "icon",
        viewBox="0 0 24 24",
        aria_hidden="true",
    )


def symbol(region: str, class_name: str = "sym", *, named: bool = False) -> rx.Component:
    """`named` is for a symbol that stands without the region's name."""
    spoken = {"role": "img", "aria_label": region_facts(region).name} if named else {"aria_hidden": "true"}
    look = region_facts(region).look
    return svg(use(href=f"/symbols.svg#{look}"), class_name=class_name, data_region=look, **spoken)


def quick_button(*children: Any, **props: Any) -> rx.Component:
    """For a choice or a step, which may be tapped twice in a row."""
    return rx.el.button(*children, type="button", **props)


def button(
    *children: Any, sends: Any = None, opens: Any = None, scope: Any = "", on_click: Any = (), **props: Any
) -> rx.Component:
    """It `sends` an event to the server, then `opens` a sheet, or with "" closes one.

    A double tap on it acts once: see assets/js/double_taps.js.
    """
    steps = [*on_click] if isinstance(on_click, list | tuple) else [on_click]
    steps += [] if sends is None else [online(sends)]
    steps += [] if opens is None else [open_sheet(opens, scope)]
    attributes = {"data-once": "", **props.pop("custom_attrs", {})}
    return quick_button(*children, on_click=steps, custom_attrs=attributes, **{"class_name": "btn", **props})


def online(event: Any) -> Any:
    """Dropped while the link is known to be down. Reflex would send it on reconnecting, however late."""
    return event.temporal


def share_bar(percent: Any) -> rx.Component:
    return rx.el.span(class_name="share", custom_attrs={"style": {"--done": f"{percent}%"}})


def switch(text: Any, on: Any, on_click: Any) -> rx.Component:
    box = rx.el.span(rx.cond(on, icon("check")), class_name="box")
    return button(box, text, sends=on_click, aria_pressed=on, class_name="switch")


def kept_switch(text: Any, name: str) -> rx.Component:
    """For a setting that this browser keeps: its note is "yes" while it is on."""
    on = recall(name, KEPT) == "yes"
    box = rx.el.span(rx.cond(on, icon("check")), class_name="box")
    flip = note(name, rx.cond(on, "", "yes"), KEPT)
    return quick_button(box, text, on_click=flip, aria_pressed=on, class_name="switch")


def new_tab(*children: Any, href: Any, class_name: str = "btn", **attributes: str) -> rx.Component:
    return plain_link(*children, class_name=class_name, href=href, target="_blank", **attributes)


def download(text: Any, href: Any, class_name: str = "btn") -> rx.Component:
    # Without a target, the browser would close the socket as if the page were being left.
    return new_tab(icon("download"), text, href=href, class_name=class_name, download="")


def asking_for(prompt: Any, name: str, *options: Any) -> rx.Component:
    first = rx.el.option(prompt, value="")
    return rx.el.select(first, *options, name=name, required=True, aria_label=prompt, class_name="btn")


def field(text: Any, name: str, **props: Any) -> rx.Component:
    return rx.el.label(
        rx.el.span(text, class_name="caps"), rx.el.input(name=name, auto_complete="off", **props)
    )


def recall(name: Any, scope: Any = "") -> Any:
    return call("notes", "recallNote", hook("local", "useLocalNotes", returns=dict), name, scope)


def note(name: Any, value: Any, scope: Any = "") -> Any:
    return in_browser(call("notes", "writeNote", name, scope, value))


def open_sheet(name: Any, scope: Any = "") -> Any:
    """The sheet closes by itself when its scope changes, and by Back (assets/js/back.js)."""
    return note("sheet", name, scope)


def digits(seconds: Any) -> rx.Component:
    return rx.el.span(call("times", "minutesAndSeconds", seconds), class_name="digits", role="timer")
