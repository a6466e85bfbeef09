"""The games, played by every bot and shown to every viewer, on a deck that shares no id with the world's."""

from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.places import Place
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.bots.review import missed_chances
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.record import Record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.questions import KINDS, ask, mark
from cosmopolis_app.services.replay import Replay
from cosmopolis_app.web.live.changes import encode
from cosmopolis_app.web.playing.hints import live_hint, situation
from cosmopolis_app.web.replay.presenter import Viewpoint, replay_fields
from cosmopolis_app.web.table.presenter import table_fields
from cosmopolis_app.web.table.scoreboard import board
from cosmopolis_app.web.ui.questions import shown_question
from tests.engine.random_play import random_round
from tests.web.test_controls import visible

GERMAN = language_for("de")
GRID = Deck(
    "grid",
    "Grid",
    {f"row-{r}": f"Row {r}" for r in range(12)},
    [
        Place(
            f"town-{r}-{c}",
            f"Town {r}.{c}",
            f"row-{r}",
            ("FR", "PE", "KE")[c % 3],
            r * 9 - 50,
            c * 20 - 60,
            "UTC",
        )
        for r in range(12)
        for c in range(7)
    ],
)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if rules.suits(GRID.id)])
def test_a_round_is_played_shown_and_reviewed(game, level):
    *matches, end = random_round(game, 3, 1, level, GRID)
    shown = [board(GERMAN, visible(end, 0))]
    for number, match in enumerate(matches):
        table = visible(match, (0, 1, 2, None)[number % 4])
        shown += [table_fields(GERMAN, table), live_hint(GERMAN, table, situation(table))]
    replay, chances = Replay(Record(("A", "B", "C"), end)), tuple(missed_chances(end, 0))
    for at in (len(matches), *(chance.move for chance in chances)):
        shown.append(replay_fields(GERMAN, replay, Viewpoint(at, 0, True, chances)))
    text = encode(shown)
    assert "Town " in text and '"row-' in text
    assert [name for name in (*WORLD.cities, *WORLD.regions) if f'"{name}"' in text] == []


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in ("flag", "water")])  # of no city
def test_a_question_is_asked_marked_and_shown(kind):
    question = ask(GRID, kind, "town-3-3", Random(0))
    marked = mark(GRID, question, question.choices.index("town-3-3"))
    shown = shown_question(GERMAN.on(GRID), 1, question, marked)
    assert (shown.right, len(shown.options)) == (True, 4)
    assert GERMAN.on(GRID).plain(shown.answer) == "Town 3.3, Frankreich Row 3"
