import json
from random import Random

import pytest

from cosmopolis_app.engine.record import read_record
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing, visits
from cosmopolis_app.services.core.codes import new_code, read_code
from cosmopolis_app.services.rooms import hosting, visiting
from tests.services.world import Visitor


def names(guests):
    return [guest.name for guest in guests]


def test_codes_have_no_vowels_look_alikes_or_rude_skeletons():
    rng = Random(0)
    codes = " ".join(new_code(rng) for _ in range(20_000))
    assert not set(codes) & set("AEIOUY0123456789GLQSZ")
    assert not any(word in codes for word in ("FCK", "KKK", "WTF"))


@pytest.mark.parametrize(
    "typed", ["ktrmb", " K T R M B ", "ktr-mb", "ＫＴＲＭＢ", "http://host:8000/r/ktrmb?x=1"]
)
def test_a_code_reads_the_same_however_it_is_typed(typed):
    assert read_code(typed) == "KTRMB"


@pytest.mark.parametrize(
    ("code", "reason"), [(" ", "empty_code"), ("HELLO", "not_a_code"), ("BBBBB", "no_such_room")]
)
def test_a_wrong_code_says_why(world, code, reason):
    assert Visitor(world, code).refusal(visits.enter, "tab", False) == reason


def test_a_browser_without_a_cookie_is_nobody(world):
    (host,) = world.room(1)
    host.cookie = ""
    assert host.refusal(visits.enter, "tab", False) == "no_cookie"


def test_cookies_are_stored_hashed(world):
    (host,) = world.room(1)
    assert host.cookie not in "".join(world.dump())


def test_people_are_seated_as_they_come_and_watch_once_it_is_full(world):
    everyone = world.room(7)
    late = everyone[-1]
    assert names(late.visible.seated) == [visitor.visible.you.name for visitor in everyone[:6]]
    assert names(late.visible.watching) == [late.visible.you.name]
    assert late.refusal(visiting.take_chair) == everyone[0].refusal(hosting.add_bot, 0) == "room_full"
    everyone[1].do(visiting.watch_instead)
    late.do(visiting.take_chair)
    assert late.visible.you == late.visible.seated[-1]


def test_a_second_tab_is_the_same_person_and_a_watcher_stays_one(world):
    _, bo = world.room(2)
    assert len(bo.second_tab().visible.seated) == 2
    bo.do(visiting.watch_instead)
    assert len(bo.enter().visible.seated) == 1


def test_a_locked_room_keeps_newcomers_out_but_lets_its_own_back(world):
    host, bo = world.room(2)
    host.do(hosting.lock, True)
    stranger = Visitor(world, host.code)
    assert (
        stranger.refusal(visits.knock, host.code)
        == stranger.refusal(visits.enter, "tab", True)
        == "room_locked"
    )
    assert bo.second_tab().visible.locked


def test_a_removed_person_stays_out_until_readmitted_and_a_stand_in_takes_over(world):
    host, bo, _ = world.game("fish")
    member = bo.visible.you.id
    host.do(hosting.remove, member)
    assert (
        bo.refusal(visits.enter, "tab", False)
        == bo.refusal(playing.make_move, {"do": "ready"}, "")
        == "removed"
    )
    with pytest.raises(Refusal):
        _ = bo.visible
    assert host.table.players[1].stand_in == "away"
    host.do(hosting.readmit, member)
    assert bo.table.players[1].stand_in is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Zoë \t Ng ", "Zoë Ng"), ("<b>=1+1", "<b>=1+1"), ("a\u202eb\x00", "ab"), ("小明", "小明")],
)
def test_a_name_is_tidied_and_otherwise_kept(world, typed, name):
    host, *_ = world.game("fish")
    host.do(visiting.rename, typed)
    assert host.visible.you.name == host.table.players[0].name == name


def test_a_name_that_is_empty_long_or_taken_is_refused(world):
    host, bo = world.room(2)
    assert bo.refusal(visiting.rename, " \u200b! ") == "empty_name"
    assert bo.refusal(visiting.rename, "x" * 21) == "long_name"
    assert bo.refusal(visiting.rename, host.visible.you.name.upper()) == "name_taken"


def test_namesakes_from_other_rooms_are_told_apart(world):
    (one,), (other,) = world.room(1), world.room(1)
    for visitor in (one, other):
        visitor.do(visiting.rename, "Sam")
    assert names(Visitor(world, one.code, other.cookie).enter().visible.seated) == ["Sam", "Sam 2"]


def test_the_hosts_settings_reach_the_table(world):
    host, *_ = world.game("rummy", 2, bots=2, rounds=7, clock=45, set_points=[3, 4, 5])
    table = host.table
    assert (table.length, table.countdown.seconds, table.view.options) == (7, 45, {"set_points": (3, 4, 5)})
    assert world.game("fish", 4)[0].table.length == 4


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("clock", 14),
        ("clock", 121),
        ("clock", "30"),
        ("rounds", 0),
        ("rounds", True),
        ("game", []),
        ("set_points", [9, 9, 9]),
        ("x", 1),
    ],
)
def test_a_setting_outside_its_range_is_refused(world, setting, value):
    (host,) = world.room(1, game="rummy")
    assert host.refusal(hosting.choose, setting, value) in ("clock_range", "no_such_setting")


