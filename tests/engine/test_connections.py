"""The rules of Connections, one by one."""

from random import Random

import pytest

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.connections.part import Network
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.record import NotARecord, read_record, write_record
from cosmopolis_app.refusal import Refusal
from tests.cities import REGION_OF
from tests.engine.notation import Table
from tests.engine.random_play import dealt, random_round

RULES = GAMES["connections"]
WEST, LINKED = "paris berlin dublin", "paris berlin dublin vienna"


def network(cities, owner=0, partners="", **fields):
    """`partners` are the cities on which the partner's tokens stand."""
    cards = tuple(Card(100 + n, city, "lima") for n, city in enumerate(f"{cities} {partners}".split()))
    seats = (owner,) * len(cities.split()) + (fields.get("partner"),) * len(partners.split())
    return Network(owner, REGION_OF[cards[0].front], cards, seats, **fields)


def table(*hands, networks=(), **fields):
    return Table("connections", *hands, networks=tuple(networks), **fields)


def tokens_down(count, seat=0):
    return [network(WEST, seat)._replace(seats=(seat,) * count, cards=(Card(99, "paris", "lima"),) * count)]


@pytest.mark.parametrize(("players", "size"), [(3, 8), (4, 7), (5, 6), (6, 5)])
def test_hands_are_dealt_from_55_cards(players, size):
    position = dealt("connections", players, Random(0)).position
    assert [len(hand) for hand in position.hands] == [size] * players
    assert len(position.draw_pile) == 55 - size * players


def test_the_26_linking_cities_are_paired_with_each_other_afresh_and_shuffled_in():
    stacks = [RULES.shuffle(WORLD, Random(seed)) for seed in range(2)]
    linking = [{card for card in stack if {*card} <= WORLD.links.keys()} for stack in stacks]
    assert [len(cards) for cards in linking] == [13, 13] and linking[0] != linking[1]
    assert set(stacks[0][-13:]) != linking[0]
    assert sorted(map(len, WORLD.links.values())) == [2] * 22 + [3] * 4


def test_a_stack_needs_every_linking_city_and_none_on_a_regional_card():
    stack = sorted(RULES.shuffle(WORLD, Random(0)), key=lambda card: card[0] in WORLD.links)
    mixed = [(stack[0][0], stack[-1][0]), *stack[1:-1], (stack[0][1], stack[-1][1])]
    for faulty, reason in ((stack[:-1], "record_city_missing"), (mixed, "record_half_a_link")):
        with pytest.raises(Refusal) as refused:
            RULES.check_stack(WORLD, tuple(faulty))
        assert refused.value.reason == reason
    with pytest.raises(Refusal) as refused:
        GAMES["rummy"].check_stack(WORLD, tuple(stack))
    assert refused.value.reason == "record_unknown_city"


def test_a_record_on_another_deck_is_refused():
    played = list(random_round("connections", 3, 0))[-1]
    elsewhere = Match(RULES, 3, 1, {}, DECKS["europe"], played.rounds)
    with pytest.raises(NotARecord) as refused:
        read_record(write_record(["A", "B", "C"], elsewhere).encode())
    assert refused.value.reason == "record_wrong_deck"


def test_after_a_draw_any_card_is_discarded_with_the_named_city_up():
    now = table("paris/lima").play("0 draw")
    assert now.refusal("0 take draw") == "discard_first"
    now.play("0 discard lima")
    assert (now.hand(0), now.view(1).discard_pile.top, now.now) == ("quito/riga", "lima", ("choose", 1))


def test_a_network_starts_with_either_side_of_three_cards_and_then_a_card_is_taken():
    now = table("paris/lima berlin/tokyo rome/dublin").play(f"0 play {WEST}")
    (started,) = now.position.part.networks
    assert (started.owner, started.cities_of(0), now.now) == (0, tuple(WEST.split()), ("refill", 0))
    assert now.refusal("0 draw") == "take_first"
    assert (now.play("0 take draw").hand(0), now.now, now.score(0)) == ("quito/riga", ("choose", 1), 3)


@pytest.mark.parametrize(
    ("cities", "reason"),
    [
        ("paris berlin", "three_of_a_region"),
        (f"{WEST} london", "three_of_a_region"),
        ("paris berlin rome", "three_of_a_region"),
        ("paris berlin vienna", "three_of_a_region"),
        ("vienna lisbon helsinki", "three_of_a_region"),
        ("paris paris berlin", "card_named_twice"),
        ("paris berlin zurich", "not_in_your_hand"),
    ],
)
def test_only_exactly_three_regional_cities_of_one_region_start_a_network(cities, reason):
    hand = "paris/lima berlin/tokyo rome/dublin london/perth vienna/miami lisbon/baku helsinki/amman"
    assert table(hand).refusal(f"0 play {cities}") == reason


def test_a_network_takes_three_tokens_and_a_city_one():
    hand = "lagos/lima nairobi/tokyo dakar/rome prague/perth"
    assert table(hand, networks=tokens_down(10)).refusal("0 play lagos nairobi dakar") == "too_few_tokens"
    assert table(hand, networks=tokens_down(9)).play("0 play lagos nairobi dakar").score(0) == 12
    assert (
        table(hand, networks=[network(LINKED), *tokens_down(8)]).refusal("0 add 0 prague") == "too_few_tokens"
    )


def test_the_owner_adds_one_link_that_belongs_to_the_network_s_region():
    now = table("miami/vienna lisbon/baku london/lima", "helsinki/amman", networks=[network(WEST)])
    assert now.refusal("0 add 0 miami") == "link_elsewhere"
    assert now.refusal("0 add 0 london") == "link_first"
    assert now.refusal("0 add 1 vienna") == now.refusal("0 add -1 vienna") == "no_such_network"
    assert now.play("0 add 0 vienna").position.part.networks[0].link == "vienna"
    assert table("lisbon/baku", networks=[network(LINKED)]).refusal("0 add 0 lisbon") == "one_link"
    assert table("lisbon/baku", networks=[network(WEST, 1)]).refusal("0 add 0 lisbon") == "not_invited"


