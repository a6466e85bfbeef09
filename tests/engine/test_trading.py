import pytest

from tests.engine.notation import ARRANGING, Table

HANDS = ("paris/lima dakar/seoul", "rome/tokyo kyiv/perth", "lagos/havana dubai/nairobi", "cairo/kinshasa")


def table(**fields):
    return Table("rummy", *HANDS, **fields)


def test_an_accepted_offer_is_settled_at_once_with_the_named_cities_as_fronts():
    played = table().play("1 offer 2 tokyo africa", "2 accept 1 nairobi")
    assert (played.hand(1), played.hand(2)) == ("kyiv/perth nairobi/dubai", "lagos/havana tokyo/rome")
    assert played.position.part.offers == ()


def test_trading_is_allowed_while_arranging():
    assert (
        table(**ARRANGING)
        .play("0 offer 1 paris eastern-europe", "1 accept 0 kyiv")
        .hand(0)
        .endswith("kyiv/perth")
    )


def test_offers_are_made_and_accepted_off_turn_but_declined_at_any_time():
    played = table().play("1 offer 0 rome africa")
    assert played.refusal("0 offer 1 paris africa") == played.refusal("0 accept 1 dakar") == "trade_off_turn"
    assert played.play("0 decline 1").position.part.offers == ()


def test_an_offer_names_another_player_a_city_in_your_hand_and_a_region():
    assert table().refusal("1 offer 1 rome africa") == "choose_another_player"
    assert table().refusal("1 offer 2 paris africa") == "not_in_your_hand"
    assert table().refusal("1 offer 2 rome atlantis") == "no_such_region"


def test_an_offer_is_accepted_with_a_city_of_its_region_from_your_hand():
    played = table().play("1 offer 2 rome africa")
    assert played.refusal("2 accept 1 havana") == "wrong_region_for_offer"
    assert played.refusal("2 accept 1 dakar") == "not_in_your_hand"
    assert played.refusal("3 accept 1 kinshasa") == played.refusal("3 decline 1") == "no_such_offer"


def test_a_new_offer_replaces_the_old():
    played = table().play("1 offer 2 rome africa", "1 offer 3 kyiv africa")
    assert played.refusal("2 accept 1 lagos") == "no_such_offer"
    assert played.play("3 accept 1 kinshasa").hand(3) == "kyiv/perth"


def accepted_while_its_maker_is_on_turn():
    return table().play("1 offer 3 rome africa").pass_turn().play("3 accept 1 kinshasa")


def test_an_accepted_offer_waits_until_neither_party_is_on_turn_whichever_way_its_cards_face():
    played = accepted_while_its_maker_is_on_turn().play("1 face tokyo", "3 face kinshasa")
    assert played.hand(3) == "kinshasa/cairo"
    assert played.refusal("3 decline 1") == played.refusal("3 accept 1 kinshasa") == "no_such_offer"
    assert played.pass_turn().hand(3) == "rome/tokyo"


def test_an_offer_can_be_withdrawn_until_it_is_settled():
    played = accepted_while_its_maker_is_on_turn().play("1 withdraw").pass_turn()
    assert played.hand(3) == "cairo/kinshasa"
    assert played.refusal("1 withdraw") == "no_such_offer"


def test_an_offer_lapses_when_its_card_leaves_the_hand():
    played = accepted_while_its_maker_is_on_turn().play("1 draw", "1 discard tokyo")
    assert (played.position.part.offers, played.hand(3)) == ((), "cairo/kinshasa")


def test_an_offer_lapses_when_the_card_that_answers_it_leaves_the_hand():
    played = table().play("1 offer 2 rome africa").pass_turn().play("2 accept 1 lagos").pass_turn()
    assert played.play("2 draw", "2 discard lagos").position.part.offers == ()
    assert played.hand(1) == HANDS[1]


def test_offers_are_settled_in_seat_order_and_others_of_the_same_card_lapse():
    played = table().play("3 offer 1 cairo eastern-europe", "1 offer 3 kyiv africa")
    played.position = played.position._replace(turn=1).with_part(
        offers=(
            played.position.part.offers[0]._replace(answer="kinshasa"),
            played.position.part.offers[1]._replace(answer="kyiv"),
        ),
    )
    played.pass_turn()
    assert played.hand(1) == "rome/tokyo kinshasa/cairo"
    assert [event.kind for event in played.events[-2:]] == ["traded", "lapsed"]


@pytest.mark.parametrize("offer", ["1 offer 2 rome africa", "2 offer 1 lagos mediterranea"])
def test_a_call_ends_the_callers_trading(offer):
    played = table(turns=(6,) * 4).play(offer).pass_turn().play("1 call")
    assert played.position.part.offers == ()
    assert (
        played.refusal("1 offer 3 rome africa")
        == played.refusal("3 offer 1 cairo africa")
        == "caller_cannot_trade"
    )


def test_the_move_that_ends_a_round_settles_nothing():
    played = accepted_while_its_maker_is_on_turn()
    played.position = played.position._replace(dealer=1)
    played.play("bell").pass_turn()
    assert (played.now, played.position.part.offers, played.hand(3)) == (("over", None), (), "cairo/kinshasa")
