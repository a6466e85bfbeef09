"""Explorer mode, practice, the passport and the check, with the time passed in."""

from itertools import pairwise
from random import Random

import pytest

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.explorer import city_to_ask
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing
from cosmopolis_app.services.classes import joining, pupils
from cosmopolis_app.services.learning import practice
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import reports
from cosmopolis_app.web.learning.presenter import missed_cities, summary
from cosmopolis_app.web.progress.exports import report_rows
from cosmopolis_app.web.progress.report_presenter import shown_report
from cosmopolis_app.web.table.presenter import table_fields
from tests.cities import REGION_OF
from tests.engine.random_play import random_round
from tests.services.learning import answer_one, sit
from tests.services.school import Teacher
from tests.services.world import Visitor
from tests.web.test_controls import visible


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
    assert at(third, "/learn").do(practice.look).passport == dict.fromkeys(asked, "learning")
    player.take_turn()
    assert (third.table.quest, third.table.answer) == (None, None)


def test_a_sitting_keeps_to_its_regions_counts_an_answer_once_and_ends_after_two_minutes(world):
    learner = Visitor(world, "/learn")
    sitting = learner.do(practice.begin, ["africa", "caribbea"], False).sitting
    kinds = set()
    while sitting.question:
        kinds.add(sitting.question.kind)
        for _ in range(2):
            learner.do(
                practice.answer, len(sitting.asked), sitting.question.choices.index(sitting.question.city)
            )
        world.now += 10
        sitting = learner.do(practice.go_on, len(sitting.asked)).sitting
    assert (len(sitting.asked), sitting.right, len(kinds)) == (12, 12, 5)
    assert {REGION_OF[city] for city in sitting.asked} == {"africa", "caribbea"}
    assert learner.refusal(practice.begin, ["atlantis"], False) == "no_such_region"
    assert learner.do(practice.erase).passport == {}
    assert not any("memories" in line and line.startswith("INSERT") for line in world.dump())


@pytest.mark.parametrize("ending", [practice.stop, practice.look])
def test_a_sitting_that_is_stopped_or_left_ends_with_what_was_answered(world, ending):
    learner = Visitor(world, "/learn")
    question = learner.do(practice.begin, [], False).sitting.question
    learner.do(practice.answer, 1, (question.choices.index(question.city) + 1) % 4)
    learner.do(practice.go_on, 1)
    world.now += 121
    study = learner.do(ending)
    assert (summary(language_for(), study), missed_cities(study)) == (
        "You got 0 of 1 right.",
        [question.city],
    )


def test_a_gain_that_rests_on_an_unfinished_check_is_marked_in_the_report_and_the_exports(world):
    teacher, english = Teacher(world, 1), language_for()
    for score, questions in ((2, 2), (6, 12)):
        world.wait(1)
        teacher.do(reports.start_check)
        sit(teacher.children[0], score, questions=questions)
        teacher.do(reports.end_check)
        report = teacher.do(reports.report)
        assert score == 6 or shown_report(english, report).headline == "Mean score: 2.0 out of 12"
    assert "1 pupil left one of the two unfinished" in shown_report(english, report).lines[1]
    assert [row[-2:] for row in report_rows(english, report)] == [
        ["Gain", "Questions answered in check 1"],
        [4, 2],
    ]


def test_a_pupils_passport_follows_their_code_and_a_merge_and_goes_with_them(world):
    teacher = Teacher(world, 2)
    child, double = teacher.children
    first = answer_one(at(child, f"/c/{child.code}")).passport
    second = answer_one(at(double, "/learn")).passport
    at_home = teacher.child().sign_in(child.do(joining.own_code))
    assert at(at_home, "/learn").do(practice.look).passport == first
    assert at(at_home, "/learn").refusal(practice.erase) == "pupils_passport"
    teacher.do(pupils.merge, child.id, double.id)
    assert at(at_home, "/learn").do(practice.look).passport == first | second
    world.now += 11 * 3600  # the device may be someone else's by now
    assert at(at_home, "/learn").refusal(practice.look) == "say_who_first"
    teacher.do(pupils.delete_pupil, child.id)
    assert not any("memories" in line and line.startswith("INSERT") for line in world.dump())


