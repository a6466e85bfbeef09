"""When a bot may make an offer. It can't tell people from bots, so it is polite to everyone."""

from collections.abc import Iterable

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.part import RummyView

_TURN_ENDS = frozenset({"played", "discarded", "called"})
_PATIENCE = 2  # laps for which an offer is left open
_HINT_TAKEN = 2  # offers in a row that came to nothing, after which a player gets one only every other lap


class Manners:
    """The offers that one seat has made in a round of Rummy, and how they went."""

    def __init__(self, seat: int, history: Iterable[Event] = ()) -> None:
        self.seat = seat
        self._turns = 0
        self._offered_at: dict[int, int] = {}
        self._in_vain: dict[int, int] = {}
        self._refused: set[tuple[int, str]] = set()
        for event in history:
            self.note(event)

    def note(self, event: Event) -> None:
        if event.kind in _TURN_ENDS:
            self._turns += 1
        elif event.seat == self.seat and event.kind == "offered":
            # Silence is a refusal too, so an offer counts as one until it is taken up.
            self._offered_at[event.whom] = self._turns
            self._in_vain[event.whom] = self._in_vain.get(event.whom, 0) + 1
            self._refused.add((event.whom, event.region))
        elif event.seat == self.seat and event.kind == "traded":
            self._in_vain[event.whom] = 0
            self._refused.discard((event.whom, event.region))

    def _laps_since_offer(self, view: RummyView, whom: int) -> float:
        return (self._turns - self._offered_at.get(whom, -_PATIENCE * view.players)) / view.players

    def partners(self, view: RummyView) -> list[int]:
        """Those who may be made an offer now."""
        if trading.bar(view, self.seat, "offer"):
            return []
        return [
            whom
            for whom in trading.partners(view)
            if self._laps_since_offer(view, whom) >= 1 + (self._in_vain.get(whom, 0) >= _HINT_TAKEN)
        ]

    def may_ask(self, whom: int, region: str) -> bool:
        """No is taken for an answer, whichever city might be offered the next time."""
        return (whom, region) not in self._refused

    def waited_enough(self, view: RummyView) -> bool:
        """Whether the seat's last offer, to anyone, is old enough to give up on."""
        return all(self._laps_since_offer(view, whom) >= _PATIENCE for whom in self._offered_at)
