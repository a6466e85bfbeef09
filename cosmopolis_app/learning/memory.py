"""What a person remembers of each city, and so what to ask next. The schedule is FSRS's."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from fsrs import Card, Rating, Scheduler

from cosmopolis_app.atlas.decks import Deck

MET, LEARNING, KNOWN = "met", "learning", "known"
RUN_TO_KNOW = 4  # right answers in a row: a guesser gets that once in 256 tries
ANOTHER_DAY = 18 * 3600  # seconds, which needs no time zone
_SOON = timedelta(seconds=20)
_SCHEDULER = Scheduler(
    learning_steps=(_SOON, timedelta(minutes=10)), relearning_steps=(_SOON,), enable_fuzzing=False
)
_GAP = 3  # other questions before a city is asked again
_MOST_SHAKY = 10  # with this many just begun, no new city is added


class Memory(NamedTuple):
    card: Any  # FSRS's own state
    due: float
    last: float
    run: int  # right answers since the last wrong one
    run_since: float
    lapsed: bool = False  # it was known, and has been missed since

    @property
    def known(self) -> bool:
        return self.run >= RUN_TO_KNOW and self.last - self.run_since >= ANOTHER_DAY

    @property
    def progress(self) -> float:
        """Toward being known, from 0 to 1. The last step is always another day's."""
        return 1 if self.known else min(self.run, RUN_TO_KNOW - 1) / RUN_TO_KNOW

    @property
    def ever_known(self) -> bool:
        return self.known or self.lapsed


def reviewed(memory: Memory | None, right: bool, now: float) -> Memory:
    now = max(now, memory.last) if memory else now  # a server's clock may be set back
    moment = datetime.fromtimestamp(now, UTC)
    card = Card.from_dict(memory.card) if memory else Card(0, due=moment)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, moment)
    run = (memory.run if memory else 0) + 1 if right else 0
    run_since = memory.run_since if memory and run > 1 else now
    lapsed = bool(memory and (memory.lapsed or (memory.known and not right)))
    return Memory(card.to_dict(), card.due.timestamp(), now, run, run_since, lapsed)


def combined(one: Memory, other: Memory) -> Memory:
    """From two passports of one child. The later counts, but right answers never unlearn a known city."""
    earlier, later = sorted((one, other), key=lambda memory: memory.last)
    if earlier.known and later.run and not later.known:
        return earlier
    return later._replace(lapsed=later.lapsed or earlier.ever_known)


def next_city(
    memories: Mapping[str, Memory],
    cities: Sequence[str],
    asked: Sequence[str],
    met: Collection[str],
    now: float,
    rng: Random,
) -> str:
    """What was missed, then what is due, then what one more day would settle, then something new.

    A known city comes only when all the others are resting, having just been asked.
    """
    resting = asked[max(len(asked) - min(_GAP, len(cities) - 1), 0) :]
    free = [city for city in cities if city not in resting]
    free = [city for city in free if not (city in memories and memories[city].known)] or free
    begun = sorted((city for city in free if city in memories), key=lambda city: memories[city].due)
    new = [city for city in free if city not in memories]
    shaky = [city for city in begun if memories[city].run < 2]
    for pressing in (
        [city for city in begun if not memories[city].run],
        [city for city in begun if memories[city].due <= now],
        [city for city in begun if not memories[city].known and now - memories[city].last >= ANOTHER_DAY],
    ):
        if pressing:
            return pressing[0]
    if new and len(shaky) < _MOST_SHAKY:
        return rng.choice([city for city in new if city in met] or new)
    # Not by due date, which a second answer on one day hardly moves: the same few would come for ever.
    return min(begun, key=lambda city: (min(memories[city].run, RUN_TO_KNOW), memories[city].last))


def passport(memories: Mapping[str, Memory], met: Collection[str]) -> dict[str, str]:
    """Cards can make a city met, but only answers can take it further."""
    return dict.fromkeys(met, MET) | {
        city: KNOWN if memory.known else LEARNING for city, memory in memories.items()
    }


def mastered(deck: Deck, memories: Mapping[str, Memory], stamped: Collection[str] = ()) -> list[str]:
    """The regions whose cities have all been known, so that no later miss takes a stamp away.

    One that is `stamped` already outlasts a city that the teacher adds, but not a region made anew.
    """

    def is_earned(region: str, cities: Sequence[str]) -> bool:
        known = sum(city in memories and memories[city].ever_known for city in cities)
        return known == len(cities) or (region in stamped and 2 * known >= len(cities))

    return [region for region, cities in deck.passport_pages.items() if is_earned(region, cities)]
