"""Explorer mode, practice, the passport and the check, with the time passed in."""

import re
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.explorer import city_to_ask
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing
from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import joining, pupils
from cosmopolis_app.services.learning import attempts, beginning, studying
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import overviews, reports, reteaching
from cosmopolis_app.web.learning.attempt_presenter import shown_attempt
from cosmopolis_app.web.progress.exports import report_rows
from cosmopolis_app.web.progress.report import findings
from cosmopolis_app.web.table.presenter import table_fields
from tests.cities import REGION_OF
from tests.engine.random_play import random_round
from tests.services.learning import answer_one, doing, give, go_on, reply, response_to, sit
from tests.services.school import Teacher
from tests.services.world import Visitor
from tests.web.test_controls import visible


def scores(pupil):
    return [mark.score for mark in pupil.marks]


def at(visitor, address):
    return Visitor(visitor.world, address, visitor.cookie)


@pytest.mark.parametrize("game", GAMES)
def test_explorer_asks_only_about_a_city_that_is_nowhere_on_the_page_and_mostly_one_that_was_seen(game):
    seen, asked = "", 0
    for match in list(random_round(game, 4, 1))[:-1]:
        table = visible(match, 0)
        page = repr(table_fields(language_for(), table) | {"log": None})
        seen += repr((match.view(0), list(match.history(0))[-3:]))
        city = city_to_ask(table.view, table.history, table.log, (), (), Random(len(seen)))
        assert f"'{city}'" not in page
        asked += f"'{city}'" in seen
    assert asked > 10


def test_with_nothing_to_pin_questions_follow_each_other_give_way_to_the_turn_and_stay_private(world):
    host, player, third = world.game("rummy", ready=True, explorer="scored", rounds=1)
    assert player.table.quest is None
    others, streaks, asked = (host.table, player.table), [], set()
    for n in range(5):
        question = third.table.quest.question
        right = question.choices.index(question.city)
        for choice in ((right + (n == 2)) % 4, right):  # the second tap counts for nothing
            third.do(playing.explore, question.city, choice)
        streaks.append(third.table.answer.streak)
        asked.add(question.city)
    assert (host.table, player.table) == others
    assert (streaks, len(asked), third.table.pins.points(0, 2)) == ([1, 2, 0, 1, 2], 5, 0)
    assert at(third, "/learn").do(studying.look).passport == dict.fromkeys(asked, "learning")
    player.take_turn()
    assert (third.table.quest, third.table.answer) == (None, None)


def test_a_sitting_keeps_to_its_regions_counts_an_answer_once_and_ends_after_two_minutes(world):
    learner = Visitor(world, "/learn")
    shown, kinds = learner.do(beginning.practise, ["africa", "caribbea"], False), set()
    while shown.question:
        kinds.add(shown.question.kind)
        for _ in range(2):
            give(learner, shown, response_to(shown))
        world.now += 10
        shown = learner.do(attempts.go_on, shown.attempt.id, shown.attempt.answered + 1)
    assert (shown.attempt.answered, shown.attempt.score, len(kinds)) == (12, 12, 5)
    assert {REGION_OF[city] for city in shown.attempt.policy.asked} == {"africa", "caribbea"}
    assert learner.refusal(beginning.practise, ["atlantis"], False) == "no_such_region"
    assert learner.do(studying.erase).passport == {}
    assert not any(re.match('INSERT INTO "(memories|attempts|answers)"', line) for line in world.dump())


@pytest.mark.parametrize("stopped", [True, False])
def test_a_sitting_that_is_stopped_or_left_ends_with_what_was_answered(world, stopped):
    learner = Visitor(world, "/learn")
    first = learner.do(beginning.practise, [], False)
    reply(learner, right=False), go_on(learner)
    world.now += 121
    shown = shown_attempt(
        language_for(), learner.do(attempts.stop, first.attempt.id) if stopped else doing(learner)
    )
    assert (shown.result, shown.missed) == ("You got 0 of 1 right.", [first.question.city])


def test_an_unfinished_check_is_left_out_of_the_gain_and_the_report_and_the_exports_say_so(world):
    teacher, english = Teacher(world, 1), language_for()
    for score, questions in ((2, 2), (6, 12)):
        world.wait(1)
        teacher.do(giving.start_test)
        sit(teacher.children[0], score, questions=questions)
        teacher.do(giving.end_test)
        report = teacher.do(reports.report)
        assert findings(english, report)[0] == f"Mean score: {score}.0 out of 12"
    assert "1 pupil did not finish a check" in findings(english, report)[1]
    assert [row[-2:] for row in report_rows(english, report)] == [
        ["Gain", "Questions answered in check 1"],
        [None, 2],
    ]


