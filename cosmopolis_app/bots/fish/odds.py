"""Which fronts the other players of Fish hold: for certain, or how likely."""

from collections import defaultdict
from collections.abc import Iterable

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.position import FULL_SET
from cosmopolis_app.language.reasons import Reason

# How much what a player does changes the odds that an unseen front of theirs would join one of their sets.
_NOT_PLAYED = 0.1  # they could have played it, and didn't
_KEPT = 2.0  # they chose it over the side that lay up
_KEPT_OVER_A_FIT = 12.0  # even though that side would have joined a set


class FishMemory(Recall):
    """Adds what asks and choices have told of the fronts that were never seen."""

    def __init__(self, deck: Deck, seat: int, history: Iterable[Event] = ()) -> None:
        self.turned_to_front: set[str] = set()
        self.hunches: dict[int, dict[str, float]] = defaultdict(dict)  # by key, a factor for some regions
        self.claims: dict[tuple[int, str], list[int]] = {}  # an asker had the region on one of these cards
        self._backs: dict[int, dict[int, str]] = defaultdict(dict)  # by seat and key
        self._sets: dict[int, dict[str, int]] = defaultdict(dict)
        super().__init__(deck, seat, history)

    def note(self, event: Event) -> None:
        super().note(event)
        kind, hand = event.kind, self._backs[event.seat]
        if kind in ("ready", "faced", "kept"):
            for card in event.cards:
                hand[card.key] = card.back
        if kind == "faced":
            self.turned_to_front.update([card.front for card in event.cards])
        elif kind == "kept":
            self._note_kept(event)
        elif kind == "missed":
            self._note_miss(event)
        elif kind in ("played", "caught", "discarded"):
            self._note_laid(event)

    def _lean(self, keys: Iterable[int], regions: list[str], factor: float) -> None:
        for key in keys:
            for region in regions:
                self.hunches[key][region] = self.hunches[key].get(region, 1) * factor

    def _open_sets(self, seat: int) -> list[str]:
        return [region for region, size in self._sets[seat].items() if size < FULL_SET]

    def _note_unplayed(self, seat: int) -> None:
        """A front that stays in the hand is unlikely to match a set, or a side of another card there."""
        backs = self._backs[seat]
        sides = [city for back in backs.values() for city in (back, self.other_side(back)) if city]
        regions = list({*self._open_sets(seat), *(self.deck.region_of[city] for city in sides)})
        self._lean([key for key, back in backs.items() if not self.other_side(back)], regions, _NOT_PLAYED)

    def _note_kept(self, event: Event) -> None:
        regions = self._open_sets(event.seat)
        for card in event.cards:
            self._lean(
                [card.key], regions, _KEPT_OVER_A_FIT if self.deck.region_of[card.back] in regions else _KEPT
            )

    def _note_miss(self, event: Event) -> None:
        self._lean(self._backs[event.whom], [event.region], 0)
        fronts = {key: self.other_side(back) for key, back in self._backs[event.seat].items()}
        if event.region not in map(self.deck.region_of.get, fronts.values()):
            self.claims[event.seat, event.region] = [key for key, front in fronts.items() if not front]
        self._note_unplayed(event.seat)

    def _note_laid(self, event: Event) -> None:
        sets = self._sets[event.seat]
        for card in event.cards:
            self._backs[event.seat].pop(card.key, None)
            self._backs[event.whom].pop(card.key, None)
            if event.kind != "discarded":
                sets[self.deck.region_of[card.front]] = sets.get(self.deck.region_of[card.front], 0) + 1
        if event.kind != "discarded":
            self._note_unplayed(event.seat)
        if event.kind == "caught" and sets.get(event.region, 0) < FULL_SET:
            self._lean(self._backs[event.seat], [event.region], 0)


class Odds:
    """For each other seat and region, the chance of such a front, and the best evidence for it."""

    def __init__(self, view: FishView, memory: FishMemory) -> None:
        self.unseen = memory.unseen(view, *filter(None, [view.part.drawn]))
        self.chance: dict[int, dict[str, float]] = {}
        self._evidence: dict[tuple[int, str], Reason] = {}
        for whom in view.others:
            guesses, none = {}, dict.fromkeys(memory.deck.regions, 1.0)
            for card in map(memory.recall, view.hands[whom]):
                if card.front:
                    kind = "turned" if card.front in memory.turned_to_front else "seen"
                    self._evidence[whom, memory.deck.region_of[card.front]] = Reason(kind, card.front)
                    none[memory.deck.region_of[card.front]] = 0
                else:
                    guesses[card.key] = self._guess(
                        memory.deck.region_of[card.back], memory.hunches.get(card.key, {})
                    )
            for (asker, region), keys in memory.claims.items():
                if asker == whom and self._honour(region, keys, guesses, memory):
                    self._evidence.setdefault((whom, region), Reason("asked"))
                    none[region] = 0
            for guess in guesses.values():
                for region, chance in guess.items():
                    none[region] *= 1 - chance
            self.chance[whom] = {region: 1 - chance for region, chance in none.items()}

    def evidence(self, whom: int, region: str) -> Reason:
        return self._evidence.get((whom, region), Reason("likely"))

    def _guess(self, back: str, hunches: dict[str, float]) -> dict[str, float]:
        weights = {r: count * hunches.get(r, 1) for r, count in self.unseen.items() if r != back}
        total = sum(weights.values()) or 1
        return {region: weight / total for region, weight in weights.items()}

    @staticmethod
    def _honour(region: str, keys: list[int], guesses: dict[int, dict[str, float]], memory: Recall) -> bool:
        """Whether the front behind an ask is still unseen. If so, its candidates are less likely all else."""
        if any(
            memory.deck.region_of.get(memory.other_side(memory.first_side[key])) == region for key in keys
        ):
            return False
        candidates = [guesses[key] for key in keys if key in guesses]
        total = sum(guess.get(region, 0) for guess in candidates)
        for guess in candidates if total else ():
            share = guess.get(region, 0) / total
            guess.update({other: chance * (1 - share) for other, chance in guess.items() if other != region})
        return total > 0
