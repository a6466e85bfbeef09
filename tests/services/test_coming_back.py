"""The deal of the day, the next step, and what a pupil is told first."""

import re

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.memory import reviewed
from cosmopolis_app.learning.next_step import Played, Step, conquest, due, next_step
from cosmopolis_app.services.learning import next_steps, studying
from cosmopolis_app.services.rooms import daily, hosting, visiting
from cosmopolis_app.web.learning.presenter import shown_passport
from cosmopolis_app.web.lessons.presenter import pupil_fields
from tests.services.learning import answer_one
from tests.services.school import Teacher
from tests.services.world import Visitor

DAY = 24 * 3600


def sit_down(world, cookie=None):
    visitor = Visitor(world, "/", cookie)
    visitor.code = visitor.do(daily.play)
    return visitor.enter()


def test_the_same_play_meets_the_same_cards_and_bots_once_a_day(world):
    first, second = sit_down(world), sit_down(world)
    assert first.table.view.hand == second.table.view.hand
    for visitor in (first, second):
        world.play_round([visitor])
    assert first.table.scores == second.table.scores
    assert first.do(daily.today).result == (first.table.scores[0][0], first.visible.daily.par)
    assert sit_down(world, first.cookie).code == first.code
    for use_case in (hosting.rematch, hosting.back_to_lobby):
        assert first.refusal(use_case, first.table.id) == "once_a_day"
    first.do(hosting.lock, False)
    assert (first.visible.locked, first.table.aids.hints) == (True, False)
    world.run_for(1)
    assert first.do(daily.today).result is None
    tomorrow = sit_down(world, first.cookie)
    assert (tomorrow.code != first.code, tomorrow.table.view.game != first.table.view.game) == (True, True)


@pytest.mark.parametrize(
    ("played", "won", "step"),
    [
        (None, (), ("guide", "fish", "easy", "world")),
        (("fish", "world", "easy", True), (), ("harder", "fish", "medium", "world")),
        (("fish", "world", "medium", False), (), ("game", "rummy", "easy", "world")),
        (("fish", "world", "", True), (), ("game", "rummy", "easy", "world")),
        (("fish", "world", "hard", True), ("fish", "rummy"), ("game", "connections", "easy", "world")),
        (("rummy", "europe", "hard", True), ("fish", "rummy"), ("deck", "fish", "medium", "africa")),
    ],
)
def test_there_is_always_a_next_step(played, won, step):
    bests = {conquest(played[1], game): 1 for game in won}
    assert next_step(played and Played(*played, False), bests, 0, ["world", "europe", "africa"])[:4] == step


def test_places_are_due_after_a_night_and_come_before_any_game():
    memories = [reviewed(None, True, 0)] * 6
    assert (due(memories, 3600), due(memories, DAY), due(memories, 300 * DAY)) == (0, 6, 6)
    assert next_step(Played("fish", "europe", "easy", True, False), {}, 6, []) == Step(
        "practice", deck="europe", due=6
    )


def test_a_finished_game_moves_the_next_step_on(world):
    visitor = Visitor(world, "/")
    visitor.code = visitor.do(visiting.play_now, "fish", "random", "europe")
    assert visitor.enter().do(next_steps.suggest).kind == "guide"
    world.play_round([visitor])
    (own, *others), step = visitor.table.scores[0], visitor.do(next_steps.suggest)
    assert (step.kind, step.deck) == ("harder" if own >= max(others) else "game", "europe")


def test_a_passport_shows_the_first_days_progress(world):
    learner = Visitor(world, "/learn")
    answer_one(learner)
    shown = shown_passport(language_for(), learner.do(studying.look))
    assert (shown.on_the_way, shown.percent, shown.counts["known"]) == (
        "1 place is on its way to Known.",
        1,
        0,
    )
    assert [each.progress for each in shown.stamps if each.progress] == ["4% of the way"]


def test_no_pupil_is_told_of_a_zero(world):
    teacher = Teacher(world, 12, rounds=1)
    teacher.play_round(laps=4)
    assert any(not child.visible.result.earned for child in teacher.children)
    for child in teacher.children:
        me = pupil_fields(language_for(), child.visible)["me"]
        assert me.earned
        assert not re.search(r"\b0\b", f"{me.earned} {me.how} {me.standing}")


def test_the_projector_turns_from_table_to_table_unless_the_teacher_holds_it(world):
    teacher, seen = Teacher(world, 12, turn_seconds=120), set()
    teacher.deal(ready=True)
    page = teacher.wall_page()
    for _ in range(3):
        shown = teacher.wall(page)["spotlight"]
        world.wait(4)
        assert teacher.wall(page)["spotlight"] == shown
        seen.add(shown.table)
        world.wait(5)
    assert (len(seen) > 1, shown.say) == (True, "Who will score first?")
