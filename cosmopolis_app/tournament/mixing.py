"""The search for tables at which pupils meet new people. It is bounded by work, so a seed repeats."""

from collections.abc import Collection, Sequence
from itertools import permutations
from math import ceil
from random import Random

Seating = list[list[int]]
USUAL_SIZE = 4
# What one more meeting of a pair costs: much for a repeat, and steeply more for each further one.
_REPEAT, _AGAIN, _APART = 24, 3, 10_000_000
_CREW_MATES = 150  # at one table
_ODD_TABLE = 11
_TOO_ODD = 200  # for each odd table that the pupil has had already; and once well past a fair share
_WORK, _WORK_A_PUPIL = 450_000, 20_000  # swaps weighed
_WANDERING = 0.03  # the chance of a swap that adds a repeat, which gets the search out of a rut
_TIMES_2_IN_GF4 = (0, 2, 3, 1)


def mix(
    sizes: Sequence[int],
    rounds: int,
    rng: Random,
    past: Sequence[Seating],
    apart: Collection[tuple[int, int]],
    crews: Sequence[int] = (),
) -> list[Seating]:
    pupils = sum(sizes)
    planned = [] if past else _from_geometry(sizes, rounds, rng)
    while len(planned) < rounds:
        order = iter(rng.sample(range(pupils), pupils))
        planned.append([[next(order) for _ in range(size)] for size in sizes])
    if crews:
        planned = [_dealt_round(sizes, crews, rng) for _ in range(rounds)]
    if len(sizes) == 1 or not rounds:
        return planned
    return _Search(planned, past, apart, crews).run(rng, min(_WORK, _WORK_A_PUPIL * pupils))


def _dealt_round(sizes: Sequence[int], crews: Sequence[int], rng: Random) -> Seating:
    """Crew after crew, like cards round the tables."""
    tables, order = [list[int]() for _ in sizes], rng.sample(range(len(crews)), len(crews))
    seats = (
        table for lap in range(max(sizes)) for table, size in zip(tables, sizes, strict=True) if lap < size
    )
    for pupil, table in zip(sorted(order, key=crews.__getitem__), seats, strict=True):
        table.append(pupil)
    return tables


def _from_geometry(sizes: Sequence[int], rounds: int, rng: Random) -> list[Seating]:
    """Some classes have barely room for five fresh rounds, and a search seldom finds them.

    Lines in a finite plane do: no two share more than a point. Each pupil is a point, each table a line.
    """
    tables, pupils = len(sizes), sum(sizes)
    labels = rng.sample(range(pupils), pupils)
    if (
        pupils == 25
    ):  # five columns of five; in each round one column sits out of the lines, as the table of five
        return [
            [[labels[5 * c + (start + out * c) % 5] for c in range(5) if c != out] for start in range(5)]
            + [labels[5 * out : 5 * out + 5]]
            for out in range(min(rounds, 5))
        ]
    if tables not in (4, 5) or max(sizes) > USUAL_SIZE:
        return []

    def height(slope: int, column: int, start: int) -> int:
        if tables == 5:
            return (start + slope * column) % 5
        return start ^ (column if slope & 1 else 0) ^ (_TIMES_2_IN_GF4[column] if slope & 2 else 0)

    lines = [[[c * tables + height(s, c, t) for c in range(4)] for t in range(tables)] for s in range(tables)]
    if tables == 4 and pupils > 14:
        lines.append([list(range(4 * c, 4 * c + 4)) for c in range(4)])
    seatings = [[[labels[p] for p in line if p < pupils] for line in parallel] for parallel in lines]
    return [sorted(seating, key=len, reverse=True) for seating in seatings[:rounds]]


