from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from cosmopolis_app.tournament import seating
from cosmopolis_app.tournament.awards import (
    BEST_HAND,
    BEST_PINNER,
    MOST_IMPROVED,
    SHARPEST_EYE,
    Feats,
    awards,
)
from cosmopolis_app.tournament.crews import means, split


@pytest.mark.parametrize("count", range(2, 7))
@pytest.mark.parametrize("seed", range(4))
def test_crews_are_even_in_size_and_strength_among_those_who_are_here(count, seed):
    rng = Random(seed)
    strengths = {f"p{n}": rng.random() for n in range(30)}
    here = rng.sample(sorted(strengths), 26)
    crews = split(strengths, here, count)
    for group in (here, strengths):
        sizes = Counter(crews[each] for each in group)
        assert (len(sizes), max(sizes.values()) - min(sizes.values()) <= 1) == (count, True)
    own = [fmean(strengths[each] for each in here if crews[each] == crew) for crew in range(count)]
    assert max(own) - min(own) < 0.05


def test_a_crew_gains_nothing_by_its_size_and_loses_nothing_by_an_absentee():
    crews = {"a": 0, "b": 0, "c": 0, "d": 1, "away": 1}
    assert means(crews, 3, [{"a": 6, "b": 6, "c": 6, "d": 6}, {"a": 1, "d": 1}]) == [7, 7, 0]
    assert means(crews, 2, [{"a": 9, "b": 1, "d": 5}]) > means(crews, 2, [{"a": 9, "b": 0, "d": 5}])


@pytest.mark.parametrize(("pupils", "count", "pairs"), [(28, 4, 0), (30, 6, 0), (12, 3, 3), (16, 2, 8)])
def test_crew_mates_sit_apart_where_they_can_and_a_pair_that_is_kept_apart_still_is(pupils, count, pairs):
    crews = [n % count for n in range(pupils)]
    for tables in seating.plan(pupils, 4, Random(0), apart=[(0, 1)], crews=crews):
        met = [pair for table in tables for pair in combinations(sorted(table), 2)]
        assert sum(crews[a] == crews[b] for a, b in met) == pairs
        assert (0, 1) not in met


def test_others_than_the_winner_earn_awards_and_nobody_does_for_nothing():
    feats = {
        "winner": Feats(4, 8, [0, 1], 12),
        "pinner": Feats(7, 9, [1, 0], 5),
        "careful": Feats(3, 3, [0, 0.5], 2),
        "idle": Feats(0, 0, [0, 0]),
    }
    assert dict(awards(feats, ["winner"])) == {
        BEST_PINNER: ["pinner"],
        SHARPEST_EYE: ["careful"],
        BEST_HAND: ["winner"],
        MOST_IMPROVED: ["careful"],
    }
    assert awards({"idle": feats["idle"]}, []) == []
