"""Pins, with the time passed in."""

import json

import pytest

from cosmopolis_app.engine.record import NotARecord, read_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import playing
from cosmopolis_app.services.classes import joining, teaching
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.learning import studying
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import results
from cosmopolis_app.services.replay import finished_game
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.services.rooms.visible import room_snapshot
from cosmopolis_app.web.progress.exports import result_rows
from cosmopolis_app.web.replay.presenter import Viewpoint, replay_fields
from cosmopolis_app.web.table.journey import shown_journeys
from cosmopolis_app.web.table.presenter import table_fields
from cosmopolis_app.web.table.scoreboard import board
from tests.services.school import Teacher
from tests.services.world import Visitor, World

ENGLISH = language_for()


@pytest.fixture
def world(tmp_path, url):
    world = World(tmp_path, url, timing=Timing(turning=0))
    yield world
    world.close()


def pins_left(player):
    return player.table.quest.pins if player.table.quest else 0


def play(everyone, until, knows=()):
    """Those who know the map pin as they go, and the others leave their pins open."""
    while not until():
        for player in knows:
            while pins_left(player):
                player.pin()
        on_turn = [player for player in everyone if player.table.view.on_turn]
        on_turn[0].take_turn() if on_turn else everyone[0].world.wait(0.5)


def cards_are_over(player):
    return lambda: player.table.view.step == "over"


def until_a_pin(world, game="fish", **settings):
    everyone = world.game(game, ready=True, **{"rounds": 1, "explorer": "scored"} | settings)
    play(everyone, lambda: any(map(pins_left, everyone)))
    return everyone, next(filter(pins_left, everyone))


@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_a_city_is_on_nobodys_map_until_it_is_pinned_and_then_counts_once(world, game):
    everyone, player = until_a_pin(world, game)
    spectator, seat = world.visitor(player.code, public=True), player.table.view.seat
    cities = list(player.table.pins.of(0, seat))
    before = table_fields(ENGLISH, spectator.table)
    assert (before["laid"], before["unpinned"]) == ([], cities)

    world.start()
    for visitor in (*everyone, spectator):
        visitor.enter(visitor is spectator)
    assert player.pin() == cities[0]
    player.do(playing.explore, cities[0], "pass")
    next(other for other in everyone if other is not player).do(playing.explore, cities[1], 0)
    assert player.pin(right=False) == cities[1]
    after = table_fields(ENGLISH, spectator.table)
    assert (after["laid"], after["claimed"]) == (cities[:2], {cities[0]: seat})
    assert after["seats"][seat].points == before["seats"][seat].points + 1
    passport = Visitor(world, "/learn", player.cookie).do(studying.look).passport
    assert passport == dict.fromkeys(cities[:2], "learning")


def test_a_pin_holds_nobody_up_and_waits_through_its_players_turn(world):
    everyone, player = until_a_pin(world)
    city = player.table.quest.question.city
    play(everyone, lambda: player.table.view.on_turn)
    assert player.table.quest is None
    player.take_turn()
    assert player.table.quest.question.city == city


def test_the_list_gives_the_same_point_as_the_map(world):
    _, player = until_a_pin(world)
    question = player.table.quest.question
    player.do(playing.explore, question.city, question.choices.index(question.city))
    assert player.table.pins.points(0, player.table.view.seat) == 1
    assert player.refusal(playing.explore, player.table.quest.question.city, "Paris") == "malformed_request"


def test_the_last_chance_is_short_ends_early_and_stands_still_in_an_empty_room(world):
    everyone, player = until_a_pin(world, rounds=2)
    play(everyone, cards_are_over(player))
    assert (player.table.last_chance, player.table.countdown.left) == (True, 15)
    assert not player.table.journey
    player.pin()
    for visitor in everyone:
        visitor.close()
    world.wait(60)
    for visitor in everyone:
        visitor.enter()
    world.wait(14)
    assert player.table.last_chance
    world.wait(1)
    assert player.table.is_over
    assert {r for seat in player.table.pins.rounds[0] for r in seat.values()} == {"right", "passed"}

    for visitor in everyone:
        visitor.do(playing.ready_for_next_round, visitor.table.moment)
    for visitor in everyone:
        visitor.move("ready")
    play(everyone, cards_are_over(player))
    assert everyone[0].refusal(hosting.rematch, player.table.id) == "game_running"
    started = world.now
    play(everyone, lambda: player.table.finished and not any(map(pins_left, everyone)), knows=everyone)
    assert world.now - started <= 0.5


