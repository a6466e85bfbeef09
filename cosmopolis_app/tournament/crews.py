"""A class's crews: how it is split into them, and how far each has travelled."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from statistics import fmean

CREWS = ("plane", "boat", "balloon", "bike", "train", "rocket")  # each has the badge of that name
FEWEST = 2
KM_A_POINT = 100


def split(strengths: Mapping[str, float], here: Iterable[str], count: int) -> dict[str, int]:
    """Even in size and in mean strength, both among those who are here and in the whole class."""
    present, crews = set(here), dict[str, int]()
    for group in (present, strengths.keys() - present):
        best_first = sorted((each for each in strengths if each in group), key=lambda each: -strengths[each])
        for n, pupil in enumerate(best_first, len(crews)):
            lap, place = divmod(n, count)
            crews[pupil] = count - 1 - place if lap % 2 else place
        _even_out(crews, strengths, best_first)
    return crews


def _even_out(crews: dict[str, int], strengths: Mapping[str, float], movable: Sequence[str]) -> None:
    """Swaps two pupils wherever that brings their crews' means closer."""
    sizes, totals = Counter(crews.values()), defaultdict[int, float](float)
    for pupil, crew in crews.items():
        totals[crew] += strengths[pupil]
    mean = fmean(strengths[each] for each in crews) if crews else 0

    def off(crew: int, more: float = 0) -> float:
        return ((totals[crew] + more) / sizes[crew] - mean) ** 2

    for one, other in [*combinations(movable, 2)] * 2:
        a, b, gain = crews[one], crews[other], strengths[other] - strengths[one]
        if a != b and off(a, gain) + off(b, -gain) < off(a) + off(b) - 1e-12:
            crews[one], crews[other], totals[a], totals[b] = b, a, totals[a] + gain, totals[b] - gain


def smallest(crews: Iterable[int | None], count: int) -> int:
    sizes = Counter(crews)
    return min(range(count), key=sizes.__getitem__)


def means(crews: Mapping[str, int | None], count: int, rounds: Iterable[Mapping[str, int]]) -> list[Fraction]:
    """In each round a crew earns the mean of those who took part, whatever its size or its absentees."""
    totals = [Fraction(0)] * count
    for points in rounds:
        for crew in range(count):
            own = [each for pupil, each in points.items() if crews.get(pupil) == crew]
            totals[crew] += Fraction(sum(own), len(own) or 1)
    return totals
