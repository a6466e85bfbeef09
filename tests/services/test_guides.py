import pytest

from cosmopolis_app.engine.record import read_record, write_record
from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.learning.guide import LEARNER
from cosmopolis_app.services.learning import guides
from cosmopolis_app.services.lessons import activities
from tests.services.school import Teacher


def step(child, entry=None):
    guide = child.visible.guide
    entry = entry or (guide.move.entry() if guide.move else {"do": "next"})
    click = (entry, guide.table.decisions.own)
    guides.take_step(child.world.backend, child.actor, *click)
    return click


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("fish", {"ready", "face", "play", "ask", "keep", "draw", "discard"}),
        ("rummy", {"ready", "face", "play", "draw", "discard", "offer", "accept", "call"}),
        ("connections", {"ready", "play", "take", "add", "invite", "draw", "discard"}),
    ],
)
def test_a_guide_is_a_legal_game_in_which_the_learner_makes_every_kind_of_move_and_wins(game, kinds):
    match = read_record(write_record(["A", "B", "C"], GUIDES[game][-1].match).encode()).match
    assert {scene.move.do for scene in GUIDES[game] if scene.move} == kinds
    assert match.finished
    assert sorted(match.totals)[-2] < match.totals[LEARNER]


def test_the_fish_guide_has_all_five_turns_and_an_ask_for_a_back_that_fails():
    told = [e.kind for e in GUIDES["fish"][-1].match.history(LEARNER) if e.seat == LEARNER]
    assert {"caught", "missed", "played", "discarded"} <= set(told)
    assert any(s.move and s.move.do == "draw" and not s.match.view(LEARNER).hand for s in GUIDES["fish"])
    before = next(s.match for s in GUIDES["fish"] if s.move and s.move.region == "australasia")
    assert "perth" in [card.back for card in before.view(LEARNER).hands[2]]


def test_a_class_is_sent_in_and_the_teacher_sees_who_has_finished(world):
    teacher = Teacher(world, 3)
    quick, slow, _ = teacher.children
    teacher.do(activities.send_to_guide, "fish")
    while quick.visible.guide.step:
        step(quick)
    click = step(slow)
    guides.take_step(world.backend, slow.actor, *click)  # a second tap
    slow.code = f"/c/{slow.code}"
    assert (
        slow.refusal(guides.take_step, {"do": "ready"}, slow.visible.guide.table.decisions.own)
        == "follow_the_guide"
    )
    assert [entry.guide_step for entry in teacher.visible.entries.values()] == [None, 1, 0]
    assert teacher.projector().guided == [quick.visible.name]
    teacher.do(activities.show_step, 3)
    assert teacher.projector().guide.number == 3
    assert teacher.child().enter().visible.guide.number == 0
    teacher.deal()
    assert (slow.visible.guide, teacher.projector().guide) == (None, None)
    assert teacher.refusal(activities.send_to_guide, "fish") == "round_running"


def test_a_waiting_pupil_opens_a_guide_and_is_taken_out_of_it_by_the_deal(world):
    teacher = Teacher(world, 3)
    child = teacher.children[0]
    guides.start(world.backend, child.actor, "rummy")
    assert child.visible.guide.table.view.game == "rummy"
    teacher.play_round(laps=0)
    assert child.visible.guide is None
