"""Which table the projector turns to, and what it says. It names no place, and nobody for a miss."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import Language, who
from cosmopolis_app.services.lessons.console import Glance
from cosmopolis_app.web.games.games import PRESENTERS

_STAY = 8  # seconds at a table, so that its line can be read
_CLOSE, _A_RUN = 2, 3  # points between the first two; and right pins


@dataclass(frozen=True)
class Contender:
    name: str
    points: str  # empty for none
    leads: bool


@dataclass(frozen=True)
class Spotlight:
    table: int = 0
    say: str = ""
    seats: list[Contender] = field(default_factory=list)


def _points(glance: Glance) -> list[int]:
    rules, seats = GAMES[glance.view.game], range(len(glance.seats))
    return [rules.score(glance.view, seat) + glance.pins.points(0, seat) for seat in seats]


def _stake(glance: Glance) -> float:
    """A close game that is near its end has the most."""
    first, second, *_ = sorted(_points(glance), reverse=True)
    late = (
        1
        if glance.view.bell or glance.view.step == "over"
        else PRESENTERS[glance.view.game].done(glance.view)
    )
    return (0.3 + late) * (1 + (first > 0)) / (2 + first - second)


def _line(language: Language, glance: Glance) -> str:
    points, seats = _points(glance), range(len(glance.seats))
    (first, second, *_), pins = sorted(points, reverse=True), [glance.pins.right(0, seat) for seat in seats]
    leaders = [glance.seats[seat].name for seat in seats if points[seat] == first]
    names = language.plain(language.listing([*map(who, leaders)]))
    if first < 1 or len(leaders) == len(points):
        return language.text("Everyone is level.") if first else language.text("Who will score first?")
    if glance.finished:
        return (
            language.text("{names} share the win!", names=names)
            if leaders[1:]
            else language.text("{names} wins!", names=names)
        )
    if glance.view.step == "over" and glance.pins.scored and first - second <= _CLOSE:
        return language.text("The last pins could decide it!")
    if leaders[1:]:
        return language.text("{names} are neck and neck!", names=names)
    if first - second <= _CLOSE:
        return language.count(
            "{name} leads by just {n} point.", "{name} leads by just {n} points.", first - second, name=names
        )
    if max(pins) >= _A_RUN:
        name = glance.seats[pins.index(max(pins))].name
        return language.count("{name} has {n} right pin!", "{name} has {n} right pins!", max(pins), name=name)
    return language.text("{name} is out in front. Can anyone catch up?", name=names)


class Director:
    """Of one projector. It stays for a table's finish, and then moves on to another."""

    def __init__(self) -> None:
        self._number, self._since, self._round = 0, 0.0, ""

    def spotlight(
        self, language: Language, glances: Sequence[Glance], round: str, chosen: int | None, now: float
    ) -> Spotlight:
        """The table that the teacher has `chosen` stays until it has finished."""
        playing = {number: glance for number, glance in enumerate(glances, 1) if not glance.finished}
        if chosen in playing:
            self._number, self._since, self._round = chosen or 0, now, round
        elif round != self._round or (playing and abs(now - self._since) >= _STAY):
            stakes = {n: _stake(glance) / (1 + (n == self._number)) for n, glance in playing.items()}
            self._number, self._since, self._round = (
                max(stakes, key=stakes.__getitem__, default=1),
                now,
                round,
            )
        glance = glances[self._number - 1]
        points = _points(glance)
        seats = [
            Contender(seat.name, str(own) * (own > 0), 0 < own == max(points))
            for seat, own in zip(glance.seats, points, strict=True)
        ]
        return Spotlight(self._number, _line(language, glance), seats)
