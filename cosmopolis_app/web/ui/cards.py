"""Cards, and sentences with cities and regions in them."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import call, hook, raw, scripted
from cosmopolis_app.web.ui.basics import (
    city_facts,
    classes,
    count,
    label,
    of_region,
    region_facts,
    svg,
    symbol,
)

_locator, _use = scripted("locator", "Locator"), raw("use")


def city_name(city: str, class_name: Any = "") -> rx.Component:
    """Underlined if it is one of those to be learnt."""
    facts = city_facts(city)
    return rx.el.span(
        facts.name,
        class_name=classes(class_name, to_learn=facts.focus),
        title=rx.cond(facts.focus, label("To learn"), None),
    )


def kind_sign(kind: str) -> rx.Component:
    return svg(_use(href=f"/kinds.svg#{kind}"), class_name="kind-sign", aria_hidden="true")


def homeland(city: str) -> rx.Component:
    """The sign of its kind, the flag, a star for a capital, and the country or else the kind."""
    facts = city_facts(city)
    star = rx.el.i(class_name="star", role="img", aria_label=label("Capital"))
    flag = rx.el.i(
        class_name="ensign", custom_attrs={"style": call("deck", "flagStyle", facts.flag, returns=dict)}
    )
    return rx.el.span(
        rx.cond(facts.kind, rx.el.span(kind_sign(facts.kind), role="img", aria_label=facts.sort)),
        rx.cond(facts.flag, flag),
        rx.cond(facts.capital, star),
        rx.cond(facts.country, facts.country, rx.el.span(facts.sort, aria_hidden="true")),
        class_name="country",
    )


def _stripes(city: str) -> rx.Component:
    """A linking city has a band and a symbol for each of its regions."""
    return rx.foreach(
        city_facts(city).links,
        lambda each: rx.el.span(symbol(each, named=True), custom_attrs=of_region(each)),
    )


@rx.memo
def card_face(city: rx.Var[str]) -> rx.Component:
    facts = city_facts(city)  # pyright: ignore[reportArgumentType]
    region = region_facts(facts.region)
    veiled = call("veil", "isVeiled", hook("veil", "useVeil", returns=dict), city, returns=bool)
    band = rx.el.span(
        symbol(facts.region),
        rx.el.span(region.name, class_name="full"),
        rx.el.span(region.short, class_name="short"),
        class_name="band",
    )
    stripes = rx.el.span(_stripes(city), class_name="band stripes")  # pyright: ignore[reportArgumentType]
    return rx.fragment(
        rx.cond(count(facts.links) > 0, stripes, band),
        rx.el.span(
            city_name(city, f"city {facts.fit}"),  # pyright: ignore[reportArgumentType]
            rx.cond(~veiled, homeland(city)),  # pyright: ignore[reportArgumentType]
            class_name="words",
        ),
        rx.cond(veiled, rx.el.span(symbol(facts.region), class_name="locator blank"), _locator(city=city)),
    )


def other_side(city: str) -> rx.Component:
    """The stub. A back that the holder may not see is empty, and so is not in the page."""
    facts = city_facts(city)
    stub = rx.el.span(
        rx.cond(
            count(facts.links) > 0,
            rx.el.span(_stripes(city), class_name="stripes"),
            symbol(facts.region, named=True),
        ),
        facts.name,
        class_name=f"other {facts.fit}",
        custom_attrs=card_marks(city),
    )
    return rx.cond(city, stub)


def card_marks(city: str) -> dict[str, Any]:
    return {**of_region(city_facts(city).region), "data-city": city}


def card(city: str, *more: rx.Component, **props: Any) -> rx.Component:
    return rx.el.div(card_face(city=city), *more, class_name="card", custom_attrs=card_marks(city), **props)


def region_tag(region: str) -> rx.Component:
    return rx.el.span(
        symbol(region), region_facts(region).name, class_name="tag", custom_attrs=of_region(region)
    )


def _part(part: Any) -> rx.Component:
    kind, value = part[0].to(str), part[1].to(str)
    facts = city_facts(value)
    return rx.fragment(
        rx.match(
            kind,
            ("who", rx.el.b(rx.el.bdi(value))),
            (
                "city",
                rx.el.span(
                    symbol(facts.region, "sym disc"),
                    facts.name,
                    class_name="place-name",
                    custom_attrs={"data-city": value},
                ),
            ),
            ("region", region_tag(value)),
            ("mark", symbol(value, "sym disc", named=True)),
            rx.fragment(value),
        )
    )


@rx.memo
def _sentence(parts: rx.Var[list[list[str]]]) -> rx.Component:
    return rx.fragment(rx.foreach(parts, _part))


def sentence(parts: Any) -> rx.Component:
    return _sentence(parts=parts.to(list[list[str]]))
