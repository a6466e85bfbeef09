"""How a tournament, a race or a round of guessing has ended: its places, its awards and its crews."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.services.answers.guesses import Guesses
from cosmopolis_app.tournament.awards import Award, Feats, awards


class Ending(NamedTuple):
    """By the players' ids. A page names only the first three, and the holders of awards."""

    places: Mapping[str, int]  # the best first
    scores: Mapping[str, int]
    feats: Mapping[str, Feats]
    awards: Sequence[Award]

    def awards_of(self, player: str) -> list[str]:
        return [each.name for each in self.awards if player in each.holders]


def ending(places: Mapping[str, int], scores: Mapping[str, int], feats: Mapping[str, Feats]) -> Ending:
    return Ending(places, scores, feats, awards(feats, [id for id, place in places.items() if place == 1]))


def of_guessing(guesses: Guesses, players: Collection[str]) -> Ending:
    scores = {id: total for id in players if (total := guesses.total(id))}
    in_order = sorted(-score for score in scores.values())
    places = {id: bisect_left(in_order, -scores[id]) + 1 for id in sorted(scores, key=lambda id: -scores[id])}
    return ending(places, scores, {id: guesses.feats(id) for id in scores})
