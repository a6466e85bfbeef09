"""What the projector shows."""

from dataclasses import dataclass, field
from typing import Any

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.names import PODIUM_PLACES
from cosmopolis_app.learning.memory import KNOWN, LEARNING
from cosmopolis_app.learning.policies import region_raced
from cosmopolis_app.services.lessons.snapshots import ClassSnapshot
from cosmopolis_app.services.lessons.spectacle import ending_of, right_pins, voyage
from cosmopolis_app.services.lessons.stages import PLAYING
from cosmopolis_app.services.lessons.visible import JOINING, RaceOnTheWall, VisibleToProjector
from cosmopolis_app.web.guessing.presenter import ShownGuessing, for_everyone
from cosmopolis_app.web.lessons.presenter import (
    TIE_BREAK,
    PodiumRow,
    guided_so_far,
    podium_rows,
    race_progress,
    race_rows,
)
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.drawings import Sketch
from cosmopolis_app.web.ui.endings import ShownCrew, ShownEnding, shown_crew, shown_crews, shown_ending

NAMES, SEATS, PINS, RANKS, GUESSES, RACE, ENDING = (
    "names",
    "seats",
    "pins",
    "ranks",
    "guesses",
    "race",
    "ending",
)
_MOST_NAMED = 40  # places, which can still be read from the back of a room


@dataclass(frozen=True)
class Gathered:
    crew: ShownCrew
    names: list[str]


@dataclass(frozen=True)
class Show:
    scene: str = NAMES
    heading: str = ""
    here: list[str] = field(default_factory=list)
    gathered: list[Gathered] = field(default_factory=list)  # the same, by crew
    seating: list[list[str]] = field(default_factory=list)
    podium: list[PodiumRow] = field(default_factory=list)
    more: str = ""
    placed: dict[str, str] = field(default_factory=dict)  # in a race, as a passport marks them
    around: list[str] = field(default_factory=list)
    sketch: Sketch = field(default_factory=Sketch)
    named: list[str] = field(default_factory=list)


def _race(language: Language, race: RaceOnTheWall) -> Show:
    """A city appears when the first pupil places it, and becomes a star when half have."""
    done, whole = sum(race.placed.values()), len(race.cities) * race.racers
    return Show(
        RACE,
        language.text("Together you have placed {n} of {all}", n=done, all=whole),
        podium=race_rows(language, race.leaders),
        around=region_raced(language.deck, race.cities),
        placed={city: KNOWN if 2 * n >= race.racers else LEARNING for city, n in race.placed.items()},
    )


def _joining(language: Language, snapshot: ClassSnapshot, here: list[str]) -> Show:
    present = [pupil for pupil in snapshot.pupils.values() if pupil.away_since is None]
    gathered = [
        Gathered(
            shown_crew(language, crew), [snapshot.names[each.id] for each in present if each.crew == crew]
        )
        for crew in range(snapshot.school_class.crews)
    ]
    return Show(NAMES, language.count("{n} pupil is here", "{n} pupils are here", len(here)), here, gathered)


def _playing(language: Language, snapshot: ClassSnapshot, visible: VisibleToProjector) -> Show:
    """Every table has the same deck, so a pin has no name, and no id, until the round is over."""
    if visible.lesson.paused or any(table.public.step == "arrange" for table in snapshot.tables.values()):
        return Show(SEATS, language.text("Who sits where"), seating=visible.seating)
    pins = right_pins(snapshot)
    dots = sorted([*language.deck.spots[city], n] for city, n in pins.items())
    heading = language.count("{n} right pin so far", "{n} right pins so far", pins.total()) * bool(pins)
    return Show(PINS, heading, sketch=Sketch(dots=dots, wide=not pins.keys().isdisjoint(language.deck.links)))


def _standings(language: Language, snapshot: ClassSnapshot, visible: VisibleToProjector) -> Show:
    lesson, more = visible.lesson, ""
    if visible.more:
        place = language.text(PODIUM_PLACES[visible.more[0] - 1])
        more = language.count(
            "and {n} more shares {place}", "and {n} more share {place}", len(visible.more), place=place
        )
    elif len({each.score for each in visible.podium}) < len({each.place for each in visible.podium}):
        more = language.text(TIE_BREAK)
    laid = (card.front for table in snapshot.tables.values() for card in table.match.rules.laid(table.public))
    pinned = [city for city, _ in right_pins(snapshot).most_common()]
    return Show(
        ENDING if ending_of(snapshot) else RANKS,
        language.text("After round {n}, out of {most}", n=lesson.round, most=100 * lesson.round),
        podium=podium_rows(language, visible.podium, visible.more),
        more=more,
        named=(pinned or [city for city in dict.fromkeys(laid) if language.deck.places[city].focus])[
            :_MOST_NAMED
        ],
    )


def _show(language: Language, snapshot: ClassSnapshot, visible: VisibleToProjector) -> Show:
    lesson, text = visible.lesson, language.text
    if lesson.guessing:
        return Show(
            ENDING if lesson.guessing.is_over else GUESSES,
            named=[*lesson.guessing.counted] * lesson.guessing.is_over,
        )
    if visible.race:
        return _race(language, visible.race)
    if lesson.race_over:
        return Show(ENDING, text("The race is over."), podium=race_rows(language, visible.raced))
    if lesson.test:
        return Show(NAMES, text("Answer by yourself. If you don’t know, guess."))
    if lesson.guide:
        finished = [name for name in visible.guided if name in visible.here]
        return Show(NAMES, guided_so_far(language, len(finished), len(visible.here)), finished)
    if lesson.stage == JOINING:
        return _joining(language, snapshot, visible.here)
    return (_playing if lesson.stage == PLAYING else _standings)(language, snapshot, visible)


def podium_of(language: Language, snapshot: ClassSnapshot) -> ShownEnding:
    def raced(pupil_id: str) -> str:
        run = snapshot.attempts[pupil_id]
        return race_progress(
            language, run.score, snapshot.assignment.amount if snapshot.assignment else 0, run.used
        )

    ending = ending_of(snapshot)
    return (
        shown_ending(language, ending, snapshot.names, raced if snapshot.assignment else None)
        if ending
        else ShownEnding()
    )


def guessing_of(language: Language, snapshot: ClassSnapshot) -> ShownGuessing:
    here = [id for id, pupil in snapshot.pupils.items() if pupil.away_since is None]
    return (
        for_everyone(language.on(snapshot.deck), snapshot.guesses, here)
        if snapshot.guesses
        else ShownGuessing()
    )


def projector_fields(
    language: Language, snapshot: ClassSnapshot, visible: VisibleToProjector
) -> dict[str, Any]:
    """The deck may have changed since the round whose places it names."""
    lesson, tables = visible.lesson, [*snapshot.tables.values()]
    is_round = tables and not (lesson.guessing or lesson.race or lesson.race_over)
    deck = tables[0].match.deck if is_round else lesson.deck
    show = _show(language.on(deck), snapshot, visible)
    return {
        "screen": "projector",
        "deck": "" if show.scene == NAMES else deck_field(language, deck),
        "show": show,
        "crews": shown_crews(language, voyage(snapshot)),
        "guessing": guessing_of(language, snapshot),
        "ending": podium_of(language, snapshot) if show.scene == ENDING else ShownEnding(),
    }