def test_a_pupils_passport_follows_their_code_and_a_merge_and_goes_with_them(world):
    teacher = Teacher(world, 2)
    child, double = teacher.children
    first = answer_one(at(child, f"/c/{child.code}")).passport
    second = answer_one(at(double, "/learn")).passport
    at_home = teacher.child().sign_in(child.do(joining.own_code))
    assert at(at_home, "/learn").do(studying.look).passport == first
    assert at(at_home, "/learn").refusal(studying.erase) == "pupils_passport"
    teacher.do(pupils.merge, child.id, double.id)
    assert at(at_home, "/learn").do(studying.look).passport == first | second
    world.now += 11 * 3600  # the device may be someone else's by now
    assert at(at_home, "/learn").refusal(studying.look) == "say_who_first"
    teacher.do(pupils.delete_pupil, child.id)
    assert not any("memories" in line and line.startswith("INSERT") for line in world.dump())


def test_a_checks_answers_count_once_survive_a_restart_and_stop_with_each_pupils_time(world):
    teacher = Teacher(world, 3)
    quick, slow, helped = teacher.children
    teacher.do(pupils.double_time, helped.id, True)
    teacher.do(giving.start_test)
    assert teacher.refusal(rounds.next_round, teacher.visible.moment) == "check_is_open"
    assert at(quick, "/learn").refusal(studying.look) == "in_a_test"
    sit(quick, 12), sit(slow, 2, questions=3)
    before = doing(slow)
    slow.do(attempts.answer, before.attempt.id, 3, 0)
    world.now += 500
    world.start()
    for visitor in (teacher, *teacher.children):
        visitor.enter()
    assert (doing(slow).question, doing(slow).ends_at - world.now) == (before.question, 180)
    world.wait(181)
    assert slow.refusal(attempts.answer, before.attempt.id, 4, 0) == "attempt_over"
    sit(helped, 5)
    world.wait(0.5)
    assert not teacher.lesson.test
    report = teacher.do(reports.report)
    assert {pupil.id: scores(pupil) for pupil in report.pupils} == {
        quick.id: [12],
        slow.id: [2],
        helped.id: [5],
    }
    assert report.gain is None


def test_a_check_started_by_mistake_is_discarded_while_it_runs_or_afterwards(world):
    teacher = Teacher(world, 1)
    for n, score in enumerate((0, 4, 0, 9)):
        world.wait(1)
        teacher.do(giving.start_test)
        sit(teacher.children[0], score, questions=1 if n == 2 else 12)
        if n == 2:
            teacher.do(assigning.delete, teacher.lesson.test.id)
            assert doing(teacher.children[0]) is None
        teacher.do(giving.end_test)
    report = teacher.do(reports.report)
    assert (scores(report.pupils[0]), report.gain.mean) == ([0, 4, 9], 9)
    assert Teacher(world).refusal(assigning.delete, report.checks[1].id) == "no_such_task"
    teacher.do(assigning.delete, report.checks[0].id)
    assert report_rows(language_for(), teacher.do(reports.report))[0][2:4] == ["Check 2", "Check 3"]
    for removed in (True, False):  # which takes no result away
        teacher.do(pupils.set_removed, teacher.children[0].id, removed)
    assert scores(teacher.do(reports.report).pupils[0]) == [4, 9]


def test_the_report_pairs_first_and_latest_checks_names_who_missed_and_sets_the_practice(world):
    teacher = Teacher(world, 3)
    assert teacher.refusal(reports.report) == "no_check"
    teacher.do(giving.start_test), teacher.do(giving.end_test)  # a slip, which leaves nothing
    cities = []
    first, _, away = teacher.children
    away.close()
    for rights in ((3, 5), (7, 11, 9)):
        world.wait(1)
        teacher.do(giving.start_test)
        cities += [question.city for question in doing(first).attempt.policy.questions]
        for child, score in zip(teacher.children, rights, strict=False):
            sit(child, score)
        teacher.do(giving.end_test)
        away.enter()
    assert len(set(cities)) == 24
    report = teacher.do(reports.report)
    assert report.gain == pytest.approx((2, 4, 9, 12.706))
    assert [pupil.id for pupil in report.pupils if None in scores(pupil)] == [teacher.children[2].id]
    teacher.do(reteaching.set_practice, True)
    weakest = at(teacher.children[0], "/learn").do(studying.look).class_regions
    replies = (teacher.do(overviews.responses, each.id).replies.values() for each in report.checks)
    every = [(REGION_OF[one.city], one.marked.right) for each in replies for own in each for one in own]
    shares = {region: fmean(right for of, right in every if of == region) for region, _ in every}
    assert sorted(map(shares.get, weakest)) == sorted(shares.values())[:3]
    with pytest.raises(Refusal, match="teacher_only"):
        teacher.children[0].do(reports.report)


@pytest.mark.parametrize("region", DECKS["africa"].focus_of)
def test_in_a_small_region_a_city_comes_back_as_another_kind_of_question(world, region):
    world.backend.first_deck = "africa"
    learner, asked = Visitor(world, "/learn"), {}
    question = learner.do(beginning.practise, [region], False).question
    for _ in range(16):
        asked.setdefault(question.city, []).append(question.kind)
        reply(learner)
        question = go_on(learner).question
    assert all(one != next_one for kinds in asked.values() for one, next_one in pairwise(kinds))
