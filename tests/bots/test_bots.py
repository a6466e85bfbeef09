from random import Random

import pytest

from cosmopolis_app.bots.levels import BOTS, LEVELS
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import places
from tests.engine.notation import Table, move
from tests.engine.random_play import TABLES, dealt


def choice(level, table, seat):
    return BOTS[level][table.rules.id](table.view(seat), table.history(seat), Random(0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_level_plays_legal_rounds_to_the_end(level, game, players):
    for seed in range(5):
        rng = Random(seed)
        assert play_round(dealt(game, players, rng), [level] * players, rng).finished


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy")])
def test_each_level_beats_two_of_the_one_below(game, better, worse):
    won = 0
    for seed in range(90):
        rng, seat = Random(seed), seed % 3
        levels = [better if other == seat else worse for other in range(3)]
        ranks = places(play_round(dealt(game, 3, rng), levels, rng).totals)
        won += (ranks[seat] == 1) / ranks.count(1)
    assert won / 90 > 0.5  # a fair share is a third


def test_easy_plays_a_pair_and_turns_no_card():
    table = Table("fish", "lagos/lima rome/tokyo dakar/paris", "kyiv/nairobi kinshasa/perth")
    assert choice("easy", table, 0) == move("0 play lagos dakar")
    assert choice("easy", table, 1) is None


def test_medium_turns_a_card_to_make_a_pair_and_then_waits():
    table = Table("fish", "", "kyiv/nairobi kinshasa/perth")
    assert choice("medium", table, 1) == move("1 face nairobi")
    assert choice("medium", table.play("1 face nairobi"), 1) is None


def test_medium_keeps_the_cards_of_a_set_that_it_is_planning():
    table = Table("rummy", "lagos/lima rome/dakar", draw="tokyo/perth").play("0 draw")
    assert choice("medium", table, 0) == move("0 discard tokyo")


def test_medium_parts_a_widow():
    assert choice("medium", Table("rummy", "", "lagos/lima dakar/rome"), 1).do == "face"


@pytest.mark.parametrize(("city", "answer"), [("nairobi", "2 accept 1 paris"), ("kyiv", "2 decline 1")])
def test_medium_accepts_an_offer_that_helps_and_declines_one_that_does_not(city, answer):
    table = Table("rummy", "", "nairobi/kyiv", "lagos/lima rome/dakar paris/tokyo")
    assert choice("medium", table.play(f"1 offer 2 {city} western-europe"), 2) == move(answer)


def test_medium_offers_a_spare_card_for_a_back_that_it_needs_and_does_not_ask_twice():
    table = Table("rummy", "", "lagos/lima rome/dakar paris/tokyo", "kyiv/nairobi perth/london")
    assert choice("medium", table, 1) == move("1 offer 2 paris africa")
    table.play("1 offer 2 paris africa", "2 decline 1")
    for _ in range(9):
        assert table.position.turn == 1 or choice("medium", table, 1) is None
        table.pass_turn()


@pytest.mark.parametrize(("seat", "do"), [(0, "call"), (1, "draw")])
def test_medium_calls_only_when_ahead(seat, do):
    sets = ["lagos/kyiv dakar/prague nairobi/moscow"]
    assert (
        choice(
            "medium", Table("rummy", "paris/lima", "rome/tokyo", sets=sets, turns=(6, 6, 6), turn=seat), seat
        ).do
        == do
    )
