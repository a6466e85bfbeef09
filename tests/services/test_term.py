"""Homework, tests, the markbook and colleagues."""

from datetime import UTC, datetime, timedelta
from math import inf

import pytest

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import assigning, giving, own_work
from cosmopolis_app.services.classes import decks, joining, pupils, teaching, years
from cosmopolis_app.services.core.expiry import expire_some
from cosmopolis_app.services.desk import colleagues, keys
from cosmopolis_app.services.learning import attempts, beginning, studying
from cosmopolis_app.services.lessons import activities, rounds
from cosmopolis_app.services.progress import glance, markbook, overviews, parents, reports, summary
from cosmopolis_app.syllabus.drafts import from_list
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.assignments import presenter
from cosmopolis_app.web.progress.report import findings
from cosmopolis_app.web.ui.answers import shown_answer
from tests.services.learning import answer_one, doing, give, go_on, reply, sit
from tests.services.school import Teacher
from tests.services.world import Visitor

DAY, ENGLISH = 24 * 3600, language_for()
ORIGIN = Origin("http://192.168.1.5:8000", True)
EUROPE = DECKS["europe"]
CITIES = EUROPE.focus[:7]


@pytest.fixture
def teacher(world):
    teacher = Teacher(world)
    teacher.slips = teacher.add_list("Name,ID\nAna Abel,001\nBo Berg,002\nCy Cole,003\nDi Dunn,")
    teacher.do(decks.use_deck, "europe")
    teacher.children = [teacher.child().sign_in(slip.code) for slip in teacher.slips]
    return teacher


def set_homework(teacher, goal="cities", amount=3, days=1, zone="UTC", name="Week 1"):
    day = datetime.fromtimestamp(teacher.world.now, UTC).date() + timedelta(days)
    return teacher.do(assigning.set_homework, name, CITIES, goal, amount, day.isoformat(), zone)


def set_test(teacher, length=8, minutes=5, name="Test"):
    return teacher.do(assigning.set_test, name, CITIES, ["spot", "name"], length, minutes)


def at_home(teacher, n):
    home = Visitor(teacher.world, f"/c/{teacher.code}/work")
    joining.use_personal_code(teacher.world.backend, home.actor, teacher.slips[n].code)
    return home


def pass_time(world, seconds):
    world.now += seconds
    visits.beat(world.backend)


def practise(home, homework, rights, seconds=5):
    home.do(beginning.homework, homework)
    for right in rights:
        go_on(home)
        home.world.now += seconds
        reply(home, right)
    return go_on(home)


def sit_alone(home, test, right, questions=8):
    home.do(beginning.sit, test)
    sit(home, right, questions)


def own(pupil):
    return pupil.do(own_work.own_work)[1]


def full_marks(teacher, column=-1):
    return list(teacher.do(markbook.markbook).columns[column].marks.values())


def marks(teacher, column=-1):
    return [mark[:2] for mark in full_marks(teacher, column)]


def page_of(teacher, assignment):
    book, responses = teacher.do(overviews.overview).book, teacher.do(overviews.responses, assignment)
    (column,) = (each for each in book.columns if each.of.id == assignment)
    return presenter.shown_one(ENGLISH, book, column, responses, ORIGIN)


def test_homework_is_done_late_overdue_or_excused_and_nothing_is_a_zero_before_its_day(teacher):
    homework, world = set_homework(teacher), teacher.world
    assert (
        practise(at_home(teacher, 0), homework, [True, False, True, True]).question is None
    )  # the goal ends it
    practise(at_home(teacher, 2), homework, [True])
    assert marks(teacher) == [("done", 100), ("not due", None), ("not due", None), ("not due", None)]
    pass_time(world, 2 * DAY)
    assert marks(teacher)[1:] == [("unfinished", 0), ("unfinished", 33), ("unfinished", 0)]
    practise(at_home(teacher, 1), homework, [True] * 3)
    practise(at_home(teacher, 2), homework, [True])
    book = teacher.do(markbook.markbook)
    teacher.do(assigning.excuse, homework, book.pupils[3].id, True)
    assert own(at_home(teacher, 3)) == []

    shown = page_of(teacher, homework)
    assert [each.mark for each in shown.pupils] == [
        "Done",
        "Done late",
        "67 of 100 · unfinished · late",
        "excused",
    ]
    assert shown.summary == "Done: 2 of 3 · Done late: 1 · Overdue: 1"
    assert shown.pupils[0].about == "3 of 4 right at the first try"
    assert (shown.cities[0].percent < 100, shown.cities[-1].percent) == (True, 100)
    assert [each.pupil.name for each in teacher.do(summary.progress).needs] == ["Cy Cole"]
    assert len(teacher.passport_of(book.pupils[0].id)) >= 3
    teacher.slips = teacher.add_list("Ed Eden")
    answer_one(at_home(teacher, 4))
    assert marks(teacher)[-1] == ("not in class", None)


