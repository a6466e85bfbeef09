from functools import partial

from tests.engine.notation import Table

Fish = partial(Table, "fish")
FOUR_AFRICAN = "dakar/kyiv kinshasa/prague cape-town/moscow addis-ababa/warsaw"


def test_cards_are_turned_and_sorted_only_off_turn():
    table = Fish("paris/lima rome/tokyo", "lagos/perth")
    assert table.refusal("0 face lima") == table.refusal("0 sort rome paris") == "arrange_off_turn"
    assert table.play("1 face perth").hand(1) == "perth/lagos"


def test_a_successful_ask_lays_the_leftmost_match_down_first_and_passes_the_turn_without_a_draw():
    table = Fish("lagos/lima rome/tokyo dakar/paris", "perth/kyiv nairobi/dubai kinshasa/seoul")
    table.play("0 ask 1 africa")
    assert table.sets(0) == "nairobi lagos dakar"
    assert (table.hand(0), table.hand(1)) == ("rome/tokyo", "perth/kyiv kinshasa/seoul")
    assert (table.now, len(table.position.draw_pile)) == (("choose", 1), 4)


def test_a_successful_ask_stops_when_the_set_has_five():
    table = Fish("lagos/lima", "nairobi/dubai", sets=[FOUR_AFRICAN]).play("0 ask 1 africa")
    assert table.sets(0).endswith("addis-ababa nairobi")
    assert table.hand(0) == "lagos/lima"


def test_a_back_does_not_answer_an_ask_and_a_miss_draws():
    table = Fish("lagos/lima", "dubai/nairobi").play("0 ask 1 africa")
    assert table.now == ("keep", 0)
    assert table.play("0 keep riga").hand(0) == "lagos/lima riga/quito"
    assert table.now == ("choose", 1)


def test_a_player_with_no_cards_can_be_asked():
    assert Fish("lagos/lima", "").play("0 ask 1 africa").now == ("keep", 0)


def test_an_ask_is_of_another_player_for_a_region_on_your_fronts_with_room_in_its_set():
    table = Fish("lagos/lima", sets=[f"{FOUR_AFRICAN} nairobi/dubai"])
    assert table.refusal("0 ask 1 south-america") == "ask_for_your_region"
    assert table.refusal("0 ask 1 africa") == "set_full"
    assert table.refusal("0 ask 0 africa") == table.refusal("0 ask 3 africa") == "choose_another_player"


def test_a_play_may_cover_several_regions_and_leave_cards_out_and_then_draws():
    table = Fish("lagos/lima paris/tokyo dakar/rome london/perth nairobi/kyiv")
    table.play("0 play london dakar paris lagos", "0 keep quito")
    assert table.sets(0) == "london paris | dakar lagos"
    assert (table.hand(0), table.now) == ("nairobi/kyiv quito/riga", ("choose", 1))


def test_a_new_set_needs_two_fronts_but_one_card_can_join_your_own_set():
    table = Fish("lagos/lima rome/dakar paris/tokyo", sets=["london/kyiv berlin/perth", FOUR_AFRICAN])
    assert table.refusal("0 play lagos") == "set_too_small"
    assert table.refusal("0 play lagos dakar") == "not_your_front"
    assert table.refusal("0 play lagos lagos") == "card_named_twice"
    assert table.refusal("0 play") == "play_a_card"
    assert table.play("0 play paris").sets(0) == "london berlin paris"


def test_a_full_set_takes_no_more_and_there_is_no_second_of_its_region():
    assert Fish("lagos/lima nairobi/rome", sets=[FOUR_AFRICAN]).refusal("0 play lagos nairobi") == "set_full"


def test_a_card_cannot_be_played_in_the_turn_that_drew_it():
    table = Fish("lima/lagos").play("0 draw")
    assert table.refusal("0 keep paris") == "not_the_drawn_card"
    assert table.play("0 keep quito").refusal("0 play lima quito") == "discard_first"


def test_a_discard_is_named_by_its_front_and_lies_front_up():
    table = Fish("lagos/lima").play("0 draw", "0 keep riga")
    assert table.refusal("0 discard lima") == "not_your_front"
    assert table.play("0 discard lagos").view(None).discard_pile == (1, "lagos")


def test_an_empty_hand_draws_and_does_not_discard():
    table = Fish("").play("0 draw", "0 keep quito")
    assert (table.hand(0), table.now) == ("quito/riga", ("choose", 1))


def test_the_round_ends_with_the_turn_after_which_both_piles_are_empty():
    table = Fish("lagos/lima", draw="quito/riga").play("0 ask 1 africa")
    assert table.now == ("keep", 0)
    assert table.play("0 keep quito").now == ("over", None)


def test_three_laps_of_drawing_and_discarding_end_the_round():
    assert len(Fish("lagos/lima", "rome/paris", "kyiv/perth", "tokyo/dubai").turns_until_over()) == 12


def test_any_other_turn_resets_the_count_of_idle_turns():
    for hand, turn in [
        ("", ["0 draw", "0 keep quito"]),
        ("lagos/lima", ["0 ask 1 africa", "0 keep quito"]),
        ("athens/lima", ["0 ask 1 mediterranea"]),
        ("lagos/lima dakar/tokyo", ["0 play lagos dakar", "0 keep quito"]),
    ]:
        assert Fish(hand, "rome/paris", idle_turns=8).play(*turn).position.part.idle_turns == 0


def test_each_card_in_a_set_is_a_point_and_cards_in_hand_are_nothing():
    assert Fish("lima/lagos quito/rome", sets=[f"{FOUR_AFRICAN} london/tokyo paris/perth"]).score(0) == 6
