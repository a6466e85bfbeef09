"""Finds every stretch of a line that names a place, or that should and does not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, permutations

from cosmopolis_app.atlas.gazetteer import CORE, LISTED, RIGHT, SHORT
from cosmopolis_app.atlas.generics import LITTLE_WORDS, kinds_in
from cosmopolis_app.atlas.places import CITY, COUNTRY, RANGE, RIVER, STATE
from cosmopolis_app.syllabus.finding import AREAS, Sense, best_first, coded, is_of, senses_of, within
from cosmopolis_app.syllabus.lists import Line, Part, Word
from cosmopolis_app.syllabus.vocabulary import (
    CAPITAL_WORDS,
    COMPASS,
    JOINING_WORDS,
    MONTHS,
    NAMES_TOO,
    TITLE_WORDS,
)

_LONGEST_NAME, _A_SENTENCE = 9, 6  # words
Kinds = frozenset[str]
Span = tuple[list[Word], list[Sense]]


@dataclass(eq=False)
class Mention:
    line: int
    part: Part
    words: list[Word]
    senses: list[Sense]  # none if it was not found
    kinds: Kinds = frozenset()  # that a word beside it, or its line's label, gives it
    is_partial: bool = False  # its senses are those of only some of its words

    @property
    def text(self) -> str:
        return self.part.stretch(self.words)

    @property
    def is_found(self) -> bool:
        return bool(self.senses) and not self.is_partial

    @property
    def is_solid(self) -> bool:
        return self.is_found and any(sense.is_solid() for sense in self.senses)

    @property
    def areas(self) -> list[Sense]:
        return [sense for sense in self.senses if sense.place.kind in AREAS] if self.is_found else []

    @property
    def is_area(self) -> bool:
        """Sooner than anything else."""
        return any(sense.weight >= self.senses[0].weight - 0.5 for sense in self.areas)


@dataclass
class Scanned:
    line: Line
    mentions: list[Mention] = field(default_factory=list)
    kinds: Kinds = frozenset()  # that its headings name
    areas: list[Sense] = field(default_factory=list)  # and the places that they are about
    is_titled: bool = False  # some part of it is a heading


def bare_of(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(each for word in words for each in word.bare)


def kinds_of(words: Sequence[Word]) -> Kinds:
    return frozenset[str]().union(*map(kinds_in, bare_of(words)))


def _is_plain(word: Word) -> bool:
    """A word of the language, which is no name."""
    name = word.bare[-1]
    return name in TITLE_WORDS or name in LITTLE_WORDS or name in JOINING_WORDS or bool(kinds_in(name))


def _numbers(title: Word, word: Word) -> bool:
    """As in "Class VI"."""
    return title.bare[-1] in TITLE_WORDS and set(word.text) <= set("IVX")


def _plural_kinds(word: Word) -> Kinds:
    name = word.bare[-1]
    return kinds_in(name) if name.endswith("s") and kinds_in(name[:-1]) else Kinds()


class Scanner:
    """`has_capitals` is for a list whose names are written with them, so that other words can be told."""

    def __init__(self, has_capitals: bool) -> None:
        self._has_capitals = has_capitals

    def _is_prose(self, words: Sequence[Word]) -> bool:
        return self._has_capitals and all(word.text.islower() for word in words)

    def _senses(self, words: Sequence[Word]) -> list[Sense]:
        found, names = senses_of(bare_of(words)), bare_of(words)
        if all(map(_is_plain, words)):
            may_be_one = not self._is_prose(words[-1:]) and (names[1:] or names[0] in NAMES_TOO)
            named = (each for each in found if not each.words[1] or each.place.kind in kinds_of(words[1:]))
            return [each for each in named if may_be_one and each.is_solid()]
        if set(names) <= COMPASS | LITTLE_WORDS:
            return [each for each in found if each.grade == CORE]
        return [each for each in found if not self._is_prose(words) or each.is_solid() or each.grade == CORE]

    def _as_a_whole(self, part: Part) -> list[Sense]:
        found, text = self._senses(part.words), part.text.strip()
        is_code = text.isupper() or text.endswith(".") or (len(text) < 4 and not self._has_capitals)
        codes = coded(text) if is_code and len(text) < 9 and not kinds_of(part.words) else []
        states = {each.place.id for each in codes if each.place.kind == STATE and len(text) < 3}
        others = (
            each for each in found if (not codes or each.grade > LISTED) and each.place.id not in states
        )
        return best_first([*others, *codes])

    def _spans(self, part: Part) -> Iterator[Span]:
        """From the left, the longest names. A word that begins none comes by itself."""

        def senses(some: list[Word]) -> list[Sense]:
            is_cut_short = some[1:] and some[-1].bare[-1] in LITTLE_WORDS | JOINING_WORDS
            if self._is_prose(some) or is_cut_short or (not some[1:] and some[0].bare[0] in MONTHS):
                return []
            found = self._senses(some)
            is_code = not some[1:] and some[0].text.isupper() and some[0] is not part.words[0]
            is_mere_core = all(each.grade == CORE for each in found) and not kinds_of(part.words)
            return best_first([*found * (not is_mere_core), *(coded(some[0].text) if is_code else ())])

        words = [word for n, word in enumerate(part.words) if not (n and _numbers(part.words[n - 1], word))]
        while words:
            spans = ((words[:n], senses(words[:n])) for n in range(min(len(words), _LONGEST_NAME), 0, -1))
            yield (span := next((each for each in spans if each[1]), (words[:1], list[Sense]())))
            words = words[len(span[0]) :]

    def _parts_names(self, span: Span) -> bool:
        (word, *_), senses = span
        name = word.bare[-1]
        is_shortened = (
            word.text.endswith(".") and len(name) < 4 and not (_is_plain(word) or word.text[2:].isupper())
        )
        is_between = name in JOINING_WORDS | TITLE_WORDS | MONTHS or any(map(str.isdigit, name))
        return not senses and (is_between or is_shortened or (self._is_prose([word]) and not _is_plain(word)))

    def _mentions(self, line: int, part: Part) -> Iterator[Mention]:
        """Of a part that is more than a name: "Lima Peru", "Rome and Paris", "Munich games", "New Forest"."""
        for is_between, spans in groupby(self._spans(part), self._parts_names):
            run = [] if is_between else list(spans)
            while run and not run[0][1] and run[0][0][0].bare[-1] in LITTLE_WORDS:
                run.pop(0)
            named, rest = [each for each in run if each[1]], [words[0] for words, senses in run if not senses]
            if any(a in CAPITAL_WORDS and b in LITTLE_WORDS for a, b in pairwise(bare_of(rest))):
                named = [
                    (words, [s for s in every if s.place.kind in AREAS] or every) for words, every in named
                ]
            are_solid = all(any(sense.is_solid() for sense in senses) for _, senses in named)
            are_nested = any(within(one[1], other[1]) for one, other in permutations(named[:3], 2))
            # "Wicklow Mountains" are not the county, though "Cities of Wicklow" are about it.
            said = kinds_of(run[-1][0]) if named and not run[-1][1] else Kinds()
            is_another = bool(said) and not any(is_of(s.place, said) for _, senses in named for s in senses)
            if all(map(_is_plain, rest)) and not is_another and (not named[1:] or are_solid or are_nested):
                yield from (Mention(line, part, words, senses, kinds_of(rest)) for words, senses in named)
            else:
                partly = best_first(sense for _, senses in named for sense in senses if sense.grade >= SHORT)
                yield Mention(
                    line, part, [word for words, _ in run for word in words], partly, kinds_of(rest), True
                )

    def _next(self, line: int, parts: list[Part]) -> tuple[list[Mention], int]:
        """The mentions in the next part, and how many parts they take: "Washington, D.C." is one name."""
        for some in (parts[:3], parts[:2]):
            if some[1:] and (senses := _together(some)):
                text = ", ".join(each.text.strip() for each in some)
                word = Word(0, len(text), text, bare_of([word for each in some for word in each.words]))
                whole = some[0]._replace(text=text, words=[word], after=some[-1].after)
                return [Mention(line, whole, [word], senses)], len(some)
        part = parts[0]
        if part.is_label and bare_of(part.words) in (("lagos",), ("bergen",)):  # lakes, and mountains
            return [], 1
        if senses := self._as_a_whole(part):
            return [Mention(line, part, part.words, senses)], 1
        return [*self._mentions(line, part)], 1

    def scanned(self, line: Line, is_first: bool) -> Scanned:
        result, parts, label = (
            Scanned(line),
            [_with_and_apart(part) for part in line.parts if not _is_date(part, line)],
            Kinds(),
        )
        while parts:
            found, count = self._next(line.number, parts)
            part, parts = parts[0], parts[count:]
            last = result.mentions[-1] if result.mentions else None
            if (
                last
                and not (part.is_label or part.words[2:])
                and all(map(_is_plain, part.words))
                and (not found or _says_kind(part, last, line))
            ):
                last.kinds = last.kinds or kinds_of(part.words)  # "Oder, river"
                continue
            is_heading = _is_heading(part, found, is_first)
            if (
                is_heading
                and found
                and last
                and last.part.after == ","
                and not (part.is_label or part.is_aside)
            ):
                found = [Mention(line.number, part, part.words, [])]  # "Picos de Europa", amid ranges
            elif is_heading:
                # In "Locate on a map Brazil, Chile", Brazil is to be learnt.
                own = (
                    found[-1:]
                    if parts and part.after == "," and found and found[-1].words[-1] is part.words[-1]
                    else []
                )
                result.areas += [s for each in found if each not in own for s in each.areas if s.is_solid()]
                result.kinds, result.is_titled, found = result.kinds | kinds_of(part.words), True, own
                label = kinds_of(part.words) or (Kinds() if part.is_label else label)
            elif part.is_label and found and bare_of(part.words)[-1].endswith("s"):
                label = kinds_in(bare_of(part.words)[-1])  # "Great Lakes: Erie, Ontario"
            elif found and found[0].is_found and part.words[1:] and (several := _plural_kinds(part.words[0])):
                label = (
                    several if is_of(found[0].senses[0].place, several) else label
                )  # "Lakes Erie, Ontario"
            elif not found and not line.parts[1:] and len(part.words) < _A_SENTENCE - 2:
                found = [Mention(line.number, part, part.words, [])]
            for mention in found:
                if len(part.words) < _A_SENTENCE or _is_sure_in_a_sentence(mention):
                    mention.kinds = mention.kinds or label
                    result.mentions.append(mention)
            label = _named_in_turn(part, found) or label
        ending = line.parts[-1].words[-1]
        if ending.text.islower() or RIVER in _plural_kinds(ending):  # "the Ohio, Colorado and Snake rivers"
            for mention in result.mentions:
                several = _plural_kinds(ending)
                is_one = any(is_of(sense.place, several) for sense in mention.senses)
                mention.kinds = mention.kinds or (several if is_one else Kinds())
        return result


def _with_and_apart(part: Part) -> Part:
    """Arabic joins its "and" to the next word, though some names begin with that letter."""
    words = list[Word]()
    for n, word in enumerate(part.words):
        names = (senses_of(bare_of(part.words[n:end])) for end in range(n + 1, n + 4))
        if word.text[0] == "و" and word.text[2:] and not (_is_plain(word) or any(names)):
            rest = (word.bare[0][1:], *word.bare[1:])
            words += [
                Word(word.start, word.start + 1, "و", ("و",)),
                Word(word.start + 1, word.end, word.text[1:], rest),
            ]
        else:
            words.append(word)
    return part._replace(words=words) if len(words) > len(part.words) else part


def _is_sure_in_a_sentence(mention: Mention) -> bool:
    """Many a word is some small town's name too, but few are a lake's."""
    senses = mention.senses
    is_natural = mention.is_found and senses[0].grade >= RIGHT and senses[0].place.kind not in (CITY, STATE)
    return is_natural or any(map(Sense.is_solid, senses)) or bool(mention.kinds)


def _named_in_turn(part: Part, found: list[Mention]) -> Kinds:
    """The kind of the names that follow, as in "Localizar os rios Amazonas, Paraná"."""
    before = [word for word in part.words if found and word.start <= found[-1].words[0].start][-2:]
    several = Kinds().union(*(_plural_kinds(word) for word in before if word.text.islower())) - {RANGE}
    return several if several and any(is_of(s.place, several) for s in found[-1].senses[:3]) else Kinds()


def _is_date(part: Part, line: Line) -> bool:
    is_beside_a_number = part.text.endswith(".") or any(map(str.isdigit, line.text))
    return bool(line.parts[1:]) and is_beside_a_number and all(word.bare[0] in MONTHS for word in part.words)


def _says_kind(part: Part, of: Mention, line: Line) -> bool:
    """ "Island" after Sicily does, and after Norway it is Iceland."""
    return len(line.parts) == 2 and any(is_of(sense.place, kinds_of(part.words)) for sense in of.senses[:3])


def _together(parts: list[Part]) -> list[Sense]:
    """As one name, unless the last is a city by itself, as in "Congo - Brazzaville"."""
    if any(each.is_label or "\t" in each.after for each in parts[:-1]):
        return []
    names = bare_of([word for each in parts for word in each.words])
    found = [
        each._replace(grade=SHORT)
        for each in senses_of(names)
        if each.grade >= SHORT and each.words == (0, 0)
    ]
    cities = (
        each
        for each in senses_of(bare_of(parts[-1].words))
        if each.place.kind == CITY and each.grade >= RIGHT
    )
    is_dashed = "-" in parts[-2].after
    is_city = found and any(
        (each.is_solid() or is_dashed) and each.place.id != found[0].place.id for each in cities
    )
    return [] if is_city else found


def _is_heading(part: Part, found: list[Mention], is_first: bool) -> bool:
    """ "Rivers", "Les villes de France" or "Year 5 geography", but not "Wicklow Mountains"."""
    kinds, names = kinds_of(part.words), bare_of(part.words)
    is_titled, whole = bool(TITLE_WORDS.intersection(names)), [each for each in found if each.is_found]
    if (whole and len(whole[0].words) >= len(part.words)) or (len(found) == 1 and found[0].part is not part):
        return False
    if any(
        not each.is_area or is_of(each.senses[0].place, kinds) for each in whole if each.senses[0].is_solid()
    ):
        return False
    is_about = (
        whole == found and all(each.is_area for each in found) and (is_titled or kinds_of(part.words[:-1]))
    )
    if not found or (kinds and is_about):
        return bool(kinds) or is_titled
    is_plural = any(
        kinds_in(name) & {CITY, COUNTRY, STATE} and name.endswith(("s", "e", "n")) for name in names
    )
    return (is_titled and not whole[1:]) or (bool(kinds) and (is_plural or is_first or part.is_label))