def test_bots_pin_at_once_by_their_level_and_a_stand_in_never(world):
    shares = {}
    for level in ("easy", "hard"):
        host, leaver = world.room(2, bots=3, game="fish", rounds=4, explorer="scored", clock=15)
        for bot in (guest for guest in host.visible.seated if guest.bot_level):
            host.do(hosting.set_level, bot.id, level)
        host.do(hosting.start)
        leaver.close()
        while not host.table.finished:
            world.wait(5)
            host.do(playing.still_here)
            table = host.table
            assert not any("open" in seat.values() for each in table.pins.rounds for seat in each)
        assert any(scores[1] for scores in table.scores)
        assert not any(seats[0] or seats[1] for seats in table.pins.rounds)
        marks = [mark for seats in table.pins.rounds for seat in seats for mark in seat.values()]
        shares[level] = marks.count("right") / len(marks)
    assert shares["easy"] < 0.5 < 0.75 < shares["hard"]


def test_a_record_carries_the_pins_beside_the_scores_and_a_false_one_is_refused(world):
    everyone, player = until_a_pin(world)
    play(everyone, lambda: player.table.finished, knows=[player])
    table, content = player.table, player.do(playing.download_record, player.table.id)[1]
    record, seat = read_record(content.encode()), table.view.seat
    assert record.match.scores == table.scores
    assert record.pins.totals(record.match)[seat] == 2 * table.scores[0][seat] > 0
    (own,) = (row for row in board(ENGLISH, table).standings if row.you)
    cards = table.scores[0][seat]
    assert (own.apart, own.total) == (f"Cards {cards} + pins {cards}", str(2 * cards))

    forged = json.loads(content)
    forged["pins"]["rounds"][0].reverse()
    with pytest.raises(NotARecord, match="record_pin"):
        read_record(json.dumps(forged).encode())
    assert not read_record(json.dumps(forged | {"pins": "another program's"}).encode()).pins.rounds


def test_pins_for_fun_add_nothing(world):
    everyone, player = until_a_pin(world, explorer="fun")
    play(everyone, lambda: player.table.finished, knows=everyone)
    table = player.table
    assert sorted(int(row.total) for row in board(ENGLISH, table).standings) == sorted(table.scores[0])
    assert table.pins.right(0, table.view.seat) > 0


def test_new_classes_score_new_rooms_pin_for_fun_and_play_now_offers_both(world):
    teacher = Teacher(world, 3)
    teacher.deal()
    teacher.do(teaching.choose, "explorer", "off")
    assert teacher.children[0].table.aids.explorer == "scored"  # until the next round
    assert world.game("fish")[0].table.aids.explorer == "fun"
    for wanted, explorer in ((False, "off"), (True, "scored")):
        player = Visitor(world, "")
        player.code = visiting.play_now(world.backend, player.actor, "fish", "easy", "world", wanted)
        assert player.enter().table.aids.explorer == explorer
    assert world.room()[0].refusal(hosting.choose, "hints", "scored") == "no_such_setting"


def test_a_class_ranks_by_the_sum_once_the_last_pins_are_in_and_exports_both(world):
    teacher = Teacher(world, 3, rounds=1, minutes=0, turn_seconds=120)
    child = teacher.children[0]
    child.do(joining.choose_badge, "kite")
    teacher.deal(ready=True)
    seat = child.table.view.seat
    assert [player.badge for player in teacher.children[1].table.players][seat] == "kite"
    play(teacher.children, cards_are_over(child))
    teacher.press(rounds.ring_bell)
    world.wait(1)
    assert teacher.lesson.stage == "playing"
    play(teacher.children, lambda: teacher.lesson.stage == "podium", knows=[child])
    cards = child.table.scores[0]
    assert child.visible.standing.points == (cards[seat], cards[seat])
    assert child.visible.result.beaten == sum(2 * cards[seat] > n for n in cards[:seat] + cards[seat + 1 :])
    headings, *rows = result_rows(ENGLISH, teacher.do(results.results, 1))
    assert headings[7] == "Round 1 points"
    assert headings[10:] == ["Round 1 pins", "Round 1 sum", "Cards", "Pins", "Cards and pins"]
    own = cards[seat]
    assert [own, own, 2 * own, own, own, 2 * own] in [[row[7], *row[10:]] for row in rows]


