"""How much one caller may guess and make. Each worker counts rates for itself, in memory."""

from collections.abc import Callable, Sized
from contextvars import ContextVar
from typing import NamedTuple

from limits import (
    RateLimitItem,
    RateLimitItemPerDay,
    RateLimitItemPerHour,
    RateLimitItemPerMinute,
    RateLimitItemPerSecond,
)
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from cosmopolis_app.refusal import Refusal

WRONG_CODES_AN_HOUR = 1000  # from one address: three typos for each of 300 pupils
MOST_ROOMS_A_DAY = 200  # of one browser
# Of one teacher's desk. These are counted in the database, and so hold across workers.
MOST_CLASSES, MOST_PUPILS, MOST_DECKS, MOST_UNITS, MOST_COLLEAGUES, MOST_DEVICES = (
    100,
    10_000,
    200,
    100,
    50,
    50,
)
MOST_VISITORS = 500  # who have ever come into a room; and the open public views of a room or a class
MOST_TASKS = 300  # pieces of homework in a class; and its tests and checks together
_WRONG_CODES = (RateLimitItemPerMinute(10), RateLimitItemPerHour(60))  # from one browser
_WRONG_PASSWORDS = (RateLimitItemPerMinute(10), RateLimitItemPerDay(200))  # from one address
_PLACES = RateLimitItemPerHour(5000)  # made from one address
_REACTIONS = (RateLimitItemPerSecond(1, 2), RateLimitItemPerMinute(6))  # from one seat, or all spectators
_ONCE = RateLimitItemPerDay(1)


class Caller(NamedTuple):
    network: str
    browser: str  # its digest
    may_make: bool  # rooms: there is no password, or this browser has given it
    may_host: bool = True  # the same for classes
    agent: str = ""  # what the browser calls itself


# Set for each event and request. It is None for a command or a clock, which nothing here limits.
CALLER: ContextVar[Caller | None] = ContextVar("caller", default=None)


def refuse_another_task(earlier: Sized) -> None:
    """If the class has no room for one of that kind."""
    if len(earlier) >= MOST_TASKS:
        raise Refusal("too_many_tasks")


class Limits:
    def __init__(self, wrong_codes_an_hour: int = WRONG_CODES_AN_HOUR) -> None:
        self._counts = FixedWindowRateLimiter(MemoryStorage())
        self._wrong_codes = (
            RateLimitItemPerHour(wrong_codes_an_hour),
            RateLimitItemPerDay(3 * wrong_codes_an_hour),
        )

    def note_code(self, code: str, *, right: bool, belongs: Callable[[str], object]) -> None:
        """For each lookup of a five-letter code. The longer codes and keys are beyond guessing.

        Past the allowance a right code is refused too, or the refusal would tell it from a wrong one. But
        not to a browser that `belongs` there already: a prankster must not stop their classmates' games.
        """
        if not (caller := CALLER.get()):
            return
        quotas: list[tuple[RateLimitItem, str]] = [(q, caller.network) for q in self._wrong_codes]
        quotas += [(quota, caller.browser or caller.network) for quota in _WRONG_CODES]
        if not all(self._counts.test(quota, "code", key) for quota, key in quotas):
            if not (right and caller.browser and belongs(caller.browser)):
                raise Refusal("too_many_guesses")
        elif not right and self._counts.hit(_ONCE, caller.network, code):  # an old link is only one guess
            for quota, key in quotas:
                self._counts.hit(quota, "code", key)

    def note_password(self, *, right: bool) -> None:
        if caller := CALLER.get():
            if not all(self._counts.test(quota, "password", caller.network) for quota in _WRONG_PASSWORDS):
                raise Refusal("too_many_passwords")
            for quota in () if right else _WRONG_PASSWORDS:
                self._counts.hit(quota, "password", caller.network)
        if not right:
            raise Refusal("wrong_password")

    def note_new_place(self, *, is_class: bool = False) -> None:
        if caller := CALLER.get():
            if not (caller.may_host if is_class else caller.may_make):
                raise Refusal("class_password_needed" if is_class else "password_needed")
            if not self._counts.hit(_PLACES, "places", caller.network):
                raise Refusal("too_many_places")

    def note_reaction(self, table_id: str, seat: int | None) -> None:
        if not all(self._counts.hit(quota, "reaction", table_id, str(seat)) for quota in _REACTIONS):
            raise Refusal("too_many_reactions")
