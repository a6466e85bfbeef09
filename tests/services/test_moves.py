from concurrent.futures import ThreadPoolExecutor

import pytest

from cosmopolis_app.services import playing
from tests.cities import REGION_OF
from tests.services.school import Teacher


def test_a_double_tap_acts_once_and_says_nothing(world):
    ana, bo, _ = world.game("rummy", ready=True)
    hand = ana.table.view.hand
    order = " ".join(card.front for card in reversed(hand))
    for player, move in [
        (ana, f"sort {order}"),
        (ana, f"face {hand[0].back}"),
        (ana, f"offer 2 {hand[1].front} africa"),
        (ana, "withdraw"),
        (bo, "draw"),
        (bo, f"discard {bo.table.view.hand[0].front}"),
    ]:
        click = player.click(move)
        player.do(*click)
        once = world.dump()
        player.do(*click)
        assert world.dump() == once


def test_a_click_never_lands_on_a_later_turn(world):
    everyone = ana, bo, cy = world.game("rummy", ready=True, clock=15)
    stale = bo.click("draw")
    world.wait(18)
    cy.take_turn()
    ana.take_turn()
    assert everyone[1].table.view.on_turn
    assert bo.refusal(*stale) == "too_late"


def test_an_answer_never_lands_on_another_offer(world):
    ana, _, cy = world.game("rummy", ready=True)
    wanted, hand = cy.table.view.hand[0].front, ana.table.view.hand
    ana.move(f"offer 2 {hand[0].front} {REGION_OF[wanted]}")
    stale = cy.click(f"accept 0 {wanted}")
    ana.move(f"offer 2 {hand[1].front} {REGION_OF[wanted]}")
    assert cy.refusal(*stale) == "too_late"


def test_legal_moves_made_at_the_same_instant_all_count(world):
    everyone = world.game("rummy", 5, ready=True)
    backs = [player.table.view.hand[0].back for player in everyone]
    clicks = [(player, player.click(f"face {back}")) for player, back in zip(everyone, backs, strict=True)]
    clicks[1] = everyone[1], everyone[1].click("draw")
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda pair: pair[0].do(*pair[1]), clicks))
    world.start()
    assert everyone[1].table.view.step == "discard"
    assert [
        player.table.view.hand[0].front == back for player, back in zip(everyone, backs, strict=True)
    ] == [True, False, True, True, True]


def test_an_off_turn_click_outlives_the_turns_of_others(world):
    ana, bo, _ = world.game("fish", ready=True)
    back = ana.table.view.hand[-1].back
    click = ana.click(f"face {back}")
    bo.move("draw")
    bo.take_turn()
    ana.do(*click)
    assert ana.table.view.hand[-1].front == back


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"do": "draw"}, "not_your_turn"),
        ({"do": "draw", "seat": 1}, "not_your_turn"),
        ({"do": "bell"}, "unknown_move"),
        ({"do": ["draw"]}, "unknown_move"),
        ({"do": "face", "city": 7}, "malformed_move"),
        ({"do": "face", "city": "atlantis"}, "not_your_back"),
        ("draw", "malformed_request"),
        (None, "malformed_request"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(world, entry, reason):
    ana, *_ = world.game("fish", ready=True)
    assert ana.refusal(playing.make_move, entry, ana.table.decisions.own) == reason


def test_endless_arranging_is_cut_off_but_the_game_goes_on(world, monkeypatch):
    monkeypatch.setattr(playing, "MOST_FREE_MOVES", 3)
    ana, *_ = world.game("fish")
    for _ in range(3):
        ana.move(f"face {ana.table.view.hand[0].back}")
    assert ana.refusal(*ana.click(f"face {ana.table.view.hand[0].back}")) == "too_many_moves"
    ana.move("ready")
    assert ana.table.view.ready == {0}


BREAK_TABLES = {
    "sqlite": "CREATE TRIGGER broken BEFORE UPDATE ON tables BEGIN SELECT abs(-9223372036854775808); END",
    "postgresql": "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;"
    "CREATE TRIGGER broken BEFORE UPDATE ON tables EXECUTE FUNCTION fail()",
}


def test_a_move_that_cannot_be_saved_says_so_and_is_not_shown(world):
    ana, *_ = world.game("fish")
    with world.backend.database.engine.begin() as connection:
        connection.exec_driver_sql(BREAK_TABLES[connection.dialect.name])
    assert ana.refusal(*ana.click("ready")) == "not_saved"
    assert ana.table.view.ready == set()


def test_a_move_is_announced_only_once_it_is_committed(world):
    ana, *_ = world.game("fish")
    seen = []
    world.backend.bus.listen(lambda _: seen.append(any('"ready"' in line for line in world.dump())))
    ana.move("ready")
    assert seen == [True]


def test_a_restart_brings_back_the_same_pending_choice(world):
    _, bo, _ = world.game("fish", ready=True)
    bo.move("draw")
    before = bo.table
    world.start()
    after = bo.enter().table
    assert (after.view, after.history, after.decisions) == (before.view, before.history, before.decisions)
    assert after.view.step == "keep"


def test_hints_are_for_the_seated_where_the_host_allows_them_and_off_in_classes(world):
    allowed, *_ = world.game("fish")
    assert allowed.do(playing.table_for_hint).view == allowed.table.view
    assert world.visitor(allowed.code).refusal(playing.table_for_hint) == "not_seated"
    assert world.game("fish", hints=False)[0].refusal(playing.table_for_hint) == "no_hints"
    teacher = Teacher(world, 3)
    teacher.deal()
    assert teacher.children[0].refusal(playing.table_for_hint) == "no_hints"