@pytest.mark.parametrize("goal", ["cities", "race"])
def test_a_city_that_was_missed_must_be_right_twice_running(teacher, goal):
    homework = teacher.do(assigning.set_homework, "One", CITIES[:1], goal, 1, "1970-01-20", "UTC")
    home = at_home(teacher, 0)
    for rights in ([False, True, False], [True], [True]):
        assert own(home)[0].progress == 0
        practise(home, homework, rights)
    assert (marks(teacher)[0], page_of(teacher, homework).pupils[0].about) == (
        ("done", 100),
        "0 of 1 right at the first try",
    )


def test_a_race_of_their_own_counts_its_places_and_one_in_class_counts_for_nothing(teacher):
    homework, (ana, *_) = set_homework(teacher, "race"), teacher.children
    teacher.do(activities.start_race, "")
    while go_on(ana).question:
        reply(ana)
    teacher.do(activities.end_race)
    practise(at_home(teacher, 1), homework, [True] * 6)
    pass_time(teacher.world, 2 * DAY)
    assert marks(teacher)[:2] == [("unfinished", 0), ("unfinished", 86)]


def test_homework_is_due_when_its_day_ends_where_the_teacher_is(teacher):
    ids = [set_homework(teacher, zone=zone, name=zone) for zone in ("Pacific/Auckland", "America/Denver")]
    found = {each.of.id: each.of for each in teacher.do(overviews.overview).book.columns}
    ends = [datetime.fromtimestamp(found[each].deadline, UTC).isoformat() for each in ids]
    assert ends == ["1970-01-13T12:00:00+00:00", "1970-01-14T07:00:00+00:00"]


@pytest.mark.parametrize(
    ("url", "from_home"),
    [
        ("https://cities.example.org", True),
        ("http://192.168.1.5:8000", False),
        ("http://localhost:8000", False),
        ("http://room-12.local", False),
        ("http://geography", False),
    ],
)
def test_an_address_says_whether_pupils_can_reach_it_from_home(url, from_home):
    assert Origin(url, True).is_on_the_internet == from_home


def test_minutes_count_only_while_a_pupil_answers_and_a_race_only_when_it_is_finished(teacher):
    minutes, race = set_homework(teacher, "minutes", 1), set_homework(teacher, "race", name="Race", days=2)
    home = at_home(teacher, 0)
    practise(home, minutes, [False], seconds=100)
    assert [each.progress for each in own(home)] == [0.5, 0]
    practise(home, race, [True] * 6)
    assert [each.mark.state for each in own(home)] == ["done", "not due"]
    reply(home)
    assert [each.mark.state for each in own(home)] == ["done", "done"]


@pytest.mark.parametrize(
    ("use_case", "terms", "reason"),
    [
        (assigning.set_homework, ("A", CITIES, "cities", 8, "1970-01-20", "UTC"), "goal_range"),
        (assigning.set_homework, ("A", CITIES, "cities", 3, "1970-01-01", "UTC"), "no_such_day"),
        (assigning.set_homework, ("A", CITIES, "cities", 3, "9999-12-31", "UTC"), "no_such_day"),
        (assigning.set_homework, ("A", CITIES, "cities", 3, "1970-01-20", "../etc"), "no_such_day"),
        (assigning.set_homework, ("A", ["lima"], "race", 0, "1970-01-20", "UTC"), "no_such_city"),
        (assigning.set_test, ("A", [], ["spot"], 61, 0), "test_length"),
        (assigning.set_test, ("A", [], [], 6, 0), "no_kinds"),
        (assigning.set_test, ("A", CITIES, ["spot"], 8, 0), "too_few_questions"),
    ],
)
def test_work_that_cannot_be_set_is_refused_with_its_cause(teacher, use_case, terms, reason):
    assert teacher.refusal(use_case, *terms) == reason


