"""The rules that the games share."""

from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.simulation import play_game
from cosmopolis_app.engine.cards import paired
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import places
from tests.cities import CITIES, REGION_OF
from tests.engine.notation import ARRANGING, Table, written

both = pytest.mark.parametrize("game", GAMES)
HANDS = ("paris/lima rome/cairo", "lagos/tokyo perth/dubai", "kyiv/havana")


def test_a_deck_pairs_all_cities_afresh_and_never_two_of_one_region():
    decks = [paired(WORLD, Random(seed)) for seed in range(20)]
    for deck in decks:
        assert sorted(city for card in deck for city in card) == sorted(CITIES)
        assert all(REGION_OF[down] != REGION_OF[up] for down, up in deck)
    assert len({frozenset(map(frozenset, deck)) for deck in decks}) == 20


@pytest.mark.parametrize(
    ("game", "sizes"), [("fish", {3: 5, 4: 4, 5: 3, 6: 3}), ("rummy", {3: 8, 4: 7, 5: 6})]
)
def test_cards_are_dealt_one_at_a_time_from_the_dealers_left(game, sizes):
    deck = paired(WORLD, Random(1))
    assert set(GAMES[game].hand_sizes) == set(sizes)
    for players, size in sizes.items():
        position = GAMES[game].deal(WORLD, players, 1, deck, {})
        assert [len(hand) for hand in position.hands] == [size] * players
        assert [card[1:] for card in position.hands[2][:2]] == [deck[0], deck[players]]
        assert position.hands[1][0][1:] == deck[players - 1]
        assert position.draw_pile[0][1:] == deck[players * size]


@both
def test_each_player_deals_once_and_totals_add_up(game):
    match = play_game(GAMES[game], WORLD, ["easy"] * 4, Random(1))
    assert [played.position.dealer for played in match.rounds] == [0, 1, 2, 3]
    assert match.finished
    assert match.totals == [sum(column) for column in zip(*match.scores, strict=True)]


def test_equal_totals_share_a_place():
    assert places([16, 14, 16, 12, 12, 11]) == [1, 3, 1, 4, 4, 6]


@both
def test_the_dealers_left_starts_once_everyone_is_ready(game):
    table = Table(game, *HANDS, dealer=0, **ARRANGING).play("1 ready", "0 ready")
    assert table.now == ("arrange", None)
    assert table.refusal("1 draw") == "still_arranging"
    assert table.play("2 ready").now == ("choose", 1)


@both
def test_a_seat_says_ready_once_and_may_go_on_arranging(game):
    table = Table(game, *HANDS, **ARRANGING).play("0 ready", "0 face lima", "0 sort rome lima")
    assert table.hand(0) == "rome/cairo lima/paris"
    assert table.refusal("0 ready") == "already_ready"


@both
def test_face_names_a_back_and_sort_names_every_front_once(game):
    table = Table(game, *HANDS)
    assert table.refusal("1 face lagos") == table.refusal("1 face lima") == "not_your_back"
    for wrong in ("lagos", "lagos lagos", "tokyo perth", "lagos perth perth"):
        assert table.refusal(f"1 sort {wrong}") == "sort_all_fronts"


@both
def test_only_the_seat_on_turn_takes_a_turn_and_its_steps_come_in_order(game):
    table = Table(game, *HANDS)
    assert table.refusal("1 draw") == "not_your_turn"
    assert table.refusal("3 draw") == table.refusal("-1 draw") == "no_such_seat"
    assert table.refusal("0 discard paris") == "start_turn_first"
    assert table.play("0 draw").refusal("0 draw") in ("keep_first", "discard_first")


@both
def test_the_discards_are_turned_over_whole_as_soon_as_the_draw_pile_is_empty(game):
    table = Table(game, *HANDS, draw="quito/riga", discards="suva/boston hanoi/denver").play("0 draw")
    assert written(table.position.draw_pile) == "boston/suva denver/hanoi"
    assert table.position.discard_pile == ()


@both
def test_a_discard_onto_two_empty_piles_becomes_the_draw_pile_and_play_goes_on(game):
    table = Table(game, *HANDS, draw="quito/riga").pass_turn()
    assert written(table.position.draw_pile) == "quito/riga"
    assert table.now == ("choose", 1)


@both
@pytest.mark.parametrize(("turn", "last_turns"), [(0, [0, 1, 2]), (1, [1, 2]), (2, [2])])
def test_after_the_bell_the_round_ends_when_the_dealer_finishes_a_turn(game, turn, last_turns):
    assert Table(game, *HANDS, turn=turn).play("bell").turns_until_over() == last_turns


@both
def test_a_bell_during_arranging_leaves_one_lap(game):
    table = Table(game, *HANDS, **ARRANGING).play("bell", "0 ready", "1 ready", "2 ready")
    assert table.turns_until_over() == [0, 1, 2]


@both
def test_the_bell_rings_once_and_nothing_follows_the_end(game):
    table = Table(game, *HANDS).play("bell")
    assert table.refusal("bell") == "bell_has_rung"
    table.turns_until_over()
    assert table.now == ("over", None)
    assert table.refusal("1 face tokyo") == table.refusal("0 draw") == "round_over"


def test_a_move_of_the_other_game_is_refused():
    assert Table("fish", *HANDS).refusal("0 call") == "not_in_this_game"
    assert Table("rummy", *HANDS).refusal("0 ask 1 africa") == "not_in_this_game"
