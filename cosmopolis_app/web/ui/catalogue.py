"""What the browser looks up for itself: labels, and the names and places of cities."""

from dataclasses import asdict, dataclass
from typing import Any

from cosmopolis_app.atlas.cities import City
from cosmopolis_app.atlas.projection import locator, spot
from cosmopolis_app.language.catalogue import Language, languages, later
from cosmopolis_app.language.geography import schoolbook_note

_SHORT_REGIONS = {
    "pacific-north-america": later("Pacific N.\u00a0America"),
    "atlantic-north-america": later("Atlantic N.\u00a0America"),
}


@dataclass(frozen=True)
class CityFacts:
    name: str
    country: str
    region: str
    fit: str  # the classes that make the name fit a card
    x: int
    y: int
    window: str
    zone: str
    note: str  # where the game's region is not the schoolbook's


@dataclass(frozen=True)
class RegionFacts:
    name: str
    short: str


def _width(text: str) -> float:
    """Roughly, in average letters of the cards' serif."""
    return sum(1.55 if c in "mwMW" else 0.6 if c in "fijlt " else 1.2 if c.isupper() else 1 for c in text)


def _fit(name: str) -> str:
    word = max(map(_width, name.split()))
    if max(map(_width, name.replace("-", " ").split())) > 12.4:  # with nowhere to break
        return "long widest squeezed"
    if word > 11:
        return "long widest"
    if word > 9.5:
        return "long wide"
    return "long" if word > 8.2 or _width(name) > 9.6 else ""


def _facts(language: Language, city: City) -> CityFacts:
    name, window = language.text(city.name), " ".join(map(str, locator(language.deck, city.id)))
    return CityFacts(
        name,
        language.text(city.country),
        city.region,
        _fit(name),
        *spot(language.deck, city.id),
        window,
        city.timezone,
        schoolbook_note(language, city.id),
    )


def browser_catalogue(language: Language) -> dict[str, Any]:
    return {
        "lang": language.code.replace("_", "-"),
        "languages": [
            {"code": each.code.replace("_", "-"), "name": each.name} for each in languages().values()
        ],
        "labels": language.labels,
        "too_old": {  # for assets/js/too_old.js
            "title": language.text("This browser is too old"),
            "advice": language.text(
                "Cosmopolis needs Safari 15.4 (iPadOS or iOS 15.4), Chrome or Edge 108, Firefox 121, or "
                "anything newer. Update this device, or use another."
            ),
            "anyway": language.text("Try anyway"),
        },
        "cities": {city.id: asdict(_facts(language, city)) for city in language.deck.cities.values()},
        "regions": {
            region: asdict(RegionFacts(language.text(name), language.text(_SHORT_REGIONS.get(region, name))))
            for region, name in language.deck.regions.items()
        },
    }