def test_a_checks_answers_count_once_survive_a_restart_and_stop_with_each_pupils_time(world):
    teacher = Teacher(world, 3)
    quick, slow, helped = teacher.children
    teacher.do(pupils.double_time, helped.id, True)
    teacher.do(reports.start_check)
    assert teacher.refusal(rounds.next_round, teacher.visible.moment) == "check_is_open"
    assert at(quick, "/learn").refusal(practice.look) == "check_running"
    sit(quick, 12), sit(slow, 2, questions=3)
    slow.do(reports.answer, 3, 0)
    before = slow.visible.paper
    world.now += 500
    world.start()
    for visitor in (teacher, *teacher.children):
        visitor.enter()
    assert slow.visible.paper == before
    world.wait(181)
    assert slow.refusal(reports.answer, 4, 0) == "check_over"
    sit(helped, 5)
    world.wait(0.5)
    assert not teacher.lesson.checking
    report = teacher.do(reports.report)
    assert {pupil.id: pupil.scores for pupil in report.pupils} == {
        quick.id: [12],
        slow.id: [2],
        helped.id: [5],
    }
    assert report.gain is None


def test_a_check_started_by_mistake_is_discarded_while_it_runs_or_afterwards(world):
    teacher = Teacher(world, 1)
    for score in (0, 4, 0, 9):
        world.wait(1)
        teacher.do(reports.start_check)
        sit(teacher.children[0], score, questions=12 if score else 1)
        if len(teacher.snapshot.checks) == 3 and not score:
            teacher.do(reports.discard_check, teacher.visible.check_id)
            assert teacher.children[0].visible.paper is None
        teacher.do(reports.end_check)
    report = teacher.do(reports.report)
    assert (report.pupils[0].scores, report.gain.mean) == ([0, 4, 9], 9)
    Teacher(world).do(reports.discard_check, report.check_ids[1])  # another class's teacher
    for _ in range(2):
        teacher.do(reports.discard_check, report.check_ids[0])
    teacher.do(pupils.set_removed, teacher.children[0].id, True)  # which takes no result away
    assert teacher.do(reports.report).pupils[0].scores == [4, 9]


def test_the_report_pairs_first_and_latest_checks_names_who_missed_and_sets_the_practice(world):
    teacher = Teacher(world, 3)
    assert teacher.refusal(reports.report) == "no_check"
    teacher.do(reports.start_check), teacher.do(reports.end_check)  # a slip, which leaves nothing
    cities = []
    for scores in ((3, 5, None), (7, 11, 9)):
        world.wait(1)
        teacher.do(reports.start_check)
        for child, score in zip(teacher.children, scores, strict=True):
            sit(child, score, questions=12 if score else 0)
        cities += [city for _, city, *_ in teacher.snapshot.papers[teacher.children[0].id].questions]
        teacher.do(reports.end_check)
    assert len(set(cities)) == 24
    report = teacher.do(reports.report)
    assert report.gain == pytest.approx((2, 4, 9, 12.706))
    assert [pupil.id for pupil in report.pupils if None in pupil.scores] == [teacher.children[2].id]
    teacher.do(reports.set_practice, True)
    weakest = at(teacher.children[0], "/learn").do(practice.look).class_regions
    wrong = [REGION_OF[answer.city] for answer in report.latest if not answer.right]
    assert sorted(map(wrong.count, weakest)) == sorted(map(wrong.count, set(wrong)))[-3:]
    with pytest.raises(Refusal, match="teacher_only"):
        teacher.children[0].do(reports.report)


@pytest.mark.parametrize("region", DECKS["africa"].focus_of)
def test_in_a_small_region_a_city_comes_back_as_another_kind_of_question(world, region):
    world.backend.first_deck = "africa"
    learner, asked = Visitor(world, "/learn"), {}
    study = learner.do(practice.begin, [region], False)
    for number in range(1, 17):
        question = study.sitting.question
        asked.setdefault(question.city, []).append(question.kind)
        learner.do(practice.answer, number, question.choices.index(question.city))
        study = learner.do(practice.go_on, number)
    assert all(one != next_one for kinds in asked.values() for one, next_one in pairwise(kinds))
