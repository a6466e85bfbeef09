"""A few random years; and each of five faults of release 0.2.0, put back, is found within a few more."""

import pytest

from tests.year.machine import run_year


@pytest.mark.parametrize("seed", range(8))
def test_a_school_year(seed):
    run_year(seed)