class _Search:
    """Takes a pupil who is badly seated, makes their best swap, and doesn't undo it for a while."""

    def __init__(
        self,
        planned: list[Seating],
        past: Sequence[Seating],
        apart: Collection[tuple[int, int]],
        crews: Sequence[int],
    ) -> None:
        self.planned, self.pupils = planned, sum(map(len, planned[0]))
        self.met = [[0] * self.pupils for _ in range(self.pupils)]
        self.joining = [[0] * self.pupils for _ in range(self.pupils)]  # what one more meeting would cost
        self.parting = [[0] * self.pupils for _ in range(self.pupils)]  # and what one fewer would save
        self.odd, self.cost = [0] * self.pupils, 0
        fair = ceil(sum(len(t) for s in (*past, *planned) for t in s if len(t) != USUAL_SIZE) / self.pupils)
        self.next_odd = [
            _ODD_TABLE * had + _TOO_ODD * (had > fair) for had in range(len(past) + len(planned) + 1)
        ]
        mates = ((a, b) for a, b in permutations(range(len(crews)), 2) if crews[a] == crews[b])
        self.extra = dict.fromkeys(mates, _CREW_MATES)
        self.extra |= {pair: _APART for a, b in apart for pair in ((a, b), (b, a))}
        for (a, b), cost in self.extra.items():
            self.joining[a][b] = cost
        for table in (table for seating in (*past, *planned) for table in seating):
            self._count(table, 1)

    def _count(self, table: Sequence[int], sign: int) -> None:
        here = [pupil for pupil in table if pupil >= 0]
        for a, b in permutations(here, 2):
            self.cost += (self.joining[a][b] if sign > 0 else -self.parting[a][b]) * (a < b)
            met = self.met[a][b] = self.met[a][b] + sign
            extra = self.extra.get((a, b), 0)
            self.joining[a][b] = extra + (met > 0) * (_REPEAT + _AGAIN * (met - 1) ** 3)
            self.parting[a][b] = extra + (met > 1) * (_REPEAT + _AGAIN * (met - 2) ** 3)
        for pupil in here if len(table) != USUAL_SIZE else ():
            self.cost += sign * self.next_odd[self.odd[pupil] - (sign < 0)]
            self.odd[pupil] += sign

    def _grievance(self, pupil: int, table: list[int], fewest_odd: int) -> bool:
        parting = self.parting[pupil]
        unfair = len(table) != USUAL_SIZE and self.odd[pupil] > fewest_odd + 1
        return unfair or any(parting[other] for other in table)

    def run(self, rng: Random, work: int) -> list[Seating]:
        best, least = self._copy(), self.cost
        places = [(r, table, i) for r, s in enumerate(self.planned) for table in s for i in range(len(table))]
        barred: dict[tuple[int, int], int] = {}
        step = 0
        while work > 0:
            step, start, fewest = step + 1, rng.randrange(len(places)), min(self.odd)
            for looked in range(len(places)):
                number, table, index = places[(start + looked) % len(places)]
                if self._grievance(table[index], table, fewest):
                    break
            else:
                break
            work -= self.pupils + 20 + looked // 2
            change, _, other_table, other_index = min(self._swaps(number, table, index, barred, step, rng))
            if change > 0 and rng.random() > _WANDERING ** (change / _REPEAT):
                continue
            other = self.planned[number][other_table]
            for each in (table, other):
                self._count(each, -1)
            table[index], other[other_index] = other[other_index], table[index]
            for each in (table, other):
                self._count(each, 1)
            work -= 25
            barred[number, table[index]] = barred[number, other[other_index]] = step + rng.randint(2, 6)
            if self.cost < least:
                best, least = self._copy(), self.cost
                work -= len(places) // 20
        return best

    def _swaps(
        self,
        number: int,
        table: list[int],
        index: int,
        barred: dict[tuple[int, int], int],
        step: int,
        rng: Random,
    ) -> list[tuple[int, float, int, int]]:
        """What each swap of this pupil would change the cost by, with a lot to break ties."""
        pupil, odd = table[index], self.odd
        mates = table[:index] + table[index + 1 :]
        joining, saved = self.joining[pupil], sum(self.parting[pupil][mate] for mate in mates)
        swaps = []
        for at, other_table in enumerate(self.planned[number]):
            if other_table is table:
                continue
            arriving = sum([joining[other] for other in other_table]) - saved
            to_odd = (len(other_table) != USUAL_SIZE) - (len(table) != USUAL_SIZE)
            for seat, other in enumerate(other_table):
                change = arriving - joining[other]
                theirs, parting = self.joining[other], self.parting[other]
                for mate in mates:
                    change += theirs[mate]
                for mate in other_table:
                    change -= parting[mate]
                if to_odd:
                    gains, loses = (pupil, other) if to_odd > 0 else (other, pupil)
                    change += self.next_odd[odd[gains]] - self.next_odd[odd[loses] - 1]
                if barred.get((number, other), 0) > step:
                    change += _REPEAT
                swaps.append((change, rng.random(), at, seat))
        return swaps

    def _copy(self) -> list[Seating]:
        return [[table[:] for table in seating] for seating in self.planned]
