"""Practice and the passport."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.names import GAME_NAMES, duration, number
from cosmopolis_app.learning.bests import FOR_A_STAMP, PINS, PLACED, Bests, race_over
from cosmopolis_app.learning.memory import ANOTHER_DAY, KNOWN, LEARNING, MET, RUN_TO_KNOW
from cosmopolis_app.services.learning.studying import Study
from cosmopolis_app.web.ui.settings import Setting, deck_setting


@dataclass(frozen=True)
class Stamp:
    region: str
    progress: str
    earned: bool
    met: str
    percent: int  # of the way to knowing them all


@dataclass(frozen=True)
class Course:
    region: str = ""  # none: the whole deck
    name: str = ""
    best: str = ""


@dataclass(frozen=True)
class Passport:
    title: str = ""
    states: dict[str, str] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)  # by state
    stamps: list[Stamp] = field(default_factory=list)
    regions: list[str] = field(default_factory=list)  # that have something to learn
    is_pupils: bool = False
    class_regions: str = ""  # ids, between commas
    rule: str = ""
    deck_id: str = ""
    deck_name: str = ""
    decks: list[Setting] = field(default_factory=list)  # one, unless the class decides
    courses: list[Course] = field(default_factory=lambda: [Course()])
    on_the_way: str = ""
    percent: int = 0
    first_stamp: str = ""
    has_first_stamp: bool = False
    bests: list[str] = field(default_factory=list)


def courses(language: Language, bests: Bests) -> list[Course]:
    """A region with one city to learn is no race."""

    def course(region: str, name: str, cities: Sequence[str]) -> Course:
        best = bests.get(race_over(cities))
        return Course(
            region, name, "" if best is None else language.text("Your best: {time}", time=duration(best))
        )

    deck = language.deck
    whole = language.count("Race through {n} place", "Race through all {n} places", len(deck.focus))
    regions = (
        course(r, language.names.regions[r], cities) for r, cities in deck.focus_of.items() if cities[1:]
    )
    return [course("", whole, deck.focus), *regions]


def _bests(language: Language, bests: Bests) -> list[str]:
    pins = [language.text("Most right pins in a round: {n}", n=int(bests[PINS]))] if bests.get(PINS) else []
    return pins + [
        language.text("Best round of {game}: {n}", game=language.text(name), n=number(int(bests[game])))
        for game, name in GAME_NAMES.items()
        if game in bests
    ]


def shown_passport(language: Language, study: Study) -> Passport:
    text, states = language.text, study.passport
    counts = Counter(states.values())

    def percent(cities: Sequence[str]) -> int:
        return ceil(100 * sum(study.progress.get(city, 0) for city in cities) / len(cities))

    def known(cities: Sequence[str]) -> str:
        if n := sum(states.get(city) == KNOWN for city in cities):
            return text("{n} of {all} known", n=n, all=len(cities))
        return text("{n}% of the way", n=percent(cities)) if percent(cities) else ""

    begun = sum(0 < each < 1 for each in study.progress.values())
    ready = sum((RUN_TO_KNOW - 1) / RUN_TO_KNOW <= each < 1 for each in study.progress.values())
    on_the_way = [
        language.count("{n} place is on its way to Known.", "{n} places are on their way to Known.", begun)
        * bool(begun),
        language.count(
            "{n} needs just one more right answer, on another day.",
            "{n} need just one more right answer, on another day.",
            ready,
        )
        * bool(ready),
    ]
    stamps = [
        Stamp(
            region,
            known(cities),
            region in study.stamps,
            language.count("{n} place met", "{n} places met", sum(city in states for city in cities)),
            percent(cities),
        )
        for region, cities in study.deck.passport_pages.items()
    ]
    return Passport(
        title=text("{name}’s passport", name=study.pupil) if study.pupil else text("Your passport"),
        states=states,
        counts={state: counts[state] for state in (MET, LEARNING, KNOWN)},
        stamps=stamps,
        on_the_way=" ".join(filter(None, on_the_way)),
        percent=percent(study.deck.focus),
        regions=list(study.deck.passport_pages),
        is_pupils=bool(study.pupil),
        class_regions=",".join(study.class_regions),
        rule=text(
            "You know a place after {n} right answers in a row, if the last comes at least {hours} hours "
            "after the first. Know all that you have to learn in a region for its stamp.",
            n=RUN_TO_KNOW,
            hours=ANOTHER_DAY // 3600,
        ),
        deck_id=study.deck.id,
        deck_name=language.on(study.deck).names.deck,
        decks=[] if study.pupil else [deck_setting(language, study.deck, study.own_decks)],
        courses=courses(language.on(study.deck), study.bests),
        first_stamp=text(
            "{n} of {all} right pins", n=min(int(study.bests.get(PLACED, 0)), FOR_A_STAMP), all=FOR_A_STAMP
        ),
        has_first_stamp=study.bests.get(PLACED, 0) >= FOR_A_STAMP,
        bests=_bests(language, study.bests),
    )
