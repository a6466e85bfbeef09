"""How long the server waits, and for what."""

from typing import NamedTuple


class Timing(NamedTuple):
    """In seconds."""

    bot: float = 2  # before a bot's turn; the later steps of the turn come sooner
    away: float = 20  # with a clock: disconnected for this long, a player gets a stand-in
    host: float = 120  # gone for this long, a host is replaced
    arranging: float = 120  # in a slow game, for whoever is here once the first player is ready
    slow: float = 20  # without a clock: the others may call the stand-in for a player who is here
    gone: float = 5  # and for one who isn't, which leaves time for a reload
    scoreboard: float = 30  # with a clock: the least time between rounds
    glance: float = 4  # bots wait for a player who has picked a card
    hold: float = 20  # and for one who is making an offer; at most this long in a lap
    turning: float = 5  # the least time between a person's turns, if cards can be turned only then
    last_pins: float = 15  # for those that are open when a round ends
    interval: float = 30  # between a class's rounds, when they start by themselves
    recess: float = 20 * 60  # a class that has stood still for longer starts again only when all are back
    fresh: float = 10 * 60  # since a personal code was typed, for a test outside the lesson
    lesson: float = 2 * 3600  # at its longest
    day: float = 10 * 3600  # after this long, a device asks whether it is still the same pupil's
    summer: float = 60 * 24 * 3600  # after this long, a lesson that was left between rounds is put away


class Lifetimes(NamedTuple):
    """In days for which the server has run. Time that it was off, and a wrong date, count for nothing."""

    room_days: float = 30
    class_days: float = 397  # 13 months at their longest, so that a class used once a year is kept
