"""One child, one passport."""

from cosmopolis_app.services import playing
from cosmopolis_app.services.classes import joining
from cosmopolis_app.services.learning import attempts, beginning, learners, studying
from tests.services.learning import answer_one, go_on, reply
from tests.services.school import Child, Teacher
from tests.services.world import Visitor

DAY = 24 * 3600


def at_learn(visitor):
    return Visitor(visitor.world, "/learn", visitor.cookie)


def passport(visitor):
    return at_learn(visitor).do(studying.look).passport


def test_a_city_becomes_known_over_two_days_at_home(world):
    (child,) = Teacher(world, 1).children
    home = at_learn(child)
    for day in range(2):
        attempt = home.do(beginning.practise, ["africa"], False).attempt
        for _ in range(28):
            reply(home), go_on(home)
            world.now += 3
        assert ("known" in passport(child).values()) == bool(day)
        world.now += DAY
        assert home.refusal(attempts.answer, attempt.id, 29, 0) == "say_who_first"
        assert home.do(learners.holder)[:3] == (child.visible.name, child.code, False)
        child.do(joining.still_me, child.id)


def test_someone_else_at_the_device_gets_the_browsers_own_passport(world):
    (child,) = Teacher(world, 1).children
    own, code = answer_one(at_learn(child)).passport, child.do(joining.own_code)
    world.now += DAY
    child.do(joining.still_me, "")
    assert (at_learn(child).do(learners.holder).name, passport(child)) == ("", {})
    assert passport(child.sign_in(code)) == own


def test_a_passport_from_before_the_class_is_offered_to_each_pupil_until_one_takes_it(world):
    teacher, visitor = Teacher(world), Visitor(world, "/learn")
    earlier = answer_one(visitor).passport
    zoe, sam = teacher.add_list("Zoë Müller\nSam Okafor")
    child = Child(world, teacher.code, visitor.cookie).sign_in(zoe.code)
    assert (passport(child), visitor.do(learners.holder).other.cities) == ({}, 1)
    child.do(learners.carry_over, first := child.id, False)
    assert (passport(child), visitor.do(learners.holder).other) == ({}, None)
    later = answer_one(at_learn(child.sign_in(sam.code))).passport
    assert child.refusal(learners.carry_over, first, True) == "say_who_first"  # from a tab left open
    assert visitor.do(learners.holder).other.cities == 1
    child.do(learners.carry_over, child.id, True)
    assert passport(teacher.child().sign_in(sam.code)) == earlier | later
    assert child.sign_in(zoe.code).do(learners.holder).other is None


def test_what_a_pupil_meets_and_answers_in_a_room_goes_in_their_passport(world):
    everyone = world.game("rummy", ready=True, explorer="fun", rounds=1)
    host, player, third = everyone
    teacher = Teacher(world)
    code, asked = teacher.add_list("Zoë Müller")[0].code, set()
    Child(world, teacher.code, player.cookie).sign_in(code)
    while not player.table.finished:
        player.take_turn()
        if quest := player.table.quest:
            player.do(playing.explore, quest.question.city, quest.question.choices.index(quest.question.city))
            asked.add(quest.question.city)
            assert player.table.answer.streak == len(asked)
        third.take_turn(), host.take_turn()
    states = passport(teacher.child().sign_in(code))
    assert {city for city, state in states.items() if state == "learning"} == asked != set()
    assert ("met" in states.values(), player.do(learners.holder).other) == (True, None)


def test_a_second_class_is_offered_a_copy_of_the_passport_in_the_first(world):
    (first,) = Teacher(world, 1).children
    earlier = answer_one(at_learn(first)).passport
    world.now += 1
    second = Child(world, Teacher(world).code, first.cookie).enter()
    assert at_learn(second).do(learners.holder).other[1:] == (first.visible.name, 1)
    second.do(learners.carry_over, second.id, True)
    for child in (first, second):
        page = Visitor(world, f"/c/{child.code}", child.cookie)
        assert (page.do(studying.look).passport, page.do(learners.holder).other) == (earlier, None)