def test_a_test_closes_with_its_sitting_and_is_opened_to_the_absent_who_type_their_code(teacher):
    ana, bo, cy, di = teacher.children
    test, world = set_test(teacher), teacher.world
    assert (own(ana), ana.refusal(beginning.sit, test)) == ([], "check_closed")
    assert marks(teacher) == [("not sat", None)] * 4
    di.close()
    teacher.do(giving.start_test, test)
    orders = [[each[:2] for each in doing(child).attempt.policy.questions] for child in (ana, bo, cy)]
    assert (len({frozenset(each) for each in orders}), len(set(map(tuple, orders)))) == (1, 3)
    assert {city for _, city in orders[0]} == set(CITIES)
    sit(ana, 8, 8), sit(cy, 2, 2)
    teacher.do(giving.end_test)
    assert marks(teacher) == [("done", 8), ("unfinished", 0), ("unfinished", 2), ("absent", None)]

    pass_time(world, 3 * DAY)
    bo, cy, di = (at_home(teacher, n) for n in (1, 2, 3))
    assert {each.refusal(beginning.sit, test) for each in (bo, cy, di)} == {"check_closed"}
    assert (bo.refusal(beginning.misses, test), own(cy)[0].mark.score) == ("not_released", None)
    teacher.do(giving.open_to_all, test, True)
    teacher.slips = teacher.add_list("Ed Eden")
    assert {each.refusal(beginning.sit, test) for each in (bo, at_home(teacher, 4))} == {"check_closed"}
    pass_time(world, 11 * 60)
    assert di.refusal(beginning.sit, test) == "type_your_code"
    assert di.refusal(beginning.sit, test, teacher.slips[0].code) == "not_your_code"
    di.do(beginning.sit, test, teacher.slips[3].code)
    assert {di.refusal(each) for each in (studying.look, own_work.own_work)} == {"in_a_test"}
    sit(di, 5, 8)
    teacher.do(giving.open_to, test, teacher.children[2].id, True)
    sit_alone(at_home(teacher, 2), test, 4, 6)
    assert marks(teacher) == [
        ("done", 8),
        ("unfinished", 0),
        ("done", 6),
        ("done", 5),
        ("not in class", None),
    ]
    assert [each.about for each in page_of(teacher, test).pupils] == [
        *["in class"] * 2,
        *["out of class"] * 2,
        "",
    ]


def test_releasing_closes_a_test_and_a_resit_has_fresh_questions_on_the_same_cities(teacher):
    test, (ana, bo, *_) = set_test(teacher, 7), teacher.children
    teacher.do(giving.open_to_all, test, True)
    first = ana.do(beginning.sit, test).attempt.policy.questions
    sit(ana, 3, 7), sit_alone(bo, test, 1, 1)
    teacher.do(giving.release, test)
    assert marks(teacher) == [("done", 3), ("unfinished", 1), *[("not sat", None)] * 2]
    assert (doing(bo), teacher.children[2].refusal(beginning.sit, test)) == (None, "check_closed")
    assert teacher.refusal(giving.open_to, test, bo.id, True) == "nothing_to_finish"
    missed = {each.city for each in ana.do(own_work.corrections, test).replies if not each.marked.right}
    assert set(ana.do(beginning.misses, test).attempt.policy.cities) == missed == {q.city for q in first[3:]}

    teacher.do(giving.open_to, test, ana.id, False)
    second = ana.do(beginning.sit, test).attempt.policy.questions
    assert sorted(each.city for each in first) == sorted(each.city for each in second)
    assert not {each[:2] for each in first} & {each[:2] for each in second}
    assert (marks(teacher)[0], ana.refusal(own_work.corrections, test)) == (("done", 3), "in_a_test")
    sit(ana, 6, 7)
    assert page_of(teacher, test).pupils[0].mark == "6 of 7 · resit, was 3"


def test_a_test_can_ask_for_taps_and_typed_names(teacher):
    test, ana = (
        teacher.do(assigning.set_test, "Hard", CITIES, ["spot-tap", "name-type"], 6, 0),
        teacher.children[0],
    )
    teacher.do(giving.start_test, test)
    for n in range(6):
        shown = doing(ana)
        x, y = EUROPE.spots[shown.question.city] if n else (0, 0)
        typed = f"{EUROPE.cities[shown.question.city].name.lower()} " if n else "=<b>"
        give(ana, shown, {"x": x, "y": y} if shown.question.kind == "spot" else typed)
    replies = teacher.do(overviews.responses, test).replies[ana.id]
    assert (marks(teacher)[0], sum(bool(each.marked.typed) for each in replies)) == (("done", 5), 3)
    assert all(shown_answer(ENGLISH.on(EUROPE), each).sketch.mystery for each in replies)


