"""The map and its pins."""

from typing import Any

import reflex as rx

from cosmopolis_app.atlas.pins import Chart
from cosmopolis_app.web.components.basics import city_facts, classes, count, label, svg, use
from cosmopolis_app.web.components.cards import circle, land
from cosmopolis_app.web.internals import raw
from cosmopolis_app.web.present.charts import OCEANS, MapPin

group, line, rect, text = raw("g"), raw("line"), raw("rect"), raw("text")


def _at(chart: Chart, city: str, *children: rx.Component, class_name: Any) -> rx.Component:
    facts = city_facts(city)
    x, y = (facts.x + chart.left) * chart.scale, (facts.y + chart.top) * chart.scale
    return group(*children, class_name=class_name, transform=f"translate({x} {y})", data_region=facts.region)


def _pin(chart: Chart, city: str, dx: Any, dy: Any, side: Any, plate: Any, class_name: Any) -> rx.Component:
    facts, radius = city_facts(city), chart.head - 0.5
    size = radius * 4 / 3
    head = group(
        rx.cond(plate, rect(x=rx.cond(side < 0, 10 - plate, -10), y=-9, width=plate, height=18, rx=9)),
        circle(class_name="head", r=radius),
        use(href=f"/symbols.svg#{facts.region}", x=-size / 2, y=-size / 2, width=size, height=size),
        rx.cond(side, text(facts.name, x=side * 13, y=4.3, textAnchor=rx.cond(side < 0, "end", "start"))),
        transform=f"translate({dx} {dy})",
    )
    return _at(chart, city, line(x2=dx, y2=dy), circle(class_name="spot", r=2.3), head, class_name=class_name)


def pins(chart: Chart, placed: Any) -> rx.Component:
    def draw(pin: MapPin) -> rx.Component:
        return _pin(chart, pin.city, pin.dx, pin.dy, pin.side, pin.plate, classes("pin", mine=pin.plate))

    return rx.foreach(placed, draw)


def dots(chart: Chart, placed: Any) -> rx.Component:
    return rx.foreach(
        placed, lambda pin: _at(chart, pin.city, circle(class_name="spot", r=2.3), class_name="pin")
    )


def chosen_pin(chart: Chart, city: str) -> rx.Component:
    """For a city that is being chosen. It lies on top of the others, with its label towards the middle."""
    facts = city_facts(city)
    side, dy = rx.cond(facts.x > 2600, -1, 1), rx.cond(facts.y < 340, 16, -16)
    return rx.cond(city, _pin(chart, city, 0, dy, side, count(facts.name) * 6.9 + 32, "pin maybe"))


def _ocean(name: str, x: int, y: int) -> rx.Component:
    lines = rx.foreach(label(name).split(" "), lambda word, row: text(word, x=x, y=y + row * 16))
    return group(lines, class_name="ocean")


def oceans() -> list[rx.Component]:
    return [_ocean(name, x, y) for name, (x, y) in OCEANS.items()]


def chart_of(chart: Chart, *marks: rx.Component, class_name: str = "chart") -> rx.Component:
    return svg(
        group(land(), transform=f"scale({chart.scale}) translate({chart.left} {chart.top})"),
        *marks,
        class_name=class_name,
        viewBox=f"0 0 {chart.width} {chart.height}",
        aria_hidden="true",
    )
