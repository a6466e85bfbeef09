"""What the browser looks up for itself: labels, and the world's deck."""

from typing import Any

from cosmopolis_app.atlas.areas import COUNTRIES
from cosmopolis_app.language.catalogue import Language, languages
from cosmopolis_app.language.made_up import MOODS
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.web.ui.deck_facts import deck_facts


def browser_catalogue(language: Language) -> dict[str, Any]:
    return {
        "lang": language.code.replace("_", "-"),
        "languages": [
            {"code": each.code.replace("_", "-"), "name": each.name} for each in languages().values()
        ],
        "dir": language.direction,
        "moods": MOODS,
        "labels": language.labels,
        "too_old": {  # for assets/js/too_old.js
            "title": language.text("This browser is too old"),
            "advice": language.text(
                "Cosmopolis needs Safari 15.4 (iPadOS or iOS 15.4), Chrome or Edge 108, Firefox 121, or "
                "anything newer. Update this device, or use another."
            ),
            "anyway": language.text("Try anyway"),
        },
        "countries": sorted(
            ((code.lower(), language.names.area(code)) for code in COUNTRIES),
            key=lambda each: alphabetical(each[1]),
        ),
        "world": deck_facts(language),
    }
