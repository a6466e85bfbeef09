from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.classes import joining, pupils, teaching
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.lessons.scoring import earned_by, mostly_stand_in
from cosmopolis_app.services.lessons.visible import visible_to_pupil
from cosmopolis_app.services.progress import results
from cosmopolis_app.services.schedule import tick
from cosmopolis_app.web.progress.exports import result_rows
from tests.services.school import Teacher


def on_turn(teacher):
    return next(child for child in teacher.children if child.table.view.on_turn)


@pytest.mark.parametrize(
    ("url", "size"),
    [*(("sqlite", size) for size in (*range(1, 41), 300)), *(("postgresql", size) for size in (1, 7, 30))],
    indirect=["url"],
)
def test_a_class_of_any_size_is_seated_plays_and_is_ranked(world, size):
    teacher = Teacher(world, size, rounds=1, games=["fish" if size % 2 else "rummy"])
    teacher.press(rounds.next_round)
    tables = teacher.tables()
    assert sorted(pupil for table in tables for pupil in table if pupil) == sorted(teacher.visible.entries)
    assert all(3 <= len(table) <= 5 for table in tables)
    assert sum(not pupil for table in tables for pupil in table) == max(0, 3 - size)
    teacher.finish_round()
    assert (teacher.lesson.stage, len(teacher.snapshot.standings)) == ("podium", size)


def test_no_pupils_no_round(world):
    teacher = Teacher(world)
    assert teacher.refusal(rounds.next_round, teacher.visible.moment) == "no_pupils"


def test_with_steady_attendance_nobody_meets_twice_and_both_games_alternate(world):
    teacher, met, games = Teacher(world, 25, rounds=5, games=["fish", "rummy"]), Counter(), []
    for _ in range(5):
        teacher.press(rounds.next_round)
        games.append((teacher.lesson.game, teacher.lesson.timer.left))
        met.update(pair for table in teacher.tables() for pair in combinations(sorted(table), 2))
        teacher.finish_round()
    assert max(met.values()) == 1
    assert games[:3] == [("fish", 360), ("rummy", 480), ("fish", 360)]


def test_next_round_pressed_in_two_tabs_at_once_deals_once(world):
    teacher = Teacher(world, 4)
    for number in (1, 2):
        moment = teacher.visible.moment
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda _, moment=moment: teacher.do(rounds.next_round, moment), range(2)))
        teacher.finish_round()
        teacher.do(rounds.next_round, moment)  # and a third that was long on its way
        assert (teacher.lesson.round, teacher.lesson.stage, len(teacher.visible.tournaments)) == (
            number,
            "between",
            1,
        )


def test_the_round_clock_starts_after_arranging_and_ends_in_the_bell(world):
    teacher = Teacher(world, 3, minutes=1, turn_seconds=120)
    teacher.deal()
    world.wait(19)
    assert teacher.lesson.timer == (60, None)
    world.wait(3)
    left = teacher.lesson.timer.left
    assert 58 <= left <= 60
    for _ in range(2):
        teacher.do(rounds.add_time, teacher.visible.moment, 60)
    assert teacher.lesson.timer.left == left + 120
    world.wait(left + 119.5)
    assert not teacher.children[0].table.view.bell
    world.wait(0.5)
    assert teacher.children[0].table.view.bell
    assert teacher.refusal(rounds.add_time, teacher.visible.moment, 180) == "no_round_clock"


def test_without_a_round_clock_only_the_teacher_rings_the_bell(world):
    teacher = Teacher(world, 3, games=["rummy"], minutes=0, turn_seconds=120)
    teacher.deal(ready=True)
    for _ in range(10):
        world.wait(60)
        for child in teacher.children:
            child.do(joining.still_here)
    assert (teacher.lesson.timer, teacher.lesson.bell_rung, teacher.visible.seconds_after > 0) == (
        None,
        False,
        True,
    )
    teacher.press(rounds.ring_bell)
    assert teacher.children[0].table.view.bell


