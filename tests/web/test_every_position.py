"""Every position of random games and of the sample records, drawn for every viewer, live and in replay."""

import json
from functools import cache
from pathlib import Path

import pytest

from cosmopolis_app.bots.review import missed_chances
from cosmopolis_app.engine.record import Record, read_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.replay import Replay
from cosmopolis_app.web.live.changes import encode
from cosmopolis_app.web.replay import presenter
from cosmopolis_app.web.table.presenter import table_fields
from cosmopolis_app.web.table.scoreboard import board
from tests.engine.random_play import TABLES, random_round
from tests.web.test_controls import visible

RECORDS = Path(__file__).parents[1] / "records"
LEGAL = [
    name for name, end in json.loads((RECORDS / "expected.json").read_bytes()).items() if "illegal" not in end
]
LANGUAGES = [language_for(code) for code in ("en", "es", "fr", "de")]


def positions(whole):
    match = whole._replace(rounds=())
    for played in whole.rounds:
        yield (match := match.deal(played.stack))
        for move in played.moves:
            yield (match := match.play(move))


def draw_every_position(record, monkeypatch):
    whole, rewound = record.match, presenter._rewound
    once = cache(
        lambda at: rewound(whole, at)
    )  # or most of the time would go on winding back for each viewer
    monkeypatch.setattr(presenter, "_rewound", lambda _, at: once(at))
    chances = {seat: tuple(missed_chances(whole, seat)) for seat in range(whole.players)}
    for at, match in enumerate(positions(whole)):
        language, hands = LANGUAGES[at % len(LANGUAGES)], match.position.hands
        for seat in (*chances, None):
            live = table_fields(language, table := visible(match, seat))
            if match.position.step == "over":
                live["board"] = board(language, table)
                assert len(live["board"].standings) == match.players
            else:
                assert all(panel.say for panel in live["controls"].panels.values())
            for all_cards in (False, True):
                wanted = presenter.Viewpoint(
                    at, -1 if seat is None else seat, all_cards, chances.get(seat, ())
                )
                shown = presenter.replay_fields(language, Replay(record), wanted)
                assert shown["controls"].panels[""].say
                own = () if seat is None else hands[seat]
                assert [card.front for card in shown["hand"]] == [card.front for card in own]
                others = [card for each in shown["seats"] for card in each.backs]
                if match.position.step != "over":
                    assert all(bool(card.front) == all_cards for card in others)
                assert encode([live, shown])
    assert shown["reel"].at == shown["reel"].last


@pytest.mark.parametrize("name", LEGAL)
def test_every_position_of_a_sample_record_is_drawn_for_every_viewer(name, monkeypatch):
    draw_every_position(read_record((RECORDS / name).read_bytes()), monkeypatch)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_position_of_a_random_game_is_drawn_for_every_viewer(game, players, monkeypatch):
    kinds = {
        "fish": {"ask", "play", "keep"},
        "rummy": {"offer", "accept", "decline", "withdraw"},
        "connections": {"add", "invite", "take"},
    }[game]
    games = (list(random_round(game, players, seed))[-1] for seed in range(100))
    match = next(each for each in games if kinds <= {move.do for move in each.rounds[0].moves})
    draw_every_position(Record(tuple(f"P{n}" for n in range(players)), match), monkeypatch)
