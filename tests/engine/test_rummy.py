from functools import partial

import pytest

from tests.engine.notation import Table

Rummy = partial(Table, "rummy")
AFRICA = "lagos/kyiv dakar/prague nairobi/moscow"
LATE = {"turns": (6, 6, 6)}


def test_cards_are_turned_and_sorted_at_any_time():
    table = Rummy("paris/lima rome/tokyo").play("0 face lima", "0 draw", "0 sort quito rome lima")
    assert table.hand(0) == "quito/riga rome/tokyo lima/paris"


def test_the_side_that_lay_down_is_the_front_and_either_side_can_be_discarded():
    table = Rummy("paris/lima").play("0 draw", "0 discard lima")
    assert table.hand(0) == "quito/riga"
    assert table.view(None).discard_pile == (1, "lima")


def test_a_play_uses_either_side_in_the_order_named_and_does_not_draw():
    table = Rummy("lagos/lima rome/dakar nairobi/kyiv paris/tokyo").play("0 play dakar nairobi lagos")
    assert (table.sets(0), table.hand(0), table.now) == ("dakar nairobi lagos", "paris/tokyo", ("choose", 1))


def test_a_set_has_three_to_five_cards_and_a_turn_plays_one_region():
    table = Rummy("kinshasa/paris cape-town/london addis-ababa/rome berlin/lima", sets=[AFRICA])
    assert table.refusal("0 play paris london") == "set_too_small"
    assert table.refusal("0 play kinshasa cape-town addis-ababa") == "set_full"
    assert table.refusal("0 play addis-ababa paris london berlin") == "one_region_a_turn"
    assert table.play("0 play kinshasa").sets(0) == "lagos dakar nairobi kinshasa"


def test_a_card_of_your_own_set_is_discarded_by_its_upper_side():
    table = Rummy("paris/lima", sets=[f"{AFRICA} kinshasa/rome", "tokyo/perth seoul/dubai beijing/havana"])
    table.play("0 draw")
    assert table.refusal("0 discard prague") == table.refusal("0 discard tokyo") == "not_in_your_hand"
    assert table.play("0 discard dakar").sets(0) == "lagos nairobi kinshasa"


def test_a_set_cut_to_two_returns_to_the_hand():
    table = Rummy("paris/lima", sets=[AFRICA]).play("0 draw", "0 discard dakar")
    assert (table.hand(0), table.sets(0)) == ("paris/lima quito/riga lagos/kyiv nairobi/moscow", "")


def test_a_call_needs_everyone_to_have_had_six_turns():
    assert Rummy(turns=(6, 6, 5)).refusal("0 call") == "too_early_to_call"


@pytest.mark.parametrize("turns", [6, 14])
def test_after_a_call_every_other_player_takes_two_turns(turns):
    table = Rummy("", "", "", "", turns=(turns + 1, turns, turns, turns), turn=1).play("1 call")
    assert table.turns_until_over() == [2, 3, 0, 2, 3, 0]


def test_only_one_player_calls_and_may_still_arrange():
    table = Rummy("paris/lima rome/tokyo", **LATE).play("0 call", "0 face lima", "0 sort rome lima")
    assert table.hand(0) == "rome/tokyo lima/paris"
    assert table.refusal("1 call") == "already_called"


def test_nobody_calls_after_a_bell_and_a_bell_after_a_call_changes_nothing():
    assert Rummy(**LATE).play("bell").refusal("0 call") == "no_call_after_bell"
    assert Rummy(**LATE).play("0 call", "bell").turns_until_over() == [1, 2, 1, 2]


def test_without_a_call_the_round_ends_after_fifteen_turns_each():
    assert Rummy().turns_until_over() == [0, 1, 2] * 15


@pytest.mark.parametrize(("points", "scores"), [((3, 6, 10), [3, 6, 10]), ((3, 4, 5), [3, 4, 5])])
def test_sets_earn_the_points_in_force(points, scores):
    sets = [AFRICA, f"{AFRICA} kinshasa/rome", f"{AFRICA} kinshasa/rome cape-town/lima"]
    table = Rummy(sets=sets, options={"set_points": points})
    assert [table.score(seat) for seat in range(3)] == scores


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("lagos/paris rome/dakar lima/london", 0),
        ("lagos/paris dakar/rome", -2),
        (AFRICA, -2),
        (f"{AFRICA} kinshasa/rome", -4),
        ("lagos/kyiv paris/lima dakar/rome london/tokyo", -4),
    ],
)
def test_widows_are_counted_on_the_fronts(hand, score):
    assert Rummy(hand).score(0) == score