def test_a_pupils_own_clock_ends_their_sitting_but_an_outage_or_the_class_takes_none_of_it(teacher):
    timed, untimed = set_test(teacher, minutes=1), set_test(teacher, minutes=0, name="Other")
    for each in (timed, untimed):
        teacher.do(giving.open_to_all, each, True)
    ana, bo, cy, di = teacher.children
    ana.close()
    home, world = at_home(teacher, 0), teacher.world
    sit_alone(home, timed, 2, 2), sit_alone(bo, untimed, 2, 2)
    before = doing(home)
    teacher.do(assigning.excuse, timed, di.id, True)
    teacher.do(giving.start_test, timed)
    assert [doing(each) and doing(each).attempt.assignment_id for each in (bo, cy, di)] == [
        untimed,
        timed,
        None,
    ]
    teacher.do(rounds.pause, True), teacher.do(giving.end_test)
    world.now += 3600
    world.start()
    world.wait(59)
    assert (doing(home).question, marks(teacher, 0)[0]) == (before.question, ("sitting", None))
    world.wait(12)
    assert home.refusal(attempts.answer, before.attempt.id, 3, 0) == "attempt_over"
    assert (marks(teacher, 0)[0], marks(teacher, 1)[1]) == (("unfinished", 2), ("sitting", None))


@pytest.mark.parametrize("how", ["everyone leaves", "pages stay open"])
def test_a_test_closes_with_its_lesson_and_whoever_was_cut_off_can_be_given_the_rest(teacher, how):
    test, (ana, *others) = set_test(teacher, minutes=5 * (how == "everyone leaves")), teacher.children
    teacher.do(giving.start_test, test)
    for child in others:
        sit(child, 8, 8)
    teacher.world.wait(100)
    sit(ana, 2, 2)
    for child in teacher.children if how == "everyone leaves" else ():
        child.close()
    teacher.world.run_for(0.1)
    assert (teacher.lesson.test, marks(teacher)[0]) == (None, ("cut off", 2))
    assert at_home(teacher, 0).refusal(beginning.sit, test) == "check_closed"
    ana.enter()
    teacher.do(giving.start_test, test)
    assert doing(ana).ends_at - teacher.world.now == (200 if how == "everyone leaves" else inf)
    sit(ana, 6, 6)
    assert marks(teacher) == [("done", 8)] * 4


def test_a_before_that_is_sat_after_the_after_is_left_out_and_the_teacher_picks_two_to_compare(teacher):
    ana, bo, *others = teacher.children
    for child in (bo, *others):
        child.close()
    for right in (2, 5, 11):
        if right == 11:
            bo.enter()
        teacher.do(giving.start_test)
        for child in (ana, bo)[: 1 + (right == 11)]:
            sit(child, right if child is ana else 4)
        teacher.world.wait(1)
    first, second, _ = (each.id for each in teacher.do(reports.report).checks)
    teacher.do(giving.start_test, first)
    assert (doing(ana), ana.visible.has_sat, len(teacher.do(reports.report).checks)) == (None, True, 3)
    sit(bo, 11)
    teacher.world.wait(1)
    assert teacher.refusal(giving.start_test, first) == "all_have_sat"
    report = teacher.do(reports.report)
    assert [pupil.ends for pupil in report.pupils] == [(2, 11), None, None, None]
    assert "left out of the gain: Bo Berg." in findings(ENGLISH, report)[2]
    teacher.do(assigning.change, first, "Before", "")
    report = teacher.do(reports.report, "", f"{second},{first}")
    assert (report.checks[0].name, report.compared, report.gain.mean) == ("Before", [0, 1], 3)


def test_a_typed_mark_stands_in_for_any_other_until_it_is_cleared(teacher):
    test, homework, ana = set_test(teacher), set_homework(teacher), teacher.children[0]
    for typed, score in (("7,5", 7.5), (" ٦ ", 6), ("0", 0)):
        teacher.do(assigning.type_mark, test, ana.id, typed)
        assert (marks(teacher, 0)[0], own(ana)[1].mark.score) == (("typed", score), score)
    for wrong in ("9", "-1", "nan", "1e1", "7.125", "=1"):
        assert teacher.refusal(assigning.type_mark, test, ana.id, wrong) == "mark_range"
    practise(ana, homework, [True] * 3)
    for typed, mark in (("80", "80 of 100 · typed"), ("", "Done")):
        teacher.do(assigning.type_mark, homework, ana.id, typed)
        assert page_of(teacher, homework).pupils[0].mark == mark


