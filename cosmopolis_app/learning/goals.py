"""What a homework can ask for, and how far a pupil has got."""

from collections.abc import Mapping, Sequence

GOALS = PLACING, RACING, PRACTISING = "cities", "race", "minutes"
MOST_MINUTES = 120
Tried = Mapping[str, Sequence[int]]  # by city: right answers, all answers, and right placings on the map


def with_answer(tried: Tried, city: str, right: bool, on_the_map: bool) -> dict[str, Sequence[int]]:
    rights, asked, placings = tried.get(city, (0, 0, 0))
    return {**tried, city: [rights + right, asked + 1, placings + (right and on_the_map)]}


def placed(tried: Tried) -> set[str]:
    return {city for city, (*_, placings) in tried.items() if placings}


def added_up(several: Sequence[Tried]) -> dict[str, Sequence[int]]:
    total: dict[str, Sequence[int]] = {}
    for tried in several:
        for city, counts in tried.items():
            total[city] = [a + b for a, b in zip(total.get(city, (0, 0, 0)), counts, strict=True)]
    return total