def test_a_journey_tells_what_was_new_and_a_few_good_rounds_earn_the_first_stamp(world):
    everyone = world.game("fish", rounds=4, explorer="scored")
    player, met, stamps, placed = everyone[0], set(), 0, 0
    for round in range(4):
        for visitor in everyone:
            visitor.move("ready")
        play(everyone, lambda: player.table.is_over, knows=everyone)
        table, placed = player.table, placed + player.table.pins.right(round, 0)
        assert table.journey.new == sorted(table.pins.of(round, 0).keys() - met)
        earlier = [table.pins.right(n, 0) for n in range(round)]
        assert ("pins" in table.journey.bests) == (bool(round) and table.pins.right(round, 0) > max(earlier))
        assert table.journey.placed == placed
        stamps += sum("Your first stamp!" in journey.awards for journey in board(ENGLISH, table).journeys)
        met |= {city for seat in table.pins.rounds[round] for city in seat}
        for visitor in everyone:
            visitor.do(playing.ready_for_next_round, table.moment)
    assert stamps == 1


def test_a_replay_has_the_points_that_the_table_had_pins_and_all(world):
    everyone = world.game("fish", ready=True, rounds=1, explorer="scored", deck="africa")
    live = {}

    def note_points():
        table = everyone[0].table
        moves = len(room_snapshot(world.backend, everyone[0].visit.venue_id).table.match.rounds[0].moves)
        live[moves] = [seat.points for seat in table_fields(ENGLISH, table)["seats"]]
        return table.view.step == "over"

    while not note_points():
        next(player for player in everyone if player.table.view.on_turn).take_turn()
        for player in everyone:
            while pins_left(player):
                player.pin(right=player is everyone[1])
    replay = finished_game(world.backend, everyone[0].actor, everyone[0].table.id)
    shown = {at: replay_fields(ENGLISH, replay, Viewpoint(at, 0, False, ()))["seats"] for at in live}
    assert {at: [seat.points for seat in seats] for at, seats in shown.items()} == live
    assert replay.record.pins.right(0, 1) > 1


@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_every_pin_asks_about_a_place_to_be_learnt_and_the_journey_names_only_those(world, game):
    everyone = world.game(game, ready=True, rounds=1, explorer="scored", deck="countries-south-america")
    deck, asked = everyone[0].table.view.deck, {player: [] for player in everyone}
    while not everyone[0].table.is_over:
        for player in everyone:
            while pins_left(player):
                city, seat = player.table.quest.question.city, player.table.view.seat
                assert city in table_fields(ENGLISH, player.table)["unpinned"]
                is_own_card = city in player.table.pins.of(0, seat)
                assert (
                    is_own_card or city not in asked[player] or len(set(asked[player])) >= len(deck.focus) - 4
                )
                asked[player].append(player.pin(right=len(asked[player]) > 0))
        on_turn = [player for player in everyone if player.table.view.on_turn]
        on_turn[0].take_turn() if on_turn else world.wait(0.5)
    assert set().union(*asked.values()) <= set(deck.focus)
    laid = [card for player in everyone for card in player.table.pins.of(0, player.table.view.seat)]
    assert len(laid) == sum(map(len, asked.values())) > len(set(laid) & set(deck.focus))
    for player in (each for each in everyone if asked[each]):
        (journey,) = shown_journeys(ENGLISH, [player.table])
        assert set(journey.cities) == set(asked[player])
        assert set(journey.again) <= {asked[player][0]}
        assert player.table.pins.right(0, player.table.view.seat) == len(asked[player]) - 1
