"""A podium with its awards, and the crews, in the reader's language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.language.names import PODIUM_PLACES, place_name
from cosmopolis_app.services.answers.endings import Ending
from cosmopolis_app.services.lessons.spectacle import Voyage
from cosmopolis_app.tournament import awards
from cosmopolis_app.tournament.crews import CREWS

AWARD_NAMES = {
    awards.BEST_PINNER: later("Best pinner"),
    awards.SHARPEST_EYE: later("Sharpest eye"),
    awards.BEST_HAND: later("Best hand"),
    awards.MOST_IMPROVED: later("Most improved"),
}
CREW_NAMES = (
    later("Aeroplanes"),
    later("Boats"),
    later("Balloons"),
    later("Bicycles"),
    later("Trains"),
    later("Rockets"),
)
_LOOKS = (
    "caribbea",
    "western-asia",
    "africa",
    "mediterranea",
    "pacific-north-america",
    "atlantic-north-america",
)
_MOST_ON_A_STEP = 3


@dataclass(frozen=True)
class ShownStep:
    rank: int
    place: str
    names: list[str]
    more: str  # who share it, and are not named
    score: str


@dataclass(frozen=True)
class ShownAward:
    title: str
    names: list[str]


@dataclass(frozen=True)
class ShownEnding:
    steps: list[ShownStep] = field(default_factory=list)
    awards: list[ShownAward] = field(default_factory=list)


@dataclass(frozen=True)
class ShownCrew:
    name: str = ""
    badge: str = ""
    look: str = ""  # the world's region whose colour it has
    distance: str = ""
    percent: int = 0  # of the way
    leads: bool = False


def shown_ending(
    language: Language, ending: Ending, names: Mapping[str, str], score: Callable[[str], str] | None = None
) -> ShownEnding:
    """Nobody is shown with a score of nothing."""
    steps = []
    for rank in range(1, len(PODIUM_PLACES) + 1):
        if ids := [id for id, place in ending.places.items() if place == rank and ending.scores[id]]:
            others = len(ids) - _MOST_ON_A_STEP
            steps.append(
                ShownStep(
                    rank,
                    place_name(language, rank),
                    [names[id] for id in ids[:_MOST_ON_A_STEP]],
                    language.count("and {n} more", "and {n} more", others) if others > 0 else "",
                    score(ids[0]) if score else str(ending.scores[ids[0]]),
                )
            )
    won = [
        ShownAward(language.text(AWARD_NAMES[name]), [names[id] for id in ids]) for name, ids in ending.awards
    ]
    return ShownEnding(steps, won)


def own_awards(language: Language, names: Sequence[str]) -> str:
    titles = language.comma.join(language.text(AWARD_NAMES[name]) for name in names)
    return language.text("Your award: {award}!", award=titles) if names else ""


def shown_crew(language: Language, crew: int | None) -> ShownCrew:
    return (
        ShownCrew() if crew is None else ShownCrew(language.text(CREW_NAMES[crew]), CREWS[crew], _LOOKS[crew])
    )


def shown_crews(language: Language, voyage: Voyage | None) -> list[ShownCrew]:
    if voyage is None:
        return []
    return [
        ShownCrew(
            language.text(CREW_NAMES[crew]),
            CREWS[crew],
            _LOOKS[crew],
            language.text("{km} km travelled", km=km) if km else "",
            round(100 * km / voyage.goal),
            0 < km == max(voyage.kilometres),
        )
        for crew, km in enumerate(voyage.kilometres)
    ]
