"""How an attempt goes: which question is next, when feedback shows, and what counts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.guessing import Guess, weighed
from cosmopolis_app.learning.kinds.kind import Marked, Question
from cosmopolis_app.learning.kinds.region import REGION
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.learning.questions import KINDS, ask, can_ask, spot_question

PRACTICE_SECONDS = 120
PENALTY = 3  # seconds for a miss in a race, so that tapping at random is no way to win
LONGEST_TRY = 30  # seconds, after which a clock stands still: the learner has gone away
_COMES_BACK_AFTER = 3  # other cities


@dataclass(frozen=True)
class Policy:
    longest_try: ClassVar[float] = LONGEST_TRY
    penalty: ClassVar[float] = 0

    def asking(self, deck: Deck, attempt_id: str, answered: int) -> Question | None:
        return None

    def after(self, deck: Deck, question: Question, marked: Marked) -> Self:
        return self

    def is_over(self, answered: int) -> bool:
        return False

    def fills_passport(self, city: str) -> bool:
        return True

    def earns_stamp(self) -> bool:
        return False


@dataclass(frozen=True)
class Pinning(Policy):
    """At a table, which decides what is asked."""

    name: Literal["pins"] = "pins"
    is_pin: bool = True  # or else a question for whoever has nothing to pin

    def earns_stamp(self) -> bool:
        return self.is_pin


@dataclass(frozen=True)
class Practice(Policy):
    """Spaced repetition. Each answer is shown with its verdict until the learner goes on."""

    name: Literal["practice"] = "practice"
    regions: tuple[str, ...] = ()
    cities: tuple[str, ...] = ()  # in place of regions
    hard: bool = False
    homework: str = ""  # whose goal ends it
    asked: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    question: Question | None = None
    marked: Marked | None = None

    def asking(self, deck: Deck, attempt_id: str, answered: int) -> Question | None:
        return None if self.marked else self.question

    def after(self, deck: Deck, question: Question, marked: Marked) -> Self:
        return replace(self, marked=marked, missed=self.missed + (question.city,) * (not marked.right))

    def going_on(
        self, deck: Deck, choose: Callable[[list[str]], str], to_place: Sequence[str], rng: Random
    ) -> Self:
        """With cities `to_place`, it asks only for those, on the map."""
        pages = (deck.passport_pages[region] for region in self.regions or deck.focus_of)
        city = choose([*(to_place or self.cities)] or [city for page in pages for city in page])
        # The kinds take turns, and a city that comes back is asked as the next kind.
        kinds = [k for k in KINDS if can_ask(deck, k, city) and (k != REGION or len(self.regions) != 1)]
        kind = kinds[([*self.asked, city].index(city) + self.asked.count(city)) % len(kinds)]
        question = ask(deck, SPOT if to_place else kind, city, rng, free=self.hard or bool(to_place))
        return replace(self, asked=(*self.asked, city), question=question, marked=None)


@dataclass(frozen=True)
class Race(Policy):
    """Placing each of some cities, against the clock. A missed one comes back."""

    name: Literal["race"] = "race"
    left: tuple[str, ...] = ()  # the first is being asked
    placed: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # once for each miss
    is_homework: bool = False  # a missed city must then be right twice running
    twice: tuple[str, ...] = ()  # that are not placed by their next right answer
    last: str = ""  # the city that was tried last
    marked: Marked | None = None
    is_best: bool = False
    penalty = PENALTY

    def asking(self, deck: Deck, attempt_id: str, answered: int) -> Question | None:
        return spot_question(deck, self.left[0], (attempt_id, answered)) if self.left else None

    def after(self, deck: Deck, question: Question, marked: Marked) -> Self:
        city, *left = self.left
        race = replace(
            self, last=city, marked=marked, twice=tuple(each for each in self.twice if each != city)
        )
        if marked.right and city not in self.twice:
            return replace(race, left=tuple(left), placed=(*self.placed, city))
        left.insert(_COMES_BACK_AFTER, city)
        missed = (city,) * (not marked.right)
        twice = race.twice + missed * self.is_homework
        return replace(race, left=tuple(left), missed=self.missed + missed, twice=twice)

    def is_over(self, answered: int) -> bool:
        return not self.left

    def fills_passport(self, city: str) -> bool:
        """Having just been shown it, they know nothing more."""
        return city not in self.missed

    def earns_stamp(self) -> bool:
        return True


@dataclass(frozen=True)
class Exam(Policy):
    """A test's questions, with no word of how they went."""

    name: Literal["exam"] = "exam"
    questions: tuple[Question, ...] = ()
    longest_try = inf

    def asking(self, deck: Deck, attempt_id: str, answered: int) -> Question | None:
        return None if self.is_over(answered) else self.questions[answered]

    def is_over(self, answered: int) -> bool:
        return answered >= len(self.questions)

    def fills_passport(self, city: str) -> bool:
        return False


@dataclass(frozen=True)
class Guessing(Policy):
    """Its host decides what is asked, and when the verdict shows: see guessing.py."""

    name: Literal["guesses"] = "guesses"
    guesses: tuple[Guess, ...] = ()

    def after(self, deck: Deck, question: Question, marked: Marked) -> Self:
        return replace(self, guesses=(*self.guesses, weighed(deck, question.city, marked)))

    def earns_stamp(self) -> bool:
        return True


Policies = Pinning | Practice | Race | Exam | Guessing
AnyPolicy = Annotated[Policies, Field(discriminator="name")]


def region_raced(deck: Deck, cities: Iterable[str]) -> list[str]:
    """All cities of the one region that these are in, if they are, for the map to be framed around."""
    regions = {deck.region_of[city] for city in cities}
    return deck.cities_of[regions.pop()] if len(regions) == 1 else []