@pytest.mark.parametrize("city", ["london", "prague"])
@pytest.mark.parametrize("linked", [network(LINKED), network(LINKED, 1, "riga", partner=0)])
def test_the_owner_and_the_partner_extend_with_any_of_the_link_s_regions(linked, city):
    now = table("london/lima tokyo/prague", networks=[linked])
    assert now.refusal("0 add 0 tokyo") == "not_of_the_link"
    assert now.play(f"0 add 0 {city}").position.part.networks[0].cities_of(0)[-1] == city
    assert now.now == ("refill", 0)


def test_an_invited_player_joins_with_a_city_of_one_of_the_link_s_other_regions():
    gibraltar = network(f"{WEST} gibraltar", 1, invited=0)
    now = table("london/lima lagos/prague lisbon/baku", networks=[gibraltar])
    assert now.refusal("0 add 0 london") == now.refusal("0 add 0 prague") == "join_from_afar"
    assert now.refusal("0 add 0 lisbon") == "one_link"
    (joined,) = now.play("0 add 0 lagos").position.part.networks
    assert (joined.partner, joined.invited, now.events[0].kind) == (0, None, "joined")


def test_nobody_else_can_join():
    assert (
        table("riga/lima", networks=[network(LINKED, 1, invited=2)]).refusal("0 add 0 riga") == "not_invited"
    )


def test_an_invitation_is_public_costs_no_turn_and_stands_until_someone_else_is_invited():
    now = table("riga/lima", networks=[network(LINKED, 1)]).play("1 invite 0 0")
    assert (now.now, now.view(None).part.networks[0].invited) == (("choose", 0), 0)
    assert [event.kind for event in now.play("1 invite 0 0").history(None)] == ["invited"]
    assert now.play("1 invite 0 2").refusal("0 add 0 riga") == "not_invited"


@pytest.mark.parametrize(
    ("there", "move", "reason"),
    [
        (network(WEST), "0 invite 0 1", "link_first"),
        (network(LINKED), "1 invite 0 2", "not_your_network"),
        (network(LINKED), "0 invite 0 0", "choose_another_player"),
        (network(LINKED), "0 invite 0 3", "choose_another_player"),
        (network(LINKED, 0, "riga", partner=1), "0 invite 0 2", "has_partner"),
    ],
)
def test_only_the_owner_of_a_linked_network_without_a_partner_invites(there, move, reason):
    assert table(networks=[there]).refusal(move) == reason


def test_from_the_discards_the_side_that_lay_up_becomes_the_front():
    now = table(discards="tokyo/rome perth/lagos", step="refill").play("0 take discard")
    assert (now.hand(0), now.view(1).discard_pile) == ("lagos/perth", (1, "rome"))


def test_a_card_is_taken_only_from_a_pile_that_has_one():
    now = table(step="refill")
    assert (now.refusal("0 take discard"), now.refusal("0 take hand")) == ("no_discards", "no_such_pile")


def test_played_cards_stay_down_and_a_player_may_own_two_networks_of_a_region():
    now = table("london/lima zurich/tokyo amsterdam/rome", networks=[network(WEST)])
    assert len(now.play("0 play london zurich amsterdam").position.part.networks) == 2
    assert table(networks=[network(WEST)]).play("0 draw").refusal("0 discard paris") == "not_in_your_hand"


def test_the_backs_of_played_cards_are_hidden_until_the_end():
    now = table(networks=[network(WEST)], turns=(14, 15, 15))
    assert {card.back for card in RULES.laid(now.view(1))} == {""}
    assert {card.back for card in RULES.laid(now.pass_turn().view(1))} == {"lima"}


@pytest.mark.parametrize(("seat", "others"), [(0, [1, 2]), (2, [])])
def test_after_a_12th_token_the_round_ends_with_the_dealer_s_turn(seat, others):
    now = table(*["lagos/lima nairobi/tokyo dakar/rome"] * 3, networks=tokens_down(9, seat), turn=seat)
    assert now.play(f"{seat} play lagos nairobi dakar", f"{seat} take draw").turns_until_over() == others
    assert now.events[-1].kind == "ended_by_tokens"


def test_the_round_ends_after_15_turns_each_or_the_lap_of_the_bell():
    assert table().turns_until_over() == [0, 1, 2] * 15
    assert table(turn=1).play("bell").turns_until_over() == [1, 2]


def test_the_round_ends_with_any_turn_after_which_both_piles_are_empty():
    assert table(draw="quito/riga", step="refill").play("0 take draw").events[-1].kind == "ended_no_cards"
    assert table(draw="quito/riga").pass_turn().now == ("choose", 1)
    turned = table(draw="quito/riga", discards="tokyo/rome", step="refill").play("0 take draw")
    assert (turned.now, turned.view(0).draw_pile.size) == (("choose", 1), 1)


def test_a_token_scores_1_or_2_with_a_partner_and_a_hand_nothing():
    networks = [
        network(LINKED, 0, "riga prague", partner=1),
        network("lagos nairobi dakar recife", invited=2),
    ]
    now = table("tokyo/lima seoul/rome", networks=networks)
    assert [now.score(seat) for seat in range(3)] == [12, 4, 0]
    lines = RULES.score_lines(now.position, 0)
    assert [(line.kind, line.points) for line in lines] == [("partnered", 8), ("alone", 4)]
