"""Practice and the passport."""

from collections import Counter
from dataclasses import dataclass, field

from cosmopolis_app.atlas.world import WORLD
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning.memory import KNOWN, LEARNING, MET, mastered
from cosmopolis_app.services.learning.practice import Study


@dataclass(frozen=True)
class Stamp:
    region: str
    progress: str
    earned: bool
    met: str


@dataclass(frozen=True)
class Passport:
    title: str = ""
    states: dict[str, str] = field(default_factory=dict)
    met: int = 0
    learning: int = 0
    known: int = 0
    stamps: list[Stamp] = field(default_factory=list)
    is_pupils: bool = False
    class_regions: str = ""  # ids, between commas


def shown_passport(language: Language, study: Study) -> Passport:
    text, states = language.text, study.passport
    counts, earned = Counter(states.values()), mastered(WORLD, states)
    stamps = [
        Stamp(
            region,
            text("{n} of {all} known", n=sum(states.get(city) == KNOWN for city in cities), all=len(cities)),
            region in earned,
            language.count("{n} city met", "{n} cities met", sum(city in states for city in cities)),
        )
        for region, cities in WORLD.cities_of.items()
    ]
    return Passport(
        title=text("{name}’s passport", name=study.pupil) if study.pupil else text("Your passport"),
        states=states,
        met=counts[MET],
        learning=counts[LEARNING],
        known=counts[KNOWN],
        stamps=stamps,
        is_pupils=bool(study.pupil),
        class_regions=",".join(study.class_regions),
    )


def summary(language: Language, study: Study) -> str:
    """Of a sitting that has ended."""
    sitting = study.sitting
    if sitting is None or sitting.question:
        return ""
    return language.text("You got {n} of {all} right.", n=sitting.right, all=len(sitting.asked))


def missed_cities(study: Study) -> list[str]:
    sitting = study.sitting
    return list(dict.fromkeys(sitting.missed)) if sitting and not sitting.question else []