def test_an_answer_counts_only_for_the_pupil_whose_attempt_it_names_and_a_link_asks_who_is_there(teacher):
    pair, bo, *_ = teacher.children
    ana, bo = pair.id, bo.id
    pair.do(joining.pair_up, teacher.slips[1].code)
    homework = set_homework(teacher, "race")
    stale = practise(pair, homework, [True])
    teacher.world.wait(5)
    assert (pair.do(attempts.look, 1).in_doubt, pair.do(attempts.look, 1).question) == (True, None)
    pair.do(joining.still_me, ana)
    assert pair.do(attempts.look, 1).question == stale.question
    pair.do(joining.still_me, bo)
    practise(pair, homework, [True])
    assert pair.refusal(attempts.answer, stale.attempt.id, 2, 0) == "not_your_question"


def test_a_paused_class_keeps_its_work_within_reach(teacher):
    homework, ana = set_homework(teacher), teacher.children[0]
    teacher.do(activities.start_race, "")
    teacher.do(rounds.pause, True)
    practise(ana, homework, [True] * 3)
    assert own(ana)[0].mark.state == "done"


def test_a_colleague_teaches_and_reads_but_deletes_nothing_and_is_withdrawn_alone(teacher):
    world, homework, test = teacher.world, set_homework(teacher), set_test(teacher)
    found = [teacher.invite(name) for name in ("Mr Stay", "Ms Cover")]
    stay, cover = Visitor(world, teacher.code), Visitor(world, teacher.code)
    for visitor, each in ((stay, found[0]), (cover, found[1]), (teacher, found[0])):
        assert (
            keys.use_key(world.backend, visitor.actor, teacher.do(colleagues.invitation, each))
            == teacher.code
        )
    covers_key = teacher.do(colleagues.invitation, found[1])
    for refused in (
        (colleagues.invite, "Another", [teacher.code]),
        (colleagues.invitation, found[0]),
        (colleagues.share, found[1], teacher.code, True),
        (colleagues.withdraw, found[0]),
    ):
        assert cover.refusal(*refused) == "no_desk"
    deck = cover.do(decks.add_decks, lambda: from_list(ENGLISH, b"Paris"))
    ana, bo = (child.id for child in teacher.children[:2])
    for refused in (
        (keys.show_key,),
        (keys.replace_key,),
        (years.archive,),
        (years.move_up, "Mine"),
        (years.move_pupil, ana, teacher.code),
        (parents.all_about, ana),
        (teaching.delete_class,),
        (pupils.delete_pupil, ana),
        (pupils.merge, ana, bo),
        (pupils.move_to_new_device, ana, True),
        (assigning.delete, test),
        (assigning.delete, homework),
        (decks.delete_deck, deck),
    ):
        assert cover.refusal(*refused) == "owner_only"
    cover.do(rounds.next_round, teacher.visible.moment)
    assert (teacher.lesson.stage, len(cover.do(markbook.markbook).columns)) == ("playing", 3)
    teacher.do(colleagues.withdraw, found[1])
    assert cover.refusal(markbook.markbook) == "teacher_only"
    assert cover.refusal(keys.use_key, covers_key) == "no_such_key"
    assert stay.do(overviews.overview).is_owner is False
    teacher.do(keys.replace_key)
    assert (stay.refusal(overviews.overview), teacher.do(glance.glance).colleagues) == ("teacher_only", [])


def test_pupils_and_other_teachers_are_refused(teacher):
    homework, test, ana = set_homework(teacher), set_test(teacher), teacher.children[0]
    other = Teacher(teacher.world, 1)
    for asked in (
        (overviews.responses, test),
        (parents.portraits, "", ana.id),
        (giving.release, test),
        (giving.open_to_all, test, True),
        (assigning.change, homework, "Mine", ""),
        (assigning.delete, homework),
        (assigning.excuse, homework, ana.id, True),
        (giving.start_test, test),
    ):
        assert other.refusal(*asked) in ("no_such_task", "no_such_pupil")
        for outsider in (ana, Visitor(teacher.world, teacher.code, other.cookie)):
            assert outsider.refusal(*asked) == outsider.refusal(markbook.markbook) == "teacher_only"
    assert (
        Visitor(teacher.world, f"/c/{other.code}", other.children[0].cookie).refusal(
            beginning.homework, homework
        )
        == "no_such_task"
    )


