import pytest

from tests.engine.notation import Table, written

HANDS = ("paris/lima", "rome/tokyo", "lagos/havana", "kyiv/perth")
SETS = ["dakar/prague nairobi/moscow kinshasa/dubai"]


@pytest.mark.parametrize(
    ("game", "viewer", "hands", "a_set"),
    [
        ("fish", 0, ["paris/", "/tokyo"], "dakar/"),
        ("fish", 1, ["/lima", "rome/tokyo"], "dakar/"),
        ("fish", None, ["/lima", "/tokyo"], "dakar/"),
        ("rummy", 0, ["paris/lima", "/tokyo"], "dakar/prague"),
        ("rummy", 1, ["/lima", "rome/tokyo"], "dakar/"),
        ("rummy", None, ["/lima", "/tokyo"], "dakar/"),
    ],
)
def test_who_sees_which_side(game, viewer, hands, a_set):
    view = Table(game, *HANDS, sets=SETS, discards="seoul/athens cairo/berlin").view(viewer)
    assert [written(hand) for hand in view.hands[:2]] == hands
    assert written(view.sets[0]["africa"][:1]) == a_set
    assert (view.draw_pile, view.discard_pile) == ((4, "riga"), (2, "berlin"))


def test_only_the_player_who_drew_sees_both_sides():
    table = Table("fish", *HANDS).play("0 draw")
    assert [written([table.view(seat).part.drawn]) for seat in (0, 1, None)] == [
        "quito/riga",
        "/riga",
        "/riga",
    ]


def test_a_finished_round_shows_every_hand():
    assert written(Table("fish", *HANDS, step="over", turn=None).view(None).hands[1]) == "rome/tokyo"


def seen_from_outside(*moves):
    table = Table("rummy", *HANDS).play(*moves)
    return [
        (table.view(seat), [e for event in table.events if (e := table.rules.witnessed(event, seat))])
        for seat in (0, None)
    ]


def test_outsiders_see_only_who_offers_to_whom():
    assert seen_from_outside("1 offer 2 rome africa") == seen_from_outside("1 offer 2 tokyo caribbea")
    assert seen_from_outside("1 offer 2 rome africa") != seen_from_outside("1 offer 3 rome africa")


def test_outsiders_do_not_learn_the_answer():
    offer = "1 offer 2 rome africa"
    assert seen_from_outside(offer, "2 decline 1") == seen_from_outside(offer, "1 withdraw")
    table = Table("rummy", *HANDS).play(offer).pass_turn()
    before, told = table.view(3), len(table.events)
    table.play("2 accept 1 lagos")
    assert table.view(3) == before
    assert [table.rules.witnessed(event, 3) for event in table.events[told:]] == [None]
    assert table.view(1).part.offers[0].answer == "lagos"