def test_a_game_starts_only_with_its_number_of_players(world):
    assert world.room(2)[0].refusal(hosting.start) == "too_few_players"
    assert world.room(6, game="rummy")[0].refusal(hosting.start) == "too_many_players"


def test_only_the_host_has_the_hosts_powers(world):
    host, bo = world.room(2, bots=1)
    bot = host.visible.seated[-1].id
    for use_case, *args in [
        (hosting.choose, "rounds", 1),
        (hosting.lock, True),
        (hosting.add_bot, 1),
        (hosting.set_level, bot, "medium"),
        (hosting.remove, bot),
        (hosting.readmit, bot),
        (hosting.start,),
        (hosting.back_to_lobby, ""),
    ]:
        assert bo.refusal(use_case, *args) == "host_only"
        assert Visitor(world, host.code).refusal(use_case, *args) == "not_in_room"


def test_a_double_tap_makes_one_room_adds_one_bot_and_deals_once(world):
    host, _ = world.room(2)
    assert visiting.make_room(world.backend, host.actor) == host.code
    for _ in range(2):
        host.do(hosting.add_bot, 0)
    host.do(hosting.start)
    table = host.table
    host.do(hosting.start)
    assert (len(table.players), host.table.id) == (3, table.id)


def test_play_now_deals_one_untimed_round_against_two_bots_and_can_be_returned_to(world):
    you = Visitor(world, "")
    you.code = visiting.play_now(world.backend, you.actor, "rummy", "medium")
    table = you.enter().table
    assert (table.length, table.countdown, [p.bot_level for p in table.players]) == (
        1,
        None,
        [None, "medium", "medium"],
    )
    assert [game.code for game in visiting.games_in_progress(world.backend, you.actor)] == [you.code]
    world.play_round([you])
    assert visiting.games_in_progress(world.backend, you.actor) == []


def test_a_spectator_gets_the_public_view_holds_nothing_up_and_joins_the_rematch(world):
    players = world.game("fish", rounds=1)
    host, watcher = players[0], world.visitor(players[0].code)
    assert watcher.table.view == host.second_tab(public=True).table.view
    assert not any(card.front for hand in watcher.table.view.hands for card in hand)
    assert watcher.refusal(playing.make_move, {"do": "ready"}, "") == "not_seated"
    watcher.do(visiting.take_chair)
    world.play_round(players)
    first = host.table.id
    players[1].do(hosting.rematch, first)
    assert (host.table.id, host.visible.seated[1].wants_rematch) == (first, True)
    for _ in range(2):
        host.do(hosting.rematch, first)
    assert (watcher.table.view.seat, watcher.visible.last_table_id) == (3, first)


def test_a_download_holds_only_finished_rounds_and_is_only_for_the_room(world):
    players = world.game("fish", rounds=2)
    host, table = players[0], players[0].table.id
    assert host.refusal(playing.download_record, table) == "no_finished_round"
    world.play_round(players)
    for player in players:
        player.do(playing.ready_for_next_round, player.table.moment)
    assert host.table.view.step == "arrange"
    _, record = host.do(playing.download_record, table)
    assert len(json.loads(record)["rounds"]) == 1
    assert read_record(record.encode()).match.scores == host.table.scores
    assert Visitor(world, host.code).refusal(playing.download_record, table) == "not_in_room"
    assert world.room(1)[0].refusal(playing.download_record, table) == "no_game"


def removed_and_let_back_in(host, player):
    member = player.visible.you.id
    host.do(hosting.remove, member)
    host.do(hosting.readmit, member)


def leaves_one_of_two_tabs(host, player):
    other = player.second_tab()
    other.do(visiting.leave, other.tab)


def taps_just_watch_as_the_host_deals(host, player):
    player.do(visiting.watch_instead)


@pytest.mark.parametrize(
    "mishap", [removed_and_let_back_in, leaves_one_of_two_tabs, taps_just_watch_as_the_host_deals]
)
def test_whoever_holds_a_hand_is_listed_as_seated_and_is_in_the_rematch(world, mishap):
    everyone = host, player, _ = world.game("fish", rounds=1)
    mishap(host, player)
    assert (host.visible.watching, player.visible.you in player.visible.seated) == ((), True)
    assert player.table.players[1].stand_in is None
    world.play_round(everyone)
    host.do(hosting.rematch, host.table.id)
    assert len(player.table.view.hand) == 5


def test_a_player_who_comes_back_to_a_full_room_gets_their_chair_from_the_spectator(world):
    host, player, *_ = world.game("rummy", 5)
    player.do(visiting.leave, player.tab)
    spectator = world.visitor(host.code)
    spectator.do(visiting.take_chair)
    player.enter()
    assert (len(host.visible.seated), names(host.visible.watching)) == (5, [spectator.visible.you.name])
