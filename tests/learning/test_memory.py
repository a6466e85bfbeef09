from random import Random
from statistics import fmean

import pytest

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.memory import (
    KNOWN,
    LEARNING,
    MET,
    combined,
    mastered,
    next_city,
    passport,
    reviewed,
)
from tests.cities import CITIES, CITIES_OF, REGION_OF, REGIONS
from tests.services.learning import check_questions

DAY = 24 * 3600


def after(*answers):
    memory = None
    for right, time in answers:
        memory = reviewed(memory, right, 1e9 + time)
    return memory


def practise(days, chance, rng, cities=tuple(CITIES)):
    """A sitting of 24 questions each day."""
    memories = {}
    for day in range(days):
        asked = []
        for n in range(24):
            now = 1e9 + day * DAY + 5 * n
            asked.append(city := next_city(memories, cities, asked, (), now, rng))
            memories[city] = reviewed(memories.get(city), rng.random() < chance, now)
    return memories


def test_a_missed_city_returns_sooner_than_a_known_one():
    history = [(True, 0), (True, 600), (True, DAY), (True, 3 * DAY)]
    known, missed = after(*history, (True, 9 * DAY)), after(*history, (False, 9 * DAY))
    assert (known.known, missed.known) == (True, False)
    assert missed.due - missed.last < 60 < DAY < known.due - known.last
    memories, now = {"lima": known, "quito": missed}, 1e9 + 9 * DAY + 15
    order = [
        next_city(memories, list(CITIES), asked, (), now, Random(0))
        for asked in (["quito"], ["quito", "a", "b", "c"])
    ]
    assert order[0] not in memories
    assert order[1] == "quito"


def test_known_takes_right_answers_on_different_days_and_cards_only_make_a_city_met():
    crammed = after(*((True, 60 * n) for n in range(20)))
    spread = after((True, 0), (True, 60), (True, 120), (True, DAY))
    assert passport({"lima": crammed, "quito": spread}, ["lima", "rome"]) == {
        "lima": LEARNING,
        "quito": KNOWN,
        "rome": MET,
    }


def test_a_clock_that_was_set_back_does_no_harm():
    assert after((True, DAY), (True, 0)).run == 2


def test_someone_who_knows_a_region_earns_its_stamp_on_the_second_day():
    assert [mastered(WORLD, practise(days, 1, Random(0), CITIES_OF["africa"])) for days in (1, 2)] == [
        [],
        ["africa"],
    ]


@pytest.mark.parametrize("deck", ["world", "africa"])
@pytest.mark.parametrize(("learns", "slips"), [(0.9, 0.02), (0.5, 0.08), (0.25, 0.15)])
@pytest.mark.parametrize("whole", [False, True], ids=["one region", "the deck"])
def test_every_learner_reaches_every_stamp_and_keeps_it(deck, learns, slips, whole):
    """They guess at a city until they have learnt it, slip afterwards, and take each weekend off."""
    deck, rng, memories, learnt, stamps = DECKS[deck], Random(1), {}, set(), set()
    regions = list(deck.focus_of)[: 12 if whole else 1]
    cities = [city for region in regions for city in deck.focus_of[region]]
    for day in (day for day in range(12 * 7 if whole else 3 * 7) if day % 7 < 5):
        asked = []
        for n in range(48):
            now = 1e9 + day * DAY + 5 * n
            waiting = {c for c in cities if not (c in memories and memories[c].known)} - set(asked[-3:])
            asked.append(city := next_city(memories, cities, asked, (), now, rng))
            assert city in waiting or not waiting
            right = rng.random() < (1 - slips if city in learnt else 0.25)
            memories[city] = reviewed(memories.get(city), right, now)
            learnt |= {city} if rng.random() < learns else set()
        assert stamps <= (stamps := set(mastered(deck, memories)))
    assert stamps == set(regions)


def test_cities_that_became_known_make_way_for_those_that_were_missed_the_day_before():
    cities, rng, right = CITIES_OF["africa"], Random(0), [(True, 60 * n) for n in range(4)]
    memories = {city: after(*right, (n < 4, 300)) for n, city in enumerate(cities)}
    for day in (1, 2):
        asked = []
        for n in range(100):
            now = 1e9 + day * DAY + 5 * n
            asked.append(city := next_city(memories, cities, asked, (), now, rng))
            memories[city] = reviewed(memories[city], True, now)
        assert day == 2 or sum(city in cities[4:] for city in asked) > 70
    assert mastered(WORLD, memories) == ["africa"]


def test_a_stamp_outlasts_a_miss_a_merge_and_an_added_city_but_not_a_region_made_anew():
    known = after((True, 0), (True, 60), (True, 120), (True, DAY))
    missed = reviewed(known, False, 1e9 + 2 * DAY)
    merged = combined(known, after((False, 3 * DAY)))
    first, second, *others = CITIES_OF["africa"]
    memories = dict.fromkeys(others, known) | {first: missed, second: merged}
    assert (missed.known, merged.known, mastered(WORLD, memories)) == (False, False, ["africa"])
    del memories[first]
    assert mastered(WORLD, memories, ["africa", "caribbea"]) == ["africa"]
    assert mastered(WORLD, memories) == []


def test_pupils_who_only_guess_for_two_weeks_know_next_to_no_city():
    known = [list(passport(practise(14, 0.25, Random(n)), ()).values()).count(KNOWN) for n in range(28)]
    assert fmean(known) < 1
    assert list(passport(practise(14, 0.95, Random(0)), ()).values()).count(KNOWN) > 25


def test_a_paper_has_a_city_of_each_region_and_none_again_until_all_seven_have_come():
    rng, had = Random(0), []
    for _ in range(7):
        paper = check_questions(WORLD, had, rng)
        assert sorted(REGION_OF[question.city] for question in paper) == sorted(REGIONS)
        assert sorted(question.kind for question in paper) == ["country"] * 6 + ["spot"] * 6
        had += [question.city for question in paper]
    assert sorted(had) == sorted(CITIES)
    assert len({tuple(REGION_OF[q.city] for q in check_questions(WORLD, [], rng)) for _ in range(28)}) == 28


def test_classes_that_only_guess_show_no_gain_but_as_often_as_the_interval_allows():
    rng = Random(0)

    def score():
        return sum(rng.choice(question.choices) == question.city for question in papers[rng.randrange(50)])

    papers = [check_questions(WORLD, [], rng) for _ in range(50)]
    gains = [checks.gain([(score(), score()) for _ in range(28)]) for _ in range(400)]
    assert fmean(gain.before for gain in gains) == pytest.approx(checks.GUESSING, abs=0.05)
    assert fmean(gain.mean for gain in gains) == pytest.approx(0, abs=0.06)
    assert fmean(abs(gain.mean) > gain.margin for gain in gains) == pytest.approx(0.05, abs=0.025)


@pytest.mark.parametrize(("pupils", "t"), [(2, 12.706), (12, 2.201), (28, 2.052), (300, 1.968)])
def test_the_margin_is_students(pupils, t):
    gain = checks.gain([(5, 5 + 2 * (n % 2)) for n in range(pupils)])
    assert (gain.mean, gain.margin) == pytest.approx((1, t / (pupils - 1) ** 0.5), abs=0.002)
