"""Who sits with whom. Pupils are numbered from 0; at a table, the first deals and the second starts."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from cosmopolis_app.tournament.mixing import USUAL_SIZE, Seating, mix

MOST_PUPILS, MOST_ROUNDS = 300, 12
_FRESH_ROUNDS = 5  # planned by themselves, so that later rounds never cost these a repeat
Pairs = Collection[tuple[int, int]]


def table_sizes(pupils: int) -> list[int]:
    """Fours, with a five or some threes at the end."""
    if pupils <= 5:
        return [pupils]
    odd = {0: [], 1: [5], 2: [3, 3], 3: [3]}[pupils % USUAL_SIZE]
    return [USUAL_SIZE] * ((pupils - sum(odd)) // USUAL_SIZE) + odd


def plan(
    pupils: int,
    rounds: int,
    rng: Random,
    past: Sequence[Seating] = (),
    apart: Pairs = (),
    crews: Sequence[int] = (),
) -> list[Seating]:
    """The next rounds, with crew-mates apart where they can be. In `past`, someone who has gone is -1."""
    sizes, first = table_sizes(pupils), min(rounds, max(_FRESH_ROUNDS - len(past), 0))
    planned = mix(sizes, first, rng, past, apart, crews)
    planned += mix(sizes, rounds - first, rng, [*past, *planned], apart, crews)
    return _share_seats(planned, past)


def by_standing(pupils: int, past: Sequence[Seating] = (), apart: Pairs = ()) -> Seating:
    """For pupils numbered from the best down. Two who are kept apart change with the nearest who can."""
    table_of = [table for table, size in enumerate(table_sizes(pupils)) for _ in range(size)]

    def clashes() -> int:
        return sum(table_of[a] == table_of[b] for a, b in apart)

    for a, b in [*apart, *apart]:
        swaps = [(one, other) for one in (max(a, b), min(a, b)) for other in range(pupils)]
        for one, other in sorted(swaps, key=lambda swap: abs(swap[0] - swap[1])):
            if table_of[a] != table_of[b]:
                break
            before = clashes()
            table_of[one], table_of[other] = table_of[other], table_of[one]
            if clashes() >= before:
                table_of[one], table_of[other] = table_of[other], table_of[one]
    tables = [[p for p in range(pupils) if table_of[p] == table] for table in range(max(table_of) + 1)]
    return _share_seats([tables], past)[0]


def _share_seats(planned: list[Seating], past: Sequence[Seating]) -> list[Seating]:
    """Starting is worth about a point in Fish, and dealing least, so both go round."""
    tables = [table for seating in planned for table in seating if len(table) > 1]
    earlier = [table for seating in past for table in seating if len(table) > 1]
    starters = _take_turns(tables, Counter(table[1] for table in earlier))
    rest = [[p for p in table if p != starter] for table, starter in zip(tables, starters, strict=True)]
    dealers = _take_turns(rest, Counter(table[0] for table in earlier))
    for table, dealer, starter in zip(tables, dealers, starters, strict=True):
        table[:] = [dealer, starter, *(p for p in table if p not in (dealer, starter))]
    return planned


def _take_turns(groups: Sequence[Sequence[int]], had: Counter[int]) -> list[int]:
    """One from each group, as evenly as can be: a new turn is passed along to whoever has had fewest."""
    chosen: list[int] = []
    holds: dict[int, set[int]] = {}
    everyone = {pupil for group in groups for pupil in group}
    for index, group in enumerate(groups):
        chosen.append(-1)
        reached_by = dict.fromkeys(group, index)
        fewest = min(had[pupil] for pupil in everyone)
        for pupil in (queue := list(group)):
            if had[pupil] == fewest:
                break
            for held in sorted(holds.get(pupil, ())):
                fresh = [other for other in groups[held] if other not in reached_by]
                reached_by |= dict.fromkeys(fresh, held)
                queue += fresh
        pupil = min(queue, key=lambda each: had[each])
        had[pupil] += 1
        while pupil != -1:
            taken = reached_by[pupil]
            holds.setdefault(pupil, set()).add(taken)
            pupil, chosen[taken] = chosen[taken], pupil
            holds.get(pupil, set()).discard(taken)
    return chosen
