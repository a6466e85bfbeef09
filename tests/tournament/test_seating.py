from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cosmopolis_app.tournament.seating import by_standing, plan, table_sizes


def meetings(planned):
    return Counter(
        pair for seating in planned for table in seating for pair in combinations(sorted(table), 2)
    )


def repeats(planned):
    return sum(times - 1 for times in meetings(planned).values())


def spread(pupils, chosen):
    counts = Counter(chosen)
    return max(counts.values(), default=0) - min(counts[pupil] for pupil in range(pupils))


def test_tables_are_fours_with_as_few_threes_or_fives_as_needed():
    assert [table_sizes(n) for n in (3, 5, 6, 7, 9, 10)] == [[3], [5], [3, 3], [4, 3], [4, 5], [4, 3, 3]]


@pytest.mark.parametrize("pupils", [*range(3, 41), 299, 300])
def test_nobody_sits_out_and_starting_and_dealing_go_round(pupils):
    planned = plan(pupils, 5, Random(1))
    tables = [table for seating in planned for table in seating]
    for seating in planned:
        assert sorted(pupil for table in seating for pupil in table) == list(range(pupils))
        assert sorted(map(len, seating)) == sorted(table_sizes(pupils))
    assert spread(pupils, [table[0] for table in tables]) <= 1
    assert spread(pupils, [table[1] for table in tables]) <= 1


@pytest.mark.parametrize("pupils", range(24, 41))
def test_no_pair_meets_twice_in_five_rounds_and_odd_tables_are_shared(pupils):
    for seed in range(5):
        planned = plan(pupils, 5, Random(seed))
        assert repeats(planned) == 0
        assert (
            spread(pupils, [p for seating in planned for table in seating if len(table) != 4 for p in table])
            <= 1
        )


def test_the_first_five_of_twelve_rounds_are_still_fresh():
    assert repeats(plan(24, 12, Random(0))[:5]) == 0


@pytest.mark.parametrize(
    ("pupils", "rounds", "fewest"), [(8, 2, 4), (8, 5, 32), (12, 2, 3), (15, 5, 0), (16, 5, 0), (20, 5, 0)]
)
def test_small_classes_get_as_few_repeats_as_there_can_be(pupils, rounds, fewest):
    assert repeats(plan(pupils, rounds, Random(0))) == fewest


@pytest.mark.parametrize("pupils", range(6, 16))
def test_in_a_small_class_no_pair_sits_together_every_round(pupils):
    assert max(meetings(plan(pupils, 5, Random(0))).values()) < 5


@pytest.mark.parametrize("pupils", [8, 16, 25, 28])
def test_pairs_are_kept_apart(pupils):
    apart = [(0, 1), (0, 2), (3, 4)]
    assert not set(apart) & set(meetings(plan(pupils, 5, Random(0), apart=apart)))


def test_a_new_plan_takes_account_of_the_rounds_played():
    past = plan(28, 2, Random(0))
    assert repeats(past + plan(31, 3, Random(1), past)) == 0


def test_by_standing_seats_neighbours_together_unless_they_are_kept_apart():
    assert list(map(sorted, by_standing(11))) == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10]]
    assert list(map(sorted, by_standing(11, apart=[(0, 3)]))) == [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10]]