def test_work_follows_a_merge_and_goes_with_its_pupil_and_its_class(teacher):
    homework, world = set_homework(teacher), teacher.world
    ana, bo, cy, _ = (child.id for child in teacher.children)
    teacher.invite("Ms Cover")
    practise(at_home(teacher, 1), homework, [True] * 3)
    answer_one(at_home(teacher, 2))
    practise(at_home(teacher, 2), homework, [True])
    teacher.do(pupils.merge, ana, bo)
    teacher.do(pupils.delete_pupil, cy)
    assert marks(teacher) == [("done", 100), ("not due", None)]
    assert [each for each in (bo, cy) if each in str(world.dump())] == []
    for visitor in (teacher, *teacher.children):
        visitor.close()
    world.run_for(400)
    while expire_some(world.backend):
        pass
    assert [each for each in (homework, ana, "Ms Cover") if each in str(world.dump())] == []


def test_an_outage_shorter_than_a_lesson_does_not_end_a_test_in_class(teacher):
    teacher.do(giving.start_test, set_test(teacher))
    sit(ana := teacher.children[0], 2, 2)
    teacher.world.now += 30 * 60
    teacher.world.start()
    for visitor in (teacher, *teacher.children):
        visitor.enter()
    shown = doing(ana)
    assert (shown.attempt.answered, round(shown.ends_at - shown.now)) == (2, 5 * 60)


def test_an_open_console_alone_is_no_lesson(teacher):
    teacher.do(giving.open_to_all, test := set_test(teacher), True)
    ana, *others = teacher.children
    teacher.world.run_for(1 / 24)
    for child in others:
        child.close()
    assert ana.refusal(beginning.sit, test) == "type_your_code"
    others[0].enter()
    assert ana.do(beginning.sit, test).attempt.sat == "lesson"


def test_a_resit_that_is_cut_short_takes_no_finished_mark_away(teacher):
    teacher.do(giving.open_to_all, test := set_test(teacher), True)
    sit_alone(home := at_home(teacher, 0), test, 5)
    teacher.do(giving.open_to, test, teacher.children[0].id, False)
    sit_alone(home, test, 1, 2)
    assert page_of(teacher, test).sitting == "Ana Abel"
    teacher.do(giving.release, test)
    assert marks(teacher)[0] == ("done", 5)
    assert page_of(teacher, test).pupils[0].mark.endswith(" · unfinished resit: 1")


def test_a_paper_without_a_limit_that_is_left_is_put_aside_and_can_be_taken_up_or_closed(teacher):
    teacher.do(giving.open_to_all, test := set_test(teacher, minutes=0), True)
    sit_alone(home := at_home(teacher, 0), test, 2, 2)
    teacher.world.run_for(19 / (24 * 60))
    left = doing(home).question
    teacher.world.run_for(2 / (24 * 60))
    assert (doing(home), marks(teacher)[0]) == (None, ("cut off", 2))
    assert home.do(beginning.sit, test, teacher.slips[0].code).question == left
    teacher.world.run_for(21 / (24 * 60))
    teacher.do(giving.open_to_all, test, False)
    assert home.refusal(beginning.sit, test, teacher.slips[0].code) == "check_closed"
    assert home.do(beginning.practise, [], False).question


def test_the_link_of_a_test_does_not_lead_into_homework_that_was_left(teacher):
    teacher.do(giving.open_to_all, test := set_test(teacher), True)
    (home := at_home(teacher, 0)).do(beginning.homework, homework := set_homework(teacher))
    pass_time(teacher.world, 30)
    assert home.do(attempts.look, 1, test) is None
    assert home.do(attempts.look, 1, homework).in_doubt


def test_work_after_the_deadline_is_late_even_if_it_places_nothing(teacher):
    homework = set_homework(teacher)
    pass_time(teacher.world, 2 * DAY)
    practise(at_home(teacher, 0), homework, [False])
    assert [each.mark for each in page_of(teacher, homework).pupils[:2]] == [
        "0 of 100 · unfinished · late",
        "0 of 100 · not done",
    ]


def test_closing_a_test_that_was_never_given_does_not_shut_out_who_joins_next(teacher):
    teacher.do(assigning.type_mark, test := set_test(teacher), teacher.children[0].id, "")
    teacher.do(giving.open_to_all, test, False)
    teacher.world.run_for(1)
    teacher.add_list("Name,ID\nEd Eden,005")
    assert marks(teacher) == [("not sat", None)] * 5
