"""Which names of a line are to be learnt, and which only say where another lies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.places import CITY, COUNTRY, Place
from cosmopolis_app.syllabus.finding import Sense, is_continent, within
from cosmopolis_app.syllabus.scanning import Kinds, Mention
from cosmopolis_app.syllabus.vocabulary import AND_WORDS

BEFORE, AFTER = -1, 1  # where a larger place stands
_PATTERN = 0.6  # of the lines
_NEXT_DOOR = 750  # km


@dataclass(eq=False)
class Entry:
    """A name to be learnt."""

    mention: Mention
    senses: list[Sense]
    holders: list[Mention] = field(default_factory=list)  # that say where it lies
    larger: dict[str, Place] = field(default_factory=dict)  # the first of them, by the id of each sense
    is_belied: bool = False  # none of its senses lies there
    kinds: Kinds = frozenset()  # of the heading above it
    areas: Sequence[Sense] = ()

    @property
    def text(self) -> str:
        return ", ".join(each.text for each in (self.mention, *self.holders[:1]))

    def put_in(self, holder: Mention) -> None:
        self.holders.append(holder)
        if holds(holder, self.mention) and (inside := within(self.senses, holder.senses)):
            self.senses = [sense for sense, _ in inside]
            self.larger = {s.place.id: area for s, area in inside if not is_continent(area)} | self.larger
        elif holder is self.holders[0]:
            self.is_belied = bool(holder.areas)


def holds(holder: Mention, other: Mention) -> bool:
    return holder.is_found and other.is_found and bool(within(other.senses, holder.senses))


def _is_city(mention: Mention) -> bool:
    return mention.is_found and mention.senses[0].place.kind == CITY


def without_glosses(mentions: list[Mention]) -> list[Mention]:
    """ "Turin (Torino)" and "Victoria (VIC)" name one place twice, and "Oslo (cold)" names one."""
    kept = mentions[:1]
    for mention in mentions[1:]:
        last, ids = kept[-1], {sense.place.id for sense in mention.senses}
        is_nested = (_is_city(mention) and holds(last, mention)) or (
            _is_city(last) and mention.is_area and holds(mention, last)
        )
        if is_nested or last.part.is_aside or not (mention.part.is_aside or "/" in last.part.after):
            kept.append(mention)
        elif same := [sense for sense in last.senses if sense.place.id in ids]:
            last.senses = same
        elif not last.senses and mention.is_solid and not mention.is_area:
            kept[-1] = mention
        elif mention.is_solid or mention.areas or holds(last, mention) or not mention.part.is_aside:
            kept.append(mention)
    return kept


def side_of_holders(lines: Sequence[list[Mention]]) -> int:
    """On which side most lines have a larger place, or 0 if there is no such pattern."""
    pairs = [each[:2] for each in lines if each[1:]]
    sides = {BEFORE: sum(holds(a, b) for a, b in pairs), AFTER: sum(holds(b, a) for a, b in pairs)}
    side = max(sides, key=sides.__getitem__)
    return side if sides[side] >= max(2, _PATTERN * len(pairs)) else 0


def _is_code(mention: Mention) -> bool:
    return mention.text.isupper() and len(mention.text) < 4


def _is_marked(small: Mention, large: Mention) -> bool:
    """By brackets, by a code such as "TX", or by standing side by side with nothing between."""
    is_code = (
        _is_code(large) and not (_is_code(small) and small.areas) and large.part.column >= small.part.column
    )
    start, end = sorted((small.words[0].start, large.words[0].start))
    is_beside = large.part is small.part and not any(
        start < word.start < end and word.bare[0] in AND_WORDS
        for word in small.part.words
        if word not in small.words + large.words
    )
    return large.part.is_aside or small.part.is_aside or is_beside or is_code


def _is_pair(small: Mention, large: Mention, is_expected: bool, are_alone: bool) -> bool:
    if holds(large, small):
        # "São Paulo, Campinas" are two cities, unless other lines say otherwise. England has no city Kent.
        here = position(within(small.senses, large.senses)[0][0].place)
        cities = (s for s in large.senses if s.place.kind == CITY and s.weight > large.senses[0].weight - 2)
        may_be_city = any(kilometres(position(each.place), here) < _NEXT_DOOR for each in cities)
        is_listed = may_be_city and not (large.is_area and large.part.column > small.part.column)
        return (
            is_expected
            or _is_marked(small, large)
            or large.part.is_label
            or small.text == large.text
            or not is_listed
            or (large.is_area and large.part.after not in (",", "،", "、"))
        )
    if is_expected and are_alone and not holds(small, large):
        return bool(large.areas) or not large.senses
    is_said = _is_marked(small, large) and large.part is not small.part and not small.part.is_aside
    return (
        bool(large.areas)
        and not small.is_area
        and (
            is_said
            or (
                are_alone
                and large.is_area
                and not small.is_found
                and (large.part.column > small.part.column or large.senses[0].place.kind == COUNTRY)
            )
        )
    )


def _groups(mentions: list[Mention], side: int) -> Iterator[list[Mention]]:
    """The first of each is to be learnt, and lies in the rest."""
    rest = list(mentions)
    while rest:
        group = [rest.pop(0)]
        for way in (side or AFTER, -side or BEFORE) if rest else ():
            small, large = [group[0], rest[0]][::way]
            if _is_pair(small, large, way == side, len(mentions) == 2):
                group, rest = [small, large], rest[1:]
                break
        while group[1:] and rest:
            begins_the_next = side == BEFORE and rest[1:] and holds(rest[0], rest[1])
            is_larger_yet = holds(rest[0], group[-1]) or rest[0].part.is_aside or not rest[1:]
            if holds(rest[0], group[0]) and is_larger_yet and not begins_the_next:
                group.append(rest.pop(0))
            elif holds(group[0], rest[0]) and not rest[1:]:
                group.insert(0, rest.pop(0))
            else:
                break
        yield group


def _heads_the_rest(first: Mention, rest: list[Mention]) -> bool:
    """As Spain does in "Spain: Madrid, Córdoba"."""
    is_apart = first.is_area and first.part.after != rest[0].part.after and first.part is not rest[0].part
    may = first.part.is_label or (is_apart and bool(rest[1:]) and not rest[0].part.is_aside)
    return may and 2 * sum(holds(first, each) for each in rest) > len(rest)


def _is_a_word(label: Mention, first: Mention) -> bool:
    """And no place, though "DROM" is a spelling of Drôme."""
    return not label.is_solid or (label.words[-1].text.isupper() and not first.text.isupper())


def entries_of(mentions: list[Mention], side: int) -> Iterator[Entry]:
    """In a run of names, such as "Poland, Warsaw, Danube", all are to be learnt."""
    (first, *rest), groups, head = mentions, [*_groups(mentions, side)], list[Mention]()
    if groups[1:] and _heads_the_rest(first, rest):
        groups, head = [*_groups(rest, 0)], [first]
    elif rest and first.part.is_label and (not first.is_found or (rest[2:] and _is_a_word(first, rest[0]))):
        groups = [*_groups(rest, side)]
    is_run = len(mentions) > 2 + bool(side) and 2 * sum(not group[1:] for group in groups) >= len(groups)
    for own, *holders in groups:
        is_loose = is_run and not all(_is_marked(own, each) for each in holders)
        for mention in (each for each in mentions if each is own or (is_loose and each in holders)):
            entry = Entry(mention, mention.senses)
            for holder in (
                *holders * (not is_loose),
                *(each for each in head if _is_city(mention) or holds(each, mention)),
            ):
                entry.put_in(holder)
            yield entry