@pytest.mark.parametrize("clock_first", [False, True])
def test_a_last_move_at_the_deadline_counts_once(world, clock_first):
    teacher = Teacher(world, 3, games=["rummy"], minutes=1, turn_seconds=60)
    teacher.deal(ready=True)
    for _ in range(2):
        on_turn(teacher).take_turn()
    dealer = on_turn(teacher)
    world.wait(59)
    dealer.move("draw")
    city = dealer.table.view.hand[0].front
    click = dealer.click(f"discard {city}")
    world.now += 1  # the dealer's time and the round's have both run out
    if clock_first:
        tick(world.backend)
    dealer.do(*click)
    world.wait(1)
    view = dealer.table.view
    assert (view.turns, view.discard_pile.top, view.bell) == ((1, 1, 1), city, True)
    assert teacher.lesson.stage == ("between" if clock_first else "playing")


def test_double_time_is_known_only_to_its_pupil(world):
    teacher = Teacher(world, 3)
    teacher.deal(ready=True)
    slow = on_turn(teacher)
    mate = next(child for child in teacher.children if child is not slow)
    before = mate.visible, teacher.projector()
    teacher.do(pupils.double_time, slow.id, True)
    assert (mate.visible, teacher.projector()) == before
    world.wait(59)
    assert (slow.table.view.on_turn, slow.table.countdown.seconds) == (True, 60)
    assert [seat.slow for seat in teacher.visible.glances[0].seats] == [False, True, False]
    world.wait(6)
    assert not slow.table.view.on_turn


def test_a_pause_covers_every_hand_and_stops_every_clock_for_a_week(world):
    teacher = Teacher(world, 3)
    teacher.deal(ready=True)
    world.wait(10)
    child = on_turn(teacher)
    click, clocks = child.click("draw"), (teacher.lesson.timer.left, child.table.countdown.left)
    teacher.do(rounds.pause, True)
    assert (child.table, child.refusal(*click), teacher.wall()["show"].scene) == (None, "paused", "seats")
    world.wait(100)
    world.now += 7 * 24 * 3600
    world.start()
    for each in teacher.children:
        each.sign_in(teacher.do(pupils.slips, each.id)[1][0].code)
    assert teacher.enter().lesson.paused
    teacher.do(rounds.pause, False)
    assert (teacher.lesson.timer.left, child.table.countdown.left) == clocks
    child.do(*click)


def test_a_restart_uses_up_none_of_the_round_clock(world):
    teacher = Teacher(world, 3)
    teacher.deal(ready=True)
    world.wait(9.5)
    left = teacher.lesson.timer.left
    world.now += 600
    world.start()
    assert teacher.enter().lesson.timer.left == left


def test_a_latecomer_watches_and_is_then_seated_and_a_leaver_is_left_out_until_back(world):
    teacher = Teacher(world, 4)
    teacher.deal(ready=True)
    late, leaver = teacher.child().enter(), teacher.children[0]
    assert (late.table.number, late.table.view.seat) == (1, None)
    seat = leaver.table.view.seat
    leaver.close()
    world.wait(20.5)
    assert late.table.players[seat].stand_in == "away"
    teacher.finish_round()
    teacher.deal()
    assert (late.id in teacher.tables()[0], leaver.id in teacher.tables()[0]) == (True, False)
    leaver.enter()
    teacher.finish_round()
    teacher.deal()
    assert len(teacher.tables()[0]) == 5


def test_a_table_whose_pupils_have_all_gone_plays_on_and_earns_them_half_at_most(world):
    teacher = Teacher(world, 6, turn_seconds=120, arrange_seconds=120)
    teacher.deal()
    gone = teacher.tables()[0]
    for child in teacher.children:
        if child.id in gone:
            child.close()
    while 1 in teacher.lesson.unfinished:
        world.wait(20)
    teacher.finish_round()
    rows = [row for row in teacher.do(results.results, 1).pupils if row.id in gone]
    assert len(rows) == 3
    assert all(mostly_stand_in(row.rounds[0]) and earned_by(row.rounds[0]).share <= 0.5 for row in rows)


