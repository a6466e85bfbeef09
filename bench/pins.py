"""What knowing the map is worth, and how long a player has nothing to do: `python -m bench.pins`."""

import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.pins import laid_by
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import playing, visits
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.services.rooms.visible import room_snapshot, visible_room
from cosmopolis_app.services.schedule import tick
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.store.database import Database
from cosmopolis_app.web.table.presenter import table_fields

ROUNDS, WAITING_ROUNDS, LEVEL = 2000, 10, "medium"
TAP, PIN = 2.5, 6  # seconds for a tap on a card or a button, and for a pin with the reading of its answer
_STEP, _BROWSER = 0.25, "player"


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


class _Player:
    """At a table made by Play now, on a clock that only it moves."""

    def __init__(self, folder: Path, game: str, explorer: bool, rng: Random) -> None:
        self.now, self._rng, self.database = 1_000_000.0, rng, Database(folder)
        self.database.migrate()
        self._backend = Backend(self.database, clock=lambda: self.now, rng=rng)
        visits.beat(self._backend, alone=True)
        code = visiting.play_now(self._backend, Actor(_BROWSER), game, "easy", WORLD.id, explorer)
        self._actor = Actor(_BROWSER, code)
        self._visit = visits.enter(self._backend, self._actor, "tab", False)
        self.move(Move(self.table.view.seat or 0, "ready"))

    @property
    def table(self) -> VisibleTable:
        table = visible_room(room_snapshot(self._backend, self._visit.venue_id), self._visit).table
        assert table
        return table

    def move(self, move: Move) -> None:
        decisions = self.table.decisions
        assert decisions
        decision = decisions.answered_by(move)
        playing.make_move(self._backend, self._actor, move.entry(), decision)

    def task(self) -> tuple[str, float, Callable[[], object]]:
        """What the page offers now, for how many seconds it keeps them busy, and what they then do."""
        table = self.table
        view, quest = table.view, table.quest
        if view.on_turn and (move := BOTS["easy"][view.game](view, (), self._rng)):
            taps = 1 + len(move.cities) + (move.do in ("ask", "discard"))
            return "own turn", taps * TAP, partial(self.move, move)
        answer = partial(playing.explore, self._backend, self._actor, quest.question.city if quest else "", 0)
        if quest and quest.pins:
            return "pins", PIN, answer
        if lit := table_fields(language_for(), table)["controls"].lit if view.game == "fish" else ():
            (card,) = (card for card in view.hand if str(card.key) in lit)
            return "turning cards", 2 * TAP, partial(self.move, Move(view.seat or 0, "face", city=card.back))
        return ("questions", PIN, answer) if quest else ("nothing", _STEP, lambda: None)

    def situation(self) -> object:
        """When this changes, whatever they were doing is cut short."""
        table = self.table
        return table.view.on_turn, table.is_over, table.quest, len(table.view.hand)

    def wait(self) -> None:
        self.now += _STEP
        tick(self._backend)


def waiting(game: str, explorer: bool) -> str:
    """Against bots at their usual pace. Skip the wait is not used."""
    spent, rng = Counter[str](), Random(0)
    for _ in range(WAITING_ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            player = _Player(Path(folder), game, explorer, rng)
            while not player.table.finished:
                (name, seconds, act), was = player.task(), player.situation()
                for _ in range(round(seconds / _STEP)):
                    player.wait()
                    spent[name] += 1
                    if player.situation() != was:
                        break
                else:
                    act()
            player.database.close()
    return ", ".join(f"{name} {n / spent.total():.0%}" for name, n in spent.most_common())


if __name__ == "__main__":
    for each in GAMES:
        print(f"{each}, placing 90% against three who place 30%: {worth(each)}")
        for mode in ("Classic", "Explorer"):
            print(f"{each}, {mode}, share of the time: {waiting(each, mode == 'Explorer')}")
