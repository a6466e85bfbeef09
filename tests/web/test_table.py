"""What the table says beyond the moves: hints to turn, warnings, the log's numbers, and talk at the seats."""

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.match import Match, Round
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.store.aids import Aids
from cosmopolis_app.web.table.presenter import table_fields
from tests.engine.notation import Table
from tests.engine.random_play import random_round
from tests.web.test_controls import visible

ENGLISH = language_for()


def fields(table, seat, **changes):
    match = Match(
        table.rules,
        3,
        1,
        table.position.options,
        WORLD,
        (Round((), table.position, (), tuple(table.events)),),
    )
    return table_fields(ENGLISH, visible(match, seat)._replace(**changes))


@pytest.mark.parametrize(
    ("hand", "lit"),
    [
        ("paris/lima tokyo/london rome/kyiv", ["tokyo"]),
        ("paris/lima tokyo/quito rome/kyiv", ["paris"]),  # and Tokyo once that is turned
        ("lima/paris tokyo/quito rome/kyiv", ["tokyo"]),
        ("paris/lima london/dakar lagos/kyiv", []),  # London is in a pair already
        ("paris/lima tokyo/dakar", []),
    ],
)
def test_a_beginner_is_shown_the_cards_that_would_pair_if_turned(hand, lit):
    table = Table("fish", "suva/boston", hand)
    shown = fields(table, 1)
    assert [card.front for card in shown["hand"] if str(card.key) in shown["controls"].lit] == lit
    assert fields(table, 1, aids=Aids(beginner=False))["controls"].lit == {}


def test_rummy_shows_the_score_as_it_stands_and_marks_widows_once_the_end_is_near():
    table = Table("rummy", "paris/lima london/tokyo rome/kyiv", sets=["lagos/riga dakar/dubai nairobi/seoul"])
    controls = fields(table, 0)["controls"]
    assert ENGLISH.plain(controls.standing) == "Score 1 · widow western-europe costs 2"
    assert (controls.warning, controls.own["rummy"].costly) == ("", [])
    controls = fields(table.play("bell"), 0)["controls"]
    assert (controls.warning, len(controls.own["rummy"].costly)) == ("1 turn left", 2)


def test_discarding_from_a_set_is_a_warning_and_discarding_from_the_hand_is_not():
    table = Table("rummy", "paris/lima london/tokyo", sets=["lagos/riga dakar/dubai nairobi/seoul"])
    panels = fields(table.play("0 draw"), 0)["controls"].panels.values()
    assert [ENGLISH.plain(panel.say) for panel in panels if panel.warns] == [
        "The rest of your Africa set will return to your hand."
    ] * 3


@pytest.mark.parametrize("level", ["random", "medium"])
def test_a_warning_counts_the_turns_that_the_player_really_gets(level):
    *matches, end = random_round("rummy", 4, 2, level)
    for match in (m for m in matches if m.position.part.caller is not None or m.position.bell):
        for seat in range(4):
            left = end.position.turns[seat] - match.position.turns[seat]
            warning = table_fields(ENGLISH, visible(match, seat))["controls"].warning
            assert warning.startswith(str(left) if left else "No")
    assert end.position.part.caller is not None or end.position.bell or min(end.position.turns) == 15


def test_an_ask_and_its_answer_appear_at_the_two_seats():
    table = Table("fish", "lagos/lima", "dakar/rome").play("0 ask 1 africa")
    assert [(b.seat, ENGLISH.plain(b.say)) for b in fields(table, 2)["talk"]] == [
        (0, "Any Africa?"),
        (1, "Here’s Dakar!"),
    ]


@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_a_line_of_the_log_never_changes_under_its_number_so_each_is_heard_once(game):
    heard = {}
    for match in random_round(game, 3, 4):
        for line in table_fields(ENGLISH, visible(match, 0))["log"]:
            assert heard.setdefault(line.n, line) == line
    assert list(heard) == list(range(1, len(heard) + 1))
