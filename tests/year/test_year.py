"""A quick sample of random years. `python -m tests.year` runs thousands."""

import pytest

from tests.year import faults
from tests.year.machine import run_year


@pytest.mark.parametrize("seed", range(10))
def test_a_school_year(seed):
    run_year(seed)


@pytest.mark.parametrize(
    ("put_back", "first_seed"),  # which finds it, until the events or their weights change
    [
        (faults.doing_no_homework_beats_doing_some, 0),
        (faults.guessing_earns_it, 0),
        (faults.a_stale_tab_answers_for_whoever_switched_in, 6),
        (faults.an_outage_at_home_costs_time, 6),
        (faults.a_gain_takes_any_papers_in_the_order_of_their_checks, 3),
    ],
)
def test_the_year_fails_when_a_fault_is_put_back(monkeypatch, put_back, first_seed):
    put_back(monkeypatch)
    with pytest.raises(AssertionError):
        for seed in range(first_seed, first_seed + 20):
            run_year(seed)
