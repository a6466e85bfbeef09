"""At every step of random play, the controls offer the legal moves and no others."""

from itertools import product

import pytest

from cosmopolis_app.engine.decisions import decisions
from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.table.visible import still_table
from cosmopolis_app.web.games.fish.controls import Keeping
from cosmopolis_app.web.table.presenter import table_fields
from tests.engine.random_play import TABLES, random_round


def visible(match, seat):
    made = None if seat is None else decisions("table", match, seat)
    return still_table("table", match, seat, [f"P{n}" for n in range(match.players)])._replace(decisions=made)


def offered(controls, view):
    """Every move that some selection puts on the page, but for sorts and offers, which the page composes."""
    entries = [
        a.move for part in (*controls.panels.values(), *controls.notes) for a in part.actions if a.move
    ]
    entries += [{"do": "keep", "city": side.city} for side in controls.own.get("fish", Keeping()).sides]
    entries += filter(None, [controls.pile, controls.discards])
    entries += [{"do": "play", "cities": group.cities} for group in controls.groups]
    for name, panel in controls.panels.items():
        entries += [{**panel.aim, "whom": whom} for whom in view.others if panel.aim]
        entries += [
            {"do": "face", "city": c.back} for c in view.hand if str(c.key) == name and "face" in panel.tools
        ]
    return {read_move({**entry, "seat": view.seat}) for entry in entries}


@pytest.mark.parametrize("level", ["random", "medium"])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_only_legal_moves_are_offered_every_turn_can_be_made_and_a_sentence_says_how(game, players, level):
    for number, match in enumerate(random_round(game, players, 1, level)):
        for seat in {match.position.turn, number % players} if match.position.step != "over" else ():
            view, controls = match.view(seat), table_fields(language_for(), visible(match, seat))["controls"]
            assert all(panel.say for panel in controls.panels.values())
            shown, legal = offered(controls, view), set(match.rules.legal_moves(view))
            assert shown <= legal
            backs = {card.back for card in view.hand}  # discarded by turning the card over first
            needed = {
                m
                for m in legal
                if m.do in (*match.rules.turn_moves, "ready", "withdraw") and m.city not in backs
            }
            missing = {move for move in needed - shown if not (move.do == "ready" and controls.beside)}
            assert all(move.do == "play" and controls.combine for move in missing)


@pytest.mark.parametrize("level", ["random", "medium"])
@pytest.mark.parametrize("game", GAMES)
def test_a_hand_and_its_controls_change_only_with_what_concerns_the_seat(game, level):
    spared = 0
    for seed, seat in product(range(3), range(4)):
        last = (None, None)
        for match in list(random_round(game, 4, seed, level))[:-1]:
            table = visible(match, seat)
            fields = table_fields(language_for(), table)
            now = match.rules.concerns(match.position, seat), (fields["hand"], fields["controls"])
            if now[0] == last[0]:
                assert now[1] == last[1], match.rounds[0].moves[-1]
                spared += 1
            last = now
    assert spared > 100
