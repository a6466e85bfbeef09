"""What knowing the map is worth, and how long a player has nothing to do: `python -m bench.pins`."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.pins import laid_by
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.services.schedule import tick
from cosmopolis_app.web.table.presenter import table_fields
from tests.services.world import Visitor, World

ROUNDS, WAITING_ROUNDS, LEVEL = 2000, 10, "medium"
TAP, PIN = 2.5, 6  # seconds for a tap on a card or a button, and for a pin with the reading of its answer
_STEP = 0.25


def _totals(match: Match, skills: Sequence[float], rng: Random) -> list[int]:
    pinned, totals = set[str](), match.totals
    for seat, skill in enumerate(skills):
        totals[seat] += sum(rng.random() < skill for _ in laid_by(match, 0, seat) - pinned)
        pinned |= laid_by(match, 0, seat)
    return totals


def worth(game: str) -> str:
    """Four equal card players. The one who knows the map takes each seat in turn."""
    rng, rules, found = Random(0), GAMES[game], Counter[str]()
    for n in range(ROUNDS):
        match = Match(rules, 4, 1, rules.usual_options(), WORLD)
        match = play_round(match.deal(match.shuffled(rng)), [LEVEL] * 4, rng)
        totals = _totals(match, [0.9 if seat == n % 4 else 0.3 for seat in range(4)], rng)
        found["wins"] += totals[n % 4] == max(totals) and totals.count(max(totals)) == 1
        found["wins or shares"] += totals[n % 4] == max(totals)
        for name, each in (("ties without pins", match.totals), ("with", _totals(match, [0.6] * 4, rng))):
            found[name] += each.count(max(each)) > 1
    return ", ".join(f"{name} {n / ROUNDS:.1%}" for name, n in found.items())


def _task(player: Any, rng: Random) -> tuple[str, float, Any]:
    """What the page offers now, for how many seconds it keeps the player busy, and what they then do."""
    table = player.table
    view = table.view
    if view.on_turn:
        move = BOTS["easy"][view.game](view, (), rng)
        assert move
        taps = 1 + len(move.cities) + (move.do in ("ask", "discard"))
        return "own turn", taps * TAP, lambda: player.move(move)
    if table.quest and table.quest.pins:
        return "pins", PIN, player.pin
    if lit := table_fields(language_for(), table)["controls"].lit if view.game == "fish" else ():
        (card,) = (card for card in view.hand if str(card.key) in lit)
        return "turning cards", 2 * TAP, lambda: player.move(f"face {card.back}")
    return ("questions", PIN, player.pin) if table.quest else ("nothing", _STEP, lambda: None)


def _situation(player: Any) -> object:
    """When this changes, whatever the player was doing is cut short."""
    table = player.table
    return table.view.on_turn, table.is_over, table.quest, len(table.view.hand)


def waiting(game: str, explorer: bool) -> str:
    """Play now, against bots at their usual pace, on a clock that is passed in. Skip the wait is not used."""
    spent, rng = Counter[str](), Random(0)
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder), timing=Timing())
        for _ in range(WAITING_ROUNDS):
            player: Any = Visitor(world, "")
            player.code = visiting.play_now(world.backend, player.cookie, game, "easy", WORLD.id, explorer)
            player.enter().move("ready")
            while not player.table.finished:
                (name, seconds, act), was = _task(player, rng), _situation(player)
                for _ in range(round(seconds / _STEP)):
                    world.now += _STEP
                    spent[name] += 1
                    tick(world.backend)
                    if _situation(player) != was:
                        break
                else:
                    act()
        world.close()
    return ", ".join(f"{name} {n / spent.total():.0%}" for name, n in spent.most_common())


if __name__ == "__main__":
    for each in GAMES:
        print(f"{each}, placing 90% against three who place 30%: {worth(each)}")
        for mode in ("Classic", "Explorer"):
            print(f"{each}, {mode}, share of the time: {waiting(each, mode == 'Explorer')}")
