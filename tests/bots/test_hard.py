from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.advice import Reason, advise
from cosmopolis_app.bots.fish.odds import FishMemory, Odds
from cosmopolis_app.bots.memory import Recall
from tests.engine.notation import ARRANGING, PILE, Table, move

LONG_PILE = f"{PILE} seoul/athens cairo/berlin dubai/havana sydney/warsaw delhi/toronto manila/dublin"


def hint(table, seat):
    return advise(table.view(seat), table.history(seat), "hard", Random(0))


def follow(table, seat):
    """Makes the hinted moves until there is none, or the turn has passed."""
    made, turn = [], table.position.turn
    while table.position.turn == turn and (advice := hint(table, seat)).move:
        table.position, events = table.rules.apply(table.position, advice.move)
        table.events += events
        made.append(advice.move)
    return made


def fish(*hands, **fields):
    return Table("fish", *hands, draw=LONG_PILE, **fields)


def test_it_takes_a_card_that_it_saw_turned_before_playing_its_own():
    table = fish("dakar/rome paris/tokyo london/perth", "kyiv/moscow", "lima/lagos")
    assert hint(table, 0).move == move("0 play paris london")
    assert hint(table.play("2 face lagos"), 0) == (move("0 ask 2 africa"), Reason("turned", "lagos"))


def test_it_remembers_the_side_of_a_drawn_card_that_lay_up():
    table = fish("kyiv/rome", "lima/tokyo", "", turn=2).play("2 draw", "2 keep riga")
    assert hint(table, 0) == (move("0 ask 2 eastern-europe"), Reason("seen", "riga"))


def test_an_ask_that_fails_tells_who_has_the_region():
    table = fish("dakar/rome", "lima/tokyo paris/perth", "lagos/kyiv", dealer=1, **ARRANGING)
    table.play("0 ready", "1 ready", "2 ready", "2 ask 1 africa", "2 keep quito")
    assert hint(table, 0) == (move("0 ask 2 africa"), Reason("asked"))


def test_it_does_not_ask_again_where_it_knows_that_there_is_none():
    table = fish("dakar/rome", "lima/tokyo paris/perth london/kyiv", "moscow/bogota", **ARRANGING)
    assert hint(table.play("0 ready", "1 ready", "2 ready"), 0).move == move("0 ask 1 africa")
    table.play("0 ask 1 africa", "0 keep quito").pass_turn().pass_turn()
    assert Odds(table.view(0), FishMemory(WORLD, 0, table.history(0))).chance[1]["africa"] == 0
    assert hint(table, 0).move != move("0 ask 1 africa")


def test_it_turns_a_card_so_that_it_can_ask_for_one_that_it_knows_of():
    table = fish("rome/dakar", "lima/lagos", "kyiv/perth", turn=2).play("1 face lagos")
    assert hint(table, 0) == (move("0 face dakar"), Reason("to_ask", region="africa", whom=1))
    assert follow(table, 0) == [move("0 face dakar")]


def test_it_hides_a_front_that_the_player_on_turn_could_ask_for():
    table = fish("lima/lagos", "kyiv/perth", "dakar/rome", **ARRANGING)
    table.play("0 face lagos", "0 ready", "1 ready", "2 ready")
    assert hint(table, 2) == (move("2 face rome"), Reason("to_hide", "dakar", whom=0))


def test_it_plays_its_sets_rather_than_take_one_card_on_its_last_turn():
    table = fish("dakar/rome paris/tokyo london/perth berlin/kyiv", "", "lima/lagos", bell=True)
    assert hint(table.play("2 face lagos"), 0) == (move("0 play paris london berlin"), Reason("last_turns"))


def test_it_knows_the_order_of_discards_that_were_turned_over():
    table = Table("rummy", draw="quito/riga suva/boston").pass_turn().play("1 draw")
    assert Recall(WORLD, 2, table.history(2)).top_card(table.view(2))[1:] == ("quito", "riga")


@pytest.mark.parametrize(("points", "discards_from_set"), [((3, 6, 10), True), ((3, 4, 5), False)])
def test_it_breaks_a_set_for_a_full_one_only_where_the_scoring_pays(points, discards_from_set):
    sets = ["lagos/kyiv dakar/tokyo nairobi/perth kinshasa/lima paris/dubai london/rome berlin/havana"]
    draw = f"cape-town/seoul {PILE}"
    table = Table("rummy", "", "", "", "", sets=sets, draw=draw, options={"set_points": points})
    assert hint(table.play("0 draw"), 0).move == move(
        f"0 discard {'berlin' if discards_from_set else 'cape-town'}"
    )


def test_it_offers_the_spare_city_that_the_other_side_collects():
    own = "lagos/lima rome/dakar kinshasa/dubai havana/sydney kingston/delhi san-juan/toronto paris/tokyo"
    hands = "", own, "kyiv/nairobi moscow/seoul", ""
    assert hint(Table("rummy", *hands), 1) == (move("1 offer 2 tokyo africa"), Reason("seen", "nairobi"))


def test_it_calls_at_once_with_the_best_score_even_when_level():
    sets = [
        "lagos/kyiv dakar/tokyo nairobi/perth kinshasa/lima cape-town/seoul",
        "paris/dubai london/rome berlin/havana dublin/cairo zurich/delhi",
    ]
    table = Table("rummy", *[""] * 5, sets=sets, turns=(6,) * 5)
    assert hint(table, 0) == (move("0 call"), Reason("best_score"))


def test_on_the_last_move_of_a_round_it_parts_widows_and_plays():
    hand = "lagos/kyiv dakar/tokyo nairobi/perth paris/lima london/rome"
    table = Table("rummy", hand, caller=1, turns_left=1)
    assert [made.do for made in follow(table, 0)] == ["face", "play"]
    assert table.score(0) == 3


@pytest.mark.parametrize("points", [(0, 0, 0), (-1, 5, 2), (1, 2, 10**400)])
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_any_scoring_that_a_record_may_name_gives_a_legal_move(level, points):
    table = Table("rummy", "lagos/kyiv dakar/tokyo nairobi/perth", options={"set_points": points})
    assert advise(table.view(0), (), level, Random(0)).move in table.rules.legal_moves(table.view(0))
