"""Sorts places into compact groups. Distances are straight lines through a unit Earth."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from cosmopolis_app.atlas.decks import CITIES_IN_A_DECK, CITIES_IN_A_REGION, REGIONS_IN_A_DECK
from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.places import Place
from cosmopolis_app.atlas.projection import Vector

Group = list[Place]


def middle(group: Sequence[Place]) -> Vector:
    x, y, z = (sum(axis) / len(group) for axis in zip(*map(position, group), strict=True))
    return x, y, z


def gathered(cities: Sequence[Place], close: float) -> list[Group]:
    """Into 12 groups at most, and fewer only by joining those that are `close`. None is over full."""
    groups = [([city], position(city)) for city in cities]
    while True:
        joinable = (
            (dist(a[1], b[1]), i, j)
            for (i, a), (j, b) in combinations(enumerate(groups), 2)
            if len(a[0]) + len(b[0]) <= CITIES_IN_A_REGION
        )
        apart, i, j = min(joinable, default=(2, 0, 0))
        if len(groups) <= REGIONS_IN_A_DECK and apart > close:
            return [group for group, _ in groups]
        if i != j:
            joined = groups[i][0] + groups.pop(j)[0]
            groups[i] = joined, middle(joined)
            continue
        groups.remove(smallest := min(groups, key=lambda each: len(each[0])))
        for city in smallest[0]:
            roomy = (each for each in groups if len(each[0]) < CITIES_IN_A_REGION)
            min(roomy, key=lambda each: dist(each[1], position(city)))[0].append(city)


def tightened(groups: list[Group]) -> list[Group]:
    """Swaps cities between groups for as long as that brings them closer to their groups' middles."""
    groups, where = [list(group) for group in groups], {c.id: position(c) for group in groups for c in group}
    improved = True
    while improved:
        improved = False
        for one, other in combinations(groups, 2):
            here, there = middle(one), middle(other)
            lean = {c.id: dist(where[c.id], here) ** 2 - dist(where[c.id], there) ** 2 for c in one + other}
            better = sorted(one + other, key=lambda city: lean[city.id])
            if sum(lean[c.id] for c in better[: len(one)]) < sum(lean[c.id] for c in one) - 1e-12:
                one[:], other[:], improved = better[: len(one)], better[len(one) :], True
    return groups


def parted(cities: Sequence[Place]) -> list[Group]:
    """Into as few decks as will hold them, by cutting across their longest extent."""
    decks = -(-len(cities) // CITIES_IN_A_DECK)
    if decks < 2:
        return [list(cities)]
    centre = middle(cities)
    start = max(map(position, cities), key=lambda each: dist(each, centre))
    end = max(map(position, cities), key=lambda each: dist(each, start))
    along = sorted(cities, key=lambda city: dist(position(city), start) ** 2 - dist(position(city), end) ** 2)
    cut = len(cities) * (decks // 2) // decks
    return parted(along[:cut]) + parted(along[cut:])