def test_only_those_who_have_finished_can_watch_another_table(world):
    teacher = Teacher(world, 6, games=["rummy"])
    teacher.deal(ready=True)
    teacher.press(rounds.ring_bell)
    first = [child for child in teacher.children if child.visible.own_table == 1]
    assert visible_to_pupil(teacher.snapshot, first[0].visit, 2).table.number == 1
    for child in first * 3:
        child.take_turn()
    world.wait(0.5)
    watched = visible_to_pupil(teacher.snapshot, first[0].visit, 2)
    assert (watched.table.number, watched.table.view.seat, watched.result.others) == (2, None, 2)
    assert teacher.wall()["spotlight"].table == 2


def test_a_missed_round_earns_nothing_or_half_if_excused(world):
    teacher = Teacher(world, 3)
    teacher.play_round()
    late = teacher.child().enter()
    assert late.visible.standing is None
    assert teacher.refusal(pupils.excuse, teacher.children[0].id, 1, True) == "not_missed"
    teacher.do(pupils.excuse, late.id, 1, True)
    assert late.visible.standing.score == 50
    teacher.do(pupils.excuse, late.id, 1, False)
    assert late.visible.standing is None


def test_the_next_round_can_start_by_itself(world):
    teacher = Teacher(world, 3, auto_next=True)
    teacher.play_round()
    world.wait(29.5)
    assert teacher.lesson.stage == "between"
    world.wait(0.5)
    assert (teacher.lesson.stage, teacher.lesson.round) == ("playing", 2)


def test_pairs_stay_apart_and_the_last_round_can_go_by_standing(world):
    teacher = Teacher(world, 8, rounds=2, last_by_standing=True)
    pair = {child.id for child in teacher.children[:2]}
    teacher.do(pupils.keep_apart, *pair, True)
    teacher.play_round()
    assert not any(pair <= set(table) for table in teacher.tables())
    teacher.do(pupils.keep_apart, *pair, False)
    best = list(teacher.snapshot.standings)[:4]
    teacher.deal()
    assert set(teacher.tables()[0]) == set(best)


def test_the_projector_names_only_the_top_three_unless_asked(world):
    teacher = Teacher(world, 3)
    teacher.play_round()
    for _ in range(7):
        teacher.do(pupils.excuse, teacher.child().enter().id, 1, True)
    shown, places = teacher.projector(), [standing.place for standing in teacher.snapshot.standings.values()]
    assert [each.place for each in shown.podium] == places[:3]
    assert shown.more == [place for place in places[3:] if place == places[2]] != []
    teacher.do(teaching.choose, "show_all", True)
    assert len(teacher.projector().podium) == 10


def test_a_class_holds_many_tournaments_and_keeps_their_results(world):
    teacher = Teacher(world, 3)
    teacher.play_round()
    assert teacher.refusal(rounds.new_tournament, teacher.visible.moment) == "tournament_running"
    teacher.press(rounds.finish_now, True)
    first = result_rows(language_for(), teacher.do(results.results, 1))
    teacher.press(rounds.new_tournament)
    assert (teacher.lesson.stage, teacher.snapshot.standings) == ("joining", {})
    teacher.deal()
    assert result_rows(language_for(), teacher.do(results.results, 1)) == first
    assert teacher.do(results.results, 2).games == []


@pytest.mark.parametrize("between", [True, False])
def test_lowering_the_rounds_to_the_present_one_must_be_confirmed(world, between):
    teacher = Teacher(world, 3)
    teacher.deal()
    if between:
        teacher.finish_round()
    teacher.do(teaching.choose, "rounds", 2)
    assert teacher.refusal(teaching.choose, "rounds", 1) == "last_round"
    assert teacher.refusal(rounds.make_last_round, 2) == "rounds_played"
    teacher.do(rounds.make_last_round, 1)
    teacher.do(teaching.choose, "hints", True)
    assert (teacher.lesson.stage, teacher.lesson.rounds) == ("podium" if between else "playing", 1)


@pytest.mark.parametrize(
    ("setting", "value"),
    [("rounds", 13), ("rounds", "3"), ("games", []), ("games", ["go"]), ("x", 1), ("turn_seconds", 5)],
)
def test_a_setting_outside_its_range_is_refused(world, setting, value):
    assert Teacher(world).refusal(teaching.choose, setting, value) == "no_such_setting"
